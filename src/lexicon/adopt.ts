// Takes in a list or a tile set without replacing one that has its name, or doubling one.

import { bytesOf } from '../core/data-folder.ts';
import type { Result } from '../core/result.ts';
import { TileSet } from '../tiles/tile-set.ts';
import { tileSets } from '../tiles/tile-sets.ts';
import { digest } from './fingerprint.ts';
import { BUILT_IN_NAME, type Lexicon } from './lexicon.ts';
import { freeName } from './list-names.ts';
import type { WordStore } from './word-store.ts';

/** What the thing is called here, and whether it was not here before. */
interface Adopted {
  readonly name: string;
  readonly isNew: boolean;
}

export type Adopter<T> = (item: T) => Promise<Adopted>;

interface Kind<T> {
  /** The names that are taken, though nothing is stored under them. */
  readonly reserved: readonly string[];
  readonly names: readonly string[];
  open(name: string): Promise<Result<T> | null>;
  /** All but the name. */
  contentOf(item: T): Uint8Array;
  keep(item: T, name: string): Promise<void>;
}

export async function listAdopter(store: WordStore): Promise<Adopter<Lexicon>> {
  return adopter({
    reserved: [BUILT_IN_NAME],
    names: await store.listNames(),
    open: (name) => store.list(name),
    contentOf: (list) => list.named('').pack(),
    keep: (list, name) => store.keepList(list.named(name)),
  });
}

export async function tileSetAdopter(store: WordStore): Promise<Adopter<TileSet>> {
  const named = ({ language, letters, blanks }: TileSet, name: string) =>
    new TileSet({ name, language, letters, blanks });
  return adopter({
    reserved: [...tileSets.keys()],
    names: await store.tileSetNames(),
    open: (name) => store.tileSet(name),
    contentOf: (tileSet) => bytesOf(JSON.stringify(named(tileSet, ''))),
    keep: (tileSet, name) => store.keepTileSet(named(tileSet, name)),
  });
}

/** An item is compared with those that were here at the start, so twins that come together both stay. */
async function adopter<T extends { readonly name: string }>(kind: Kind<T>): Promise<Adopter<T>> {
  const taken = [...kind.reserved, ...kind.names];
  const namesByContent = new Map<string, string>();
  for (const name of kind.names) {
    const stored = await kind.open(name);
    if (stored?.ok) namesByContent.set(digest(kind.contentOf(stored.value)), name);
  }
  return async (item) => {
    const twin = namesByContent.get(digest(kind.contentOf(item)));
    if (twin !== undefined) return { name: twin, isNew: false };
    const name = freeName(item.name, taken);
    taken.push(name);
    await kind.keep(item, name);
    return { name, isNew: true };
  };
}
