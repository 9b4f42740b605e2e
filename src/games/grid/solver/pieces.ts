// The perfect game as a jigsaw: cover every cell exactly once with the pieces that score the most.
//
// A *piece* is a set of cells that some word covers. Its score depends only on those cells, so one
// piece stands for all such words. Every cell is also a piece alone, worth nothing unless it is a
// word: that is how a cell is left unplayed.

import { lowestBit, withRoom } from '../../../core/typed-arrays.ts';
import type { Cell, Path } from '../grid.ts';
import { type CellSet, cellSetOf, cellsIn, HALF } from './cell-set.ts';

export const NO_WORD = -1;
const INITIAL_PIECES = 1024;
/** Pieces seldom average more cells than this. */
const USUAL_LENGTH = 8;
const NO_ROOM = new Int32Array(0);
const HASH_MULTIPLIER = 0x9e3779b1;

/** Pieces are numbered from 0, and the first are the cells alone, in reading order. */
export class Pieces {
  readonly cellCount: number;
  count = 0;
  /** By piece, the halves of its CellSet. */
  low = NO_ROOM;
  high = NO_ROOM;
  /** By piece, the number of a word that covers it, or NO_WORD, and what that scores. */
  readonly words: number[] = [];
  readonly scores: number[] = [];
  /** A piece's cells are `cells[starts[piece]]` up to `starts[piece + 1]`, in its word's order. */
  cells = new Uint8Array(0);
  starts = NO_ROOM;
  /** An open-addressed set of the pieces, each stored as its number plus one. */
  #table = NO_ROOM;

  constructor(cellCount: number) {
    this.cellCount = cellCount;
    this.#makeRoom(INITIAL_PIECES);
    for (let cell = 0; cell < cellCount; cell++) {
      const { low, high } = cellSetOf([cell]);
      this.pieceOn(low, high);
    }
  }

  /** The piece on just these cells, which is added without a word if it is new. */
  pieceOn(low: number, high: number): number {
    if (this.count === this.low.length) this.#makeRoom(2 * this.count);
    const entry = this.#entryFor(low, high);
    const known = this.#table[entry]!;
    if (known !== 0) return known - 1;

    const piece = this.#append(low, high);
    this.#table[entry] = piece + 1;
    return piece;
  }

  all(): number[] {
    return this.words.map((_, piece) => piece);
  }

  pathOf(piece: number): Path {
    const path: Cell[] = [];
    for (let index = this.starts[piece]!; index < this.starts[piece + 1]!; index++) {
      path.push(this.cells[index]!);
    }
    return path;
  }

  overlaps(piece: number, { low, high }: CellSet): boolean {
    return ((this.low[piece]! & low) | (this.high[piece]! & high)) !== 0;
  }

  lengthOf(piece: number): number {
    return this.starts[piece + 1]! - this.starts[piece]!;
  }

  /** How many cells lie on some word. */
  playableCellCount(): number {
    const playable = { low: 0, high: 0 };
    for (let piece = 0; piece < this.count; piece++) {
      if (this.words[piece] === NO_WORD) continue;
      playable.low |= this.low[piece]!;
      playable.high |= this.high[piece]!;
    }
    return cellsIn(playable).length;
  }

  /** The sum of some value over a piece's cells. */
  total(piece: number, byCell: Float64Array): number {
    const { cells, starts } = this;
    let total = 0;
    for (let index = starts[piece]!, end = starts[piece + 1]!; index < end; index++) {
      total += byCell[cells[index]!]!;
    }
    return total;
  }

  #entryFor(low: number, high: number): number {
    const table = this.#table;
    const hash = Math.imul(low ^ Math.imul(high, HASH_MULTIPLIER), HASH_MULTIPLIER);
    let entry = hash >>> (Math.clz32(table.length) + 1);
    for (; table[entry] !== 0; entry = (entry + 1) & (table.length - 1)) {
      const piece = table[entry]! - 1;
      if (this.low[piece] === low && this.high[piece] === high) break;
    }
    return entry;
  }

  #append(low: number, high: number): number {
    const piece = this.count++;
    this.low[piece] = low;
    this.high[piece] = high;
    this.words.push(NO_WORD);
    this.scores.push(0);

    let end = this.starts[piece]!;
    this.cells = withRoom(this.cells, end + this.cellCount);
    for (let rest = low; rest !== 0; rest &= rest - 1) this.cells[end++] = lowestBit(rest);
    for (let rest = high; rest !== 0; rest &= rest - 1) this.cells[end++] = HALF + lowestBit(rest);
    this.starts[piece + 1] = end;
    return piece;
  }

  /** Makes the first room too, or V8 would take the arrays for fixed and recompile on growth. */
  #makeRoom(pieces: number): void {
    this.low = withRoom(this.low, pieces);
    this.high = withRoom(this.high, pieces);
    this.starts = withRoom(this.starts, pieces + 1);
    this.cells = withRoom(this.cells, USUAL_LENGTH * pieces);
    this.#table = new Int32Array(4 * pieces);
    for (let piece = 0; piece < this.count; piece++) {
      this.#table[this.#entryFor(this.low[piece]!, this.high[piece]!)] = piece + 1;
    }
  }
}
