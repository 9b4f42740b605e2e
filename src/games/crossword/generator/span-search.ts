// Finds the best plays without finding the rest.
//
// Most spans' bounds fall short of the plays already found. In the others, each handful of tiles is
// bounded in turn, and those that pass are looked up by their letters in the anagram index. Only
// the words found there are tried against the board.

import { type AnagramIndex, LETTER_KEYS } from './anagram-index.ts';
import { type HandfulGroup, Handfuls } from './handfuls.ts';
import { CELL_COUNT, type Cell, EMPTY, type Lanes } from './lanes.ts';
import { type RackTables, SIZES, type Subset } from './rack-tables.ts';
import type { Scorer } from './scorer.ts';
import type { Shortlist } from './shortlist.ts';
import { Span } from './span.ts';

/** Each blank multiplies the look-ups, and with more than this a walk of the graph is quicker. */
export const MOST_BLANKS_LOOKED_UP = 2;

export class SpanSearch {
  /** The steps taken so far. */
  work = 0;
  /** By length. */
  readonly #indexes: readonly AnagramIndex[];
  readonly #rack: RackTables;
  readonly #scorer: Scorer;
  readonly #span: Span;
  readonly #handfuls = new Handfuls();
  #lanes!: Lanes;
  #shortlist!: Shortlist;

  constructor(indexes: readonly AnagramIndex[], rack: RackTables, scorer: Scorer) {
    this.#indexes = indexes;
    this.#rack = rack;
    this.#scorer = scorer;
    this.#span = new Span(rack);
  }

  run(lanes: Lanes, shortlist: Shortlist): void {
    const rack = this.#rack;
    this.#lanes = lanes;
    this.#shortlist = shortlist;
    this.#handfuls.load(rack, shortlist.worths, this.#indexes);
    for (let anchor = 1; anchor < CELL_COUNT; anchor++) {
      if (!lanes.isAnchorFor(anchor, rack.playable[rack.all]!)) continue;
      const first = lanes.runStart(anchor);
      const room = lanes.roomBefore(anchor, rack.tiles.length - 1);
      for (let start = first - room; start <= first; start++) this.#trySpansFrom(start, anchor);
    }
  }

  #trySpansFrom(start: Cell, anchor: Cell): void {
    const span = this.#span;
    const lanes = this.#lanes;
    const { bySize, wordsBySize } = this.#handfuls;
    span.begin(start);
    while (span.grow(lanes)) {
      if (span.end <= anchor || lanes.letters[span.end] !== EMPTY) continue;
      const group = (span.end - start === span.size ? wordsBySize : bySize)[span.size]!;
      const mostForTiles = group.topWorth + (span.multiplier - 1) * group.topPoints;
      if (span.fixedScore + span.mostExtras + mostForTiles > this.#shortlist.floor)
        this.#tryHandfuls(group);
    }
    this.work += span.end - start;
  }

  #tryHandfuls({ subsets, count }: HandfulGroup): void {
    const span = this.#span;
    const shortlist = this.#shortlist;
    const { fixedScore, mostExtras, multiplier } = span;
    const { all, blanks, totals } = this.#rack;
    const { keys } = this.#handfuls;
    const index = this.#indexes[span.end - span.start]!;
    this.work += count;
    for (let place = 0; place < count; place++) {
      const handful = subsets[place]!;
      const plainWorth =
        fixedScore + multiplier * totals[handful]! + shortlist.worths[all ^ handful]!;
      if (plainWorth + mostExtras <= shortlist.floor) continue;
      const key = (span.key + keys[handful]!) | 0;
      if ((handful & blanks) === 0 && !index.mayHold(key)) continue;
      if (plainWorth + span.extrasOf(this.#lanes, handful) <= shortlist.floor) continue;
      this.#lookUp(index, key, handful, SIZES[handful & blanks]!, 0);
    }
  }

  /** Tries the words with a key, once each blank has been given a letter from `firstLetter` on. */
  #lookUp(
    index: AnagramIndex,
    key: number,
    handful: Subset,
    blanks: number,
    firstLetter: number,
  ): void {
    if (blanks === 0) {
      this.#tryWords(index, key, handful);
      return;
    }
    const letterCount = this.#rack.points.length;
    this.work += letterCount - firstLetter;
    for (let letter = firstLetter; letter < letterCount; letter++) {
      const next = (key + LETTER_KEYS[letter]!) | 0;
      if (blanks > 1 || index.mayHold(next)) this.#lookUp(index, next, handful, blanks - 1, letter);
    }
  }

  #tryWords(index: AnagramIndex, key: number, handful: Subset): void {
    const { keys, letters, starts } = index;
    const { allowed } = this.#lanes;
    const { start, end } = this.#span;
    const length = end - start;
    const bucket = index.bucketOf(key);
    for (let word = starts[bucket]!; word < starts[bucket + 1]!; word++) {
      if (keys[word] !== key) continue;
      this.work += length;
      let fits = 1;
      for (let place = 0; place < length; place++) {
        fits &= allowed[start + place]! >> letters[word * length + place]!;
      }
      if (fits) this.#report(letters, word * length, handful);
    }
  }

  /** Reports the word that starts at `first` in `letters`. */
  #report(letters: Uint8Array, first: number, handful: Subset): void {
    const scorer = this.#scorer;
    const { start, end } = this.#span;
    if (!scorer.setSpan(this.#lanes, start, end)) return;
    for (let index = 0; index < scorer.count; index++) {
      scorer.letters[index] = letters[first + scorer.cells[index]! - start]!;
    }
    scorer.report(handful, this.#shortlist);
  }
}
