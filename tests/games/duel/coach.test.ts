import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { unwrap } from '../../../src/core/result.ts';
import { duelGame } from '../../../src/games/duel/game.ts';
import { Lexicon } from '../../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { Session } from '../../../src/play/session.ts';
import { fewLetters, playGame, smallLexicons, suppliesOf, tilesOf } from '../../support/racks.ts';

const { coach } = duelGame;
const builtIn = await loadLexicon();
const few = Lexicon.fromWords(['hike', 'hi', 'khei', 'kheis'], {
  isFamiliar: (word) => word.startsWith('h'),
});
const DRAW = { kind: 'draw' };
const play = (word) => ({ kind: 'play', word: tilesOf(word) });

function opening(hand, options) {
  const drawOrder = `${hand} VVVVVVV ${'E'.repeat(20)}`;
  const session = Session.start(duelGame, { lexicon: few, options: { drawOrder, ...options } });
  return unwrap(session).view(0);
}

describe('a Duel hint', () => {
  const hint = (hand, turns) => coach.hint(opening(hand, { turns }), suppliesOf(few));

  it('leads to the best familiar word', () => {
    expect(hint('HIKESVV', 1)).toEqual({
      move: play('HIKE'),
      steps: ['A good word starts with H.', 'It is 4 tiles long.', 'It is HIKE.'],
    });
  });

  it('falls back on a rare word', () => {
    const rare = Lexicon.fromWords(['khei', 'zoo'], { isFamiliar: (word) => word === 'zoo' });
    expect(coach.hint(opening('HIKESVV', { turns: 1 }), suppliesOf(rare)).move).toEqual(
      play('KHEI'),
    );
  });

  it('says why to draw', () => {
    expect(hint('HIKESVV', 5)).toEqual({ move: DRAW, steps: [expect.stringContaining('wait')] });
    expect(hint('VVVVVVV', 1)).toEqual({ move: DRAW, steps: [expect.stringContaining('no word')] });
  });
});

describe('a Duel assessment', () => {
  it.each([
    [play('KHEIS'), play('KHEIS'), 0],
    [play('HIKE'), play('KHEIS'), 1],
    [DRAW, play('KHEIS'), 12],
    // A word that this list lacks, as in a game played with another.
    [play('HIVES'), play('KHEIS'), 1],
    [play('SKIVVH'), play('SKIVVH'), 0],
  ])('is exact on the last turn: %#', (move, best, cost) => {
    for (const refill of [false, true]) {
      const view = opening('HIKESVV', { turns: 1, refill });
      expect(coach.assess(view, move, suppliesOf(few))).toEqual({ best, cost, exact: true });
    }
  });

  it('estimates the cost of a word played too soon', () => {
    const { best, cost, exact } = coach.assess(opening('ZQJAIVV'), play('QI'), suppliesOf(builtIn));
    expect({ best, exact }).toEqual({ best: DRAW, exact: false });
    expect(cost).toBeGreaterThan(0);
  });

  it("finds next to no fault with the expert's moves", () => {
    const players = ['expert', 'expert'];
    const costs = range(15)
      .flatMap((seed) =>
        playGame(duelGame, { lexicon: builtIn, players, seed: `${seed}` }).slice(0, -1),
      )
      .map((at) => coach.assess(at.view(at.turn), at.botMove(), suppliesOf(builtIn)).cost);
    expect(costs.filter((cost) => cost > 1)).toEqual([]);
  });

  it('names a legal best move, which is the move itself just when it cost nothing', () => {
    const options = fc.record({
      turns: fc.integer({ min: 1, max: 6 }),
      refill: fc.boolean(),
      drawOrder: fewLetters(14, 24),
    });
    fc.assert(
      fc.property(smallLexicons, options, (lexicon, options) => {
        const start = { lexicon, options, players: ['easy', 'greedy'], seed: '' };
        for (const session of playGame(duelGame, start).slice(0, -1)) {
          const [view, move] = [session.view(session.turn), session.botMove()];
          const { best, cost } = coach.assess(view, move, suppliesOf(lexicon));
          expect(cost).toBeGreaterThanOrEqual(0);
          expect(JSON.stringify(best) === JSON.stringify(move)).toBe(cost === 0);
          expect(session.play(best).ok).toBe(true);
          expect(session.play(coach.hint(view, suppliesOf(lexicon)).move).ok).toBe(true);
        }
      }),
      { numRuns: 30 },
    );
  });
});
