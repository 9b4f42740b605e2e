// A tile set written as a table. Its columns are named exactly by a header, or are those of another
// program's letter distribution, or are letter, points and count.

import Papa from 'papaparse';
import { at, sum } from '../core/lists.ts';
import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { composed, quote } from '../core/text.ts';
import { detectDistributionFormat, inferLanguage } from './distribution-formats.ts';
import type { TileKind } from './tile-set.ts';
import { readTileSet } from './tile-set-schema.ts';

export const UNDETERMINED_LANGUAGE = 'und';

/** The names of each column, in the order that a table without a header has them. */
const HEADINGS = [
  ['letter', 'face', 'tile'],
  ['points', 'pts', 'value', 'score', 'point value', 'points per tile'],
  ['count', 'quantity', 'qty', 'tiles', 'number of tiles', 'how many', 'frequency', 'distribution'],
];
const DELIMITERS = ['\t', ';', '|', ','];
const BLANK_FACE = /^([?*_]?|\(?(blanks?|jokers?|wild(card)?s?)( tiles?)?\)?)$/i;
const NUMBER = /^[×x]?(\d+)([.,]0+)?$/;
const LANGUAGE_LINE = /^[^\w\n]*language\W+([a-z]+(-[a-z]+)?)/im;
const NOT_A_TILE = /^\s*(#|\/\/)|^[^\p{L}\d]*(language\b|totals?\b|sum\b|$)/iu;

interface Row {
  readonly line: number;
  readonly text: string;
}

export function isBlank(face: string): boolean {
  return BLANK_FACE.test(face.trim());
}

/** Removes the delimiters around a face: Macondo's `[CH]` and Quackle's `|CH|`. */
export function unwrapFace(face: string): string {
  return face.replace(/^\[(.+)\]$|^\|(.+)\|$/, '$1$2');
}

/** The table's letters, with any blanks among them. */
export function readTileTable(file: string): Result<{ language?: string; letters: TileKind[] }> {
  const lines = composed(file)
    .split('\n')
    .map((text, index) => ({ text, line: index + 1 }));
  const rows = lines.filter(({ text }) => !NOT_A_TILE.test(text));
  const first = rows.findIndex(({ text }) => isTileRow(filledCells(text)));
  if (first < 0) {
    return refuse(
      'bad-tile-set',
      'It lists no tiles. Give each a line with its letter, points and count, such as "A, 1, 9".',
    );
  }
  const header = rows.slice(0, first).findLast(isHeader);
  const columns = header && namedColumns(header);
  if (columns?.ok === false) return columns;
  const tileRows = rows.slice(first);
  const tileLines = tileRows.map(({ text }) => text);
  const isOwnLayout = header !== undefined || tileLines.every(hasThreeColumns);
  const format = isOwnLayout ? undefined : detectDistributionFormat(tileLines);

  const letters: TileKind[] = [];
  for (const row of tileRows) {
    const cells = format ? format.parseLine(row.text) : selectCells(row.text, columns?.value);
    if (!cells) return badRow(row, `does not have the columns of ${format?.description}`);
    const letter = readRow(row, cells);
    if (!letter.ok) return letter;
    letters.push(letter.value);
  }
  const inferredLanguage = format && inferLanguage(letters.filter(({ face }) => !isBlank(face)));
  const language = LANGUAGE_LINE.exec(file)?.[1] ?? inferredLanguage;
  if (header || !looksSwapped(letters)) return ok({ language, letters });
  return refuse(
    'bad-tile-set',
    'The counts seem to come before the points. Add a header such as "letter, count, points".',
  );
}

/** Returns the cells of `line` at `columnIndexes` or, without them, its non-empty cells. */
function selectCells(line: string, columnIndexes: readonly number[] | undefined): string[] {
  if (!columnIndexes) return filledCells(line);
  const cells = cellsOf(line);
  return columnIndexes.map((index) => cells[index] ?? '');
}

/** The cells of CSV and its kin or, failing that, of a typed line such as "A: 1, 9". */
function cellsOf(line: string): string[] {
  const delimiter = DELIMITERS.find((mark) => line.includes(mark));
  const [cells = []] = delimiter ? Papa.parse<string[]>(line, { delimiter }).data : [];
  if (cells.length < HEADINGS.length) return line.trim().split(/[\s,;|:=×]+/);
  return cells.map((cell) => cell.trim().replace(/^["'“‘](.*)["'”’]$/, '$1'));
}

function filledCells(line: string): string[] {
  const cells = cellsOf(line).filter(Boolean);
  // The face of a blank may be an empty cell.
  return cells.length === 2 && cells[0] === '0' ? ['', ...cells] : cells;
}

/** Whether `line` has three cells, of which the last is a count. */
function hasThreeColumns(line: string): boolean {
  const cells = filledCells(line);
  return cells.length === HEADINGS.length && NUMBER.test(at(cells, 2));
}

/** Generous, so that a faulty first row is refused and not passed over as a title. */
function isTileRow(cells: readonly string[]): boolean {
  const face = unwrapFace(cells.find((cell) => !NUMBER.test(cell)) ?? '');
  const numbers = cells.filter((cell) => NUMBER.test(cell)).length;
  if (numbers > 1) return /^\p{L}[\p{L}·]{0,2}$/u.test(face) || isBlank(face);
  return (
    numbers === 1 && (/^\p{L}$/u.test(face) || isBlank(face)) && cells.length <= HEADINGS.length
  );
}

/** A line above the tiles is a title, unless it is cut into columns or names two. */
function isHeader({ text }: Row): boolean {
  const cellsBy = (mark: string) => text.split(mark).filter((cell) => cell.trim() !== '');
  const named = cellsOf(text.toLowerCase()).filter((cell) => HEADINGS.flat().includes(cell));
  return named.length > 1 || DELIMITERS.some((mark) => cellsBy(mark).length >= HEADINGS.length);
}

function namedColumns(header: Row): Result<number[]> {
  const cells = cellsOf(header.text.toLowerCase());
  const columns: number[] = [];
  for (const names of HEADINGS) {
    const found = [...cells.keys()].filter((index) => names.includes(at(cells, index)));
    const name = quote(at(names, 0));
    if (found.length > 1) return badRow(header, `has more than one ${name} column. Keep only one`);
    if (found.length === 0) {
      const others = names.slice(1).join(', ');
      return badRow(
        header,
        `has no column named ${name} (or ${others}). A table needs letter, points and count`,
      );
    }
    columns.push(...found);
  }
  return ok(columns);
}

function readRow(row: Row, cells: readonly string[]): Result<TileKind> {
  if (cells.length !== HEADINGS.length)
    return badRow(row, 'is not a letter, its points and its count');
  const face = unwrapFace(at(cells, 0));
  const numberIn = (column: number) => Number(NUMBER.exec(at(cells, column))?.[1]);
  if (face === '' && numberIn(1) !== 0) return badRow(row, 'has no letter');
  const points = isBlank(face) ? numberIn(1) || 0 : numberIn(1);
  const letter = { face, points, count: numberIn(2) };
  if (Number.isNaN(points + letter.count)) {
    return badRow(row, 'needs whole numbers for its points and its count');
  }
  if (isBlank(face)) return ok(letter);
  // Checked as a set of its own, so that a fault is given with its line.
  const alone = readTileSet({
    name: 'row',
    language: UNDETERMINED_LANGUAGE,
    letters: [{ ...letter, count: letter.count || 1 }],
  });
  return alone.ok ? ok(letter) : refuse(alone.code, `Line ${row.line}: ${alone.message}`);
}

function badRow({ line, text }: Row, fault: string): Refusal {
  return refuse(
    'bad-tile-set',
    `Line ${line}, ${quote(text.trim().replaceAll('\t', ' '))}, ${fault}.`,
  );
}

/** In every standard set the vowels are many and cheap. */
function looksSwapped(letters: readonly TileKind[]): boolean {
  const vowels = letters.filter(({ face }) => /^[AEIO]$/i.test(face));
  return sum(vowels.map(({ points, count }) => points - 3 * count)) > 0;
}
