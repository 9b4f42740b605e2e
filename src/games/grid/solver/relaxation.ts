// Finds prices for the cells by relaxing the jigsaw, so that any share of a piece may be used.
//
// That is a linear programme, and this is the dual simplex method on it. Throughout, no piece
// scores more than its cells cost. The *basis* is one piece for each cell, each scoring just what
// it costs, with the shares of them that would cover every cell once. While one of those shares is
// impossible, being negative or of a piece that is ruled out, a *pivot* moves the prices so that
// their sum falls, until another piece scores what it costs and takes that one's place.
//
// Nothing here is trusted. Rounding errors can make the prices poor, but the search checks them in
// exact arithmetic before it concludes anything from them.
//
// There is one relaxation at a time, kept in constant buffers for the reason given in path-walk.ts.

import { MAX_SIZE } from '../grid.ts';
import {
  distanceToBreakEven,
  firstToBreakEven,
  loadLosses,
  moveLosses,
  nudgedScore,
  TOLERANCE,
} from './losses.ts';
import type { Pieces } from './pieces.ts';

/** Stands in the basis for a piece that must have no share. */
const RULED_OUT = -1;
/** An elimination this small can be skipped. Skipping larger ones spoils the inverse in time. */
const NEGLIGIBLE = 1e-13;
/** A few pivots for each cell are usual. This many means that rounding has led them in a circle. */
const MAX_PIVOTS_PER_CELL = 30;
const MAX_CELLS = MAX_SIZE ** 2;

/** The five arrays below lie in this one, so that they are saved in a single copy. */
const state = new Float64Array((4 + MAX_CELLS) * MAX_CELLS);
const part = (index: number) => state.subarray(index * MAX_CELLS, (index + 1) * MAX_CELLS);
/** By cell. */
const prices = part(0);
/** By row of the basis: a piece or RULED_OUT, and its share. */
const basis = part(1);
const shares = part(2);
/** By row of the inverse, the sum of its squares. */
const norms = part(3);
/** The inverse of the basis, row after row: how much each share depends on each cell. */
const inverse = state.subarray(4 * MAX_CELLS);

/** By cell, how fast its price falls in the current pivot. */
const direction = new Float64Array(MAX_CELLS);
/** By row, how much of its piece goes into the entering one, when that is made from the basis. */
const weights = new Float64Array(MAX_CELLS);
/** Where those two are not zero. Only there does the pivot change the inverse. */
const changingCells = new Int32Array(MAX_CELLS);
const changingRows = new Int32Array(MAX_CELLS);

/** The number of cells, and so of rows. */
let size = 0;

/** Starts with an empty basis, and each cell at the most that a piece on it scores for a cell. */
export function start(pieces: Pieces): void {
  size = pieces.cellCount;
  state.fill(0);
  for (let row = 0; row < size; row++) {
    basis[row] = RULED_OUT;
    shares[row] = norms[row] = inverse[row * size + row] = 1;
  }
  const { cells, starts } = pieces;
  for (let piece = 0; piece < pieces.count; piece++) {
    const perCell = nudgedScore(pieces, piece) / pieces.lengthOf(piece);
    for (let index = starts[piece]!; index < starts[piece + 1]!; index++) {
      if (perCell > prices[cells[index]!]!) prices[cells[index]!] = perCell;
    }
  }
}

export function save(): Float64Array {
  return state.slice(0, 4 * MAX_CELLS + size * size);
}

export function restore(saved: Float64Array): void {
  state.set(saved);
}

/** By cell. They change with the relaxation. */
export function currentPrices(): Float64Array {
  return prices;
}

/** The pieces with more than half a share, of which no two should overlap. */
export function favourites(): number[] {
  const pieces: number[] = [];
  forEachShare((piece, share) => {
    if (share > 0.5) pieces.push(piece);
  });
  return pieces;
}

export function forEachShare(visit: (piece: number, share: number) => void): void {
  for (let row = 0; row < size; row++) {
    if (basis[row] !== RULED_OUT && shares[row]! > TOLERANCE) visit(basis[row]! | 0, shares[row]!);
  }
}

/** Bars the pieces of the basis that are no longer allowed. */
export function keepOnly(isAllowed: (piece: number) => boolean): void {
  for (let row = 0; row < size; row++) {
    if (basis[row] !== RULED_OUT && !isAllowed(basis[row]! | 0)) basis[row] = RULED_OUT;
  }
}

/** Lowers the sum of the prices as far as the pieces in play let it, but not below `floor`. */
export function lowerPrices(
  pieces: Pieces,
  inPlay: readonly number[],
  floor: number,
  shouldStop: () => boolean,
): void {
  loadLosses(pieces, inPlay, prices);
  for (let left = MAX_PIVOTS_PER_CELL * size; left > 0 && !shouldStop(); left--) {
    const row = worstRow();
    if (row < 0) return;
    const entering = movePrices(row, inPlay.length, floor);
    if (entering < 0) return;
    weigh(pieces, inPlay[entering]!);
    eliminate(row);
    basis[row] = inPlay[entering]!;
  }
}

/** The row with an impossible share along which the prices' sum falls most steeply, or -1. */
function worstRow(): number {
  let worst = -1;
  let steepest = 0;
  for (let row = 0; row < size; row++) {
    const excess = basis[row] === RULED_OUT ? Math.abs(shares[row]!) : -shares[row]!;
    const steepness = (excess * Math.abs(excess)) / norms[row]!;
    if (steepness > steepest && excess > TOLERANCE) {
      worst = row;
      steepest = steepness;
    }
  }
  return worst;
}

/** Moves along a row. Gives the place of the piece that halts that, or -1 if the floor does. */
function movePrices(row: number, piecesInPlay: number, floor: number): number {
  const sign = Math.sign(shares[row]!);
  let aboveFloor = -floor;
  for (let cell = 0; cell < size; cell++) {
    direction[cell] = sign * inverse[row * size + cell]!;
    aboveFloor += prices[cell]!;
  }
  const toFloor = Math.max(0, aboveFloor) / Math.abs(shares[row]!);
  const halting = firstToBreakEven(piecesInPlay, direction, toFloor);
  const distance = halting < 0 ? toFloor : distanceToBreakEven(halting);
  for (let cell = 0; cell < size; cell++) prices[cell]! -= distance * direction[cell]!;
  moveLosses(piecesInPlay, distance);
  return halting;
}

/** Fills `weights` for the piece that enters the basis. */
function weigh({ cells, starts }: Pieces, piece: number): void {
  const rows = size;
  for (let row = 0; row < rows; row++) weights[row] = 0;
  for (let index = starts[piece]!; index < starts[piece + 1]!; index++) {
    for (let row = 0, entry = cells[index]!; row < rows; row++, entry += rows) {
      weights[row]! += inverse[entry]!;
    }
  }
}

/** Puts the weighed piece in the row just moved along, by one step of Gauss-Jordan elimination. */
function eliminate(row: number): void {
  // The row is overwritten on the way, but `direction` is a copy of it, times its share's sign.
  const scale = Math.sign(shares[row]!) / weights[row]!;
  const share = Math.abs(shares[row]!);
  // Taking this much of the row from itself divides it by its weight.
  weights[row]! -= 1;
  const rowCount = listNonZero(weights, changingRows);
  const cellCount = listNonZero(direction, changingCells);
  for (let index = 0; index < rowCount; index++) {
    const target = changingRows[index]!;
    const times = weights[target]! * scale;
    subtractDirection(target, times, cellCount);
    shares[target]! -= times * share;
  }
}

function subtractDirection(row: number, times: number, cellCount: number): void {
  const first = row * size;
  let norm = norms[row]!;
  for (let index = 0; index < cellCount; index++) {
    const cell = changingCells[index]!;
    const before = inverse[first + cell]!;
    const after = before - times * direction[cell]!;
    inverse[first + cell] = after;
    norm += after * after - before * before;
  }
  norms[row] = norm;
}

/** Lists where the values are not negligible, and gives the list's length. */
function listNonZero(values: Float64Array, list: Int32Array): number {
  let length = 0;
  for (let index = 0; index < size; index++) {
    list[length] = index;
    length += +(Math.abs(values[index]!) > NEGLIGIBLE);
  }
  return length;
}
