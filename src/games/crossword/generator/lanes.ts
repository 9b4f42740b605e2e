// The board as the generator reads it. Each row and each column is a lane, and the lanes lie end to
// end with a wall between them, so that a play in either direction is a run of neighbouring cells.
// Each square has two cells, which are each other's twin.

import { range } from '../../../core/lists.ts';
import { lowestBit } from '../../../core/typed-arrays.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import { childOf, DEAD_END, ENDS_WORD, edgeSlot } from '../../../lexicon/word-graph.ts';
import type { CrosswordBoard, Placement } from '../board.ts';
import { BOARD_SIZE, CENTRE, columnOf, PREMIUMS, rowOf, type Square } from '../layout.ts';

export type Cell = number;

/** What `letters` holds for a wall, and for a square with no tile. */
export const EMPTY = -1;
export const ANY_LETTER = -1;
const NO_EDGE = DEAD_END << 1;

const LANE_LENGTH = BOARD_SIZE + 1;
export const FIRST_DOWN_CELL = 1 + BOARD_SIZE * LANE_LENGTH;
export const CELL_COUNT = 1 + 2 * BOARD_SIZE * LANE_LENGTH;

const acrossCell = (square: Square) => 1 + rowOf(square) * LANE_LENGTH + columnOf(square);
const downCell = (square: Square) =>
  FIRST_DOWN_CELL + columnOf(square) * LANE_LENGTH + rowOf(square);

function byCell(atWall: number, value: (square: Square, twin: Cell) => number): Int32Array {
  const values = new Int32Array(CELL_COUNT).fill(atWall);
  for (const square of PREMIUMS.keys()) {
    values[acrossCell(square)] = value(square, downCell(square));
    values[downCell(square)] = value(square, acrossCell(square));
  }
  return values;
}

const WALL = 0;
const TWINS = byCell(WALL, (_, twin) => twin);
export const SQUARES = byCell(EMPTY, (square) => square);
export const LETTER_MULTIPLIERS = byCell(1, (square) => PREMIUMS[square]!.letter);
export const WORD_MULTIPLIERS = byCell(1, (square) => PREMIUMS[square]!.word);
const ALLOWED_AT_FIRST = byCell(0, () => ANY_LETTER);

const FIELDS = 5;

export class Lanes {
  readonly lexicon: Lexicon;
  readonly letters: Int32Array;
  /** A mask of the letters that a word through the cell may have there. A wall allows none. */
  readonly allowed: Int32Array;
  /** A tile's points or, for an empty cell, what the tiles of the word across it would score. */
  readonly points: Int32Array;
  /** What a new tile's points count for in the word across it, or 0 if it makes none. */
  readonly crossWeights: Int32Array;
  /** 1 for an empty cell that joins a play to the board. Every play covers one. */
  readonly anchors: Int32Array;
  /** All of the above in one piece, so that a search can copy a board in place of undoing. */
  readonly #fields = new Int32Array(FIELDS * CELL_COUNT);

  constructor(lexicon: Lexicon) {
    const fields = range(FIELDS).map((field) =>
      this.#fields.subarray(field * CELL_COUNT, (field + 1) * CELL_COUNT),
    );
    this.lexicon = lexicon;
    this.letters = fields[0]!;
    this.allowed = fields[1]!;
    this.points = fields[2]!;
    this.crossWeights = fields[3]!;
    this.anchors = fields[4]!;
  }

  load(board: CrosswordBoard): this {
    this.#fields.fill(0);
    this.letters.fill(EMPTY);
    this.allowed.set(ALLOWED_AT_FIRST);
    let tiles = 0;
    for (let square = 0; square < board.length; square++) {
      const held = board[square];
      if (!held) continue;
      this.#put(square, held.tile, held.blank);
      tiles++;
    }
    if (tiles === 0) this.#anchor(acrossCell(CENTRE));
    for (let cell = 1; cell < CELL_COUNT - 1; cell++) {
      if (this.letters[cell - 1] !== EMPTY || this.letters[cell + 1] !== EMPTY) this.#check(cell);
    }
    return this;
  }

  copy(other: Lanes): this {
    this.#fields.set(other.#fields);
    return this;
  }

  /** Lays a play, and checks afresh only the squares at the ends of the words that it forms. */
  place(placement: Placement): this {
    for (const { square, tile, blank } of placement) this.#put(square, tile, blank);
    for (const { square } of placement) {
      this.#checkEnds(acrossCell(square));
      this.#checkEnds(downCell(square));
    }
    return this;
  }

  /** Leaves out the openings down, which only mirror those across. */
  withoutMirrorImages(): this {
    if (this.letters.every((letter) => letter === EMPTY)) this.anchors[downCell(CENTRE)] = 0;
    return this;
  }

  /** Whether a cell is an anchor that allows any of a mask of letters. */
  isAnchorFor(cell: Cell, letters: number): boolean {
    return this.anchors[cell] === 1 && (this.allowed[cell]! & letters) !== 0;
  }

  /** The first of the tiles that run up to a cell, or the cell itself if none do. */
  runStart(cell: Cell): Cell {
    let start = cell;
    while (this.letters[start - 1] !== EMPTY) start--;
    return start;
  }

  /** The first cell from this one on that holds no tile. */
  runEnd(cell: Cell): Cell {
    let end = cell;
    while (this.letters[end] !== EMPTY) end++;
    return end;
  }

  /** How many cells before an anchor, up to `most`, take any letter and belong to no other anchor. */
  roomBefore(anchor: Cell, most: number): number {
    const { allowed, anchors } = this;
    let cell = anchor - 1;
    while (anchor - cell <= most && allowed[cell] === ANY_LETTER && anchors[cell] === 0) cell--;
    return anchor - 1 - cell;
  }

  /** The word graph's edge after the run of tiles from a cell, which is a dead end if it has none. */
  follow(from: number, start: Cell): number {
    const { slots } = this.lexicon.graph;
    let edge = from;
    for (let cell = start, letter; (letter = this.letters[cell]!) !== EMPTY; cell++) {
      if (((slots[childOf(edge)]! >>> letter) & 1) === 0) return NO_EDGE;
      edge = slots[edgeSlot(childOf(edge), letter)]!;
    }
    return edge;
  }

  #put(square: Square, letter: number, blank: boolean): void {
    const cell = acrossCell(square);
    const twin = TWINS[cell]!;
    this.letters[cell] = this.letters[twin] = letter;
    this.allowed[cell] = this.allowed[twin] = 1 << letter;
    this.points[cell] = this.points[twin] = blank ? 0 : this.lexicon.tileSet.points(letter);
    this.crossWeights[cell] = this.crossWeights[twin] = 0;
    this.anchors[cell] = this.anchors[twin] = 0;
  }

  #anchor(cell: Cell): void {
    this.anchors[cell] = this.anchors[TWINS[cell]!] = 1;
  }

  #checkEnds(cell: Cell): void {
    this.#check(this.runStart(cell) - 1);
    this.#check(this.runEnd(cell));
  }

  /** Works out what the tiles on either side of an empty cell mean for plays across them. */
  #check(cell: Cell): void {
    const twin = TWINS[cell]!;
    if (twin === WALL || this.letters[cell] !== EMPTY) return;
    const { slots, root } = this.lexicon.graph;
    const start = this.runStart(cell);
    const node = childOf(this.follow(root << 1, start));
    let allowed = 0;
    for (let rest = slots[node]!; rest !== 0; rest &= rest - 1) {
      const letter = lowestBit(rest);
      allowed |= (this.follow(slots[edgeSlot(node, letter)]!, cell + 1) & ENDS_WORD) << letter;
    }
    let points = 0;
    for (let other = this.runEnd(cell + 1) - 1; other >= start; other--) {
      if (other !== cell) points += this.points[other]!;
    }
    this.allowed[twin] = allowed;
    this.points[twin] = points * WORD_MULTIPLIERS[cell]!;
    this.crossWeights[twin] = LETTER_MULTIPLIERS[cell]! * WORD_MULTIPLIERS[cell]!;
    this.#anchor(cell);
  }
}
