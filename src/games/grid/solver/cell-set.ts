import { lowestBit } from '../../../core/typed-arrays.ts';
import type { Cell } from '../grid.ts';

/** Up to 64 cells, a bit for each: cells 0 to 31 are in `low`, and the rest in `high`. */
export interface CellSet {
  readonly low: number;
  readonly high: number;
}

export const HALF = 32;

export function cellSetOf(cells: readonly Cell[]): CellSet {
  let low = 0;
  let high = 0;
  for (const cell of cells) {
    if (cell < HALF) low |= 1 << cell;
    else high |= 1 << (cell - HALF);
  }
  return { low, high };
}

/** The cells in reading order. */
export function cellsIn({ low, high }: CellSet): Cell[] {
  const cells: Cell[] = [];
  for (let rest = low; rest !== 0; rest &= rest - 1) cells.push(lowestBit(rest));
  for (let rest = high; rest !== 0; rest &= rest - 1) cells.push(HALF + lowestBit(rest));
  return cells;
}
