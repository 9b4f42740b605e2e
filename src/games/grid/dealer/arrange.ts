// Makes a grid from the bag fair by swapping its tiles about. Dealing again until one is fair would
// be simpler, but would all but rid the game of J, Q, X and Z.

import { at } from '../../../core/lists.ts';
import type { Random } from '../../../tiles/random.ts';
import { TileBag } from '../../../tiles/tile-bag.ts';
import { neighbours } from '../grid.ts';
import { type Attempt, attempt, type Band, type Criteria } from './fairness.ts';

/** The first swaps keep to the tiles drawn. Later ones may send a hopeless tile back to the bag. */
const SWAPS_ON_THE_GRID = 120;
const MAX_SWAPS = 400;

/** A fair grid or, failing that, the best that was tried. */
export function arrange(criteria: Criteria, band: Band, random: Random): Attempt {
  const { cellCount, lexicon } = criteria;
  const touching = neighbours(Math.sqrt(cellCount));
  let best = attempt(criteria, band, new TileBag(lexicon.tileSet, random).tiles);
  for (let swaps = 0; swaps < MAX_SWAPS && best.fault > 0; swaps++) {
    const { tiles, bare } = best;
    const trouble = bare.length > 0 ? random.pick(bare) : random.between(0, cellCount - 1);
    const one = random.between(0, 1) === 0 ? trouble : random.pick(at(touching, trouble));
    const other = random.between(0, (swaps < SWAPS_ON_THE_GRID ? cellCount : tiles.length) - 1);
    const next = attempt(
      criteria,
      band,
      tiles.with(one, at(tiles, other)).with(other, at(tiles, one)),
    );
    if (next.fault <= best.fault) best = next;
  }
  return best;
}
