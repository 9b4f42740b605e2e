import { expect, test } from 'vitest';
import { composed, counted, printable, quote, scoreLine } from '../../src/core/text.ts';

test('text cannot steer a terminal or reverse a line', () => {
  expect(printable('a\x1b[2J\u009b\u202eb\n')).toBe('a�[2J��b�');
});

test('a long quotation is cut short, and never inside a character', () => {
  expect(quote(`${'a'.repeat(39)}😀😀`)).toBe(`"${'a'.repeat(39)}�…"`);
});

test('counts agree with their noun', () => {
  const counts = [0, 1, 1234567].map((count) => counted(count, 'word'));
  expect(counts).toEqual(['0 words', '1 word', '1,234,567 words']);
});

test('a score below zero does not run into the dash before it', () => {
  expect([scoreLine([1410, 385]), scoreLine([87, -21])]).toEqual(['1,410–385', '87 to -21']);
});

test('accents are composed, and an endless run of them is cut short', () => {
  expect(composed('Zoe\u0308')).toBe('Zoë');
  expect(composed(`x${'\u0301\u0316'.repeat(40_000)}y`)).toHaveLength(32);
});
