// Classifies a table's columns by their headings and their sampled cells.

import { at, range, sum } from '../../core/lists.ts';
import { composed } from '../../core/text.ts';
import type { Row } from './rows.ts';
import {
  cleanCell,
  DELIMITER,
  getLetterCase,
  getMatchRatio,
  getSeparator,
  isMajority,
  isSingleWord,
  unquote,
} from './syntax.ts';

/** Matched in this order. `lemma` is the word column only if no heading matches `word`. */
const HEADINGS = {
  word: /^(\p{L}+ )?(words?|wordlist|headwords?|terms?|entry|spellings?|vocab(ulary)?|tokens?|ortho|mots?|wort|wörter|palabras?|parol[ae]|woord(en)?|ord|słow[oa])( list| form)?$/u,
  lemma: /^(lemma|lemme)$/,
  definition:
    /^(def|defs|d[eé]fini\p{L}+|meanings?|gloss|description|clue|translation|bedeutung|significa[dt]o|betekenis|betydelse|znaczenie)$/u,
  zipf: /^zipf/,
  frequency:
    /^(word |raw |total )?(fr[eé][qck]\p{L}*|counts?|occurrences|häufigkeit|anzahl|częstość)( count| per million)?$/u,
  other:
    /^(#|(freq\p{L}* )?rank|rang|id|index|no|nr|number|line|length|letters|score|points|level|grade|pos|part of speech|type|category|notes?|example|sentence)$/u,
};
type Role = keyof typeof HEADINGS;
const ROLES = Object.keys(HEADINGS) as Role[];

const ARTICLE = /^(an?|the|to) /i;
const TAG = /^(n|v|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|true|false|yes|no)\.?$/i;
const NUMBER = /^[-+]?\d[\d.,' ]*(e[-+]?\d+)?%?$/i;
const GROUPED_INTEGER = /^(0|[1-9]\d{0,2}([.,' ]\d{3})*)$/;

export interface Column {
  readonly index: number;
  readonly role: Role | undefined;
  /** `tags` are a few values that repeat, such as parts of speech. */
  readonly content: 'words' | 'prose' | 'numbers' | 'tags' | 'other';
  /** The sampled cells that are not empty. */
  readonly cells: readonly string[];
}

export function getRole(heading: string): Role | undefined {
  const name = composed(unquote(heading).toLowerCase()).replace(/[\s_.:-]+/g, ' ');
  return ROLES.find((role) => HEADINGS[role].test(name.trim()));
}

export function isWordHeading(heading: string): boolean {
  return ['word', 'lemma'].includes(getRole(heading) ?? '');
}

/** Matches `Week 1,Week 2`, above lists that are side by side. */
export function hasNumberedHeadings(cells: readonly string[]): boolean {
  const numbered = cells.filter((cell) => /^\p{L}+ ?\d+$/u.test(unquote(cell)));
  return numbered.length > 1 && !cells.some(isWordHeading);
}

/** Whether `line` has two known headings, or heads the columns of `nextLine`. */
export function isHeaderLine(line: string, nextLine = ''): boolean {
  const headings = line.split(DELIMITER);
  if (headings.some(isWordHeading) && headings.filter(getRole).length > 1) return true;
  const separator = getSeparator(nextLine);
  const cells = DELIMITER.test(separator) ? line.split(separator) : [];
  // A space after the comma indicates a sentence: "Club list, nine words."
  const hasWordHeading = cells.length > 1 && cells.some(isWordHeading) && !line.includes(', ');
  return hasWordHeading || hasNumberedHeadings(cells);
}

/** Returns the number of header rows. The second row is the header if the first is a title. */
export function countHeaderRows(rows: readonly Row[]): number {
  const [first = [], second = []] = rows.map(({ cells }) => cells);
  const isTitle = first.filter(Boolean).length <= 1 && !/^\p{Ll}+$/u.test(first.join(''));
  const groupsColumns =
    second.some(isWordHeading) &&
    !first.some(isWordHeading) &&
    getColumns(rows.slice(2), second).some(({ role, content }) => role && content === 'numbers');
  const [count, header] = isTitle || groupsColumns ? [2, second] : [1, first];
  return header.length > 1 && isHeaderRow(header, getColumns(rows.slice(count))) ? count : 0;
}

function isHeaderRow(row: readonly string[], columns: readonly Column[]): boolean {
  const headings = row.map(unquote).filter(Boolean);
  if (columns.length === 0) return headings.some(isWordHeading) && headings.every(getRole);
  if (headings.some((heading) => NUMBER.test(heading))) return false;
  const isCapitalized = (cell: string) => getLetterCase(cell) === 'capitalized';
  const isData = (cell: string) =>
    !getRole(cell) && (ARTICLE.test(cell) || TAG.test(cell) || / .* /.test(cell));
  const hasHeading = ({ index, content, cells }: Column) => {
    const heading = unquote(row[index] ?? '');
    if (content === 'numbers') return /\p{L}/u.test(heading) && !/^(n\/?a|null)$/i.test(heading);
    if (getRole(heading) === 'definition')
      return !cells.includes(heading) && !headings.some(isData);
    return content !== 'prose' && isWordHeading(heading) && getMatchRatio(headings, isData) < 0.5;
  };
  const isOnlyCapitalizedRow =
    headings.every(isCapitalized) && !columns.some(({ cells }) => isMajority(cells, isCapitalized));
  return isOnlyCapitalizedRow || hasNumberedHeadings(row) || columns.some(hasHeading);
}

/** Returns the columns of `rows` that have any cells, or that are headed as definitions. */
export function getColumns(rows: readonly Row[], header: readonly string[] = []): Column[] {
  return range(Math.max(header.length, ...rows.map(({ cells }) => cells.length))).flatMap(
    (index) => {
      const cells = rows.map((row) => cleanCell(row.cells[index] ?? '')).filter(Boolean);
      const role = getRole(header[index] ?? '');
      if (cells.length === 0 && role !== 'definition') return [];
      return { index, role, content: classifyCells(cells), cells };
    },
  );
}

function classifyCells(cells: readonly string[]): Column['content'] {
  if (isMajority(cells, NUMBER)) return 'numbers';
  // One phrase may be an entry such as "ice cream", and many definitions are a single word.
  const phrases = cells.filter((cell) => cell.includes(' '));
  const hasProse = phrases.length > 1 || ARTICLE.test(phrases[0] ?? '');
  if (hasProse && 3 * phrases.length >= cells.length) return 'prose';
  if (cells.length === 1) return 'words';
  const isRepetitive = cells.length >= 3 && new Set(cells).size <= Math.ceil(cells.length / 3);
  if (isRepetitive || cells.every((cell) => TAG.test(cell))) return 'tags';
  return isMajority(cells, (cell) => isSingleWord(cell.replaceAll(' ', ''))) ? 'words' : 'other';
}

/** Returns the indexes of the word and definition columns. A heading takes priority over content. */
export function selectColumns(columns: readonly Column[]): [word: number, definition: number] {
  const findRole = (role: Role) => columns.find((column) => column.role === role);
  const unnamed = columns.filter(({ role, content }) => !role && content !== 'numbers');
  const word =
    findRole('word') ??
    findRole('lemma') ??
    unnamed.find(({ content, cells }) => content !== 'tags' && isMajority(cells, isSingleWord)) ??
    unnamed[0];
  const others = unnamed.filter((column) => column !== word && column.content !== 'tags');
  const definition =
    findRole('definition') ??
    others.find(({ content }) => content === 'prose') ??
    (word?.role ? undefined : others[0]);
  return [word?.index ?? 0, definition?.index ?? Infinity];
}

/** Returns a function that reads a row's frequency, which is 0 if no column holds frequencies. */
export function createFrequencyReader(
  columns: readonly Column[],
): (cells: readonly string[]) => number {
  for (const { index, role, content, cells } of columns) {
    if (content !== 'numbers' || role === 'word') continue;
    const getCell = (row: readonly string[]) => unquote(row[index] ?? '');
    // The Zipf scale is the logarithm of a frequency.
    if (role === 'zipf') return (row) => 10 ** parseDecimal(getCell(row));
    const numbers = cells.filter((cell) => NUMBER.test(cell));
    const parse = numbers.every((cell) => GROUPED_INTEGER.test(cell))
      ? (cell: string) => Number(cell.replace(/[.,' ]/g, '')) || 0
      : parseDecimal;
    const values = numbers.map(parse).sort((a, b) => a - b);
    // Frequencies are skewed. Ranks, lengths and scores are not.
    const median = at(values, (values.length - 1) >> 1);
    const isSkewed = median > 0 && sum(values) / values.length > 2 * median;
    const isFrequency = role === 'frequency' || (!role && isSkewed);
    if (isFrequency && at(values, 0) >= 0) return (row) => parse(getCell(row));
  }
  return () => 0;
}

function parseDecimal(cell: string): number {
  const normalized = cell.includes('.') ? cell.replaceAll(',', '') : cell.replace(',', '.');
  return Number.parseFloat(normalized) || 0;
}
