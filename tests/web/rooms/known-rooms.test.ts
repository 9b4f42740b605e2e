import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { noteRoom, noteUnsent } from '../../../src/web/rooms/known-rooms.ts';
import { ROOM_KEYS } from '../../../src/web/rooms/presence.ts';

const { stored, update } = vi.hoisted(() => {
  const stored = new Map();
  const change = (key, rewrite) =>
    Promise.resolve().then(() => stored.set(key, rewrite(stored.get(key))));
  return { stored, update: vi.fn(change) };
});
vi.mock('idb-keyval', () => ({ update, createStore: () => null }));
vi.mock('../../../src/web/saving/persistence.ts', () => ({ protectStorage: vi.fn() }));

test('a store that fails once does not cost a room its token', async () => {
  await noteRoom({ id: 'once', token: 'seat' }, { stage: 'playing' });
  update.mockRejectedValueOnce(new Error('Busy.'));
  const visitor = await noteRoom({ id: 'once', token: 'fresh' });
  await noteRoom(visitor, { title: 'Duel' });
  expect(JSON.parse(stored.get(`${ROOM_KEYS}once`))).toMatchObject({
    token: 'seat',
    title: 'Duel',
  });
});

test('what a newer release knows of a room is never written over', async () => {
  const newer = '{"format":"tilewright-room","version":4}';
  stored.set(`${ROOM_KEYS}newer`, newer);
  await noteRoom(await noteRoom({ id: 'newer', token: 'fresh' }), { title: 'Duel' });
  expect(stored.get(`${ROOM_KEYS}newer`)).toBe(newer);
});

test('a seat stored by version 1 is still held', async () => {
  const id = '04tedksx4d';
  stored.set(ROOM_KEYS + id, readFileSync('tests/stored/rooms-v1/seat.json', 'utf8'));
  const known = await noteRoom({ id, token: 'fresh' });
  expect(known).toMatchObject({ token: 'a'.repeat(32), title: 'Crossword', stage: 'playing' });
});

test('a move stored by version 2 is still to be sent', async () => {
  const id = 'h6gmw6157g';
  stored.set(ROOM_KEYS + id, readFileSync('tests/stored/rooms-v2/seat.json', 'utf8'));
  const { unsent } = await noteRoom({ id, token: 'fresh' });
  expect(unsent).toMatchObject([{ move: { kind: 'play', path: [0, 1, 2] }, word: 'CAT' }]);
});

test('a pending Leave stored by version 3 is still pending', async () => {
  const id = 'k7m2p0xq1a';
  stored.set(ROOM_KEYS + id, readFileSync('tests/stored/rooms-v3/seat.json', 'utf8'));
  const known = await noteRoom({ id, token: 'fresh' });
  expect(known).toMatchObject({ token: 'b'.repeat(32), stage: 'leaving' });
});

test('each tab changes only its own unsent moves', async () => {
  const room = await noteRoom({ id: 'tabs', token: 'seat' });
  const [cat, dog] = ['CAT', 'DOG'].map((word) => ({ id: word, move: {}, step: 0, word }));
  await noteUnsent(room, [], [cat]);
  await noteUnsent(room, [], [dog]);
  expect((await noteRoom(room)).unsent).toEqual([cat, dog]);
  await noteUnsent(room, [dog], []);
  expect((await noteRoom(room)).unsent).toEqual([cat]);
});
