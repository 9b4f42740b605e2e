// Decides once, from a sample of a file's lines, how every line is split into cells.

import { at, highest } from '../../core/lists.ts';
import type { Result } from '../../core/result.ts';
import { getColumns, getRole, isHeaderLine } from './columns.ts';
import {
  type Entries,
  prependSkipped,
  readCells,
  readTable,
  type WordPredicate,
} from './entries.ts';
import { chooseHeadwordSplitter } from './headwords.ts';
import { findJson, readJson } from './json.ts';
import { hasTooMany, listTooLong } from './limits.ts';
import { findPreamble } from './preamble.ts';
import { refuseAmbiguous } from './report.ts';
import { clearLines, forEachLine, parseDelimited, sampleLines, splitLines } from './rows.ts';
import {
  cleanCell,
  DELIMITER,
  getLetterCase,
  getMatchRatio,
  getSeparator,
  ITEM_BOUNDARY,
  isLabelledSeries,
  isMajority,
  isRepetitive,
  isSingleWord,
  isSorted,
  LABEL,
  type Separator,
  TRAILING_COMMENT,
} from './syntax.ts';

const CELL_END = /[,;|\t] *| +/g;
/** An array written without quotes: [cat, dog]. */
const UNQUOTED_ARRAY = /^(\s*)\[([^[\],]*,[^[\]]*)\]\s*$/;
/** Word's bullets are pasted as • at the first level, and as o and § below it. */
const OUTER_BULLET = /^[•·\uF0B7]\t/m;
const INNER_BULLET = /^ *[o§]\t/gm;
/** Between aligned columns. A rank or a long headword may leave only one space. */
const COLUMN_GAP = /\s{2,}|\s(?<=^\d+\s)|\s(?<=^\p{Lu}{2,}\s)(?=\p{Ll})/u;

export function findEntries(fileText: string, isKnownWord?: WordPredicate): Result<Entries> {
  const json = findJson(fileText);
  if (json !== undefined) return readJson(json);
  // All the cells of a row are in memory at once.
  const isLarge = hasTooMany(CELL_END, fileText);
  if (isLarge && !forEachLine(fileText, (line) => !hasTooMany(CELL_END, line)))
    return listTooLong();
  const bulleted = OUTER_BULLET.test(fileText) ? fileText.replace(INNER_BULLET, '•\t') : fileText;
  const text = bulleted.replace(UNQUOTED_ARRAY, '$1$2');
  const preamble = findPreamble(sampleLines(text));
  const body = clearLines(text, preamble.at(-1)?.line ?? 0);
  return prependSkipped('heading', preamble, readBody(body, isKnownWord));
}

/** Tries the layouts in order: a comma series, a table, headwords, and a space series. */
function readBody(text: string, isKnownWord: WordPredicate): Result<Entries> {
  const sample = sampleLines(text);
  const lines = sample.map((line) => line.text);
  const [firstLine = ''] = lines;
  const separator = chooseSeparator(lines);
  const splitAt = (boundary: RegExp) => splitLines(text, (line) => line.split(boundary));
  const readSeries = (boundary: RegExp) =>
    readCells(
      splitLines(text, (line) => splitSeries(line, boundary)),
      isKnownWord,
    );

  if (isCommaSeries(lines, separator)) return readSeries(/[,;]/);
  if (separator === 'item') return readCells(splitAt(ITEM_BOUNDARY));
  const delimiter = DELIMITER.exec(isHeaderLine(firstLine) ? firstLine : separator)?.[0];
  if (delimiter) return readTable(parseDelimited(text, delimiter), { delimiter, isKnownWord });
  if (separator === 'gap') return readTable(splitAt(COLUMN_GAP), { delimiter: ' ', isKnownWord });
  if (separator === 'mark' && isMajority(lines, isLabelledSeries)) {
    return refuseAmbiguous('group', at(sample, 0));
  }
  const split = chooseHeadwordSplitter(text, separator, isSpaceSeries(lines));
  if (split) return readTable(splitLines(text, split), { headings: ['word', 'definition'] });
  if (isSpaceSeries(lines)) return readSeries(/\s+/);
  return refuseAmbiguous('phrase', sample.find((line) => line.text.includes(' ')) ?? at(sample, 0));
}

/** A fifth of `lines` decide for a delimiter. A plain list may have marks, so those need half. */
function chooseSeparator(lines: readonly string[]): Separator {
  const separators = lines.map(getSeparator);
  const getRatio = (expected: Separator) => getMatchRatio(separators, (each) => each === expected);
  const best = highest<Separator>(['\t', ',', ';', '|', 'item', 'mark', 'gap'], getRatio) ?? 'none';
  if (getRatio(best) >= (best === 'mark' ? 0.5 : 0.2)) return best;
  return getRatio('space') >= 0.5 ? 'space' : 'none';
}

/** Returns the words of `line`, after its label if it has one. The label keeps its colon. */
function splitSeries(line: string, boundary: RegExp): string[] {
  const label = LABEL.exec(line)?.[0] ?? '';
  const words = line.slice(label.length).replace(TRAILING_COMMENT, '').split(boundary);
  return label ? [label, ...words] : words;
}

/** Whether `lines` are words with commas between them, as in a sentence and unlike in a table. */
function isCommaSeries(lines: readonly string[], separator: Separator): boolean {
  const [first = '', ...rest] = lines;
  const hasOneLabel = separator === 'mark' && !rest.some((line) => LABEL.test(line));
  if (isLabelledSeries(first)) return separator === ',' || hasOneLabel;
  const cells = first.split(/[,;]/).map(cleanCell);
  if (separator !== ',' || first.includes('"') || cells.every(getRole)) return false;
  if (rest.length === 0) return isMajority(cells, isSingleWord);
  const columns = getColumns(lines.map((line) => ({ cells: line.split(','), line: null })));
  const hasOnlyWords = columns.length > 2 && columns.every(({ content }) => content === 'words');
  if (columns.length === 1) return rest.at(-1)?.endsWith('.') === true;
  const mayBeHeader = cells.every((cell) => getLetterCase(cell) === 'capitalized');
  return first.includes(', ') && hasOnlyWords && !(mayBeHeader && cells.some(getRole));
}

/** Whether `lines` are words with only spaces between them. Two words may be a phrase. */
function isSpaceSeries(lines: readonly string[]): boolean {
  const rows = lines.map((line) => splitSeries(cleanCell(line.replace(LABEL, '')), /\s+/));
  const words = rows.flat();
  const width = rows[0]?.length ?? 0;
  if (width < 3 || isMajority(lines, /\p{L}[.,!?](\s|$)| \[.*\]$/u)) return false;
  if (rows.length === 1 || isSorted(words)) return true;
  const isColumnSorted = (index: number) => isSorted(rows.flatMap((row) => row[index] ?? []));
  const hasHeadwords =
    rows.filter((row) => row[1]).length > 2 && isColumnSorted(0) && !isColumnSorted(1);
  const isRectangular = rows.slice(0, -1).every(({ length }) => length === width);
  return (
    !hasHeadwords &&
    !isRepetitive(words) &&
    (isRectangular || words.length >= 6 * (rows.length - 1))
  );
}
