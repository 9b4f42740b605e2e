import type { TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { at, range } from '../../../core/lists.ts';
import { type Cell, cellName, type Grid, type Path } from '../../../games/grid/grid.ts';
import { animate } from '../../parts/motion.ts';
import { Tile, type TileState } from '../../parts/tile.tsx';
import { kindOf, type Rules } from './kinds.ts';
import { PathLine, Trace } from './path-line.tsx';
import { type Gestures, usePointer } from './use-pointer.ts';
import './board.css';

interface BoardProps extends Gestures {
  readonly rules: Rules;
  readonly grid: Grid;
  readonly path: Path;
  /** A word that someone else has just played. */
  readonly trace: Path | undefined;
  readonly hinted: Cell | undefined;
  /** By cell, how many rows its tile has just fallen. */
  readonly falls: readonly number[];
}

/** By key, the rows and columns that focus moves. */
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const ONE_ROW_FALL = 220;

/** Draws the tiles and the path that it is given, and reports gestures. It judges no move. */
export function Board({ rules, grid, path, trace, hinted, falls, ...gestures }: BoardProps) {
  const { size } = grid;
  const [cursor, setCursor] = useState(0);
  const { boardHandlers, onTileClick } = usePointer(size, path.at(-1), gestures);
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      board.current
        ?.querySelectorAll('.tile')
        .forEach((tile, cell) => drop(tile, falls[cell] ?? 0, Math.floor(cell / size))),
    [falls, size],
  );

  const tileAt = (cell: Cell) => (
    <div role="gridcell" class={`board-cell ${cell === hinted ? 'is-hinted' : ''}`}>
      <Tile
        kind={kindOf(rules, at(grid.tiles, cell))}
        state={stateOf(grid, path, cell)}
        aria-description={cellName(size, cell) + (cell === hinted ? ', marked' : '')}
        tabIndex={cell === cursor ? 0 : -1}
        onFocus={() => setCursor(cell)}
        onKeyDown={(event) => moveFocus(event, size, cell)}
        onClick={() => onTileClick(cell)}
      />
    </div>
  );

  return (
    <div class="board" style={{ '--size': size }} ref={board}>
      {trace && path.length === 0 && <Trace key={trace} size={size} path={trace} />}
      <PathLine size={size} path={path} />
      <div role="grid" aria-label="Tiles" class="board-tiles" {...boardHandlers}>
        {range(size).map((row) => (
          <div role="row" class="board-row" key={row}>
            {range(size).map((column) => tileAt(row * size + column))}
          </div>
        ))}
      </div>
    </div>
  );
}

/** Tiles speed up as they fall, and one from above the grid fades in. */
function drop(tile: Element, rows: number, toRow: number): void {
  if (rows === 0) return;
  // Measuring a cell here would lay the page out again for each tile.
  const height = `calc(${-rows} * var(--stage-width) / var(--size))`;
  void animate(
    tile,
    { translate: [`0 ${height}`, '0 0'], opacity: [rows > toRow ? 0 : 1, 1] },
    { duration: ONE_ROW_FALL * Math.sqrt(rows), easing: 'ease-in' },
  );
}

function stateOf({ used }: Grid, path: Path, cell: Cell): TileState {
  if (used[cell]) return 'used';
  if (cell === path.at(-1)) return 'last';
  return path.includes(cell) ? 'selected' : 'free';
}

function moveFocus(event: TargetedKeyboardEvent<HTMLElement>, size: number, from: Cell): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [down, across] = arrow;
  const rows = event.currentTarget.closest('[role=grid]')?.children;
  const tiles = rows?.[Math.floor(from / size) + down]?.querySelectorAll('button');
  tiles?.[(from % size) + across]?.focus();
}
