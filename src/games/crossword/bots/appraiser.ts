// Judges moves without looking ahead: by their score and the worth of the tiles that they keep.

import type { Lexicon } from '../../../lexicon/lexicon.ts';
import { type Placement, type RackTile, rackPoints } from '../board.ts';
import type { Lanes } from '../generator/lanes.ts';
import { MoveGenerator } from '../generator/move-generator.ts';
import { SUBSET_COUNT } from '../generator/rack-tables.ts';
import { Shortlist, type Worths } from '../generator/shortlist.ts';
import { type CrosswordMove, type CrosswordView, FEWEST_TO_EXCHANGE } from '../types.ts';
import { chargeForEmptyingTheBag, Draws } from './draws.ts';
import { Leaves } from './leaves.ts';

/** A move and its worth. One that lays nothing is an exchange or, if it keeps every tile, a pass. */
export interface Appraisal {
  readonly placement: Placement;
  readonly score: number;
  readonly kept: readonly RackTile[];
  /** The score, and the worth of the tiles kept. */
  readonly worth: number;
}

/** What the worth of the tiles kept depends on. */
export type Outlook = Pick<CrosswordView, 'bagSize' | 'unseen'>;

/** Points left on a rack at the end are lost by one player and gained by another. */
export const SWING = 2;
/** With an empty bag, what it costs besides to give the others another turn. */
const COST_OF_STAYING_IN = 10;
const NO_TILES: Placement = [];

const appraisers = new WeakMap<Lexicon, Appraiser>();

export class Appraiser {
  readonly generator: MoveGenerator;
  readonly leaves: Leaves;
  readonly #draws: Draws;
  readonly #worths: Worths = new Float64Array(SUBSET_COUNT);

  static of(lexicon: Lexicon): Appraiser {
    const appraiser =
      appraisers.get(lexicon) ?? new Appraiser(lexicon, new Leaves(lexicon.tileSet));
    appraisers.set(lexicon, appraiser);
    return appraiser;
  }

  constructor(lexicon: Lexicon, leaves: Leaves) {
    this.generator = MoveGenerator.of(lexicon);
    this.leaves = leaves;
    this.#draws = new Draws(lexicon.tileSet, leaves.weights);
  }

  /** The best `most` plays and exchanges, best first, or a pass if there are none. */
  rank(lanes: Lanes, rack: readonly RackTile[], outlook: Outlook, most: number): Appraisal[] {
    const tables = this.generator.rack;
    const shortlist = new Shortlist(this.#weigh(rack, outlook), most);
    if (outlook.bagSize >= FEWEST_TO_EXCHANGE) this.#offerExchanges(shortlist);
    chargeForEmptyingTheBag(rack.length, outlook.bagSize, shortlist.worths);
    const choices = this.generator.best(lanes, shortlist);
    if (choices.length === 0) return [this.pass(rack, outlook)];
    return choices.map(({ placement, score, kept, worth }) => ({
      placement,
      score,
      kept: tables.tilesOf(kept),
      worth,
    }));
  }

  best(lanes: Lanes, rack: readonly RackTile[], outlook: Outlook): Appraisal {
    return this.rank(lanes, rack, outlook, 1)[0]!;
  }

  pass(rack: readonly RackTile[], outlook: Outlook): Appraisal {
    return {
      placement: NO_TILES,
      score: 0,
      kept: rack,
      worth: this.worthOfKeeping(rack, outlook, 'pass'),
    };
  }

  worthOfKeeping(
    tiles: readonly RackTile[],
    outlook: Outlook,
    kind: CrosswordMove['kind'],
  ): number {
    const worths = this.#weigh(tiles, outlook);
    if (kind === 'play') chargeForEmptyingTheBag(tiles.length, outlook.bagSize, worths);
    return worths[this.generator.rack.all]!;
  }

  /** Loads a rack into the generator, and gives the worth of keeping each subset. */
  #weigh(rack: readonly RackTile[], { bagSize, unseen }: Outlook): Worths {
    const tables = this.generator.rack.load(rack);
    const worths = this.#worths;
    if (bagSize > 0) {
      this.leaves.weigh(tables.tiles, worths);
      this.#draws.adjust(tables.tiles, unseen, bagSize, worths);
    } else {
      worths[0] = SWING * rackPoints(this.generator.lexicon.tileSet, unseen);
      for (let kept = 1; kept <= tables.all; kept++) {
        worths[kept] = -SWING * tables.totals[kept]! - COST_OF_STAYING_IN;
      }
    }
    return worths;
  }

  #offerExchanges(shortlist: Shortlist): void {
    const tables = this.generator.rack;
    let kept = 0;
    const exchange = { length: 0, placement: () => NO_TILES, kept: () => kept };
    for (; kept < tables.all; kept++) {
      if (shortlist.worths[kept]! > shortlist.floor && tables.isDistinct(kept)) {
        shortlist.add(0, exchange);
      }
    }
  }
}
