import { beforeEach, expect, test, vi } from 'vitest';
import { roomsToFollow } from '../../../src/web/rooms/known-rooms.ts';
import { unstoredRooms } from '../../../src/web/rooms/presence.ts';

vi.mock('../../../src/web/saving/persistence.ts', () => ({ protectStorage: vi.fn() }));

const DAY_MS = 86_400_000;

/** Node has no IndexedDB, so entries go in the tab's in-memory store. */
function addRoom(id, stage, ageDays) {
  const changedAt = Date.now() - ageDays * DAY_MS;
  const entry = { format: 'tilewright-room', version: 3, id, token: '', title: '', stage };
  unstoredRooms.set(id, JSON.stringify({ ...entry, changedAt }));
}

const getFollowedIds = async () => (await roomsToFollow()).map(({ id }) => id);

beforeEach(() => unstoredRooms.clear());

test('a room that may hold a seat or a record is followed at any age', async () => {
  for (const stage of ['hidden', 'watching', 'finished', 'leaving', 'playing']) {
    addRoom(stage, stage, 90);
  }
  const expectedIds = ['hidden', 'leaving', 'playing'];
  expect((await getFollowedIds()).toSorted()).toEqual(expectedIds);
  expect([...unstoredRooms.keys()]).toEqual(expectedIds);
});

test('the ten latest hosted rooms follow those in play, and older ones are kept until expiry', async () => {
  const hostedIds = Array.from({ length: 11 }, (_, index) => `hosted ${index}`);
  for (const [ageDays, id] of hostedIds.entries()) addRoom(id, 'hosted', ageDays);
  addRoom('expired', 'hosted', 32);
  addRoom('playing', 'playing', 20);
  expect(await getFollowedIds()).toEqual(['playing', ...hostedIds.slice(0, 10)]);
  expect([...unstoredRooms.keys()]).toEqual([...hostedIds, 'playing']);
});
