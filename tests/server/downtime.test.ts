import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { findTimeBeforeUptime, getUptimeSince } from '../../src/server/rooms/downtime.ts';
import { newPostgresDatabase } from '../support/databases.ts';
import {
  backendAt,
  blockEventWrites,
  DATABASES,
  DUEL,
  goodMove,
  newClock,
  RACE,
  serverAt,
  TWO,
  until,
} from '../support/rooms.ts';

const SECOND = 1000;
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A jump of the test clock that is longer than this simulates a suspended process. */
const LIMITS = { heartbeatTimeoutMs: 200 * SECOND };
const CROSSWORD = { game: 'crossword', options: { minutes: 25 }, players: TWO };
const TIMED_GRID = { game: 'grid', options: { clock: 60 }, players: TWO };
const POLL_OPTIONS = { timeout: 30_000 };

const startServer = (location, clock = newClock(), port = 0) =>
  serverAt(location, { clock, port, limits: LIMITS });
const loadPeriods = ({ db }) => db.selectFrom('uptime').selectAll().orderBy('id').execute();
const getClocks = (client) => client.room.value.position.clocks;

/** Advances the clock, and waits for a heartbeat at the new time. */
async function advanceClock(server, milliseconds) {
  const time = server.clock.pass(milliseconds);
  await expect
    .poll(async () => Number((await loadPeriods(server)).at(-1).ended_at), POLL_OPTIONS)
    .toBe(time);
}

async function restartServer(server, location, downtimeMs) {
  await server.close();
  server.clock.pass(downtimeMs);
  return startServer(location, server.clock, server.port);
}

/** Stops `server`, then reverts its last heartbeat, which a killed process would not have written. */
async function simulateKill(server, location, lastHeartbeatAt) {
  await server.close();
  const { db } = await backendAt(location);
  await db.updateTable('uptime').set({ ended_at: lastHeartbeatAt, is_stopped: 0 }).execute();
}

describe.each(DATABASES)('on $name', ({ newLocation }) => {
  test.each([SECOND, 8 * HOUR])('a clean stop of %i ms is not charged', async (downtimeMs) => {
    const location = await newLocation();
    const first = await startServer(location);
    const [ash] = await first.seat(CROSSWORD);
    first.clock.pass(10 * SECOND);
    const second = await restartServer(first, location, downtimeMs);
    await expect.poll(() => getClocks(ash), POLL_OPTIONS).toEqual([1_490_000, 1_500_000]);

    const moveTime = second.clock.pass(5 * SECOND);
    unwrap(await ash.play(goodMove('crossword', ash)));
    expect((await second.logOf(ash.id)).at(-1)).toMatchObject({
      at: moveTime,
      clocks: [15_000, 0],
    });
  });

  test('after a kill, a race resumes from its last move, and ends for all racers at once', async () => {
    const location = await newLocation();
    const first = await startServer(location);
    const { clock } = first;
    const [ash, birch] = await first.seat(RACE);
    unwrap(await ash.ask('start', {}));
    const lastHeartbeatAt = clock.pass(30 * SECOND);
    clock.pass(SECOND);
    unwrap(await ash.play(goodMove('grid', ash)));
    await simulateKill(first, location, lastHeartbeatAt);

    clock.pass(8 * HOUR);
    const second = await startServer(location, clock);
    const latecomer = await second.visit(ash.id);
    unwrap(await latecomer.ask('sit', { name: 'Cedar' }));
    const racers = [
      latecomer,
      await second.visit(ash.id, ash.token),
      await second.visit(ash.id, birch.token),
    ];
    expect(latecomer.room.value.race.timeLeft).toBe(149_000);
    expect(racers.map(getClocks)).toEqual([[149_000], [149_000], [149_000]]);

    const endTime = clock.pass(149 * SECOND);
    await until(latecomer, ({ isOver }) => isOver);
    const timeouts = (await second.logOf(ash.id)).slice(-3);
    expect(timeouts).toMatchObject(Array(3).fill({ at: endTime, clocks: [180_000] }));
    // The record's date is wall-clock time.
    expect(unwrap(await latecomer.ask('record', {}))).toContain(new Date(endTime).toISOString());
  });

  test('a suspension is not charged, and a connected client is sent the corrected clock', async () => {
    const server = await startServer(await newLocation());
    const [ash] = await server.seat(TIMED_GRID);
    await advanceClock(server, 20 * SECOND);
    server.clock.pass(8 * HOUR);
    await expect.poll(() => getClocks(ash), POLL_OPTIONS).toEqual([40_000, 60_000]);

    const deadline = server.clock.now() + 40 * SECOND;
    const loadDueTime = async () =>
      Number((await server.db.selectFrom('rooms').select('due_at').executeTakeFirst()).due_at);
    await expect.poll(loadDueTime, POLL_OPTIONS).toBe(deadline);
    server.clock.pass(40 * SECOND);
    const { position } = await until(ash, (room) => room.position.turn === 1);
    expect(position.clocks).toEqual([0, 60_000]);
  });

  test('a move that arrives before the first heartbeat after a suspension is in time', async () => {
    const server = await startServer(await newLocation());
    const [ash] = await server.seat(TIMED_GRID);
    const move = goodMove('grid', ash);
    server.clock.pass(8 * HOUR);
    unwrap(await ash.play(move));
    expect(getClocks(ash)).toEqual([60_000, 60_000]);
  });

  test('time in which a move cannot be saved is not charged', async () => {
    const location = await newLocation();
    const server = await startServer(location);
    const [ash] = await server.seat(CROSSWORD);
    await advanceClock(server, 10 * SECOND);
    const unblock = await blockEventWrites(server, location);
    const pendingMove = ash.play(goodMove('crossword', ash));
    const countFailures = () =>
      server.logged.filter((line) => line.includes('heartbeat failed')).length;
    // Each step is within the heartbeat timeout, so only the failed writes can mark the downtime.
    for (let step = 0; step < 2; step++) {
      await expect.poll(countFailures, POLL_OPTIONS).toBeGreaterThan(countFailures());
      server.clock.pass(150 * SECOND);
    }
    expect(getClocks(await server.visit(ash.id))).toEqual([1_490_000, 1_500_000]);
    await unblock();
    unwrap(await pendingMove);
    expect(getClocks(ash)).toEqual([1_490_000, 1_500_000]);
  });

  test('a version 1 database resumes each room from its last move, and expires none', async () => {
    const location = await newLocation();
    const first = await startServer(location);
    const [crosswordPlayer] = await first.seat(CROSSWORD);
    const [racer, idleRacer] = await first.seat(RACE);
    unwrap(await racer.ask('start', {}));
    first.clock.pass(10 * SECOND);
    unwrap(await crosswordPlayer.play('pass'));
    first.clock.pass(20 * SECOND);
    unwrap(await racer.play(goodMove('grid', racer)));
    await first.close();
    const { db } = await backendAt(location);
    await db.schema.dropTable('uptime').execute();
    await db.deleteFrom('kysely_migration').where('name', '>', '001-rooms').execute();

    first.clock.pass(100 * DAY);
    const second = await startServer(location, first.clock);
    expect(getClocks(await second.visit(crosswordPlayer.id))).toEqual([1_490_000, 1_500_000]);
    expect(getClocks(await second.visit(racer.id, idleRacer.token))).toEqual([150_000]);
  });

  test('a room expires after 30 days of uptime, and old periods are deleted', async () => {
    const location = await newLocation();
    const clock = newClock();
    /** Each start deletes the rooms that have expired. */
    async function serveFor(uptimeMs) {
      const server = await serverAt(location, { clock });
      const { id } = await server.open(DUEL);
      clock.pass(uptimeMs);
      await server.close();
      clock.pass(100 * DAY);
      return id;
    }
    await serveFor(DAY);
    await serveFor(60 * DAY);
    await serveFor(1);
    const survivors = [await serveFor(20 * DAY), await serveFor(10 * DAY - 1)];
    const server = await serverAt(location, { clock });
    const loadRoomIds = async () =>
      (await server.db.selectFrom('rooms').select('id').execute()).map(({ id }) => id).sort();
    await expect.poll(loadRoomIds, POLL_OPTIONS).toEqual(survivors.sort());
    expect((await loadPeriods(server)).map(({ id }) => id)).toEqual([2, 3, 4, 5, 6]);
  });
});

describe('with two processes on PostgreSQL', () => {
  async function startCluster() {
    const location = { url: await newPostgresDatabase() };
    const first = await startServer(location);
    const second = await startServer(location, first.clock);
    const [{ id }] = await first.seat(CROSSWORD);
    await second.visit(id);
    return { location, first, second, roomId: id };
  }

  test('clocks run while either is serving', async () => {
    const { location, first, second, roomId } = await startCluster();
    await first.close();
    await advanceClock(second, 150 * SECOND);
    await advanceClock(second, 150 * SECOND);
    first.clock.pass(SECOND);
    const restarted = await startServer(location, first.clock);
    expect(getClocks(await restarted.visit(roomId))).toEqual([1_199_000, 1_500_000]);
    expect(await loadPeriods(restarted)).toHaveLength(1);
  });

  test('an outage of both is deducted once', async () => {
    const { first, second, roomId } = await startCluster();
    await advanceClock(first, 10 * SECOND);
    first.clock.pass(8 * HOUR);
    await Promise.all([first.visit(roomId), second.visit(roomId)]);
    first.clock.pass(5 * SECOND);
    for (const server of [first, second]) {
      expect(getClocks(await server.visit(roomId))).toEqual([1_485_000, 1_500_000]);
    }
    expect(await loadPeriods(first)).toHaveLength(2);
  });
});

test('uptime counts only the parts of an interval that lie in a period', () => {
  const periods = [
    { startedAt: 10, endedAt: 20 },
    { startedAt: 50, endedAt: 70 },
  ];
  const startTimes = [0, 15, 20, 30, 60, 70, 80];
  expect(startTimes.map((time) => getUptimeSince(periods, time))).toEqual([
    30, 25, 20, 20, 10, 0, 0,
  ]);
  const uptimes = [5, 20, 25, 30, 31];
  expect(uptimes.map((ms) => findTimeBeforeUptime(periods, ms))).toEqual([65, 50, 15, 10, null]);
});
