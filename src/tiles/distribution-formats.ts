// The letter-distribution files of Macondo, MAGPIE and Quackle. They have no header and name no
// language, so the format is detected once for a file and the language is inferred from its letters.

import { highest } from '../core/lists.ts';
import type { TileKind } from './tile-set.ts';
import { tileSets } from './tile-sets.ts';

export interface DistributionFormat {
  /** Completes "does not have the columns of …". */
  readonly description: string;
  /** Returns the face, points and count in `line`, or null if its column count is wrong. */
  parseLine(line: string): string[] | null;
}

interface FormatDefinition {
  readonly description: string;
  /** Matches a row that identifies the format, given as its cells joined by single spaces. */
  readonly signature: RegExp;
  /** By the number of cells in a row, the indexes of its points and its count. */
  readonly columnsByCellCount: Readonly<Record<number, readonly [points: number, count: number]>>;
}

/** Macondo and MAGPIE put the count first, and are identified by their mandatory row for the blank. */
const FORMATS: readonly FormatDefinition[] = [
  {
    description: "Macondo's format: letter, count, points and vowel",
    signature: /^\? [^\s?]+ \d\S* \d\S*$/,
    columnsByCellCount: { 4: [2, 1] },
  },
  {
    description: "MAGPIE's format: letter, lower case, count, points and vowel",
    signature: /^\? \? \S+ \d\S* \d/,
    // The two optional columns hold full-width forms of the letter.
    columnsByCellCount: { 5: [3, 2], 7: [3, 2] },
  },
  {
    description: "Quackle's format: letter, blank form, points, count and vowel",
    signature: /^([^\d ]+ ){2}\d\S* \d\S* [01]\S*$/,
    // The row for the blank has three columns.
    columnsByCellCount: { 5: [2, 3], 3: [1, 2] },
  },
];

/** Letters that identify a language with no standard set. The first entry that matches is used. */
const LANGUAGE_MARKERS: readonly (readonly [language: string, faces: readonly string[]])[] = [
  ['ca', ['L·L']],
  ['tr', ['İ', 'Ğ']],
  ['nb', ['Æ', 'Ø', 'Å']],
  ['sl', ['Č', 'Š', 'Ž']],
  ['el', ['Ω']],
  ['tyv', ['Ң', 'Ө', 'Ү']],
  ['ru', ['Ы', 'Э', 'Ъ']],
];

/** Returns the format of a table without a header, or undefined if it is none of the three. */
export function detectDistributionFormat(lines: readonly string[]): DistributionFormat | undefined {
  const rows = lines.map((line) => splitCells(line).join(' '));
  // CSV without a row for the blank could have either the count or the points first.
  const isCsv = lines.some((line) => /[,;]/.test(line));
  if (isCsv && !rows.some((row) => /^(\?|blank) /i.test(row))) return undefined;
  const format = FORMATS.find(({ signature }) => rows.some((row) => signature.test(row)));
  if (!format) return undefined;
  return {
    description: format.description,
    parseLine(line) {
      const cells = splitCells(line);
      const columns = format.columnsByCellCount[cells.length];
      return columns ? [0, ...columns].map((index) => cells[index] ?? '') : null;
    },
  };
}

/** No cell of these formats is empty or holds a delimiter. Spreadsheets add quotes and semicolons. */
function splitCells(line: string): string[] {
  return line.match(/[^\s,;"]+/g) ?? [];
}

/**
 * Returns the language of the standard set that deals the same letters, and has the most equal
 * points if several do. `letters` has no blanks. Otherwise returns the language that LANGUAGE_MARKERS identifies, if any.
 */
export function inferLanguage(letters: readonly TileKind[]): string | undefined {
  const pointsByFace = new Map(
    letters
      .filter(({ count }) => count > 0)
      .map(({ face, points }) => [face.toUpperCase(), points]),
  );
  const candidates = [...tileSets.values()].filter(
    ({ dealtLetters }) =>
      dealtLetters.length === pointsByFace.size &&
      dealtLetters.every(({ face }) => pointsByFace.has(face)),
  );
  const closestSet = highest(
    candidates,
    (set) => set.letters.filter(({ face, points }) => pointsByFace.get(face) === points).length,
  );
  const marker = LANGUAGE_MARKERS.find(([, faces]) =>
    faces.every((face) => pointsByFace.has(face)),
  );
  return closestSet?.language ?? marker?.[0];
}
