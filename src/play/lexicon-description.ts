// Text that tells a player which lexicon judged a game or position.

import { quote } from '../core/text.ts';
import { isMisdeclaredEnglish, toListName } from '../lexicon/declared-names.ts';
import { BUILT_IN_NAME, type Lexicon } from '../lexicon/lexicon.ts';
import { fingerprintIn, plainName } from '../lexicon/recorded-name.ts';
import { english } from '../tiles/tile-sets.ts';

/** Returns a noun phrase such as `the word list "fra20" on the french tiles`. */
export function describeLexicon(lexicon: Lexicon): string {
  const { name, tileSet, unamended } = lexicon;
  const list =
    name === BUILT_IN_NAME ? 'the built-in word list' : `the word list ${quote(plainName(name))}`;
  const ownWords = unamended === lexicon ? '' : ' and your own words';
  return list + ownWords + (tileSet.name === english.name ? '' : ` on the ${tileSet.name} tiles`);
}

/** Returns the JSON fields that name the list and the tiles. An empty list judges nothing, and is null. */
export function getLexiconFields({ name, size, tileSet }: Lexicon): {
  lexicon: string | null;
  tiles: string;
} {
  return { lexicon: size === 0 ? null : plainName(name), tiles: tileSet.name };
}

/** Returns a sentence that names `lexicon`, and `declaredName` too if `lexicon` is a fallback for it. */
export function formatLexiconNotice(lexicon: Lexicon, declaredName?: string): string {
  const notice = `Moves are judged by ${describeLexicon(lexicon)}`;
  if (!isFallback(lexicon, declaredName)) return `${notice}.`;
  const reason = isMisdeclaredEnglish(declaredName, lexicon.tileSet) ? 'for English' : 'not here';
  return `${notice}, since ${quote(declaredName)} is ${reason}.`;
}

/** Returns true if `declaredName` names a list other than `lexicon`. */
export function isFallback(
  { name, tileSet }: Lexicon,
  declaredName: string | undefined,
): declaredName is string {
  // A game that declares no lexicon is recorded under the built-in list's name or its tile set's.
  if (declaredName === undefined || [BUILT_IN_NAME, tileSet.name].includes(declaredName))
    return false;
  const fingerprint = fingerprintIn(declaredName);
  return fingerprint
    ? fingerprint !== fingerprintIn(name)
    : toListName(declaredName) !== toListName(name);
}
