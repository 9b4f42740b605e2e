import { Server } from 'socket.io';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { newLog } from '../../src/server/log.ts';
import { openBackend } from '../../src/server/storage/backend.ts';
import { RoomStore } from '../../src/server/storage/room-store.ts';
import { newPostgresDatabase } from '../support/databases.ts';
import { backendAt, DATABASES } from '../support/rooms.ts';

/** Past what 32 bits hold, as every real time is. */
const NOW = 1_800_000_000_000;

const entry = (room, seq, more = {}) => ({
  room,
  seq,
  event: `${room} ${seq}`,
  dueAt: null,
  expiresAt: NOW + 1000,
  ...more,
});

describe.each(DATABASES)('on $name', ({ newLocation }) => {
  const storeAt = async (location) =>
    new RoomStore(await backendAt(location ?? (await newLocation())));

  test('a log takes only its next number, once, and is there for the next to open it', async () => {
    const location = await newLocation();
    const store = await storeAt(location);
    await store.create(entry('a', 0), 'english');
    await store.create(entry('a', 0, { event: 'again' }), 'english');
    const tries = [entry('a', 2), entry('b', 1), entry('a', 0)];
    expect(await Promise.all(tries.map((each) => store.append(each)))).toEqual([
      false,
      false,
      false,
    ]);

    const rivals = ['x', 'y', 'z'].map((event) => entry('a', 1, { event }));
    const taken = await Promise.all(rivals.map((each) => store.append(each)));
    expect(taken.filter(Boolean)).toHaveLength(1);
    const reopened = await storeAt(location);
    expect(await reopened.eventsFrom('a', 0)).toEqual(['a 0', rivals[taken.indexOf(true)].event]);
    expect([await reopened.lastSeq('a'), await reopened.lastSeq('b')]).toEqual([1, undefined]);
    const together = ['b', 'a'].map((room) => reopened.lastSeqUnhurried(room));
    expect(await Promise.all(together)).toEqual([undefined, 1]);
    expect(await reopened.countRooms()).toBe(1);
  });

  test('a commit that fails leaves no trace of any entry in it', async () => {
    const store = await storeAt();
    for (const room of ['a', 'b']) await store.create(entry(room, 0), 'english');
    const batch = [entry('a', 1), entry('b', 1, { event: null })].map((each) => store.append(each));
    expect((await Promise.allSettled(batch)).map(({ status }) => status)).toEqual([
      'rejected',
      'rejected',
    ]);
    expect(await store.lastSeq('a')).toBe(0);
    expect(await store.append(entry('a', 1))).toBe(true);
  });

  test('a room that is due is claimed once, the earliest first, until its claim lapses', async () => {
    const store = await storeAt();
    const dues = { late: NOW, early: NOW - 5, future: NOW + 500, never: null };
    for (const [room, dueAt] of Object.entries(dues))
      await store.create(entry(room, 0, { dueAt }), 'english');
    expect(await store.claimDue(NOW, NOW + 100, 1)).toEqual(['early']);
    expect(await store.claimDue(NOW, NOW + 100, 9)).toEqual(['late']);
    expect(await store.claimDue(NOW + 99, NOW + 200, 9)).toEqual([]);
    expect((await store.claimDue(NOW + 100, NOW + 200, 9)).sort()).toEqual(['early', 'late']);
  });

  test('an idle room goes with its log, and a list with the last room that has it', async () => {
    const store = await storeAt();
    const bytes = Uint8Array.of(0, 1, 255);
    for (const name of ['one', 'two']) await store.keepLexicon(name, bytes, NOW);
    await store.create(entry('idle', 0), 'one');
    await store.create(entry('busy', 0), 'two');
    await store.append(entry('busy', 1, { expiresAt: NOW + 2000 }));
    expect(await store.expire(NOW + 1000)).toBe(1);
    expect(await store.eventsFrom('idle', 0)).toEqual([]);
    expect([await store.lexicon('one'), await store.lexicon('two')]).toEqual([undefined, bytes]);
  });

  test('a database from a newer release is refused, and left as it is', async () => {
    const location = await newLocation();
    const { db } = await backendAt(location);
    await db
      .insertInto('kysely_migration')
      .values({ name: '999-later', timestamp: '2099' })
      .execute();
    await expect(backendAt(location)).rejects.toMatchObject({ code: 'newer-format' });
    expect(await db.selectFrom('kysely_migration').selectAll().execute()).toHaveLength(3);
  });
});

test('two processes that race for the same rooms, in opposite orders, take each number once', async () => {
  const location = { url: await newPostgresDatabase() };
  const stores = [await backendAt(location), await backendAt(location)].map(
    (backend) => new RoomStore(backend),
  );
  const rooms = range(40).map(String);
  for (const room of rooms) await stores[0].create(entry(room, 0), 'english');
  for (const seq of [1, 2, 3, 4, 5]) {
    const append = (store, order) => Promise.all(order.map((id) => store.append(entry(id, seq))));
    const [first, second] = await Promise.all([
      append(stores[0], rooms),
      append(stores[1], rooms.toReversed()),
    ]);
    expect(second.toReversed()).toEqual(first.map((isTaken) => !isTaken));
  }
  expect(await stores[1].eventsFrom('7', 1)).toEqual(['7 1', '7 2', '7 3', '7 4', '7 5']);
});

test('a PostgreSQL backend closes while its adapter is still connecting', async () => {
  const url = await newPostgresDatabase();
  const backend = await openBackend({ url }, newLog('silent', process.stderr));
  await new Server({ adapter: backend.newAdapter() }).sockets.adapter.close();
  await expect(backend.close()).resolves.toBeUndefined();
});

test('a due room that is being written is left for the next claim, and not waited for', async () => {
  const backend = await backendAt({ url: await newPostgresDatabase() });
  const store = new RoomStore(backend);
  for (const room of ['a', 'b']) await store.create(entry(room, 0, { dueAt: NOW }), 'english');
  await backend.db.transaction().execute(async (db) => {
    await db.updateTable('rooms').set({ seq: 1 }).where('id', '=', 'a').execute();
    expect(await store.claimDue(NOW, NOW + 100, 9)).toEqual(['b']);
  });
  expect(await store.claimDue(NOW, NOW + 100, 9)).toEqual(['a']);
});
