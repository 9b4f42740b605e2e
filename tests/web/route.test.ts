import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkTo, readRoute, valuesOf } from '../../src/web/app/route.ts';

test.each([
  ['', ''],
  ['#', ''],
  ['#/', ''],
  ['#/grid', 'grid'],
  ['#/grid/', 'grid'],
  ['#/Grid?', 'grid'],
  ['#grid', 'grid'],
])('"%s" is the page "%s"', (hash, page) => {
  expect(readRoute(hash).value).toEqual({ page, item: undefined, query: {} });
});

test.each([
  ['#/grid?board=cat/dog/sea', 'cat/dog/sea'],
  ['#/grid/?board=CAT+DOG%20SEA', 'CAT DOG SEA'],
  ['#/grid?board=', ''],
])('"%s" carries its board', (hash, board) => {
  expect(readRoute(hash).value.query).toEqual({ board });
});

test('an item keeps its case', () => {
  expect(readRoute('#/game/20270102T08Z-8d').value.item).toBe('20270102T08Z-8d');
});

test('options come back from a link as they went in', () => {
  const options = { size: 4, refill: true, multipliers: [3, 1, 2], board: '[CH]AÑ/O&S' };
  const link = linkTo('grid', { ...options, date: undefined });
  expect(link).toContain('multipliers=3,1,2');
  expect(valuesOf(readRoute(link).value.query)).toEqual(options);
});

test('refuses a link past the limit', () => {
  expect(readRoute(`#/grid?board=${'A'.repeat(16_000)}`).code).toBe('over-limit');
});

test('answers any text without throwing', () => {
  fc.assert(
    fc.property(fc.constantFrom('#', '#/grid?', '#/grid?board=%'), fc.string(), (start, rest) => {
      expect(readRoute(start + rest)).toHaveProperty('ok', true);
    }),
  );
});
