import { ok, type Result } from '../../core/result.ts';
import { BUILT_IN_NAME } from '../../lexicon/lexicon.ts';
import type { OwnWord } from '../../lexicon/own-words.ts';
import type { TileSetData } from '../../tiles/tile-set.ts';
import { english, getCurrentTileSet } from '../../tiles/tile-sets.ts';
import { readChoice } from './choice.ts';
import { allTileSets, listNames, openList, wordStore } from './library.ts';

export interface ListSummary {
  readonly name: string;
  readonly about: Result<{ readonly size: number; readonly tileSet: TileSetData }>;
}

/** What the Words screen shows, as plain data. */
export interface Stock {
  readonly lists: readonly ListSummary[];
  /** Each has a name of its own. */
  readonly tileSets: readonly TileSetData[];
  /** The names of the tile sets that can be removed. */
  readonly importedTileSets: readonly string[];
  readonly chosen: { readonly list: string; readonly tileSet: TileSetData };
  readonly ownWords: Result<readonly OwnWord[]>;
}

export async function takeStock(): Promise<Stock> {
  const lists = await Promise.all((await listNames()).map(summarise));
  const chosen = (await readChoice()) ?? { list: BUILT_IN_NAME, tileSet: english };
  // A list brings its own tiles, which need not be among the rest.
  const ofLists = lists.flatMap(({ about }) => (about.ok ? [about.value.tileSet] : []));
  const all = [...(await allTileSets()), chosen.tileSet, ...ofLists];
  return {
    lists,
    tileSets: all.filter((set, index) => all.findIndex(({ name }) => name === set.name) === index),
    importedTileSets: await wordStore.tileSetNames(),
    // A stored choice may lack the blank-only letters, and a new import must not inherit that.
    chosen: { list: chosen.list, tileSet: getCurrentTileSet(chosen.tileSet) },
    ownWords: await wordStore.ownWords(),
  };
}

async function summarise(name: string): Promise<ListSummary> {
  const list = await openList(name);
  if (!list.ok) return { name, about: list };
  return { name, about: ok({ size: list.value.size, tileSet: list.value.tileSet }) };
}
