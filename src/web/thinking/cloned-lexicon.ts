import { Lexicon } from '../../lexicon/lexicon.ts';
import type { LexiconData } from '../../lexicon/packing.ts';
import { WordSet } from '../../lexicon/word-set.ts';
import { TileSet } from '../../tiles/tile-set.ts';

/** A lexicon that has crossed between threads has kept its data, and lost its methods. */
export function revived({ tileSet, familiar, ...data }: LexiconData): Lexicon {
  return new Lexicon({
    ...data,
    tileSet: new TileSet(tileSet),
    familiar: new WordSet(familiar.bits),
  });
}

/** What to send of a lexicon. It is far quicker to copy than to pack. */
export function dataOf({ name, tileSet, graph, familiar, definitions }: Lexicon): LexiconData {
  return { name, tileSet, graph, familiar, definitions };
}
