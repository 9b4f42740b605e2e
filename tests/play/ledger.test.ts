import { expect, test } from 'vitest';
import { gridGame } from '../../src/games/grid/game.ts';
import { accountFor, ledgerOf } from '../../src/play/ledger.ts';
import { review } from '../../src/play/review.ts';
import { lexiconOf, play, start } from '../support/games.ts';

// The perfect game is CART for 24 and SODS for 20. CARTS, for 35, breaks both.
const lexicon = lexiconOf('carts cart sods');
const dealt = start(gridGame, lexicon, { board: 'CART/SDOS/VVVV/VVVV', clock: 60 });
const CART = 'play cart a1 b1 c1 d1';
const PERFECT = 44;

const judged = (ended) => ledgerOf(ended, review(ended, lexicon).turns);

test('turns have their scores before the coach has spoken, and rulings are not turns', () => {
  const turns = ledgerOf(play(dealt, CART, 'play sods d2 c2 b2 a2'));
  expect(turns).toMatchObject([
    { number: 1, score: 24, verdict: undefined },
    { number: 2, score: 20, verdict: undefined },
  ]);
  expect(accountFor('You', turns, PERFECT)).toBe('');
});

test('exact costs account for the gap to perfect', () => {
  expect(accountFor('You', judged(play(dealt, 'play carts a1 b1 c1 d1 d2')), PERFECT)).toBe(
    'You gave up 9 points in 1 turn. That is the whole gap to 44.',
  );
});

test('points that the clock took are told apart from those given up', () => {
  expect(accountFor('You', judged(play(dealt, CART).spend(60_000)), PERFECT)).toBe(
    'You gave up no points on any turn. When play stopped, 20 more points could still be scored, for 44 in all.',
  );
});

test('an estimate claims no share of the gap, and an unjudged move has no verdict', () => {
  const ended = play(dealt, CART, 'finish');
  const [first, second] = review(ended, lexicon).turns;
  const turns = ledgerOf(ended, [
    { ...first, unjudged: true },
    { ...second, exact: false },
  ]);
  expect(turns[0].verdict).toBeUndefined();
  expect(accountFor('You', turns, PERFECT)).toBe('You gave up about 20 points in 1 turn.');
});
