import { at, range } from '../../core/lists.ts';
import type { Tile } from '../../tiles/tile-set.ts';
import type { Grid } from './grid.ts';

/**
 * Lets tiles fall into the used cells below them, and fills the gaps above from the bag: column by
 * column from the left, lowest gap first. Cells that the bag cannot fill are left used.
 */
export function refill(grid: Grid, bag: readonly Tile[]): { grid: Grid; bag: readonly Tile[] } {
  const { size } = grid;
  const tiles = [...grid.tiles];
  const used = [...grid.used];
  let drawn = 0;
  for (const column of range(size)) {
    const upwards = range(size).map((height) => (size - 1 - height) * size + column);
    const standing = upwards.filter((cell) => !grid.used[cell]).map((cell) => at(grid.tiles, cell));
    const fresh = bag.slice(drawn, drawn + size - standing.length);
    drawn += fresh.length;
    const stack = [...standing, ...fresh];
    upwards.forEach((cell, height) => {
      tiles[cell] = stack[height] ?? at(grid.tiles, cell);
      used[cell] = height >= stack.length;
    });
  }
  return { grid: { size, tiles, used }, bag: bag.slice(drawn) };
}
