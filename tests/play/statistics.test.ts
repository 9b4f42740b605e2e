import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { crosswordGame } from '../../src/games/crossword/game.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import {
  meansOf,
  outcomesAgainstBots,
  outcomesAgainstFriends,
  topWords,
  wordsAbove,
} from '../../src/play/statistics.ts';
import { lexiconOf, play, start } from '../support/games.ts';

const lexicon = lexiconOf('cat dog quiz');
const [CAT, DOG, QUIZ] = ['cat a1 b1 c1', 'dog a2 b2 c2', 'quiz a3 b3 c3 d3'].map(
  (word) => `play ${word}`,
);
const seat = (...players) =>
  start(gridGame, lexicon, { board: 'CATV/DOGV/QUIZ/VVVV' }, { players });

test('a seat’s words are its own, with what each scored', () => {
  const played = play(seat('human', 'easy'), CAT, DOG, QUIZ);
  const quiz = { word: 'QUIZ', score: 88 };
  expect(wordsAbove(played, 0, 0)).toEqual([{ word: 'CAT', score: 15 }, quiz]);
  expect(wordsAbove(played, 0, 15)).toEqual([quiz]);
});

test('crossword words count under a challenge rule, unless they were withdrawn', () => {
  const options = { challenge: 'single', drawOrder: `CATVVVV${'S'.repeat(30)}` };
  const dealt = start(crosswordGame, lexicon, options);
  const played = play(dealt, '8H CAT', '8H CATS', 'challenge');
  expect(wordsAbove(played, 0, 0)).toEqual([{ word: 'CAT', score: 10 }]);
  expect(wordsAbove(played, 1, 0)).toEqual([]);
});

test('the top words hold each word once, at its best', () => {
  const words = Object.entries({ A: [5, 9], B: [7, 8], C: [1] }).flatMap(([word, scores]) =>
    scores.map((score) => ({ word, score })),
  );
  expect(topWords(words, 2)).toEqual([
    { word: 'A', score: 9 },
    { word: 'B', score: 8 },
  ]);
});

test('one person is measured against each kind of bot, from any seat', () => {
  const outcomes = (...players) =>
    Object.fromEntries(outcomesAgainstBots(play(seat(...players), CAT, DOG, QUIZ)));
  expect(outcomes('easy', 'human', 'expert', 'medium')).toEqual({
    easy: 'tied',
    expert: 'lost',
    medium: 'won',
  });
  expect(outcomes('human', 'easy', 'easy')).toEqual({ easy: 'lost' });
  expect(outcomes('human', 'human', 'easy')).toEqual({});
});

test('means take in every reading once, in runs of nearly one length', () => {
  const values = fc.array(fc.nat(150), { minLength: 1, maxLength: 100, size: 'max' });
  fc.assert(
    fc.property(values, fc.integer({ min: 1, max: 30 }), (all, most) => {
      const readings = all.map((value, index) => ({ at: String(index), value }));
      const means = meansOf(readings, most);
      const counts = means.map(({ count }) => count);
      expect(means).toHaveLength(Math.min(most, all.length));
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      expect(sum(means.map(({ value, count }) => value * count))).toBeCloseTo(sum(all));
      expect(means.at(-1).at).toBe(readings.at(-1).at);
    }),
  );
});

test('a friend is no bot, and is measured by name', () => {
  const played = play(seat('human', 'human', 'easy'), CAT, DOG, QUIZ);
  const company = { players: ['friend', 'human', 'easy'], names: ['Ash', 'Birch', ''] };
  const inRoom = { ...played, record: { ...played.record, ...company } };
  expect([...outcomesAgainstBots(inRoom)]).toEqual([['easy', 'lost']]);
  expect([...outcomesAgainstFriends(inRoom)]).toEqual([['Ash', 'tied']]);
});
