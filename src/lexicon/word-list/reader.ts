// Reads a word list, as docs/word-list-files.md describes. The entries are visited twice: once
// for statistics of the whole list, and once to add or skip each.

import { visibleText } from '../../core/decode.ts';
import type { Result } from '../../core/result.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { english } from '../../tiles/tile-sets.ts';
import type { Lexicon } from '../lexicon.ts';
import { MAX_WORD_LENGTH } from '../word-graph.ts';
import { type WordList, WordListBuilder } from './builder.ts';
import type { Entries, Entry } from './entries.ts';
import { findEntries } from './layout.ts';
import { listTooLarge, listTooLong, MAX_LIST_BYTES, MAX_LIST_WORDS } from './limits.ts';
import { refuseOtherFormat } from './other-formats.ts';
import type { SkipReason } from './report.ts';

/** The options of `readWordList`. */
export interface WordListOptions {
  /** The list's name in game records. */
  readonly name?: string;
  readonly tileSet?: TileSet;
  /** Takes `February` as a word even in a list that is mostly lower case, where it marks a name. */
  readonly keepCapitals?: boolean;
  /** The built-in lexicon, which decides the familiar words of a list in its language. */
  readonly familiarity?: Lexicon;
  /** Called with the completed fraction of the work, rising to 1. */
  readonly onProgress?: (fraction: number) => void;
}

const ENTRIES_PER_PROGRESS_CALL = 16_384;
/** Allows each letter a face of three characters and an accent. */
const MAX_ENTRY_LENGTH = 4 * MAX_WORD_LENGTH;
/** A word is familiar if its frequency is at least this fraction of the list's total. */
const MIN_FAMILIAR_FRACTION = 1e-6;
const ONE_WORD_TITLE = /^(english|homework|vo[ck]abul\p{L}+)$/iu;
const UPPER_CASE = /\p{Lu}/u;
const INNER_UPPER_CASE = /.\p{Lu}/u;

export function readWordList(
  file: Uint8Array | string,
  options: WordListOptions = {},
): Result<WordList> {
  if (file.length > MAX_LIST_BYTES) return listTooLarge();
  const { tileSet = english, familiarity, keepCapitals, onProgress } = options;
  const reference =
    familiarity && tileSet.language.startsWith(familiarity.tileSet.language)
      ? familiarity
      : undefined;
  const isKnownWord = reference && ((word: string) => reference.has(word));
  const text = refuseOtherFormat(file) ?? visibleText(file, tileSet.alphabet);
  if (!text.ok) return text;
  const entries = refuseOtherFormat(text.value) ?? findEntries(text.value, isKnownWord);
  if (!entries.ok) return entries;
  const stats = collectStats(entries.value);
  if (stats.entryCount > MAX_LIST_WORDS) return listTooLong();

  const isName = keepCapitals ? () => false : createNamePredicate(stats, tileSet, reference);
  const hasSameAlphabet = reference && tileSet.sharesAlphabetWith(reference.tileSet);
  const builder = new WordListBuilder(tileSet);
  let [entryCount, wordCount] = [0, 0];
  entries.value((entry) => {
    const word = entry.skipReason ?? spellEntry(entry.text, tileSet);
    if (typeof word === 'string') builder.report.skip(word, entry);
    else if (isName(entry, wordCount++)) builder.report.skip('name', entry);
    else {
      const isFamiliar = reference
        ? reference.isFamiliar(hasSameAlphabet ? word : entry.text)
        : (entry.frequency ?? 0) >= stats.totalFrequency * MIN_FAMILIAR_FRACTION;
      builder.add(word, entry, isFamiliar);
    }
    // The first pass and the packing each take about a quarter of the time.
    if (!entry.skipReason && entryCount++ % ENTRIES_PER_PROGRESS_CALL === 0) {
      onProgress?.(0.25 + (0.5 * entryCount) / stats.entryCount);
    }
    return true;
  });
  const list = builder.build(options.name ?? 'custom');
  onProgress?.(1);
  return list;
}

/** Counting stops when `entryCount` exceeds MAX_LIST_WORDS. */
function collectStats(entries: Entries) {
  const stats = {
    entryCount: 0,
    lowerCaseCount: 0,
    upperCaseCount: 0,
    finalSCount: 0,
    totalFrequency: 0,
  };
  entries(({ text, frequency = 0, skipReason }) => {
    if (skipReason) return true;
    if (!UPPER_CASE.test(text)) stats.lowerCaseCount += Number(/\p{Ll}/u.test(text));
    else if (INNER_UPPER_CASE.test(text)) stats.upperCaseCount++;
    if (text.endsWith('s')) stats.finalSCount++;
    stats.totalFrequency += frequency;
    return ++stats.entryCount <= MAX_LIST_WORDS;
  });
  return stats;
}

/** Returns a predicate for whether the letter case of the entry at `index` marks it as a name. */
function createNamePredicate(
  { entryCount, lowerCaseCount, upperCaseCount, finalSCount }: ReturnType<typeof collectStats>,
  tileSet: TileSet,
  reference: Lexicon | undefined,
): (entry: Entry, index: number) => boolean {
  // German and Luxembourgish capitalise all nouns.
  if (/^(de|lb)\b/.test(tileSet.language)) {
    return ({ text }) => 2 * upperCaseCount < entryCount && INNER_UPPER_CASE.test(text);
  }
  if (2 * lowerCaseCount <= entryCount) return () => false;
  const isAutoCapitalized = ({ text, startsSentence }: Entry, index: number) => {
    if (index > 0) return startsSentence === true && reference?.isFamiliar(text) === true;
    if (startsSentence) return reference?.has(text) ?? true;
    // A plural above singular words is more likely a title, such as "Animals".
    const stem = /^(.*[^s])s$/.exec(text)?.[1];
    const isPlural = stem !== undefined && (reference?.isFamiliar(stem) ?? true);
    if (ONE_WORD_TITLE.test(text) || (isPlural && 2 * finalSCount <= entryCount)) return false;
    return reference?.has(text) ?? (!tileSet.isEnglish && lowerCaseCount === entryCount - 1);
  };
  return (entry, index) => {
    const { text } = entry;
    // A spreadsheet converts true and false to upper case.
    if (!UPPER_CASE.test(text) || /^(I|TRUE|FALSE)$/.test(text)) return false;
    return INNER_UPPER_CASE.test(text) || !isAutoCapitalized(entry, index);
  };
}

/** Returns the tiles of `text`, or the reason to skip it. */
function spellEntry(text: string, tileSet: TileSet): Tile[] | SkipReason {
  const word = text.length > MAX_ENTRY_LENGTH ? null : tileSet.readWord(text);
  if (word?.length) return word.length > MAX_WORD_LENGTH ? 'too-long' : word;
  if (text.endsWith(':')) return 'heading';
  if (/\s/.test(text)) return 'phrase';
  return text.length > MAX_ENTRY_LENGTH ? 'too-long' : 'unspellable';
}
