// Turns a word that fits the board into scored plays. The searches find each word once, without
// minding which of its letters are blanks; every way of spending the blanks is told apart here.

import { lowestBit } from '../../../core/typed-arrays.ts';
import { MAX_LETTERS } from '../../../tiles/tile-set-schema.ts';
import type { PlacedTile, Placement } from '../board.ts';
import { FULL_RACK_BONUS, RACK_SIZE } from '../layout.ts';
import {
  type Cell,
  EMPTY,
  FIRST_DOWN_CELL,
  type Lanes,
  LETTER_MULTIPLIERS,
  SQUARES,
  WORD_MULTIPLIERS,
} from './lanes.ts';
import { type RackTables, SIZES, type Subset } from './rack-tables.ts';

/** The play being reported. It changes as the search goes on, so ask it at once. */
export interface Draft {
  /** How many tiles are in the word along the play. */
  readonly length: number;
  placement(): Placement;
  kept(): Subset;
}

export interface Collector {
  add(score: number, draft: Draft): void;
}

export class Scorer implements Draft {
  /** The ways of spending blanks that it has tried so far. */
  work = 0;
  length = 0;
  /** How many new tiles the span takes. */
  count = 0;
  /** By new tile, its cell. */
  readonly cells = new Int32Array(RACK_SIZE);
  /** By new tile, its letter, which the search fills in. */
  readonly letters = new Int32Array(RACK_SIZE);
  readonly #rack: RackTables;
  /** By new tile, what its points count for in all the words through it. */
  readonly #weights = new Int32Array(RACK_SIZE);
  /** By letter, how many of its copies must still be made blanks. */
  readonly #owed = new Int32Array(MAX_LETTERS);
  /** What the span scores whatever is laid in it. */
  #fixedScore = 0;
  /** One bit for each new tile that is a blank. */
  #blanked = 0;

  constructor(rack: RackTables) {
    this.#rack = rack;
  }

  /** Gets ready for words from `start` up to `end`. False if they are plays of the other direction. */
  setSpan({ letters, points, crossWeights }: Lanes, start: Cell, end: Cell): boolean {
    const { cells } = this;
    let count = 0;
    let multiplier = 1;
    let along = 0;
    for (let cell = start; cell < end; cell++) {
      if (letters[cell] === EMPTY) {
        cells[count++] = cell;
        multiplier *= WORD_MULTIPLIERS[cell]!;
      } else along += points[cell]!;
    }
    let fixedScore = along * multiplier + (count === RACK_SIZE ? FULL_RACK_BONUS : 0);
    for (let index = 0; index < count; index++) {
      const cell = cells[index]!;
      this.#weights[index] = LETTER_MULTIPLIERS[cell]! * multiplier + crossWeights[cell]!;
      fixedScore += points[cell]!;
    }
    this.#fixedScore = fixedScore;
    this.count = count;
    this.length = end - start;
    // A lone tile is a play across if it makes a word across, and otherwise a play down.
    return (
      count > 1 || (this.length > 1 && (start < FIRST_DOWN_CELL || crossWeights[cells[0]!] === 0))
    );
  }

  /** Reports each way in which some of `tiles` can lay `letters` in the span. */
  report(tiles: Subset, collector: Collector): void {
    const { letters, count } = this;
    const { points, copies, blanks } = this.#rack;
    const weights = this.#weights;
    let score = this.#fixedScore;
    // One bit for each new tile that has no copy left, and so needs a blank. The rest are letters.
    let lacking = 0;
    let lackingLetters = 0;
    let seen = 0;
    let repeated = 0;
    for (let index = 0, left = tiles; index < count; index++) {
      const letter = letters[index]!;
      const able = left & copies[letter]!;
      const lacks = (able - 1) >>> 31;
      left ^= able & -able;
      lacking |= lacks << index;
      lackingLetters |= lacks << letter;
      repeated |= seen & (1 << letter);
      seen |= 1 << letter;
      score += (1 - lacks) * weights[index]! * points[letter]!;
    }
    const spare = SIZES[tiles & blanks]! - SIZES[lacking]!;
    if (spare === 0 && (lackingLetters & repeated) === 0) {
      this.#blanked = lacking;
      collector.add(score, this);
    } else if (spare >= 0) this.#reportEachWay(lacking, spare, score, collector);
  }

  placement(): Placement {
    const placement: PlacedTile[] = [];
    for (let index = 0; index < this.count; index++) {
      placement.push({
        square: SQUARES[this.cells[index]!]!,
        tile: this.letters[index]!,
        blank: this.#isBlank(index),
      });
    }
    return placement;
  }

  kept(): Subset {
    const rack = this.#rack;
    let kept = rack.all;
    for (let index = 0; index < this.count; index++) {
      const able = kept & (this.#isBlank(index) ? rack.blanks : rack.copies[this.letters[index]!]!);
      kept ^= able & -able;
    }
    return kept;
  }

  #isBlank(index: number): boolean {
    return ((this.#blanked >> index) & 1) === 1;
  }

  /** Where there is a blank to spare, or a choice of which copy of a letter is the blank. */
  #reportEachWay(lacking: number, spare: number, score: number, collector: Collector): void {
    let withoutBlanks = score;
    for (let rest = lacking; rest !== 0; rest &= rest - 1) {
      this.#owed[this.letters[lowestBit(rest)]!]!++;
      withoutBlanks += this.#valueOf(lowestBit(rest));
    }
    this.#spendBlanks(0, 0, SIZES[lacking]!, spare, withoutBlanks, collector);
    for (let rest = lacking; rest !== 0; rest &= rest - 1) {
      this.#owed[this.letters[lowestBit(rest)]!] = 0;
    }
  }

  #valueOf(index: number): number {
    return this.#weights[index]! * this.#rack.points[this.letters[index]!]!;
  }

  /** Makes blanks of new tiles from the one at `from` on: `short` that must be, `spare` that may. */
  #spendBlanks(
    from: number,
    blanked: number,
    short: number,
    spare: number,
    score: number,
    collector: Collector,
  ): void {
    this.work++;
    if (short === 0) {
      this.#blanked = blanked;
      collector.add(score, this);
      if (spare === 0) return;
    }
    const owed = this.#owed;
    for (let index = from; index < this.count; index++) {
      const letter = this.letters[index]!;
      const paid = Number(owed[letter]! > 0);
      if (paid + spare === 0) continue;
      const less = score - this.#valueOf(index);
      owed[letter]! -= paid;
      this.#spendBlanks(
        index + 1,
        blanked | (1 << index),
        short - paid,
        spare + paid - 1,
        less,
        collector,
      );
      owed[letter]! += paid;
    }
  }
}
