import { at, without } from '../../core/lists.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { type Cell, type Grid, neighbours, type Path } from './grid.ts';

/** A grid of one letter repeated has billions of paths. No word on a real grid comes near this. */
const MAX_STEPS = 20_000;

/**
 * The paths of unused tiles that spell these letters, in reading order, or why there is none.
 * Of paths over the very same tiles only the first is given, since they make the same move.
 */
export function findPaths(tileSet: TileSet, grid: Grid, word: readonly Tile[]): Result<Path[]> {
  const byTiles = new Map<string, Path>();
  for (const path of pathsSpelling(grid, word)) {
    const key = String.fromCharCode(...path.toSorted((a, b) => a - b));
    if (!byTiles.has(key)) byTiles.set(key, path);
  }
  return byTiles.size > 0 ? ok([...byTiles.values()]) : explainAbsence(tileSet, grid, word);
}

/** Every path of unused tiles that spells these letters, in reading order. */
export function* pathsSpelling(grid: Grid, word: readonly Tile[]): Generator<Path, undefined> {
  if (word.length === 0 || word.length > grid.tiles.length) return;
  const touching = neighbours(grid.size);
  const hopeful = hopefulCells(grid, word);
  const path: Cell[] = [];
  let steps = 0;

  function* extend(candidates: Path): Generator<Path, undefined> {
    for (const cell of candidates) {
      if (!at(hopeful, path.length).includes(cell) || path.includes(cell)) continue;
      if (++steps > MAX_STEPS) return;
      path.push(cell);
      if (path.length === word.length) yield [...path];
      else yield* extend(at(touching, cell));
      path.pop();
    }
  }
  yield* extend(at(hopeful, 0));
}

/** For each letter, the cells from which the rest could be spelt if tiles might be used twice. */
function hopefulCells({ size, tiles, used }: Grid, word: readonly Tile[]): Path[] {
  const touching = neighbours(size);
  return word.reduceRight<Path[]>((later, letter) => {
    const [next] = later;
    const leadsOn = (cell: Cell) => !next || at(touching, cell).some((near) => next.includes(near));
    const cells = [...tiles.keys()].filter((cell) => tiles[cell] === letter && !used[cell]);
    return [cells.filter(leadsOn), ...later];
  }, []);
}

function explainAbsence(tileSet: TileSet, grid: Grid, word: readonly Tile[]): Refusal {
  const absent = word.find((letter) => !grid.tiles.includes(letter));
  if (absent !== undefined)
    return refuse('not-on-grid', `The grid has no ${tileSet.face(absent)}.`);

  const text = tileSet.spell(word);
  if (without(grid.tiles, word) === null) {
    return refuse('not-on-grid', `${text} needs more of a letter than the grid has.`);
  }
  const fresh = { ...grid, used: grid.used.map(() => false) };
  return pathsSpelling(fresh, word).next().done
    ? refuse('not-touching', `The tiles of ${text} do not touch in that order.`)
    : refuse('tile-used', `${text} needs a tile that is already used.`);
}
