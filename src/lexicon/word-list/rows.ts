// Splits text into rows of cells, skipping comments and empty lines.

import Papa from 'papaparse';

/** Visits rows in order while `visit` returns true. It can be called again. */
export type Rows = (visit: (cells: readonly string[], line: number | null) => boolean) => void;

export interface Row {
  readonly cells: readonly string[];
  readonly line: number | null;
}

export interface Line {
  readonly text: string;
  readonly line: number;
}

/** A sample has at most this many rows, cells in a row, and characters in a cell. */
const SAMPLE_SIZE = 500;
const MAX_SAMPLED_LENGTH = 1000;
/** A comment (but not #1 or #REF!), a horizontal rule, or a spreadsheet's empty row. */
const IGNORED_LINE = /^(?:"?#(?!\d|N\/A|[A-Z/0]+[!?])|```|\/\/|[;%] |[-=_*~+|:,;"\s]*$)/;

export function sampleRows(rows: Rows): Row[] {
  const sample: Row[] = [];
  rows((allCells, line) => {
    const cells = allCells.slice(0, SAMPLE_SIZE).map((cell) => cell.slice(0, MAX_SAMPLED_LENGTH));
    return sample.push({ cells, line }) < SAMPLE_SIZE;
  });
  return sample;
}

/** Returns the first lines of `text` that match `filter`. */
export function sampleLines(text: string, filter = /^/): Line[] {
  const sample: Line[] = [];
  if (!filter.test(text)) return sample;
  forEachLine(
    text,
    (content, line) =>
      !filter.test(content) ||
      sample.push({ text: content.slice(0, MAX_SAMPLED_LENGTH), line }) < SAMPLE_SIZE,
  );
  return sample;
}

/** Returns one row for each line of `text`. */
export function splitLines(text: string, split: (line: string) => string[]): Rows {
  return (visit) => forEachLine(text, (content, line) => visit(split(content), line));
}

/** Returns the rows of CSV or TSV, in which a quoted cell may hold `delimiter` or a line end. */
export function parseDelimited(text: string, delimiter: string): Rows {
  return (visit) => {
    let offset = 0;
    let line = 1;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      // Fast mode holds every line in memory at once.
      fastMode: false,
      step({ data, errors, meta }, parser) {
        const rowText = text.slice(offset, meta.cursor);
        // An unmatched quote consumes the following lines, so they are split with quotes as text.
        const shouldContinue =
          errors.length > 0
            ? forEachLine(rowText, (content, at) => visit(content.split(delimiter), line + at - 1))
            : IGNORED_LINE.test(rowText.trimStart()) || visit(data, line);
        if (!shouldContinue) parser.abort();
        for (; offset < meta.cursor; offset = findLineEnd(text, offset) + 1) line++;
      },
    });
  };
}

/** Returns `text` with its first `lineCount` lines emptied, which preserves line numbers. */
export function clearLines(text: string, lineCount: number): string {
  let offset = 0;
  for (let index = 0; index < lineCount; index++) offset = findLineEnd(text, offset) + 1;
  return '\n'.repeat(lineCount) + text.slice(offset);
}

/** Visits each trimmed line while `visit` returns true. Returns whether it reached the end. */
export function forEachLine(text: string, visit: (text: string, line: number) => boolean): boolean {
  for (let offset = 0, line = 1; offset < text.length; line++) {
    const end = findLineEnd(text, offset);
    const content = text.slice(offset, end).trim();
    if (content !== '' && !IGNORED_LINE.test(content) && !visit(content, line)) return false;
    offset = end + 1;
  }
  return true;
}

function findLineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}
