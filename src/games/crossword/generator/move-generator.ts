import type { Lexicon } from '../../../lexicon/lexicon.ts';
import { indexAnagrams } from './anagram-index.ts';
import { Lanes } from './lanes.ts';
import { RackTables, SIZES } from './rack-tables.ts';
import { type Collector, Scorer } from './scorer.ts';
import type { Choice, Shortlist } from './shortlist.ts';
import { MOST_BLANKS_LOOKED_UP, SpanSearch } from './span-search.ts';
import { WordWalk } from './word-walk.ts';

/** Setting a search up and playing its move take about as long as this many of its steps. */
const WORK_TO_START = 500;

const generators = new WeakMap<Lexicon, MoveGenerator>();

/** Searches for the plays of whichever tiles were last loaded into `rack`. */
export class MoveGenerator {
  readonly lexicon: Lexicon;
  readonly rack: RackTables;
  /** A board to load for one search, which saves making one. */
  readonly scratch: Lanes;
  readonly #scorer: Scorer;
  readonly #walk: WordWalk;
  /** Made on first use, as it indexes the whole lexicon. */
  #spans: SpanSearch | undefined;
  #searches = 0;

  /** A lexicon's one generator. A collector must not start another search on it. */
  static of(lexicon: Lexicon): MoveGenerator {
    const generator = generators.get(lexicon) ?? new MoveGenerator(lexicon);
    generators.set(lexicon, generator);
    return generator;
  }

  private constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    this.rack = new RackTables(lexicon.tileSet);
    this.scratch = new Lanes(lexicon);
    this.#scorer = new Scorer(this.rack);
    this.#walk = new WordWalk(lexicon.graph, this.rack, this.#scorer);
  }

  /** The steps taken so far: a measure of effort that is the same on any machine. */
  get work(): number {
    return (
      WORK_TO_START * this.#searches +
      this.#walk.work +
      this.#scorer.work +
      (this.#spans?.work ?? 0)
    );
  }

  /** Reports every play. */
  all(lanes: Lanes, collector: Collector): void {
    this.#walk.run(lanes, collector);
  }

  /** Fills a shortlist as `all` would, but for the order of equals, and gives its choices. */
  best(lanes: Lanes, shortlist: Shortlist): Choice[] {
    this.#searches++;
    if (SIZES[this.rack.blanks]! > MOST_BLANKS_LOOKED_UP) this.all(lanes, shortlist);
    else {
      this.#spans ??= new SpanSearch(indexAnagrams(this.lexicon.graph), this.rack, this.#scorer);
      this.#spans.run(lanes, shortlist);
    }
    return shortlist.choices;
  }
}
