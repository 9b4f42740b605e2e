// A run of cells that a word could fill, with what bounds the score of any play there.

import { FULL_RACK_BONUS, RACK_SIZE } from '../layout.ts';
import { LETTER_KEYS } from './anagram-index.ts';
import { type Cell, EMPTY, type Lanes, LETTER_MULTIPLIERS, WORD_MULTIPLIERS } from './lanes.ts';
import type { RackTables, Subset } from './rack-tables.ts';

export class Span {
  start: Cell = 0;
  /** The cell after its last. */
  end: Cell = 0;
  /** How many new tiles it takes. */
  size = 0;
  /** The anagram key of the tiles that are in it already. */
  key = 0;
  /** Of the word along it. */
  multiplier = 1;
  readonly #rack: RackTables;
  /** What the board's tiles score in the word along it, before the multiplier, and in those across. */
  #along = 0;
  #across = 0;
  /** The most that new tiles add to each of those by letter premiums and by words across. */
  #extraAlong = 0;
  #extraAcross = 0;
  /** The cells where a tile counts extra in those ways, and the tiles that fit each. */
  readonly #specials = new Int32Array(RACK_SIZE);
  readonly #fitting = new Int32Array(RACK_SIZE);
  #specialCount = 0;

  constructor(rack: RackTables) {
    this.#rack = rack;
  }

  /** What a play scores whatever its tiles are. */
  get fixedScore(): number {
    return (
      this.#along * this.multiplier + this.#across + (this.size === RACK_SIZE ? FULL_RACK_BONUS : 0)
    );
  }

  /** A bound on `extrasOf` any handful. */
  get mostExtras(): number {
    return this.#extraAlong * this.multiplier + this.#extraAcross;
  }

  begin(start: Cell): void {
    this.start = this.end = start;
    this.size = this.key = this.#specialCount = 0;
    this.#along = this.#across = this.#extraAlong = this.#extraAcross = 0;
    this.multiplier = 1;
  }

  /** Takes in the next cell, or gives false if the rack has no tile for it. */
  grow({ letters, allowed, points, crossWeights }: Lanes): boolean {
    const rack = this.#rack;
    const cell = this.end++;
    if (letters[cell] !== EMPTY) {
      this.key = (this.key + LETTER_KEYS[letters[cell]!]!) | 0;
      this.#along += points[cell]!;
      return true;
    }
    const fitting = rack.tilesAmong(allowed[cell]!);
    if (fitting === 0 || this.size++ === rack.tiles.length) return false;
    this.multiplier *= WORD_MULTIPLIERS[cell]!;
    if (LETTER_MULTIPLIERS[cell]! + crossWeights[cell]! > 1) {
      this.#across += points[cell]!;
      this.#extraAlong += (LETTER_MULTIPLIERS[cell]! - 1) * rack.topPoints[fitting]!;
      this.#extraAcross += crossWeights[cell]! * rack.topPoints[fitting]!;
      this.#specials[this.#specialCount] = cell;
      this.#fitting[this.#specialCount++] = fitting;
    }
    return true;
  }

  /** The most that a handful gains on the special cells, or -Infinity if it has no tile for one. */
  extrasOf({ crossWeights }: Lanes, handful: Subset): number {
    let extras = 0;
    for (let special = 0; special < this.#specialCount; special++) {
      const cell = this.#specials[special]!;
      const fitting = handful & this.#fitting[special]!;
      if (fitting === 0) return -Infinity;
      const weight = (LETTER_MULTIPLIERS[cell]! - 1) * this.multiplier + crossWeights[cell]!;
      extras += weight * this.#rack.topPoints[fitting]!;
    }
    return extras;
  }
}
