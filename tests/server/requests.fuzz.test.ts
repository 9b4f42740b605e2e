import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { freshToken } from '../../src/web/rooms/connection.ts';
import { damagedJson, fuzz } from '../support/fuzz.ts';
import { DUEL, goodMove, newSqliteFile, RACE, serverAt, TWO } from '../support/rooms.ts';

const NO_LIMITS = { requestsPerConnection: 1e9, requestsPerAddress: 1e9, roomsPerAddress: 1e9 };

async function serverAndSender() {
  const server = await serverAt(await newSqliteFile(), { limits: NO_LIMITS });
  const { socket } = server.connect();
  const send = async (request) => {
    const answer = await socket.emitWithAck('ask', request);
    expect(server.logged.filter((line) => line.includes('failed'))).toEqual([]);
    return answer;
  };
  return { server, send };
}

test('a damaged wish opens a room or is refused', async () => {
  const { send } = await serverAndSender();
  const list = { name: 'class', tiles: 'english', words: ['friend', 'island'] };
  const crossword = {
    game: 'crossword',
    options: { minutes: 5, challenge: 'double' },
    players: TWO,
  };
  const strip = {
    game: 'strip-words',
    options: { multipliers: [1, 2, 3] },
    players: ['human', 'easy'],
    list,
  };
  await fuzz(damagedJson([DUEL, { ...RACE, list }, crossword, strip]), 300, (wish) =>
    send({ kind: 'open', token: freshToken(), wish }),
  );
});

test.each(['grid', 'strip-words', 'duel', 'crossword'])(
  'a refused request leaves a room of %s as it was',
  async (game) => {
    const { server, send } = await serverAndSender();
    const [ash] = await server.seat({ game, options: {}, players: TWO });
    const sender = { room: ash.id, token: ash.token };
    const move = { kind: 'move', step: 0, id: 'a', move: goodMove(game, ash) };
    const others = [
      { kind: 'sit', name: 'Cedar' },
      { kind: 'seat-bot', seat: 1, bot: 'easy' },
      { kind: 'vacate', seat: 1, seq: 2 },
      { kind: 'follow', seq: 0 },
    ];
    const requests = [move, move, move, ...others].map((request) => ({ ...sender, ...request }));
    let log = await server.logOf(ash.id);
    await fuzz(damagedJson(requests), 150, async (request) => {
      const answer = await send(request);
      const after = await server.logOf(ash.id);
      if (!answer.ok) expect(after).toEqual(log);
      log = after;
      return answer;
    });
    expect(unwrap(await ash.ask('follow', { seq: null })).seq).toBe(log.length - 1);
  },
);
