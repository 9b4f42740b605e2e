import { range } from '../../../core/lists.ts';
import type { Path } from '../../../games/grid/grid.ts';

/** By cell, how many rows its tile fell once the tiles of a path had left. */
export function fallsAfter(size: number, path: Path): number[] {
  return range(size * size).map((cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const stayed = range(size).filter((from) => !path.includes(from * size + column));
    const gaps = size - stayed.length;
    // A new tile comes from above the grid, in a row below zero.
    return row - (stayed[row - gaps] ?? row - gaps);
  });
}
