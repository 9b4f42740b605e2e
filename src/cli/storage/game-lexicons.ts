import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { loadLexicon } from '../../library/load-in-node.ts';
import { keepCopy, listOfRecord } from '../../play/game-lexicons.ts';
import { type LexiconRequest, resolveLexicon } from '../../play/lexicon-resolution.ts';
import type { GameRecord } from '../../play/record.ts';
import { fail, orFail } from '../failure.ts';
import { withOwnWords, wordStore } from './own-words.ts';

export { namedForRecords } from '../../lexicon/fingerprint.ts';

export function keepLexicon(lexicon: Lexicon): Promise<void> {
  return keepCopy(wordStore, lexicon);
}

/** The word list that a record was played with, on the record's own tiles, if it is here. */
export async function lexiconOfRecord(record: GameRecord): Promise<Lexicon | null> {
  const list = await listOfRecord(wordStore, record, loadLexicon);
  return list && orFail(list, `The game's word list, ${quote(record.lexicon)}, cannot be opened`);
}

/** Returns the lexicon that judges a game or position from elsewhere, with the user's own words. */
export async function resolveDeclaredLexicon(request: LexiconRequest): Promise<Result<Lexicon>> {
  const lexicon = await resolveLexicon(request, { store: wordStore, loadBuiltIn: loadLexicon });
  if (lexicon.ok) return ok(await withOwnWords(lexicon.value));
  return refuse(lexicon.code, `${lexicon.message} Give a list with --words.`);
}

export function missingList({ lexicon }: GameRecord): never {
  fail(`The game's word list, ${quote(lexicon)}, is not on this computer. Give it with --words.`);
}
