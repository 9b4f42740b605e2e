// Finds every play by walking the word graph from left to right, as Appel and Jacobson did.
//
// A play belongs to the first anchor that it covers. What comes before that anchor is either tiles
// on the board or a prefix from the rack. The prefixes are the same wherever there is room for
// them, so they are found once for all the anchors, and no second graph is needed. A blank is spent
// only on a letter that has run out, so each word is reached once.

import type { WordGraph } from '../../../lexicon/word-graph.ts';
import { RACK_SIZE } from '../layout.ts';
import { ANY_LETTER, CELL_COUNT, type Cell, EMPTY, type Lanes } from './lanes.ts';
import type { RackTables } from './rack-tables.ts';
import type { Collector, Scorer } from './scorer.ts';
import { Trails } from './trails.ts';

export class WordWalk {
  readonly #rack: RackTables;
  readonly #scorer: Scorer;
  readonly #trails: Trails;

  constructor(graph: WordGraph, rack: RackTables, scorer: Scorer) {
    this.#rack = rack;
    this.#scorer = scorer;
    this.#trails = new Trails(graph, rack);
  }

  get work(): number {
    return this.#trails.work;
  }

  run(lanes: Lanes, collector: Collector): void {
    const trails = this.#trails;
    const playable = this.#rack.playable[this.#rack.all]!;
    trails.findPrefixes();
    for (let anchor = 1; anchor < CELL_COUNT; anchor++) {
      if (!lanes.isAnchorFor(anchor, playable)) continue;
      const first = lanes.runStart(anchor);
      if (first < anchor) {
        trails.start(0, ANY_LETTER);
        this.#walk(lanes, first, first, anchor, collector);
        continue;
      }
      for (let start = anchor - lanes.roomBefore(anchor, RACK_SIZE - 1); start <= anchor; start++) {
        trails.start(anchor + 1 - start, lanes.allowed[anchor]!);
        this.#walk(lanes, start, anchor + 1, anchor, collector);
      }
    }
  }

  /** Takes the trails that lie from `start` up to `from` on along the lane until none is left. */
  #walk(lanes: Lanes, start: Cell, from: Cell, anchor: Cell, collector: Collector): void {
    const trails = this.#trails;
    for (let cell = from; !trails.isEmpty; cell++) {
      const letter = lanes.letters[cell]!;
      if (letter !== EMPTY) trails.pass(letter);
      else {
        trails.sift(lanes.allowed[cell]!);
        if (cell > anchor) this.#reportWords(lanes, start, cell, collector);
        trails.lay();
      }
    }
  }

  #reportWords(lanes: Lanes, start: Cell, end: Cell, collector: Collector): void {
    const trails = this.#trails;
    const scorer = this.#scorer;
    if (trails.wordCount === 0 || !scorer.setSpan(lanes, start, end)) return;
    for (let word = 0; word < trails.wordCount; word++) {
      trails.readWord(word, scorer.letters, scorer.count);
      scorer.report(this.#rack.all, collector);
    }
  }
}
