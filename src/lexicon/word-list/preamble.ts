// Finds the lines above a list: a licence, a title, or the heading of its only column.

import { getRole, isHeaderLine } from './columns.ts';
import type { Line } from './rows.ts';
import {
  getLetterCase,
  getMatchRatio,
  getSeparator,
  hasUpperCaseHeadword,
  isMajority,
  isSeries,
  isSorted,
  LABEL,
  LIST_MARKER,
  unquote,
} from './syntax.ts';

const MAX_TITLE_LINES = 20;
/** Titles in any letter case, a short label, text without letters, and Excel's `sep=` line. */
const TITLE =
  /^((week|unit|lesson) \d+( \p{L}+){0,2}|([\p{L}\d]+ ){1,2}(list|words|spellings)|\S+( \S+)?:|sep=.?|\P{L}*)$/iu;
/** A field at the top of a worksheet, or an instruction. */
const WORKSHEET_LINE = /^(Name|Date|Class): (?!\p{Ll}|An? |The )|^\p{Lu}\p{Ll}+ [^:=—–-]*:$/u;

/** Returns the leading `lines` that are not part of the list. */
export function findPreamble(lines: readonly Line[]): Line[] {
  let lineCount = countLicenceLines(lines.map(({ text }) => text));
  const maxLineCount = Math.min(lineCount + MAX_TITLE_LINES, lines.length - 1);
  while (lineCount < maxLineCount && startsWithTitle(lines.slice(lineCount))) lineCount++;
  return lines.slice(0, lineCount);
}

/** The line START ends a licence if it follows prose, unless it is the first of sorted words. */
function countLicenceLines(lines: readonly string[]): number {
  const index = lines.indexOf('START');
  const [before, list] = [lines.slice(0, index), lines.slice(index)];
  if (index < 1 || /^\p{Lu}+$/u.test(before.at(-1) ?? '')) return 0;
  const isProse = (line = '') => /\p{Ll}.* /u.test(line) && !hasUpperCaseHeadword(line);
  const startsList = list.every((line) => /^\p{Lu}+$/u.test(line)) && isSorted(list);
  return (isProse(before.at(-1)) || isMajority(before, isProse)) && !startsList ? index + 1 : 0;
}

function startsWithTitle(lines: readonly Line[]): boolean {
  // A spreadsheet pads a title with empty cells.
  const [title = '', ...rest] = lines.map(({ text }) =>
    unquote(text.replace(/(?<![,;])[,;]+$/, '')),
  );
  if (TITLE.test(title) || WORKSHEET_LINE.test(title)) return true;
  if (isHeaderLine(title, rest[0]) || isSeries(title.replace(LABEL, ''))) return false;

  const [letterCase, separator] = [getLetterCase(title), getSeparator(title)];
  const [firstLine = 0, ...lineNumbers] = lines.map(({ line }) => line);
  const gaps = lineNumbers.map((line, index) => line - 1 > (lineNumbers[index - 1] ?? firstLine));
  const isSetApart = letterCase !== 'lower' && gaps.lastIndexOf(true) === 0;
  const separatorRatio = getMatchRatio(rest, (line) => getSeparator(line) === separator);
  // Comments are not among `lines`, so START may end a licence that is written as comments.
  if (isSetApart || getRole(title) === 'word' || (title === 'START' && firstLine > 1)) {
    const hasSameCase = isMajority(rest, (line) => getLetterCase(line) === letterCase);
    const breaksOrder = isSorted(rest) && !isSorted([title, ...rest]);
    if (!hasSameCase || breaksOrder || separatorRatio === 0 || /^\p{Lu}+ \p{Lu}+$/u.test(title))
      return true;
  }
  if (letterCase !== 'capitalized') {
    const isFirstEntry = isSorted([title, ...rest.slice(0, 2)]);
    return letterCase === 'upper' && separator === 'space' && separatorRatio < 0.1 && !isFirstEntry;
  }
  return (
    isMajority(rest, LIST_MARKER) ||
    getMatchRatio(rest, /^["“]?(\p{Lu}\p{M}*)?\p{Ll}/u) < 0.1 ||
    (separator !== 'none' && separatorRatio < (separator === 'mark' ? 0.5 : 0.1))
  );
}
