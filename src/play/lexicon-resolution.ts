// Chooses the lexicon that judges a game or position from elsewhere, for every interface.

import { ok, type Result, refuse } from '../core/result.ts';
import { quote } from '../core/text.ts';
import {
  isMisdeclaredEnglish,
  type TileSetCatalog,
  toListName,
} from '../lexicon/declared-names.ts';
import { BUILT_IN_NAME, type Lexicon } from '../lexicon/lexicon.ts';
import { isMeantFor, onTiles } from '../lexicon/pairing.ts';
import type { WordStore } from '../lexicon/word-store.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { listOfRecord } from './game-lexicons.ts';

/** A smaller list, such as a spelling list, would report ordinary plays as phonies. */
const MIN_FALLBACK_WORD_COUNT = 50_000;

export interface LexiconRequest {
  /** The name that the game or position declares. */
  readonly lexiconName?: string;
  readonly tileSet: TileSet;
  /** The list that the user has chosen for new games. */
  readonly chosenListName?: string;
}

export interface LexiconSources {
  readonly store: WordStore;
  readonly loadBuiltIn: () => Promise<Lexicon>;
}

/**
 * Returns the declared lexicon on `request.tileSet`, or else a fallback in the same language.
 * Refuses if there is neither, or if the declared list is imported but cannot be used.
 */
export async function resolveLexicon(
  request: LexiconRequest,
  sources: LexiconSources,
): Promise<Result<Lexicon>> {
  const { lexiconName, tileSet } = request;
  const declared = await findDeclaredLexicon(request, sources);
  if (declared) return declared;
  const fallback = await findFallbackLexicon(request, sources);
  if (fallback) return ok(fallback);
  const message =
    lexiconName === undefined ||
    lexiconName === tileSet.name ||
    isMisdeclaredEnglish(lexiconName, tileSet)
      ? `There is no full word list for the ${tileSet.name} tiles here.`
      : `The word list ${quote(lexiconName)} is not here, nor a full one for the ${tileSet.name} tiles.`;
  return refuse('bad-lexicon', message);
}

async function findDeclaredLexicon(
  { lexiconName, tileSet }: LexiconRequest,
  { store, loadBuiltIn }: LexiconSources,
): Promise<Result<Lexicon> | null> {
  if (lexiconName === undefined || isMisdeclaredEnglish(lexiconName, tileSet)) return null;
  const recorded = await listOfRecord(store, { lexicon: lexiconName, tileSet }, loadBuiltIn);
  const list = recorded ?? (await store.list(toListName(lexiconName) ?? ''));
  if (list === null) return null;
  if (list.ok) return onTiles(list.value, tileSet);
  return refuse(list.code, `The word list ${quote(lexiconName)} cannot be opened. ${list.message}`);
}

/**
 * In order: the chosen list if it is full-size, the list named after the tiles, the built-in list
 * for English, and the largest full-size list in the tiles' language.
 */
async function findFallbackLexicon(
  { tileSet, chosenListName = BUILT_IN_NAME }: LexiconRequest,
  { store, loadBuiltIn }: LexiconSources,
): Promise<Lexicon | undefined> {
  const openList = async (name: string, minWordCount: number) => {
    const list = await store.list(name);
    const isSuitable =
      list?.ok && list.value.size >= minWordCount && isMeantFor(list.value, tileSet);
    return isSuitable ? list.value : undefined;
  };
  let fallback =
    (await openList(chosenListName, MIN_FALLBACK_WORD_COUNT)) ??
    (await openList(tileSet.name, 1)) ??
    (tileSet.isEnglish ? await loadBuiltIn() : undefined);
  for (const name of fallback ? [] : await store.listNames()) {
    fallback =
      (await openList(name, fallback ? fallback.size + 1 : MIN_FALLBACK_WORD_COUNT)) ?? fallback;
  }
  return fallback?.withTileSet(tileSet);
}

/** Reads the tile sets in `store`, and those of its word lists. Skips any that cannot be opened. */
export async function loadTileSetCatalog(store: WordStore): Promise<TileSetCatalog> {
  const tileSets: TileSet[] = [];
  for (const name of await store.tileSetNames()) {
    const tileSet = await store.tileSet(name);
    if (tileSet?.ok) tileSets.push(tileSet.value);
  }
  const byListName = new Map<string, TileSet>();
  for (const name of await store.listNames()) {
    const list = await store.list(name);
    if (list?.ok) byListName.set(name, list.value.tileSet);
  }
  return { tileSets: [...tileSets, ...byListName.values()], byListName };
}
