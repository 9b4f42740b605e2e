// What a player can tell of the tiles that are hidden from it.

import type { AnagramSearch } from '../lexicon/anagrams.ts';
import type { Random } from '../tiles/random.ts';
import type { Tile, TileSet } from '../tiles/tile-set.ts';

/**
 * The tile set less the tiles seen. A bag given by hand may hold more than the set does, so whole
 * sets are added until there are as many tiles as are known to be hidden.
 */
export function unseenTiles(tileSet: TileSet, seen: readonly Tile[], hidden: number): Tile[] {
  const unseen = tileSet.allTiles();
  for (const tile of seen) {
    if (unseen.includes(tile)) unseen.splice(unseen.indexOf(tile), 1);
  }
  while (unseen.length < hidden) unseen.push(...tileSet.allTiles());
  return unseen;
}

/** Sampling stops at whichever comes first. Work is counted, so a seed gives one answer anywhere. */
export interface Budget {
  readonly search: AnagramSearch;
  readonly samples: number;
  readonly work: number;
}

/**
 * Random handfuls of the tiles, at least one. Each shuffle is dealt out before the next, so that
 * every tile turns up about as often, and a mean over a few handfuls is steadier than by chance.
 */
export function* handfuls(
  tiles: readonly Tile[],
  size: number,
  random: Random,
  { search, samples, work }: Budget,
): Generator<Tile[]> {
  const lastWork = search.work + work;
  let order = random.shuffled(tiles);
  for (let given = 0; given < samples && search.work <= lastWork; given++) {
    if (given > 0 && order.length < size) order = random.shuffled(tiles);
    yield order.splice(0, size);
  }
}
