import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { OwnWord } from '../../lexicon/own-words.ts';
import { OWN_WORDS_PATH, WordStore } from '../../lexicon/word-store.ts';
import type { GameTypes } from '../../play/game.ts';
import type { Session } from '../../play/session.ts';
import { orFail } from '../failure.ts';
import { dataFolder, homePath } from './home.ts';

export const wordStore = new WordStore(dataFolder);

export async function loadOwnWords(): Promise<readonly OwnWord[]> {
  return orFail(await wordStore.ownWords(), homePath(OWN_WORDS_PATH));
}

/** The JSON of the own words that each lexicon from `syncOwnWords` includes. */
const appliedOwnWords = new WeakMap<Lexicon, string>();

/** Returns `session` with the own words now on disk, or unchanged if they are the same or unreadable. */
export async function syncOwnWords<T extends GameTypes>(session: Session<T>): Promise<Session<T>> {
  const ownWords = await wordStore.ownWords().catch(() => null);
  if (!ownWords?.ok || !session.game.judgesWords) return session;
  const json = JSON.stringify(ownWords.value);
  if (appliedOwnWords.get(session.lexicon) === json) return session;
  const synced = session.withLexicon(session.lexicon.unamended.amended(ownWords.value));
  appliedOwnWords.set(synced.lexicon, json);
  return synced.lexicon === session.lexicon ? session : synced;
}

export async function withOwnWords(lexicon: Lexicon): Promise<Lexicon> {
  return lexicon.amended(await loadOwnWords());
}
