// A saved game keeps a copy of its word list, so that it carries on after the list's file is moved
// or the imported list is removed. Games with the same list share one copy.

import { type Drawer, pathIn } from '../core/data-folder.ts';
import { ok, type Result } from '../core/result.ts';
import { fingerprintOf } from '../lexicon/fingerprint.ts';
import { BUILT_IN_NAME, Lexicon } from '../lexicon/lexicon.ts';
import { onTiles } from '../lexicon/pairing.ts';
import { fingerprintIn } from '../lexicon/recorded-name.ts';
import type { WordStore } from '../lexicon/word-store.ts';
import type { GameRecord } from './record.ts';
import { SHELVES, type Storage } from './storage.ts';

/** Each is named by its fingerprint. */
export const COPIES: Drawer = { folder: 'games/words', extension: '.lexicon' };

/** Writes a copy of a list that `namedForRecords` has named. The built-in one needs none. */
export async function writeCopy({ folder }: WordStore, list: Lexicon): Promise<void> {
  const path = pathOfCopy(list.name);
  if (path !== undefined) await folder.write(path, list.unamended.pack());
}

/** Writes a copy unless a sound one is there, or one that a later release wrote. */
export async function keepCopy(store: WordStore, list: Lexicon): Promise<void> {
  const copy = await readCopy(store, list.name);
  if (!copy || (!copy.ok && copy.code !== 'newer-format')) await writeCopy(store, list);
}

/** The list that a record was played with, on the record's own tiles, or null if it is not here. */
export async function listOfRecord(
  store: WordStore,
  { lexicon: name, tileSet }: Pick<GameRecord, 'lexicon' | 'tileSet'>,
  loadBuiltIn: () => Promise<Lexicon>,
): Promise<Result<Lexicon> | null> {
  if (name === BUILT_IN_NAME) return ok((await loadBuiltIn()).withTileSet(tileSet));
  const fingerprint = fingerprintIn(name);
  if (fingerprint === undefined) return null;
  const copy = await readCopy(store, name);
  if (copy?.ok) return ok(copy.value.named(name).withTileSet(tileSet));

  // A game from elsewhere has no copy, but its words may have been imported under any name.
  for (const listName of await store.listNames()) {
    const stored = await store.list(listName);
    const list = stored?.ok ? onTiles(stored.value, tileSet) : null;
    if (list?.ok && fingerprintOf(list.value) === fingerprint) return ok(list.value.named(name));
  }
  return copy;
}

/** The fingerprints that a record mentions. Its text is searched, so a damaged record counts. */
export function fingerprintsIn(text: string): string[] {
  return (text.match(/@\w+/g) ?? []).flatMap((name) => fingerprintIn(name) ?? []);
}

/** Removes the copies that no saved game needs, but for that of the list called `inUse`. */
export async function pruneCopies(
  { folder }: WordStore,
  games: Storage,
  inUse: string,
): Promise<void> {
  const unneeded = new Set(await folder.namesIn(COPIES));
  const spare = (text = '') => fingerprintsIn(text).forEach((needed) => unneeded.delete(needed));
  spare(inUse);
  for (const shelf of SHELVES) {
    for (const id of await games.ids(shelf)) spare(await games.read(shelf, id));
  }
  for (const fingerprint of unneeded) await folder.remove(pathIn(COPIES, fingerprint));
}

async function readCopy({ folder }: WordStore, name: string): Promise<Result<Lexicon> | null> {
  const path = pathOfCopy(name);
  const file = path === undefined ? undefined : await folder.read(path);
  return file ? Lexicon.unpack(file) : null;
}

function pathOfCopy(name: string): string | undefined {
  const fingerprint = fingerprintIn(name);
  return fingerprint && pathIn(COPIES, fingerprint);
}
