import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { refusal } from '../support/games.ts';
import {
  caughtUp,
  DUEL,
  newSqliteFile,
  playOut,
  RACE,
  serverAt,
  TWO,
  until,
} from '../support/rooms.ts';

const HOST_TIMEOUT_MS = 60_000;
const createServer = async () => serverAt(await newSqliteFile());

async function runRace(starter, racers) {
  unwrap(await starter.ask('start', {}));
  for (const racer of racers) {
    await until(racer, ({ race }) => race !== null);
    unwrap(await racer.play('pass'));
  }
}

/** Requests the rematch as `visitor`, and returns the same visitor in the new room. */
async function joinRematch(server, visitor) {
  const { room } = unwrap(await visitor.ask('rematch', {}));
  return server.visit(room, visitor.token);
}

test('a race’s rematch keeps its host when another racer requests it and leaves', async () => {
  const server = await createServer();
  const racers = await server.seat(RACE);
  await runRace(racers[0], racers);
  const birch = await joinRematch(server, racers[1]);
  expect(birch.room.value).toMatchObject({ isHost: false, controlDelayMs: HOST_TIMEOUT_MS });
  expect(unwrap(await birch.ask('describe', {})).previous).toBe(racers[0].id);
  unwrap(await birch.ask('leave', {}));

  const ash = await joinRematch(server, racers[0]);
  expect(ash.room.value).toMatchObject({ isHost: true, controlDelayMs: 0 });
  unwrap(await ash.ask('start', {}));
});

test('racers start a rematch after the host’s timeout, and the next requester is host', async () => {
  const server = await createServer();
  const racers = await server.seat(RACE, ['Ash', 'Birch', 'Cedar']);
  await runRace(racers[0], racers);
  const birch = await joinRematch(server, racers[1]);
  const cedar = await joinRematch(server, racers[2]);
  server.clock.pass(HOST_TIMEOUT_MS - 1);
  expect(await cedar.ask('start', {})).toMatchObject(refusal('not-allowed'));
  server.clock.pass(1);
  await runRace(cedar, [birch, cedar]);

  expect((await joinRematch(server, birch)).room.value.isHost).toBe(true);
  expect((await joinRematch(server, cedar)).room.value.controlDelayMs).toBe(HOST_TIMEOUT_MS);
});

test('a host with no seat keeps sole control of every rematch', async () => {
  const server = await createServer();
  let teacher = await server.open(RACE);
  let pupil = await server.visit(teacher.id);
  unwrap(await pupil.ask('sit', { name: 'Birch' }));
  for (let raceCount = 0; raceCount < 2; raceCount++) {
    await runRace(teacher, [pupil]);
    pupil = await joinRematch(server, pupil);
    server.clock.pass(10 * HOST_TIMEOUT_MS);
    expect(await pupil.ask('start', {})).toMatchObject(refusal('not-allowed'));
    teacher = await joinRematch(server, teacher);
    expect(teacher.room.value).toMatchObject({ isHost: true, seat: null });
  }
});

test('a rematch reserves a seat for each player until that player leaves', async () => {
  const server = await createServer();
  const players = await server.seat({ game: 'grid', options: {}, players: [...TWO, 'human'] }, [
    'Ash',
    'Birch',
    'Cedar',
  ]);
  await playOut('grid', players, () => 'pass');
  const ash = await joinRematch(server, players[0]);
  const cedar = await server.visit(ash.id, players[2].token);
  const [first, second] = [await server.visit(ash.id), await server.visit(ash.id)];
  expect(first.room.value).toMatchObject({ areSeatsKept: true, canSit: false });
  expect(cedar.room.value.canSit).toBe(true);

  unwrap(await ash.ask('leave', {}));
  await caughtUp([ash, first]);
  expect(first.room.value).toMatchObject({ areSeatsKept: false, canSit: true });
  unwrap(await first.ask('sit', { name: 'Elm' }));
  await caughtUp([first, second]);
  expect(second.room.value.canSit).toBe(false);
  expect(await second.ask('sit', { name: 'Fir' })).toMatchObject(refusal('no-seat-free'));
  unwrap(await cedar.ask('sit', { name: 'Cedar' }));
});

test('a host with no seat is not offered a reserved one', async () => {
  const server = await createServer();
  const teacher = await server.open(DUEL);
  const players = [await server.visit(teacher.id), await server.visit(teacher.id)];
  for (const [seat, name] of ['Ash', 'Birch'].entries()) {
    unwrap(await players[seat].ask('sit', { name }));
  }
  await caughtUp(players);
  await playOut('duel', players);
  expect((await joinRematch(server, teacher)).room.value).toMatchObject({
    isHost: true,
    canSit: false,
  });
});

// Every later release must open this sample. Never edit it.
test('a rematch stored as version 2 events keeps its host timeout and its free seat', async () => {
  const server = await createServer();
  const events = readFileSync('tests/stored/room-events-v2/rematch.jsonl', 'utf8')
    .trim()
    .split('\n');
  const id = 'k7m2p0xq1a';
  const row = { id, seq: events.length - 1, lexicon: 'english', expires_at: Date.UTC(2028, 0) };
  await server.db.insertInto('rooms').values(row).execute();
  const eventRows = events.map((event, seq) => ({ room: id, seq, event }));
  await server.db.insertInto('room_events').values(eventRows).execute();

  const birch = await server.visit(id, 'b'.repeat(32));
  expect(birch.room.value.seats.slice(0, 3)).toEqual([null, expect.anything(), null]);
  expect(birch.room.value).toMatchObject({ seat: 1, controlDelayMs: HOST_TIMEOUT_MS });
  expect(unwrap(await birch.ask('describe', {})).previous).toMatch(/^\w{10}$/);
  expect((await server.visit(id, 'a'.repeat(32))).room.value.isHost).toBe(true);
});
