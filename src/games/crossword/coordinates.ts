// `8D` runs across from row 8, column D, and `D8` runs down from there.

import { BOARD_SIZE, columnOf, rowOf, type Square, squareAt } from './layout.ts';

export type Direction = 'across' | 'down';

/** Where a word begins, and which way it runs. */
export interface Start {
  readonly square: Square;
  readonly direction: Direction;
}

const FIRST_COLUMN = 'A'.charCodeAt(0);
const COORDINATE = /^(?:(\d{1,2})([a-z])|([a-z])(\d{1,2}))$/i;

export function columnName(column: number): string {
  return String.fromCharCode(FIRST_COLUMN + column);
}

/** `H8` */
export function squareName(square: Square): string {
  return `${columnName(columnOf(square))}${rowOf(square) + 1}`;
}

export function writeStart({ square, direction }: Start): string {
  if (direction === 'down') return squareName(square);
  return `${rowOf(square) + 1}${columnName(columnOf(square))}`;
}

/** Whether it has the shape of a coordinate, on the board or off it. */
export function isCoordinate(text: string): boolean {
  return COORDINATE.test(text);
}

/** Null if the text names no square of the board. */
export function readStart(text: string): Start | null {
  const [, rowFirst, columnSecond, columnFirst, rowSecond] = COORDINATE.exec(text) ?? [];
  const row = Number(rowFirst ?? rowSecond) - 1;
  const column = (columnFirst ?? columnSecond ?? '').toUpperCase().charCodeAt(0) - FIRST_COLUMN;
  if (!isOnBoard(row, column)) return null;
  return { square: squareAt(row, column), direction: rowFirst ? 'across' : 'down' };
}

/** The square so many steps on, or back if they are negative. Null is off the board. */
export function squareBeyond(square: Square, direction: Direction, steps: number): Square | null {
  const row = rowOf(square) + (direction === 'down' ? steps : 0);
  const column = columnOf(square) + (direction === 'across' ? steps : 0);
  return isOnBoard(row, column) ? squareAt(row, column) : null;
}

function isOnBoard(row: number, column: number): boolean {
  return row >= 0 && row < BOARD_SIZE && column >= 0 && column < BOARD_SIZE;
}
