import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { duelGame } from '../../src/games/duel/game.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { addTallies, matchResult, playMatch } from '../../src/play/match.ts';

const lexicon = await loadLexicon();
const tallyOf = (game, bots, from, to, options = {}) =>
  unwrap(playMatch({ game, lexicon, bots, options, seed: 'match' }, from, to));

test('each deal is played from both seats, so equal bots come out level', () => {
  const { wins, meanScores } = matchResult(tallyOf(duelGame, ['greedy', 'greedy'], 0, 40));
  expect(wins[0]).toBeGreaterThan(10);
  expect([wins[0], meanScores[0]]).toEqual([wins[1], meanScores[1]]);
});

test('a match played in parts gives the same tally', () => {
  const part = (from, to) => tallyOf(duelGame, ['easy', 'expert'], from, to);
  expect(addTallies(part(7, 20), part(0, 7))).toEqual(part(0, 20));
});

test("the interval is Wilson's, with a tie as half a win", () => {
  const resultOf = (wins, ties) => matchResult({ wins, ties, points: [0, 0], firstSeatWins: 0 });
  const rounded = ({ interval }) => interval.map((bound) => Number(bound.toFixed(3)));
  expect(rounded(resultOf([65, 25], 10))).toEqual([0.604, 0.781]);
  expect(rounded(resultOf([10, 0], 0))).toEqual([0.722, 1]);
});

test.each([
  ['expert', 'greedy'],
  ['greedy', 'medium'],
  ['medium', 'easy'],
])('in Grid Versus, %s beats %s', (...bots) => {
  expect(matchResult(tallyOf(gridGame, bots, 0, 120)).interval[0]).toBeGreaterThan(0.5);
});

test('in Grid Versus between equal bots, the first seat wins 45 to 55%', () => {
  const { firstSeatShare } = matchResult(
    tallyOf(gridGame, ['medium', 'medium'], 0, 1200, { size: 4 }),
  );
  expect(Math.abs(firstSeatShare - 0.5)).toBeLessThanOrEqual(0.05);
});
