// Converts rows to entries: one for each row of a table, or one for each cell of a word grid.

import { at } from '../../core/lists.ts';
import { ok, type Result } from '../../core/result.ts';
import {
  type Column,
  countHeaderRows,
  createFrequencyReader,
  getColumns,
  hasNumberedHeadings,
  selectColumns,
} from './columns.ts';
import { type Example, refuseAmbiguous, type SkipReason } from './report.ts';
import { type Row, type Rows, sampleRows } from './rows.ts';
import {
  cleanCell,
  getMatchRatio,
  getSortKey,
  isMajority,
  isSingleWord,
  isSorted,
  LIST_MARKER,
} from './syntax.ts';

/** A candidate word, as it is written. */
export interface Entry extends Example {
  readonly definition?: string;
  /** In the list's own unit. */
  readonly frequency?: number;
  /** Whether it begins a typed line of several words, which a phone's keyboard capitalises. */
  readonly startsSentence?: boolean;
  /** Set if the layout shows that the text is not one of the list's words. */
  readonly skipReason?: SkipReason;
}

/**
 * Visits entries in order while `visit` returns true. It can be called again. All text except
 * comments, numbers and list markers is in some entry, so the report accounts for all of it.
 */
export type Entries = (visit: (entry: Entry) => boolean) => void;

/** Whether a word is in the built-in list. Undefined for a list in another language. */
export type WordPredicate = ((word: string) => boolean) | undefined;

interface TableOptions {
  /** Joins cells again in definitions and messages. */
  readonly delimiter?: string;
  /** Given if the rows have no header row because their columns are already known. */
  readonly headings?: readonly string[];
  readonly isKnownWord?: WordPredicate;
}

/** The share of a column that is in the built-in list if the column is English. Loanwords raise it for others. */
const MIN_KNOWN_RATIO = 0.75;
/** The only full stop in a cell, at its end. */
const FULL_STOP = /\.$(?<=^[^.]+\.)(?<!\betc\.)/;
const LANGUAGE_NAME =
  /^(en|fr|de|es|it|nl|sv|pl|pt|(engl|angl|ingl|engels|angiels|french|fran[cszk]|german|allemand|aleman|deutsch|duits|span|espa[gn]|ital|dutch|nederl|swed|svensk|polish|polsk|portug|latin)\p{L}{0,5})$/u;

export function prependSkipped(
  skipReason: SkipReason,
  examples: readonly Example[],
  result: Result<Entries>,
): Result<Entries> {
  if (!result.ok) return result;
  return ok((visit) => {
    if (examples.every((example) => visit({ ...example, skipReason }))) result.value(visit);
  });
}

/** Decides from a sample of `allRows` what each column holds, and reads every row that way. */
export function readTable(allRows: Rows, options: TableOptions): Result<Entries> {
  const { delimiter = ' ', headings, isKnownWord } = options;
  const allSampled = sampleRows(allRows);
  const headerRows = allSampled.slice(0, headings ? 0 : countHeaderRows(allSampled));
  const header = headings ?? headerRows.at(-1)?.cells ?? [];
  const sample = allSampled.slice(headerRows.length);
  const columns = getColumns(sample, header);
  const rows: Rows = (visit) => {
    let index = 0;
    allRows((cells, line) => index++ < headerRows.length || visit(cells, line));
  };
  const toExample = (row: Row) => joinCells(row, delimiter);
  const addHeader = (entries: Result<Entries>) =>
    prependSkipped('heading', headerRows.map(toExample), entries);
  if (isWordGrid(columns)) {
    if (hasNumberedHeadings(header)) return addHeader(readCells(rows));
    if (!isSingleList(sample, columns)) return refuseAmbiguous('column', toExample(at(sample, 0)));
    if (hasLanguageHeadings(header))
      return refuseAmbiguous('language', toExample(at(allSampled, 0)));
    return addHeader(readCells(rows, isKnownWord));
  }

  const [wordIndex, start] = selectColumns(columns);
  const width = header.length || Math.min(...sample.map(({ cells }) => cells.length));
  // Unquoted delimiters split a definition in the last column into several cells.
  const end = !headings && start >= width - 1 ? Infinity : start + 1;
  const getFrequency = createFrequencyReader(columns);
  const wordCells = sample.map(({ cells }) => cells[wordIndex] ?? '');
  const hasMarkers = isMajority(wordCells, LIST_MARKER);
  const getWord = createWordCleaner(wordCells);
  const entries: Entries = (visit) =>
    rows((cells, line) => {
      const wordCell = cells[wordIndex] ?? '';
      // Concatenated files repeat the header. In a bulleted list, a subheading has no bullet.
      const isHeader =
        headerRows.length > 0 && header.every((cell, index) => cell === cells[index]);
      if (isHeader || (hasMarkers && /^\p{Lu}/u.test(wordCell))) {
        return visit({ ...toExample({ cells, line }), skipReason: 'heading' });
      }
      const text = getWord(wordCell);
      if (cells.length === 1 && text !== '') return visit({ text, line });
      const isUsed = (index: number) => index === wordIndex || (index >= start && index < end);
      const unused = cells.filter((cell, index) => !(text && isUsed(index)) && /\p{L}/u.test(cell));
      if (unused.length > 0) visit({ ...toExample({ cells: unused, line }), skipReason: 'unused' });
      const definition = cells.slice(start, end).filter(Boolean).join(delimiter);
      return text === '' || visit({ text, line, definition, frequency: getFrequency(cells) });
    });
  return addHeader(ok(entries));
}

/** Reads every cell of `rows` as an entry, unless the columns are in different languages. */
export function readCells(rows: Rows, isKnownWord?: WordPredicate): Result<Entries> {
  const sample = sampleRows(rows);
  const hasHeader = sample.length > 1 && hasLanguageHeadings(at(sample, 0).cells);
  const knownRatios = getColumns(sample).flatMap(({ cells }) =>
    isKnownWord && cells.length >= 3 && isMajority(cells, isSingleWord)
      ? getMatchRatio(cells, isKnownWord)
      : [],
  );
  const foreignCount = knownRatios.filter((ratio) => ratio < MIN_KNOWN_RATIO).length;
  if (hasHeader || (foreignCount > 1 && foreignCount < knownRatios.length)) {
    return refuseAmbiguous('language', joinCells(at(sample, 0), ','));
  }
  const getWord = createWordCleaner(sample.flatMap(({ cells }) => cells));
  const isSeries = sample.some(({ cells }) => cells.length > 1);
  return ok((visit) =>
    rows((cells, line) => {
      const hasLowerCase = cells.some((cell) => /^\s*\p{Ll}/u.test(cell));
      return cells.every((cell, index) => {
        const isLast = isSeries && index === cells.length - 1;
        const text = isLast ? cleanCell(cell).replace(FULL_STOP, '') : getWord(cell);
        return text === '' || visit({ text, line, startsSentence: hasLowerCase && index === 0 });
      });
    }),
  );
}

function joinCells({ cells, line }: Row, delimiter: string): Example {
  return { text: cells.join(delimiter).replaceAll('\t', ' '), line };
}

function hasLanguageHeadings(cells: readonly string[]): boolean {
  return cells.length > 1 && isMajority(cells.map(cleanCell).map(getSortKey), LANGUAGE_NAME);
}

/** A final full stop is punctuation if `sample` is a bulleted list or half of it has one. */
function createWordCleaner(sample: readonly string[]): (cell: string) => string {
  const hasFullStops =
    isMajority(sample, LIST_MARKER) || getMatchRatio(sample.map(cleanCell), FULL_STOP) >= 0.5;
  return hasFullStops ? (cell) => cleanCell(cell).replace(FULL_STOP, '') : cleanCell;
}

/** Whether all columns hold words, and they are not a word and its definition. */
function isWordGrid(columns: readonly Column[]): boolean {
  if (columns.length < 2 || columns.some(({ role, content }) => role || content !== 'words')) {
    return false;
  }
  const isOnlyInSecond = (pattern: RegExp) =>
    isMajority(at(columns, 1).cells, pattern) && !isMajority(at(columns, 0).cells, pattern);
  return columns.length > 2 || !(isOnlyInSecond(/ /) || isOnlyInSecond(/\p{Ll}/u));
}

/** Whether a word grid is one list, as opposed to headwords with annotations beside them. */
function isSingleList(rows: readonly Row[], columns: readonly Column[]): boolean {
  const grid = rows.map(({ cells }) => columns.map(({ index }) => cleanCell(cells[index] ?? '')));
  const [first, second] = [at(columns, 0).cells, at(columns, 1).cells];
  const isWrapped = rows.every(
    ({ cells }, index) => (cells.at(-1) === '') === index < rows.length - 1,
  );
  if (isWrapped || isSorted(grid.flat().filter(Boolean))) return true;
  if (columns.length === 2) return 2 * second.length <= rows.length && second.every(isSingleWord);
  if (isSorted(columns.flatMap(({ cells }) => cells))) return true;
  const hasGaps = grid.some((row) => row.slice(0, row.findLastIndex(Boolean) + 1).includes(''));
  return !hasGaps && !(first.length > 2 && isSorted(first));
}
