import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { Random } from '../../src/tiles/random.ts';
import { TileBag } from '../../src/tiles/tile-bag.ts';
import { english } from '../../src/tiles/tile-sets.ts';

test('a new bag holds the 98 English tiles, shuffled afresh', () => {
  const tiles = new TileBag().draw(200);
  expect(tiles.toSorted((a, b) => a - b)).toEqual(english.allTiles());
  expect(tiles).toHaveLength(98);
  expect(new TileBag().draw(200)).not.toEqual(tiles);
});

test('drawing takes up to the number asked for', () => {
  const bag = new TileBag(english, [0, 1, 2]);
  expect([bag.draw(), bag.draw(0), bag.draw(-1), bag.remaining]).toEqual([[0], [], [], 2]);
  expect([bag.draw(5), bag.draw(), bag.remaining]).toEqual([[1, 2], [], 0]);
});

test('a copy is drawn from apart from its original', () => {
  const bag = new TileBag();
  bag.copy().draw(7);
  expect(bag.remaining).toBe(98);
});

test('a seed gives the same order in every release', () => {
  expect(english.spell(new TileBag(english, '1').draw(7))).toBe('IBDTIOE');
});

test('every order is as likely as another, even from seeds that are alike', () => {
  const counts = new Map();
  for (const seed of range(6000)) {
    const order = new Random(`game ${seed}`).shuffled([1, 2, 3]).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
