// Apart from the reader, so that a file can be refused by its size before either is loaded.

import { type Refusal, refuse } from '../../core/result.ts';
import { withCommas } from '../../core/text.ts';

export const MAX_LIST_BYTES = 100_000_000;
/** Repeats and entries that are skipped count too. */
export const MAX_LIST_WORDS = 5_000_000;

export function listTooLarge(): Refusal {
  return refuse('over-limit', `A word list may be at most ${MAX_LIST_BYTES / 1e6} MB.`);
}

export function listTooLong(): Refusal {
  return refuse('over-limit', `A word list may have at most ${withCommas(MAX_LIST_WORDS)} words.`);
}

/** Whether text has too many matches of a global pattern for each to be an entry. It keeps none. */
export function hasTooMany(pattern: RegExp, text: string): boolean {
  if (text.length <= MAX_LIST_WORDS) return false;
  const counter = new RegExp(pattern);
  let count = 0;
  while (count <= MAX_LIST_WORDS && counter.test(text)) count++;
  return count > MAX_LIST_WORDS;
}
