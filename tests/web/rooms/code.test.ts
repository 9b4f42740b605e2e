import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkToRoom, readCode, writeCode } from '../../../src/web/rooms/code.ts';

test('a room is found again from its code and from its link', () => {
  const ids = fc.stringMatching(/^[0-9a-hjkmnp-tv-z]{10}$/);
  const isFound = (id) =>
    readCode(writeCode(id)) === id && readCode(`http://den.local/room/${linkToRoom(id)}`) === id;
  fc.assert(fc.property(ids, isFound));
});

test.each([' K7M2P–0XQ1A ', 'k7m2p oxqla', 'K7M2P%20OXQIA', 'ｋ７m2p0xq1a', 'k7m2p0xq1a).'])(
  '%j is read as it was meant',
  (typed) => expect(readCode(typed)).toBe('k7m2p0xq1a'),
);

test.each(['', 'k7m2p0xq1', 'k7m2p0xq1ab', 'k7m2p/0xq1a'])('%j is no code', (typed) =>
  expect(readCode(typed)).toBeNull(),
);
