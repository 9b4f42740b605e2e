import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { refusal } from '../support/games.ts';
import { caughtUp, DUEL, newSqliteFile, RACE, serverAt, until } from '../support/rooms.ts';

const createServer = async () => serverAt(await newSqliteFile());

test('leave frees the sender’s seat once, and logs nothing for a spectator', async () => {
  const server = await createServer();
  const [host, birch] = await server.seat(RACE);
  const spectator = await server.visit(host.id);
  for (const sender of [birch, birch, spectator]) unwrap(await sender.ask('leave', {}));
  expect(birch.room.value).toMatchObject({ seat: null, canSit: true, controlDelayMs: null });
  const kinds = (await server.logOf(host.id)).map(({ kind }) => kind);
  expect(kinds).toEqual(['opened', 'sat', 'sat', 'left']);
});

test.each([DUEL, RACE])('leave is refused for a player once $game has begun', async (wish) => {
  const [ash, birch] = await (await createServer()).seat(wish);
  unwrap(await ash.ask('start', {}));
  expect(await birch.ask('leave', {})).toMatchObject(refusal('not-allowed'));
  expect(birch.room.value.seat).toBe(1);
});

test('a host who stands up keeps sole control, and one who leaves shares it', async () => {
  const location = await newSqliteFile();
  const server = await serverAt(location);
  const [host, birch, cedar] = await server.seat(RACE, ['Ash', 'Birch', 'Cedar']);
  unwrap(await host.ask('vacate', { seat: 0, seq: host.room.value.seq }));
  server.clock.pass(3_600_000);
  expect(await birch.ask('start', {})).toMatchObject(refusal('not-allowed'));

  const receipt = unwrap(await host.ask('leave', {}));
  expect(unwrap(await host.ask('leave', {}))).toEqual(receipt);
  await caughtUp([host, birch]);
  expect(birch.room.value).toMatchObject({ isHost: false, controlDelayMs: 0 });
  const spectator = await server.visit(host.id);
  expect(await spectator.ask('start', {})).toMatchObject(refusal('not-allowed'));
  expect(await birch.ask('vacate', { seat: 2, seq: 99 })).toMatchObject(refusal('not-allowed'));
  unwrap(await birch.ask('seat-bot', { seat: 0, bot: 'easy' }));
  unwrap(await cedar.ask('vacate', { seat: 0, seq: 99 }));

  const secondServer = await serverAt(location, { clock: server.clock });
  unwrap(await (await secondServer.visit(host.id, cedar.token)).ask('start', {}));
});

test('when its host leaves a turn-based lobby, a player can fill the seat with a bot', async () => {
  const server = await createServer();
  const [host, birch] = await server.seat({
    game: 'crossword',
    options: {},
    players: ['human', 'human', 'human'],
  });
  unwrap(await host.ask('leave', {}));
  for (const seat of [0, 2]) unwrap(await birch.ask('seat-bot', { seat, bot: 'easy' }));
  const { seats } = await until(birch, ({ position }) => position !== null);
  expect(seats.map(({ player }) => player)).toEqual(['easy', 'human', 'easy']);
});
