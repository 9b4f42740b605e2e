// What the tiles still to be drawn add to a leave's worth. The weights of leaves are for a bag
// with the usual share of each tile. Where the unseen tiles are better or worse than usual, or suit
// the tiles kept, the same weights say what each draw gains by that.

import type { TileSet } from '../../../tiles/tile-set.ts';
import { BLANK, fullBag, type RackTile } from '../board.ts';
import { SIZES, SUBSET_COUNT } from '../generator/rack-tables.ts';
import type { Worths } from '../generator/shortlist.ts';
import { RACK_SIZE } from '../layout.ts';
import { pairWeightAt, tileWeightAt } from './leaves.ts';

/** Whoever takes the last tile shows the others its rack, and lets them start the endgame. */
const COST_OF_EMPTYING_THE_BAG = 8;

export class Draws {
  readonly #weights: Float64Array;
  /** By tile, counted from the blank: its share of a full bag, and how far its share now exceeds that. */
  readonly #usualShares: Float64Array;
  readonly #excesses: Float64Array;
  /** By subset kept, what one draw gains. */
  readonly #gains = new Float64Array(SUBSET_COUNT);

  constructor(tileSet: TileSet, weights: Float64Array) {
    this.#weights = weights;
    this.#usualShares = new Float64Array(tileSet.letters.length - BLANK);
    this.#excesses = this.#usualShares.slice();
    addShares(fullBag(tileSet), this.#usualShares);
  }

  /** Adds to the worth of keeping each subset of a rack. */
  adjust(
    tiles: readonly RackTile[],
    unseen: readonly RackTile[],
    bagSize: number,
    worths: Worths,
  ): void {
    const excesses = this.#excesses;
    const gains = this.#gains;
    for (let kind = 0; kind < excesses.length; kind++) excesses[kind] = -this.#usualShares[kind]!;
    addShares(unseen, excesses);

    gains[0] = this.#gainAlone();
    for (let place = 0; place < tiles.length; place++) {
      const gain = this.#gainBeside(tiles[place]!);
      for (let rest = 0, bit = 1 << place; rest < bit; rest++)
        gains[bit | rest] = gains[rest]! + gain;
    }
    for (let kept = 0; kept < 1 << tiles.length; kept++) {
      const draws = Math.min(RACK_SIZE - SIZES[kept]!, bagSize);
      worths[kept]! += draws * gains[kept]!;
    }
  }

  #gainAlone(): number {
    let gain = 0;
    for (let kind = 0; kind < this.#excesses.length; kind++) {
      gain += this.#excesses[kind]! * this.#weights[tileWeightAt(kind + BLANK)]!;
    }
    return gain;
  }

  #gainBeside(kept: RackTile): number {
    let gain = 0;
    for (let kind = 0; kind < this.#excesses.length; kind++) {
      gain += this.#excesses[kind]! * this.#weights[pairWeightAt(kind + BLANK, kept)]!;
    }
    return gain;
  }
}

/** For plays alone, since an exchange puts back as many tiles as it draws. */
export function chargeForEmptyingTheBag(rackSize: number, bagSize: number, worths: Worths): void {
  if (bagSize === 0 || bagSize > RACK_SIZE) return;
  for (let kept = 0; kept < 1 << rackSize; kept++) {
    if (RACK_SIZE - SIZES[kept]! >= bagSize) worths[kept]! -= COST_OF_EMPTYING_THE_BAG;
  }
}

function addShares(tiles: readonly RackTile[], shares: Float64Array): void {
  const share = 1 / tiles.length;
  for (const tile of tiles) shares[tile - BLANK]! += share;
}
