import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../src/core/lists.ts';
import { unwrap } from '../../../src/core/result.ts';
import { gridGame } from '../../../src/games/grid/game.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { review } from '../../../src/play/review.ts';
import { lexiconOf, play, start } from '../../support/games.ts';

// CARTS is the top word, but it breaks both CART and SODS, which together score more.
const lexicon = lexiconOf('carts cart sods zax', { isFamiliar: (word) => word !== 'zax' });
const board = 'CART/SDOS/VVVV/ZAXV';
const dealt = start(gridGame, lexicon, { board });

test('a hint comes in steps, and is a familiar word that leads to the best familiar game', () => {
  expect(unwrap(dealt.hint()).hint.steps).toEqual([
    'A good word starts from the C at a1.',
    'It is 4 tiles long.',
    'It is CART.',
    'It runs a1 b1 c1 d1.',
  ]);
});

test('a hint gives a rare word only when no other is left', () => {
  expect(unwrap(play(dealt, 'play carts a1 b1 c1 d1 d2').hint()).hint.steps).toContain(
    'It is ZAX.',
  );
});

test('a word costs what it takes off the best total in reach, and the review ends with the ideals', () => {
  const { turns, ideals } = review(play(dealt, 'play carts a1 b1 c1 d1 d2', 'finish'), lexicon);
  expect(turns).toMatchObject([
    { score: 35, cost: 24 + 20 - 35, exact: true },
    { move: 'finish', best: 'play ZAX a4 b4 c4', cost: 57, exact: true },
  ]);
  expect(ideals).toMatchObject([
    { title: 'The perfect game', score: 101, proven: true },
    { title: 'The best game in familiar words', score: 44, proven: true },
  ]);
});

test('a word that the list now lacks is reviewed with a warning', () => {
  const { turns, warnings } = review(play(dealt, 'play zax a4 b4 c4'), lexiconOf('cart'));
  expect([turns[0].cost, warnings]).toEqual([0, ['Turn 1: ZAX is not in this word list.']]);
});

test('the score and the costs add up to the perfect game, which can be played', async () => {
  const builtIn = await loadLexicon();
  const options = fc.record({
    size: fc.integer({ min: 3, max: 5 }),
    scoring: fc.constantFrom('length', 'letters', 'steps'),
  });
  fc.assert(
    fc.property(fc.string(), options, (seed, options) => {
      const fresh = start(gridGame, builtIn, options, { seed, players: ['easy'] });
      let session = fresh;
      while (!session.isOver) session = play(session, session.botMove());
      const { turns, ideals } = review(session, builtIn);
      expect(session.scores[0] + sum(turns.map(({ cost }) => cost))).toBe(
        fresh.view(0).perfect.score,
      );
      expect(play(fresh, ...ideals[0].moves.map(({ move }) => move)).scores).toEqual([
        fresh.view(0).perfect.score,
      ]);
    }),
    { numRuns: 30 },
  );
});

test('to finish Cascade at once costs about its par', async () => {
  const builtIn = await loadLexicon();
  const session = play(start(gridGame, builtIn, { mode: 'cascade' }), 'finish');
  const [{ cost, exact }] = review(session, builtIn).turns;
  expect([Math.round(cost / session.view(0).par), exact]).toEqual([1, false]);
});

test('the expert is never faulted, even where it guesses at the bag', async () => {
  const builtIn = await loadLexicon();
  let session = start(gridGame, builtIn, { mode: 'cascade' }, { players: ['expert'] });
  while (!session.isOver) session = play(session, session.botMove());
  expect(new Set(review(session, builtIn).turns.map(({ cost }) => cost))).toEqual(new Set([0]));
});

test('against a rival, the expert leaves nothing where the top word would leave more', () => {
  const words = lexiconOf('quiz jinx zin');
  const versus = (bot) =>
    start(gridGame, words, { board: 'QUIZ/VVJI/VVXN/VVVV' }, { players: [bot, 'human'] });
  const wordOf = (session) => play(session, session.botMove()).view(0).plays[0].word;
  expect([wordOf(versus('greedy')), wordOf(versus('expert'))]).toEqual(['QUIZ', 'ZIN']);
});
