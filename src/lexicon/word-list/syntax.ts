// The syntax of one line or cell, and the statistics over a sample that layout detection uses.

/** A bullet, check box or item number. A hyphen needs a space after it, since -ING is a suffix. */
export const LIST_MARKER =
  /^(?:(?:[•◦▪■●○‣·☐□✓✔➢\uF0A7\uF0B7]|#\d+ |\(?\d+(?:\.\)?(?!\d)|\)|:| [-–](?= ))|[-–—*+](?= )|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s)|\[[ x]\])\s*){1,2}/;
export const LEADING_NUMBERS = /^(?:\d[\d.,]*\s+){1,100}/;
/** The space before the next item in `1. cat 2. dog`. */
export const ITEM_BOUNDARY = /\s(?=\d+[.)] ?\p{L})/u;
/** `Week 3: `, before a group of words. */
export const LABEL = /^[^:,;]*:\s/;
/** Punctuation between a word and its definition. A bracket or `n.` is part of the definition. */
export const DEFINITION_MARK =
  /\t| ?(?::(?!\/|$)|=|—)| [-–]{1,2} | (?=[([]|(?:n|v|vb|adj|adv|prep|conj|pron|interj)\. )/;
export const TRAILING_COMMENT = /\s(?:#|\/\/).*/;
export const DELIMITER = /[\t,;|]/;

const QUOTED = /^(?:["“”„«]([^"“”]*)["“”»]|['‘’‚](.*)['‘’]|`(.*)`|\*\*(.*)\*\*)$/s;
/** Club lists mark the words that are new, or in only one dictionary: CH#. */
const CLUB_MARK = /(?<=^\p{Lu}{2,15})[#$+]$/u;
const MAY_NEED_CLEANING = /^[^A-Za-z]|[.)\s#$+]/;
const FIRST_CELL = /^(?:"[^"]*"|[“‘][^”’]*[”’]|(?:\d,\d|[^\s,;|:=—])*)/;
/** Distinguishes a label from a word that is being defined. */
const LABEL_KEYWORD = /\b(list|words|spellings?|vocabulary|\d+)\b/i;

/** A delimiter, or: `item` is `1. cat 2. dog`, `mark` is `cat: a pet`, `gap` is several spaces. */
export type Separator = '\t' | ',' | ';' | '|' | 'item' | 'mark' | 'gap' | 'space' | 'none';

/** Returns what follows the first word of `line`. */
export function getSeparator(line: string): Separator {
  const unmarked = line.replace(LIST_MARKER, '').replace(TRAILING_COMMENT, '');
  const text = unmarked.replace(LEADING_NUMBERS, '');
  if (LIST_MARKER.test(line) && ITEM_BOUNDARY.test(text)) return 'item';
  if (unmarked.includes('\t')) return '\t';
  const rest = text.replace(FIRST_CELL, '');
  if (rest === '') return 'none';
  if (isLabelledSeries(text) && LABEL_KEYWORD.test(LABEL.exec(text)?.[0] ?? '')) return ',';
  if (hasUpperCaseHeadword(text) && /^ [\p{L}([]/u.test(rest)) return 'space';
  if (rest.replace(/^ +/, ' ').search(DEFINITION_MARK) === 0) return 'mark';
  const next = rest.trimStart()[0];
  if (next === ',' || next === ';' || next === '|') return next;
  if (rest.startsWith('  ')) return 'gap';
  return !hasUpperCaseHeadword(text) && isSeries(text) ? ',' : 'space';
}

/** Returns `cell` without its list marker, quotes, club mark and outer spaces. */
export function cleanCell(cell: string): string {
  if (!MAY_NEED_CLEANING.test(cell)) return cell;
  return unquote(cell.trim().replace(LIST_MARKER, '')).replace(CLUB_MARK, '');
}

export function unquote(cell: string): string {
  return cell.trim().replace(QUOTED, '$1$2$3$4').trim();
}

/** Whether `text` is one word, such as `x-ray` or `[CH]ICO`, even if no tiles can spell it. */
export function isSingleWord(text: string): boolean {
  return /^(?:\p{L}|\[[\p{L}·]{1,3}\])[\p{L}\p{M}'’.·[\]-]*$/u.test(text);
}

/** Returns the letter case in which `text` starts: `cat`, `Cat`, `CAT`, or `1. cat`. */
export function getLetterCase(text: string): 'lower' | 'capitalized' | 'upper' | 'none' {
  if (/^\p{Lu}/u.test(text)) return /^.\p{M}*\p{Ll}/u.test(text) ? 'capitalized' : 'upper';
  return /^\p{Ll}/u.test(text) ? 'lower' : 'none';
}

/** Matches `CAT a small pet`. */
export function hasUpperCaseHeadword(line: string): boolean {
  return /^\p{Lu}[^\s\p{Ll}]* .*\p{Ll}/u.test(line) && !/^\p{Lu} \p{Ll}+,/u.test(line);
}

/** Matches `cat, dog, eel`. */
export function isSeries(text: string): boolean {
  const cells = text.split(',').map(cleanCell).filter(Boolean);
  return cells.length > 1 && isMajority(cells, isSingleWord);
}

/** Matches `Animals: cat, dog, eel`. */
export function isLabelledSeries(line: string): boolean {
  return LABEL.test(line) && isSeries(line.replace(LABEL, ''));
}

/** Returns `word` in lower case, without accents. */
export function getSortKey(word: string): string {
  return word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function isSorted(words: readonly string[]): boolean {
  return words.map(getSortKey).every((key, index, keys) => key >= (keys[index - 1] ?? ''));
}

/** Prose repeats its short words. A list does not. */
export function isRepetitive(words: readonly string[]): boolean {
  return new Set(words).size < 0.8 * words.length;
}

type Predicate<T> = ((item: T) => boolean) | RegExp;

/** Returns the fraction of `items` that match `predicate`, or 0 if there are none. */
export function getMatchRatio<T>(items: readonly T[], predicate: Predicate<T>): number {
  const matches = items.filter((item) =>
    predicate instanceof RegExp ? predicate.test(String(item)) : predicate(item),
  );
  return matches.length / Math.max(1, items.length);
}

export function isMajority<T>(items: readonly T[], predicate: Predicate<T>): boolean {
  return getMatchRatio(items, predicate) > 0.5;
}
