import type { Result } from '../core/result.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { WordList } from '../lexicon/word-list/builder.ts';
import type { WordListOptions } from '../lexicon/word-list/reader.ts';

export type WordListReader = (
  file: Uint8Array | string,
  options?: WordListOptions,
) => Promise<Result<WordList>>;

/** The reader, which is large and so loaded on first use, with the built-in list's familiarity. */
export function wordListReader(loadLexicon: () => Promise<Lexicon>): WordListReader {
  return async (file, options = {}) => {
    const { readWordList } = await import('../lexicon/word-list/reader.ts');
    const isEnglish = options.tileSet?.isEnglish ?? true;
    const familiarity = options.familiarity ?? (isEnglish ? await loadLexicon() : undefined);
    return readWordList(file, { ...options, familiarity });
  };
}
