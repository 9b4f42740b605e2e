import type { Lexicon } from './lexicon.ts';

/** What looking a word up finds. */
export interface WordVerdict {
  /** As the tiles spell it or, if they cannot, as it was typed. */
  readonly word: string;
  readonly legal: boolean;
  readonly familiar: boolean;
  /** Whether it is the player's own ban that keeps it out. */
  readonly banned?: true;
}

export function verdictOn(lexicon: Lexicon, text: string): WordVerdict {
  const tiles = lexicon.tileSet.readWord(text);
  const number = lexicon.numberOf(tiles ?? []);
  const word = tiles ? lexicon.tileSet.spell(tiles) : text;
  const verdict = { word, legal: number >= 0, familiar: lexicon.familiar.has(number) };
  return number < 0 && lexicon.unamended.has(word) ? { ...verdict, banned: true } : verdict;
}
