// The layout with no delimiter: a word on each line, perhaps with numbers or a definition.

import { at } from '../../core/lists.ts';
import { getColumns } from './columns.ts';
import { sampleLines } from './rows.ts';
import {
  cleanCell,
  DEFINITION_MARK,
  getMatchRatio,
  getSortKey,
  isMajority,
  isRepetitive,
  isSingleWord,
  isSorted,
  LEADING_NUMBERS,
  LIST_MARKER,
  type Separator,
  TRAILING_COMMENT,
} from './syntax.ts';

const TRAILING_NUMBERS = /(?<![\s\d.,])(?:\s+\d[\d.,]*){1,4}$/;
/** Most lines of a plain list fail this, and need no other test. */
const MAY_HAVE_CELLS = /[\s:=—]/;
const WORD_BOUNDARY = /[ ,;|]+/;
/** A definition mark or a word boundary, whichever comes first. */
const FIRST_WORD_END = new RegExp(`${DEFINITION_MARK.source}|[,;|]? |[,;|]`);
const UPPER_CASE_START = /^[^\s,;|:=—\p{Ll}]+(?![\p{L}\p{M}])/u;
const UPPER_CASE_DEFINED = /^[^\s,;|\p{Ll}]+[ ,;|].*\p{Ll}/u;
/** `Total: 3`, in a list whose words are not all defined. */
const NOTE = /^\p{Lu}\p{Ll}[^:,;]*:\s/u;
/** `WEEK TWO:`, `Sea animals:` or `THREE LETTER WORDS`, between defined words. */
const SECTION_HEADING =
  /^(?=\S+(?: \S+){0,2}$)(?:\P{Ll}+|\p{Lu}\p{Ll}.*):$|^\P{Ll}+ (?:WORDS|LIST)$/u;
const WORD_AND_NUMBER = /^\S+ \d[\d.,]*$/;
const WORD_AND_PROSE = /^[^\s,;|]+[,;|] ?[^\s,;|]+ /;
const TWO_CELLS = /^[^\s,;|]+[,;|] ?[^,;|]+$/;
/** Fewer lines such as `cat,dog` may be entries that were typed on one line. */
const MIN_TWO_CELL_LINES = 10;
const DEFINITION_START = /^(an?|the|to|of|one|some\p{L}*|\p{L}{1,4}\.|[([].*)$/iu;
/** `ice cream a sweet`: two words with different initials, unlike `GEESE GOOSE a bird`. */
const DEFINED_PHRASE =
  /^(?=(.)\S* (?!\1))(?:\p{Lu}+ \p{Lu}{2,}|\p{L}\p{Ll}* (?!(?:to|of|in|as|for|with|not|\S+ing) )\p{Ll}+) (?:an?|the) /u;
/** A longer list, or one with `[n -S]` tags, came from a program and has no phrases. */
const MAX_TYPED_LINES = 100;

type Splitter = (line: string) => string[];

/**
 * Returns a function that splits any line of `text` into its word, its definition and its numbers,
 * or null if `text` does not have one word on each line.
 */
export function chooseHeadwordSplitter(
  text: string,
  separator: Separator,
  isSeries: boolean,
): Splitter | null {
  const getSample = (filter?: RegExp) =>
    sampleLines(text, filter).map((line) => cleanCell(line.text.replace(TRAILING_COMMENT, '')));
  const splitNumbers = createNumberSplitter(getSample());
  const getContents = (filter?: RegExp) =>
    getSample(filter).map((line) => at(splitNumbers(line), 0));
  const createSplitter =
    (findWordEnd: (content: string) => RegExpExecArray | null): Splitter =>
    (line) => {
      const marker = LIST_MARKER.exec(line)?.[0] ?? '';
      const [content = '', ...numbers] = splitNumbers(line.slice(marker.length));
      const match = findWordEnd(content);
      const definition = match ? content.slice(match.index + match[0].length) : '';
      return [marker + content.slice(0, match?.index), definition, ...numbers];
    };
  if (separator === 'mark') return createSplitter((line) => DEFINITION_MARK.exec(line));

  const lines = getContents();
  // A second column may start after the first lines, so the lines that have one are sampled too.
  const multiwordLines = getContents(WORD_BOUNDARY).filter((line) => /[ ,;|]./.test(line));
  const singleWordRatio = separator === 'none' ? 1 : getMatchRatio(lines, isSingleWord);
  const isUpperCase = isMajority(lines, UPPER_CASE_START);
  if (
    (isUpperCase && isMajority(multiwordLines, UPPER_CASE_DEFINED)) ||
    hasSecondColumn(multiwordLines, singleWordRatio)
  ) {
    const isTyped = lines.length <= MAX_TYPED_LINES && !isMajority(lines, /\]$/);
    return createSplitter((line) => {
      const isNote = isUpperCase ? !UPPER_CASE_START.test(line) : NOTE.test(line);
      const isPhrase = isTyped && DEFINED_PHRASE.test(line);
      return isNote || isPhrase || SECTION_HEADING.test(line) ? null : FIRST_WORD_END.exec(line);
    });
  }
  if (singleWordRatio < (isSeries ? 0.5 : 0.25)) return null;
  const hasNotes = isUpperCase || lines.filter((line) => NOTE.test(line)).length < 3;
  const split = createSplitter((line) =>
    hasNotes && NOTE.test(line) ? null : DEFINITION_MARK.exec(line),
  );
  return (line) => (MAY_HAVE_CELLS.test(line) ? split(line.replace(TRAILING_COMMENT, '')) : [line]);
}

/** Returns a function that splits off leading or trailing numbers, if most `lines` have them. */
function createNumberSplitter(lines: readonly string[]): Splitter {
  const hasLeading = isMajority(lines, LEADING_NUMBERS);
  const hasTrailing = isMajority(lines, TRAILING_NUMBERS);
  return (line) => {
    const leading = (hasLeading && LEADING_NUMBERS.exec(line)?.[0]) || '';
    const rest = line.slice(leading.length);
    const trailing = (hasTrailing && TRAILING_NUMBERS.exec(rest)?.[0]) || '';
    return [
      rest.slice(0, rest.length - trailing.length),
      ...((leading + trailing).match(/\S+/g) ?? []),
    ];
  };
}

/** Whether the first word of `lines` is followed by a tag, a form of that word or a definition. */
function hasSecondColumn(lines: readonly string[], singleWordRatio: number): boolean {
  const rows = lines.map((line) => line.split(WORD_BOUNDARY));
  const [headwords, otherWords] = [
    rows.map((row) => at(row, 0)),
    rows.flatMap((row) => row.slice(1)),
  ];
  if (isRepetitive(headwords)) return false;
  // Where every line has two words, `cat cats` may be two entries.
  const hasSameStart = (a: string, b: string) =>
    a === b || (singleWordRatio > 0 && b.startsWith(a.slice(0, 3)));
  const isForm = ([word = '', other = '', extra]: string[]) =>
    !extra && word !== other && hasSameStart(getSortKey(word), getSortKey(other));
  const content = getColumns(rows.map((cells) => ({ cells, line: null })))[1]?.content;
  // In lower case, `give up` and `look up` are phrases.
  const hasTags =
    rows.length >= 3 &&
    isMajority(headwords, UPPER_CASE_START) &&
    (content === 'numbers' || content === 'tags');
  if (hasTags || isMajority(rows, isForm)) return true;
  const isSparse = singleWordRatio > 0.5;
  if (isSparse && hasSparseCells(lines, headwords)) return true;
  if (rows.length < (isSparse ? 3 : 2) || otherWords.length < 2 * rows.length) return false;
  if (isMajority(rows, ([, second = '']) => DEFINITION_START.test(second))) return true;
  return !isSparse && isRepetitive(otherWords) && isSorted(headwords);
}

/** Whether `lines`, a minority of their file, have a number or a delimited cell after their word. */
function hasSparseCells(lines: readonly string[], headwords: readonly string[]): boolean {
  // `catch 22` alone is a phrase, and `week 1`, `week 2` are headings.
  if (isMajority(lines, WORD_AND_NUMBER)) return new Set(headwords).size > 1;
  const hasManyPairs = lines.length >= MIN_TWO_CELL_LINES && isMajority(lines, TWO_CELLS);
  return hasManyPairs || isMajority(lines, WORD_AND_PROSE);
}
