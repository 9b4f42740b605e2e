import { expect, test } from 'vitest';
import { columns } from '../../src/cli/output.ts';
import { gameText } from '../../src/core/decode.ts';
import { unwrap } from '../../src/core/result.ts';
import { isolateName, printable, sanitizeName } from '../../src/core/text.ts';

const HEBREW_NAME = 'דנה!\u200F';

test.each([
  [HEBREW_NAME, HEBREW_NAME],
  ['Ann\u200E', 'Ann\u200E'],
  ['\u202A Ann\tLee\u202C', 'Ann Lee'],
  ['\u2069Ann\u2067', 'Ann'],
  ['A\u202En\x1Bn', 'A\uFFFDn\uFFFDn'],
])('sanitizeName(%j) is %j', (name, expected) => {
  expect(sanitizeName(name)).toBe(expected);
});

test.each([HEBREW_NAME, 'علی', 'Ann\u200F'])('%j is isolated once for display', (name) => {
  expect(isolateName(isolateName(name))).toBe(`\u2068${name}\u2069`);
});

test('a left-to-right name is displayed unchanged', () => {
  expect(isolateName('Zoë 😀')).toBe('Zoë 😀');
});

test('printable removes direction marks', () => {
  expect(printable('\u200Ea\u061Cb\u200F')).toBe('ab');
});

test('gameText keeps a direction mark unless it starts a line', () => {
  const text = `\u200F{"names":\n\u200E["${HEBREW_NAME}"]}`;
  expect(unwrap(gameText(text))).toBe(`{"names":\n["${HEBREW_NAME}"]}`);
});

test('an isolated name does not widen its table column', () => {
  const rows = columns([
    [isolateName(HEBREW_NAME), 7],
    ['Benny', 12],
  ]);
  expect(rows).toEqual([`\u2068${HEBREW_NAME}\u2069    7`, 'Benny  12']);
});
