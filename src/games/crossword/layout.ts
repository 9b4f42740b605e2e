// The board as data: its size, its centre and its premium squares all follow from one drawing.

import { at } from '../../core/lists.ts';

/** A square's place in reading order, counted from 0. */
export type Square = number;

/** What a square multiplies a new tile's points by, and the words through that tile. */
export interface Premium {
  readonly letter: number;
  readonly word: number;
}

/** `d` and `t` double and triple a letter, and `D` and `T` a word. `*` is the centre. */
const DRAWING = `
  T . . d . . . T . . . d . . T
  . D . . . t . . . t . . . D .
  . . D . . . d . d . . . D . .
  d . . D . . . d . . . D . . d
  . . . . D . . . . . D . . . .
  . t . . . t . . . t . . . t .
  . . d . . . d . d . . . d . .
  T . . d . . . * . . . d . . T
  . . d . . . d . d . . . d . .
  . t . . . t . . . t . . . t .
  . . . . D . . . . . D . . . .
  d . . D . . . d . . . D . . d
  . . D . . . d . d . . . D . .
  . D . . . t . . . t . . . D .
  T . . d . . . T . . . d . . T`;

const LETTER_MULTIPLIERS: Readonly<Record<string, number>> = { d: 2, t: 3 };
const WORD_MULTIPLIERS: Readonly<Record<string, number>> = { '*': 2, D: 2, T: 3 };
const MARKS = DRAWING.trim().split(/\s+/);

/** By square. */
export const PREMIUMS: readonly Premium[] = MARKS.map((mark) => ({
  letter: LETTER_MULTIPLIERS[mark] ?? 1,
  word: WORD_MULTIPLIERS[mark] ?? 1,
}));

/** The number of rows, and of columns. */
export const BOARD_SIZE = Math.sqrt(MARKS.length);
/** The square that the first word covers. */
export const CENTRE: Square = MARKS.indexOf('*');

export const RACK_SIZE = 7;
/** What a play of a whole rack earns besides its words. */
export const FULL_RACK_BONUS = 50;

export function squareAt(row: number, column: number): Square {
  return row * BOARD_SIZE + column;
}

export function rowOf(square: Square): number {
  return Math.floor(square / BOARD_SIZE);
}

export function columnOf(square: Square): number {
  return square % BOARD_SIZE;
}

export function premiumAt(square: Square): Premium {
  return at(PREMIUMS, square);
}
