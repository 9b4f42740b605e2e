// The npm package solve-boggle, which takes no word list but its own.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

interface Board {
  readonly words: readonly string[];
  solve(done?: () => void): Board;
}

const require = createRequire(import.meta.url);
const Boggle = require('solve-boggle') as new (letters: string) => Board;

// It loads its words in the background. From then on, `solve` has its answer when it returns.
await new Promise<void>((loaded) => new Boggle('A').solve(loaded));

/** Less those with an apostrophe or an accent, which it can never find. */
export const peerWords = readFileSync(require.resolve('solve-boggle/english.txt'), 'utf8')
  .split(/\s+/)
  .filter((word) => /^[a-z]+$/i.test(word));

/** Its Q is a "Qu" tile, so it plays the same game only on a grid without one. */
export function peerCanPlay(letters: string): boolean {
  return !letters.includes('Q');
}

export function peerFindWords(letters: string): readonly string[] {
  return new Boggle(letters).solve().words;
}
