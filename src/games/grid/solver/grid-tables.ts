// What the path walk looks up about one grid.
//
// A grid has up to 64 cells, but JavaScript's bit operations take 32. So the grid is covered by
// overlapping *windows*: bands of rows with at most 32 cells, such that every cell has all of its
// neighbours in one of them. In any window a cell's bit is its number modulo 32, as it is in its
// half of a CellSet. A window and a bit together are a *spot*: window × 32 + bit.
//
// The tables are shared, and describe the grid last given to `loadGrid`.

import { at, range } from '../../../core/lists.ts';
import { edgeSlot } from '../../../lexicon/word-graph.ts';
import { MAX_LETTERS } from '../../../tiles/tile-set-schema.ts';
import { type Cell, type Grid, MAX_SIZE, neighbours } from '../grid.ts';
import { cellSetOf } from './cell-set.ts';

const WINDOW_CELLS = 32;
/** A spot fits in this many bits. */
export const SPOT_BITS = 7;

const bySpot = () => new Int32Array(1 << SPOT_BITS);

export const spots = {
  cellAt: bySpot(),
  /** The cell itself, as the halves of a CellSet. */
  ownLow: bySpot(),
  ownHigh: bySpot(),
  /** Its neighbours, likewise. */
  nearLow: bySpot(),
  nearHigh: bySpot(),
  /** The first spot of the window that holds all its neighbours. */
  nearWindow: bySpot(),
  /** A mask of letters, among which are all of its neighbours'. */
  nearLetters: bySpot(),
  /** How far past a node of the word graph the edge for its letter lies. */
  edgeOffset: bySpot(),
};

export interface Window {
  readonly firstSpot: number;
  /** It runs from this cell up to `end`. */
  readonly start: Cell;
  readonly end: Cell;
  /** The bits of the cells that have this as their `nearWindow`. */
  readonly centres: number;
}

/** A mask of letters is looked up in four parts: three of this many letters, then all the rest. */
const PART_BITS = 7;
const PART_MASK = (1 << PART_BITS) - 1;
const LAST_PART = 3;
/** Shifts a window's first spot to where its entries start, leaving room for the last part's. */
const WINDOW_SHIFT = 6;

const byWindowAndLetters = () => new Int32Array(1 << (SPOT_BITS + WINDOW_SHIFT));
/** For each part: by window and any of the part's letters, the cells that hold one of those. */
const holders0 = byWindowAndLetters();
const holders1 = byWindowAndLetters();
const holders2 = byWindowAndLetters();
const holders3 = byWindowAndLetters();

/** By letter, the cells that hold it in the window being loaded. */
const letterCells = new Int32Array(MAX_LETTERS);
/** By cell, a row down to leave a blank border: its own letter and those to its left and right. */
const lettersAcross = new Int32Array((MAX_SIZE + 2) * MAX_SIZE);

let windows: readonly Window[] = [];
let loadedSize = 0;

/** The unused cells that hold any of these letters, in the window that starts at this spot. */
export function cellsHolding(firstSpot: number, letters: number): number {
  const window = firstSpot << WINDOW_SHIFT;
  return (
    holders0[window | (letters & PART_MASK)]! |
    holders1[window | ((letters >>> PART_BITS) & PART_MASK)]! |
    holders2[window | ((letters >>> (2 * PART_BITS)) & PART_MASK)]! |
    holders3[window | (letters >>> (LAST_PART * PART_BITS))]!
  );
}

/** Fills the tables for a grid whose alphabet has so many letters, and gives its windows. */
export function loadGrid(grid: Grid, letterCount: number): readonly Window[] {
  if (grid.size !== loadedSize) loadShape(grid.size);
  loadLettersAcross(grid);
  for (const window of windows) {
    loadLetters(grid, window);
    loadHolders(window, letterCount);
  }
  return windows;
}

function loadShape(size: number): void {
  const rows = Math.floor(WINDOW_CELLS / size);
  // Windows overlap by two rows, so that any three rows running lie in one of them.
  const stride = rows - 2;
  const ends = range(Math.ceil((size - 2) / stride)).map(
    (index) => Math.min(index * stride + rows, size) * size,
  );
  const nearWindowOf = (cell: Cell) =>
    WINDOW_CELLS * ends.findIndex((end) => at(neighbours(size), cell).every((near) => near < end));

  windows = ends.map((end, index) => {
    const firstSpot = index * WINDOW_CELLS;
    const start = index * stride * size;
    let centres = 0;
    for (let cell = start; cell < end; cell++) {
      const bit = cell % WINDOW_CELLS;
      loadSpot(firstSpot + bit, cell, at(neighbours(size), cell));
      spots.nearWindow[firstSpot + bit] = nearWindowOf(cell);
      if (nearWindowOf(cell) === firstSpot) centres |= 1 << bit;
    }
    return { firstSpot, start, end, centres };
  });
  lettersAcross.fill(0);
  loadedSize = size;
}

function loadSpot(spot: number, cell: Cell, touching: readonly Cell[]): void {
  const own = cellSetOf([cell]);
  const near = cellSetOf(touching);
  spots.cellAt[spot] = cell;
  spots.ownLow[spot] = own.low;
  spots.ownHigh[spot] = own.high;
  spots.nearLow[spot] = near.low;
  spots.nearHigh[spot] = near.high;
}

function loadLettersAcross({ size, tiles }: Grid): void {
  for (let rowStart = 0; rowStart < tiles.length; rowStart += size) {
    let left = 0;
    for (let cell = rowStart; cell < rowStart + size; cell++) {
      const own = 1 << tiles[cell]!;
      lettersAcross[size + cell] = left | own;
      if (cell > rowStart) lettersAcross[size + cell - 1]! |= own;
      left = own;
    }
  }
}

function loadLetters({ size, tiles, used }: Grid, { firstSpot, start, end }: Window): void {
  letterCells.fill(0);
  for (let cell = start; cell < end; cell++) {
    if (used[cell]) continue;
    const bit = cell % WINDOW_CELLS;
    const letter = tiles[cell]!;
    letterCells[letter]! |= 1 << bit;
    spots.edgeOffset[firstSpot + bit] = edgeSlot(0, letter);
    spots.nearLetters[firstSpot + bit] =
      lettersAcross[cell]! | lettersAcross[size + cell]! | lettersAcross[2 * size + cell]!;
  }
}

/** Each letter doubles its part's entries, by adding its cells to those of each mask without it. */
function loadHolders({ firstSpot }: Window, letterCount: number): void {
  const window = firstSpot << WINDOW_SHIFT;
  for (let letter = 0; letter < PART_BITS; letter++) {
    const cells0 = letterCells[letter]!;
    const cells1 = letterCells[PART_BITS + letter]!;
    const cells2 = letterCells[2 * PART_BITS + letter]!;
    const bit = 1 << letter;
    for (let without = window; without < window + bit; without++) {
      holders0[without | bit] = holders0[without]! | cells0;
      holders1[without | bit] = holders1[without]! | cells1;
      holders2[without | bit] = holders2[without]! | cells2;
    }
  }
  for (let letter = LAST_PART * PART_BITS, bit = 1; letter < letterCount; letter++, bit <<= 1) {
    for (let without = window; without < window + bit; without++) {
      holders3[without | bit] = holders3[without]! | letterCells[letter]!;
    }
  }
}
