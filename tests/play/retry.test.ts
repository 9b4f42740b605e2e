import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { replay } from '../../src/play/replay.ts';
import { retryFrom } from '../../src/play/retry.ts';
import { Session } from '../../src/play/session.ts';
import { lexiconOf, play, start } from '../support/games.ts';

const lexicon = lexiconOf('cart sods zax');
const board = 'CART/SDOS/VVVV/ZAXV';
const [CART, SODS] = ['play cart a1 b1 c1 d1', 'play sods d2 c2 b2 a2'];

const retried = (played, index) =>
  unwrap(Session.resume(gridGame, retryFrom(played, index), lexicon));

test('a retry is a new, assisted game from the position before the move', () => {
  const ended = play(start(gridGame, lexicon, { board }), CART, SODS, 'finish');
  const saved = { id: 'original', at: '2027-01-02T10:00:00.000Z' };
  const retry = retried({ ...ended, record: { ...ended.record, saved } }, 1);
  expect(retry.state).toEqual(ended.states[1]);
  expect(retry.record).toMatchObject({ assisted: true, saved: undefined });
});

test.each([
  { clock: 120, index: 0, seconds: 120 },
  { clock: 120, index: 1, seconds: 60 },
  { clock: 40, index: 1, seconds: 30 },
  { clock: 10, index: 1, seconds: 10 },
])('after $clock seconds ran out, move $index is retried with $seconds', (each) => {
  const dealt = start(gridGame, lexicon, { board, clock: each.clock });
  const ended = play(dealt, CART, SODS).spend(each.clock * 1000);
  expect(ended.isOver).toBe(true);
  expect(retried(ended, each.index).timeLeft).toBe(each.seconds * 1000);
});

test.each([
  { players: ['human', 'easy'], after: ['human', 'easy'] },
  { players: ['expert', 'easy'], after: ['expert', 'human'] },
  { players: ['human', 'constructor'], after: ['human', 'human'] },
])('a game of $players goes on as $after', ({ players, after }) => {
  const dealt = start(gridGame, lexicon, { size: 4 }, { players: ['human', 'human'] });
  const played = unwrap(replay(gridGame, { ...play(dealt, 'pass', 'pass').record, players }));
  expect(retried(played, 1).record.players).toEqual(after);
});
