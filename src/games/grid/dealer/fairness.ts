// A grid is fair when every tile lies on a familiar word, and the number of those is in a band.

import { at, range } from '../../../core/lists.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import { Random } from '../../../tiles/random.ts';
import { TileBag } from '../../../tiles/tile-bag.ts';
import type { Tile } from '../../../tiles/tile-set.ts';
import { forEachPlacement } from '../finder.ts';
import { type Cell, freshGrid } from '../grid.ts';
import type { GridOptions } from '../modes.ts';
import { cellsIn } from '../solver/cell-set.ts';

/** The band, as multiples of what a grid straight from the bag typically has. */
const BAND = { least: 1, most: 1.5 };
const GRIDS_SAMPLED = 41;

/** What a grid's fairness is judged by. */
export interface Criteria {
  readonly lexicon: Lexicon;
  readonly cellCount: number;
  readonly minLength: number;
}

export interface Band {
  readonly least: number;
  readonly most: number;
}

/** A grid that has been tried. */
export interface Attempt {
  /** The grid in reading order, and then the bag. */
  readonly tiles: readonly Tile[];
  /** The cells that lie on no familiar word. */
  readonly bare: readonly Cell[];
  /** 0 for a fair grid. One bare cell weighs as much as any miss of the band. */
  readonly fault: number;
}

export function criteriaFor(lexicon: Lexicon, { size, minLength }: GridOptions): Criteria {
  return { lexicon, cellCount: size * size, minLength };
}

/** It follows from the list, so that French, Polish and a class's spellings each get their own. */
export function bandFor(criteria: Criteria): Band {
  const random = new Random('typical grids');
  const counts = range(GRIDS_SAMPLED).map(
    () => survey(criteria, new TileBag(criteria.lexicon.tileSet, random).tiles).words,
  );
  const typical = at(
    counts.sort((a, b) => a - b),
    GRIDS_SAMPLED >> 1,
  );
  return { least: Math.ceil(typical * BAND.least), most: Math.floor(typical * BAND.most) };
}

export function attempt(
  criteria: Criteria,
  { least, most }: Band,
  tiles: readonly Tile[],
): Attempt {
  const { words, bare } = survey(criteria, tiles);
  const miss = Math.max(0, least - words, words - most);
  return { tiles, bare, fault: bare.length + miss / (miss + least + 1) };
}

function survey({ lexicon, cellCount, minLength }: Criteria, tiles: readonly Tile[]) {
  const words = new Set<number>();
  const uncovered = { low: -1, high: -1 };
  forEachPlacement(lexicon, freshGrid(tiles.slice(0, cellCount)), minLength, (word, low, high) => {
    if (!lexicon.familiar.has(word)) return;
    words.add(word);
    uncovered.low &= ~low;
    uncovered.high &= ~high;
  });
  return { words: words.size, bare: cellsIn(uncovered).filter((cell) => cell < cellCount) };
}
