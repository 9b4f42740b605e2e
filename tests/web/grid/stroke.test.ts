import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { centreOf, Stroke } from '../../../src/web/games/grid/stroke.ts';

const SIZE = 6;

function cellsOf([start, ...rest]) {
  const stroke = new Stroke(SIZE, start);
  return [stroke.firstCell, ...rest.flatMap((point) => stroke.moveTo(point))];
}

test('a swipe takes every tile on its way, in order', () => {
  const centres = (...cells) => cells.map((cell) => centreOf(SIZE, cell));
  expect(cellsOf(centres(3, 0))).toEqual([3, 2, 1, 0]);
  expect(cellsOf(centres(0, 21, 21, 9))).toEqual([0, 7, 14, 21, 15, 9]);
});

test('a press on the far edge belongs to the last cell', () => {
  expect(cellsOf([{ x: SIZE, y: SIZE }])).toEqual([35]);
});

test('a straight swipe takes the same tiles however often it is sampled', () => {
  const cell = fc.nat(SIZE * SIZE - 1).map((index) => centreOf(SIZE, index));
  fc.assert(
    fc.property(cell, cell, fc.integer({ min: 1, max: 200 }), (from, to, steps) => {
      const samples = range(steps + 1).map((step) => ({
        x: from.x + ((to.x - from.x) * step) / steps,
        y: from.y + ((to.y - from.y) * step) / steps,
      }));
      expect(cellsOf(samples)).toEqual(cellsOf([from, to]));
    }),
  );
});
