import { expect, test } from 'vitest';
import { isMonth, monthAfter, weeksOf } from '../../../src/web/daily/month.ts';

test('a month is laid out in whole weeks from Monday', () => {
  expect(weeksOf('2027-02').map((week) => week[0])).toEqual(
    ['01', '08', '15', '22'].map((day) => `2027-02-${day}`),
  );
  const august = weeksOf('2027-08');
  expect(august[0]).toEqual([...Array(6).fill(null), '2027-08-01']);
  expect(august[5]).toEqual(['2027-08-30', '2027-08-31', ...Array(5).fill(null)]);
  expect(weeksOf('2028-02').flat()).toContain('2028-02-29');
});

test('months run on from one year to the next', () => {
  expect(monthAfter('2027-01', -1)).toBe('2026-12');
  expect(monthAfter('2026-12', 1)).toBe('2027-01');
});

test.each(['2027-13', '2027-1', '0001-01', '2027-01-01', 'May'])('%s is no month', (text) => {
  expect(isMonth(text)).toBe(false);
});
