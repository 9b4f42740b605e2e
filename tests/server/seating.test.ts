import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { freshToken } from '../../src/web/rooms/connection.ts';
import { refusal } from '../support/games.ts';
import {
  DUEL,
  goodMove,
  newSqliteFile,
  playOut,
  RACE,
  serverAt,
  TWO,
  until,
} from '../support/rooms.ts';

const newServer = async () => serverAt(await newSqliteFile());

test('the host arranges the seats, and the game begins when the last is filled', async () => {
  const server = await newServer();
  const [ash, birch] = await server.seat({
    game: 'crossword',
    options: {},
    players: [...TWO, 'human'],
  });
  expect(await ash.play('pass')).toMatchObject(refusal('not-your-turn'));
  expect(await ash.ask('start', {})).toMatchObject(refusal('not-allowed'));
  expect(await birch.ask('vacate', { seat: 0, seq: 9 })).toMatchObject(refusal('not-allowed'));
  expect(await birch.ask('seat-bot', { seat: 2, bot: 'easy' })).toMatchObject(
    refusal('not-allowed'),
  );
  expect(await ash.ask('seat-bot', { seat: 2, bot: 'constructor' })).toMatchObject(
    refusal('bad-options'),
  );
  for (const seat of [1, 3]) {
    expect(await ash.ask('seat-bot', { seat, bot: 'easy' })).toMatchObject(refusal('no-seat-free'));
  }

  unwrap(await birch.ask('vacate', { seat: 1, seq: 9 }));
  unwrap(await ash.ask('seat-bot', { seat: 1, bot: 'champion' }));
  expect(ash.room.value.position).toBeNull();
  unwrap(await birch.ask('sit', { name: 'Birch' }));
  unwrap(await birch.ask('sit', { name: 'Birch' }));
  expect(birch.room.value).toMatchObject({
    seat: 2,
    seats: [{ name: 'Ash' }, { player: 'champion' }, {}],
  });
  expect(birch.room.value.position.view.rack).toHaveLength(7);
  expect(await ash.ask('vacate', { seat: 2, seq: 9 })).toMatchObject(refusal('not-allowed'));
});

test('a removal that is sent again spares whoever has sat down since', async () => {
  const server = await newServer();
  const [host, ash] = await server.seat(RACE);
  const removal = { seat: 1, seq: host.room.value.seq };
  unwrap(await host.ask('vacate', removal));
  unwrap(await ash.ask('sit', { name: 'Cedar' }));
  unwrap(await host.ask('vacate', removal));
  expect((await server.logOf(host.id)).at(-1)).toMatchObject({ kind: 'sat', name: 'Cedar' });
});

test('the host alone can take a racer out of a race, and their score goes too', async () => {
  const location = await newSqliteFile();
  const [host, birch] = await (await serverAt(location)).seat(RACE);
  unwrap(await host.ask('start', {}));
  await until(birch, ({ race }) => race);
  unwrap(await birch.play(goodMove('grid', birch)));
  const vacate = (asker, seat) => asker.ask('vacate', { seat, seq: asker.room.value.seq });
  expect(await vacate(birch, 1)).toMatchObject(refusal('not-allowed'));
  expect(await vacate(host, 0)).toMatchObject(refusal('not-allowed'));
  unwrap(await vacate(host, 1));
  expect(host.room.value.race.standings).toMatchObject([{ seat: 0 }]);
  expect(await birch.play('pass')).toMatchObject(refusal('not-allowed'));

  const replayed = await (await serverAt(location)).visit(host.id);
  unwrap(await replayed.ask('sit', { name: 'Cedar' }));
  expect(replayed.room.value).toMatchObject({ seat: 1, position: { step: 0, scores: [0] } });
  for (const racer of [replayed, host]) unwrap(await racer.play('pass'));
  expect(await vacate(host, 1)).toMatchObject(refusal('game-over'));
});

test('a rematch keeps its seats for the players, and whoever asks for it is its host', async () => {
  const server = await newServer();
  const players = await server.seat(DUEL);
  await playOut('duel', players);
  const { room } = unwrap(await players[1].ask('rematch', {}));
  const onlooker = await server.visit(room);
  expect(onlooker.room.value.areSeatsKept).toBe(true);
  expect((await onlooker.ask('sit', { name: 'Cedar' })).message).toMatch(/kept for/);
  expect((await server.visit(room, players[1].token)).room.value.isHost).toBe(true);
});

test('bots may not take every seat', async () => {
  const host = await (await newServer()).open({ ...DUEL, players: ['human', 'easy'] });
  expect(await host.ask('seat-bot', { seat: 0, bot: 'easy' })).toMatchObject(
    refusal('bad-options'),
  );
});

test('a name is tidied, kept as text, and refused if it is empty, too long or taken', async () => {
  const server = await newServer();
  const [host] = await server.seat(RACE, ['  <b>Zoe\u0308</b>\t\u{1F600} ']);
  expect(host.room.value.seats[0].name).toBe('<b>Zoë</b> \u{1F600}');
  const guest = await server.visit(host.id);
  for (const name of [
    '',
    ' ',
    '\u200B',
    '\u200C\u200D',
    '\u3164',
    'a\u0000',
    'a\u202Eb',
    'x'.repeat(41),
  ]) {
    expect(await guest.ask('sit', { name })).toMatchObject(refusal('bad-request'));
  }
  expect(await guest.ask('sit', { name: '<B>ZOË</B> \u{1F600}' })).toMatchObject(
    refusal('name-taken'),
  );
  unwrap(await guest.ask('sit', { name: '\u{1F600}'.repeat(40) }));
});

test('a name keeps its direction marks, which do not make it a different name', async () => {
  const server = await newServer();
  const [host] = await server.seat(RACE, ['דנה!\u200F', '\u202AAnn\u202C']);
  expect(host.room.value.seats.slice(0, 2).map(({ name }) => name)).toEqual(['דנה!\u200F', 'Ann']);
  const guest = await server.visit(host.id);
  expect(await guest.ask('sit', { name: 'Ann\u200E' })).toMatchObject(refusal('name-taken'));
  expect(await guest.ask('sit', { name: '\u200F' })).toMatchObject(refusal('bad-request'));
});

test('a record is dated from the start of the game to its last move', async () => {
  const server = await newServer();
  const [ash] = await server.seat(RACE, ['Ash']);
  const startedAt = new Date(server.clock.pass(5000)).toISOString();
  unwrap(await ash.ask('start', {}));
  const finishedAt = new Date(server.clock.pass(60_000)).toISOString();
  unwrap(await ash.play('pass'));
  server.clock.pass(86_400_000);
  const { saved } = JSON.parse(unwrap(await ash.ask('record', {})));
  expect(saved).toMatchObject({ startedAt, finishedAt });
});

test('a bot races at a person’s pace, on the same clock', async () => {
  const server = await newServer();
  const [ash] = await server.seat(RACE, ['Ash']);
  unwrap(await ash.ask('seat-bot', { seat: 1, bot: 'medium' }));
  unwrap(await ash.ask('start', {}));
  server.clock.pass(10_000);
  await until(ash, ({ race }) => race.standings[0].words === 1);
  server.clock.pass(170_000);
  const { race } = await until(ash, ({ isOver }) => isOver);
  expect(race.standings).toMatchObject([
    { seat: 1, words: 1 },
    { seat: 0, words: 0 },
  ]);
});

test('a move after the time has run out is refused, but a crossword’s clock runs into overtime', async () => {
  const server = await newServer();
  const [racer] = await server.seat(RACE, ['Ash']);
  unwrap(await racer.ask('start', {}));
  const [ash] = await server.seat({ game: 'crossword', options: { minutes: 1 }, players: TWO });
  server.clock.pass(180_000);
  expect((await racer.play('pass')).ok).toBe(false);
  unwrap(await ash.play('pass'));
  expect(ash.room.value.position.clocks).toEqual([-120_000, 60_000]);
});

test.each([
  ['no game', { game: 'crossword-import' }, /no game/],
  ['one seat', { game: 'grid', options: {}, players: ['human'] }, /two seats/],
  ['too many seats', { players: [...TWO, 'human'] }, /2 players/],
  ['only bots', { players: ['easy', 'easy'] }, /for a person/],
  ['no such bot', { players: ['human', 'friend'] }, /no player/],
  ['a race with no clock', { ...RACE, options: {} }, /needs a clock/],
  ['a known bag', { options: { drawOrder: 'A'.repeat(20) } }, /deals its own/],
  ['a known grid', { ...RACE, options: { clock: 60, board: 'CATSDOGSR' } }, /deals its own/],
  ['tiles of its own', { list: { name: 'x', tiles: 'mine', words: ['a'] } }, /standard tiles/],
  ['no words', { list: { name: 'x', tiles: 'english', words: ['123'] } }, /no word/],
])('a room is not opened for %s', async (_, change, message) => {
  const request = { kind: 'open', token: freshToken(), wish: { ...DUEL, ...change } };
  expect((await (await newServer()).connect().ask(request)).message).toMatch(message);
});
