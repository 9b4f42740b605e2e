import { range, without } from '../../../core/lists.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { BUILT_IN_NAME, type Lexicon } from '../../../lexicon/lexicon.ts';
import type { Setup, Supplies } from '../../../play/game.ts';
import { Random } from '../../../tiles/random.ts';
import { TileBag } from '../../../tiles/tile-bag.ts';
import { english } from '../../../tiles/tile-sets.ts';
import { freshGrid, type Grid, readGrid, writeGrid } from '../grid.ts';
import type { GridOptions } from '../modes.ts';
import type { GridState, Layout } from '../rules.ts';
import { bestGameFrom, parOf } from '../targets.ts';
import type { DealtRound, GridTypes } from '../types.ts';
import { untouched } from '../words-left.ts';
import { arrange } from './arrange.ts';
import { bandFor, criteriaFor } from './fairness.ts';
import { plant } from './plant.ts';

/**
 * Past Dailies must never change, and they follow from this folder, the bag and the familiar words.
 * To change one, keep the old behaviour for earlier dates and give later ones the next version.
 */
const DAILY_VERSION = 1;
/** With fewer words than this for each cell of a typical grid, swapping tiles is hopeless. */
const SPARSE = 0.5;

type Dealt = Layout & Pick<DealtRound, 'fair'>;

export function dealRounds(setup: Setup<GridTypes>, supplies: Supplies): Result<GridTypes['deal']> {
  const { options, tileSet, seats } = setup;
  const { date, board, size } = options;
  const source = date === undefined ? ok(supplies) : dailySupplies(date, seats, supplies.lexicon);
  if (!source.ok) return source;
  const given = board === undefined ? null : readGrid(tileSet, board);
  if (given?.ok === false) return given;
  if (!given && tileSet.allTiles().length < size * size) {
    return refuse('bag-too-small', `The bag has too few tiles for a ${size}×${size} grid.`);
  }
  const deal = () => (given ? withBag(given.value, source.value) : dealFair(options, source.value));
  return ok({ rounds: range(seats).map(() => withTargets(source.value.lexicon, options, deal())) });
}

/** Recomputes par and perfect for tiles that this dealer did not choose, so `fair` is null. */
export function recomputeRounds(
  { options, rounds }: GridState,
  lexicon: Lexicon,
): GridTypes['deal'] {
  return {
    rounds: rounds.map(({ grid, bag }) => withTargets(lexicon, options, { grid, bag, fair: null })),
  };
}

function dealFair(options: GridOptions, { lexicon, random }: Supplies): Dealt {
  const criteria = criteriaFor(lexicon, options);
  const band = bandFor(criteria);
  let best = band.least >= SPARSE * criteria.cellCount ? arrange(criteria, band, random) : null;
  if (best === null || best.fault > 0) {
    const planted = plant(criteria, random);
    if (best === null || planted.bare.length < best.bare.length) best = planted;
  }
  const grid = freshGrid(best.tiles.slice(0, criteria.cellCount));
  return { grid, bag: best.tiles.slice(criteria.cellCount), fair: best.fault === 0 };
}

/** The bag is a full one, less such of the grid's tiles as it has. */
function withBag(grid: Grid, { lexicon, random }: Supplies): Dealt {
  const full = new TileBag(lexicon.tileSet, random).tiles;
  const bag = grid.tiles.reduce((left, tile) => without(left, [tile]) ?? left, full);
  return { grid, bag, fair: null };
}

function withTargets(lexicon: Lexicon, options: GridOptions, dealt: Dealt): DealtRound {
  const { tileSet } = lexicon;
  const best = bestGameFrom(lexicon, untouched({ options, grid: dealt.grid }));
  return {
    grid: writeGrid(tileSet, dealt.grid),
    bag: options.afterWord === 'refill' ? tileSet.writeTiles(dealt.bag) : '',
    fair: dealt.fair,
    par: parOf(lexicon, options, dealt),
    perfect: best && { score: best.score, proven: best.proven },
  };
}

function dailySupplies(date: string, seats: number, { unamended }: Lexicon): Result<Supplies> {
  const hasEnglishTiles =
    JSON.stringify(unamended.tileSet.letters) === JSON.stringify(english.letters);
  if (seats > 1 || unamended.name !== BUILT_IN_NAME || !hasEnglishTiles) {
    return refuse('bad-options', 'The Daily is for one player, with the built-in words and tiles.');
  }
  return ok({ lexicon: unamended, random: new Random(`daily ${DAILY_VERSION} ${date}`) });
}
