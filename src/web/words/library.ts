// The lists and tile sets in this browser, and the choice among them. It runs in a worker.

import { del, get, set } from 'idb-keyval';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { namedForRecords } from '../../lexicon/fingerprint.ts';
import { BUILT_IN_NAME, type Lexicon } from '../../lexicon/lexicon.ts';
import { isMeantFor, onTiles, usualListNames } from '../../lexicon/pairing.ts';
import { WordStore } from '../../lexicon/word-store.ts';
import { loadLexicon } from '../../library/load-in-browser.ts';
import { pruneCopies, writeCopy } from '../../play/game-lexicons.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { english, tileSets } from '../../tiles/tile-sets.ts';
import { browserFolder } from '../saving/browser-folder.ts';
import { browserStorage, store } from '../saving/browser-storage.ts';
import { CHOICE_KEY, type ChosenWords, readChoice } from './choice.ts';

/** Set once the built-in list on English tiles has been chosen, since that has no `CHOICE_KEY`. */
const DEFAULT_CHOSEN_KEY = 'default-chosen';

export const wordStore = new WordStore(browserFolder);

let builtIn: Lexicon | undefined;

export async function loadBuiltIn(): Promise<Lexicon> {
  return (builtIn ??= await loadLexicon());
}

export async function listNames(): Promise<string[]> {
  return [BUILT_IN_NAME, ...(await wordStore.listNames())];
}

export async function openList(name: string): Promise<Result<Lexicon>> {
  if (name === BUILT_IN_NAME) return ok(await loadBuiltIn());
  return (await wordStore.list(name)) ?? refuse('bad-options', `There is no list ${quote(name)}.`);
}

/** The standard sets, then the imported ones. */
export async function allTileSets(): Promise<TileSet[]> {
  const stored = await Promise.all(
    (await wordStore.tileSetNames()).map((name) => wordStore.tileSet(name)),
  );
  return [...tileSets.values(), ...stored.flatMap((each) => (each?.ok ? [each.value] : []))];
}

/** Returns the names of the chosen list and tile set, or null if the player has never chosen. */
export async function readChosenNames(): Promise<{ list: string; tiles: string } | null> {
  const choice = await readChoice();
  if (choice) return { list: choice.list, tiles: choice.tileSet.name };
  return (await get(DEFAULT_CHOSEN_KEY, store))
    ? { list: BUILT_IN_NAME, tiles: english.name }
    : null;
}

/** Has new games use a list, on the tiles that it was imported for unless others are given. */
export async function chooseList(name: string, tileSet?: TileSet): Promise<Result<null>> {
  const stored = await openList(name);
  const list = stored.ok && tileSet ? onTiles(stored.value, tileSet) : stored;
  if (!list.ok) return list;
  if (list.value.size === 0) {
    return refuse('bad-options', `These tiles cannot spell any word of ${quote(name)}.`);
  }
  await keepChoice(list.value);
  return ok(null);
}

/** Has new games use these tiles, with the list in use if it suits them, or else another that does. */
export async function chooseTiles(tileSet: TileSet): Promise<Result<null>> {
  const inUse = (await readChoice())?.list ?? BUILT_IN_NAME;
  for (const name of new Set([inUse, ...usualListNames(tileSet), ...(await listNames())])) {
    const list = await openList(name);
    if (list.ok && isMeantFor(list.value, tileSet)) return chooseList(name, tileSet);
  }
  return refuse('bad-lexicon', 'To play with these tiles, import a word list for them.');
}

export async function removeList(name: string): Promise<Result<null>> {
  if ((await readChoice())?.list === name) await del(CHOICE_KEY, store);
  await wordStore.removeList(name);
  await pruneCopies(wordStore, browserStorage, (await readChoice())?.lexicon ?? '');
  return ok(null);
}

/** The list in use goes back to the tiles that it was imported for. */
export async function removeTileSet(name: string): Promise<Result<null>> {
  await wordStore.removeTileSet(name);
  const choice = await readChoice();
  return choice?.tileSet.name === name ? chooseList(choice.list) : ok(null);
}

/** The copy that games will need is kept now, so that no game is ever saved without one. */
async function keepChoice(list: Lexicon): Promise<void> {
  const { name, tileSet } = list;
  if (name === BUILT_IN_NAME && tileSet.name === english.name) {
    await set(DEFAULT_CHOSEN_KEY, true, store);
    return del(CHOICE_KEY, store);
  }
  const named = namedForRecords(list);
  await writeCopy(wordStore, named);
  const choice: ChosenWords = { list: name, lexicon: named.name, tileSet, at: Date.now() };
  await set(CHOICE_KEY, choice, store);
}
