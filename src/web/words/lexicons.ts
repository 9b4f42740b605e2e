// This is part of the first download. All that goes beyond the built-in list is loaded when needed.
// The player's choices are read afresh each time, since another tab may have changed them.

import { ok, type Result } from '../../core/result.ts';
import { BUILT_IN_NAME, type Lexicon } from '../../lexicon/lexicon.ts';
import { OWN_WORDS_PATH } from '../../lexicon/word-store.ts';
import { loadLexicon } from '../../library/load-in-browser.ts';
import type { TileSetData } from '../../tiles/tile-set.ts';
import { english } from '../../tiles/tile-sets.ts';
import { subscribeToWordsChanges } from './change-channel.ts';
import { type GameWords, readChoice, readIfAllowed, type Words } from './choice.ts';

const USUAL: Words = { lexicon: BUILT_IN_NAME, tileSet: english };

let builtIn: Promise<Lexicon> | undefined;

/** A download that fails is tried again for the next to ask. */
export function builtInLexicon(): Promise<Lexicon> {
  return (builtIn ??= loadLexicon().catch((error: unknown) => {
    builtIn = undefined;
    throw error;
  }));
}

/** The words and tiles that the player has chosen for new games. It is one object until they change. */
export function chosenLexicon(): Promise<Result<Lexicon>> {
  return findLexicon();
}

/** The words that a game goes on with, and is reviewed by. */
export function lexiconOf(record: GameWords): Promise<Result<Lexicon>> {
  return findLexicon(record, record);
}

/** Returns the list that `words` names, with the player's own words. */
export function loadWords(words: Words): Promise<Result<Lexicon>> {
  return findLexicon(words);
}

/** Returns the lexicon that judges a game or position from elsewhere, which may declare `lexiconName`. */
export async function loadDeclaredLexicon(
  lexiconName: string | undefined,
  tileSet: TileSetData,
): Promise<Result<Lexicon>> {
  const { librarian } = await import('./librarian.ts');
  const name = await librarian.ask((jobs) => jobs.resolveLexiconName(lexiconName, tileSet));
  return name.ok ? loadWords({ lexicon: name.value, tileSet }) : name;
}

/** Passes the result of `load` to `listener` after each change in another tab, until `signal` aborts. */
export function watchLexicon(
  load: () => Promise<Result<Lexicon>>,
  listener: (lexicon: Lexicon) => void,
  signal: AbortSignal,
): void {
  let requestCount = 0;
  const reload = async () => {
    const requestId = ++requestCount;
    // If loading fails, the lexicon in use stays, and the next change or focus tries again.
    const lexicon = await load().catch(() => null);
    if (lexicon?.ok && requestId === requestCount && !signal.aborted) listener(lexicon.value);
  };
  subscribeToWordsChanges(() => void reload(), signal);
}

async function findLexicon(given?: Words, record?: GameWords): Promise<Result<Lexicon>> {
  const [choice, ownWords] = await Promise.all([
    readChoice(),
    readIfAllowed<Uint8Array>(OWN_WORDS_PATH),
  ]);
  const words = given ?? choice ?? USUAL;
  if (!ownWords && keyOf(words) === keyOf(USUAL)) return ok(await builtInLexicon());
  const { prepared } = await import('./prepared.ts');
  return prepared({ words, key: keyOf(words), ownWords, chosenAt: choice?.at }, record);
}

function keyOf({ lexicon, tileSet }: Words): string {
  return JSON.stringify([lexicon, tileSet]);
}
