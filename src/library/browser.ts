import { loadLexicon } from './load-in-browser.ts';
import { wordListReader } from './read-word-list.ts';

export * from './engine.ts';
export * from './load-in-browser.ts';

/** Reads a word list in any shape that people keep one in. */
export const readWordList = wordListReader(loadLexicon);
