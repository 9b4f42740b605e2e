import { ok, type Result, refuse } from '../../core/result.ts';
import { type Cell, type Grid, type Path, touches } from './grid.ts';

/** The selection after a player chooses a cell. Choosing the last one again deselects it. */
export function chooseCell(grid: Grid, selection: Path, cell: Cell): Result<Path> {
  return cell === selection.at(-1) ? ok(selection.slice(0, -1)) : extend(grid, selection, cell);
}

/** Checks that a whole path could have been selected, tile by tile. */
export function checkPath(grid: Grid, path: Path): Result<Path> {
  let selection: Result<Path> = ok([]);
  for (const cell of path) {
    if (selection.ok) selection = extend(grid, selection.value, cell);
  }
  return selection;
}

function extend(grid: Grid, selection: Path, cell: Cell): Result<Path> {
  const last = selection.at(-1);
  if (grid.tiles[cell] === undefined) return refuse('no-such-square', 'The grid has no such tile.');
  if (grid.used[cell]) return refuse('tile-used', 'That tile is already used.');
  if (selection.includes(cell)) {
    const message = 'That tile is already selected. Only the last one can be taken back.';
    return refuse('already-selected', message);
  }
  if (last !== undefined && !touches(grid.size, last, cell)) {
    return refuse('not-touching', 'That tile does not touch the last one.');
  }
  return ok([...selection, cell]);
}
