import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { freshGrid, useUp } from '../../../src/games/grid/grid.ts';
import { refill } from '../../../src/games/grid/refill.ts';
import { fallsAfter } from '../../../src/web/games/grid/falls.ts';

const SIZE = 5;
const FROM_THE_BAG = 99;

test('each tile is drawn falling from where the rules say that it was', () => {
  const cells = range(SIZE * SIZE);
  fc.assert(
    fc.property(fc.subarray(cells), (path) => {
      // Each tile is named after the cell that it starts in.
      const { grid } = refill(
        useUp(freshGrid(cells), path),
        path.map(() => FROM_THE_BAG),
      );
      const sources = fallsAfter(SIZE, path).map((rows, cell) => cell - rows * SIZE);
      expect(sources.map((cell) => (cell < 0 ? FROM_THE_BAG : cell))).toEqual(grid.tiles);
    }),
  );
});
