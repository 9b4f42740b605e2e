import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { stripClassicGame } from '../../../src/games/strip/classic.ts';
import { stripWordsGame } from '../../../src/games/strip/words.ts';
import { Lexicon } from '../../../src/lexicon/lexicon.ts';
import { Session } from '../../../src/play/session.ts';
import { Random } from '../../../src/tiles/random.ts';
import { suppliesOf, tilesOf } from '../../support/racks.ts';

const lexicon = Lexicon.fromWords(['za', 'he'], { isFamiliar: (word) => word === 'he' });

describe('the Classic coach', () => {
  const { coach } = stripClassicGame;
  const supplies = suppliesOf(lexicon);
  const start = (given) => unwrap(Session.start(stripClassicGame, { lexicon, ...given }));
  const view = start({ options: { hand: 'w:3,n:1', multipliers: [1, 3, 2] } }).view(0);
  const best = { kind: 'place', letter: 'w', square: 1 };

  it('hints at a letter, its multiplier and its square', () => {
    expect(coach.hint(view, supplies)).toEqual({
      move: best,
      steps: ['Play w next.', 'It belongs on a ×3 square.', 'Put w on square 1.'],
    });
  });

  it.each([
    [{ kind: 'place', letter: 'W', square: 0 }, 5],
    [{ kind: 'quit' }, 11],
  ])('prices %o exactly', (move, cost) => {
    expect(coach.assess(view, move, supplies)).toEqual({ best, cost, exact: true });
  });

  it('accepts the best arrangement in any order', () => {
    const move = { kind: 'place', letter: 'n', square: 2 };
    expect(coach.assess(view, move, supplies)).toEqual({ best: move, cost: 0, exact: true });
  });

  it('gives costs that add up to the gap between a game and its ideal, which can be played', () => {
    const strips = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 15 });
    fc.assert(
      fc.property(fc.string(), strips, (seed, multipliers) => {
        const random = new Random(seed);
        const fresh = start({ seed, options: { multipliers } });
        let [session, lost] = [fresh, 0];
        while (!session.isOver) {
          const { hand, squares } = session.view(0);
          const { letter } = random.pick(hand.filter(Boolean));
          const square = random.pick([...squares.keys()].filter((index) => !squares[index]));
          const move = random.between(0, 9) ? { kind: 'place', letter, square } : { kind: 'quit' };
          lost += coach.assess(session.view(0), move, supplies).cost;
          session = unwrap(session.play(move));
        }
        const [{ score, moves }] = coach.ideals(session.view(null), supplies);
        expect(session.scores[0] + lost).toBe(score);
        expect(moves.reduce((at, { move }) => unwrap(at.play(move)), fresh).scores).toEqual([
          score,
        ]);
      }),
    );
  });
});

describe('the Strip Words coach', () => {
  const { coach } = stripWordsGame;
  const viewOf = (hand, round = 5) => ({
    round,
    rounds: 5,
    multipliers: [1, 1, 9],
    hand: tilesOf(hand),
    bagSize: 90,
    history: [],
    scores: [0],
  });
  const lay = (word, square) => ({ kind: 'play', word: tilesOf(word), square });
  const hint = (hand) => coach.hint(viewOf(hand), suppliesOf(lexicon));
  const assess = (move, round) =>
    coach.assess(viewOf('ZAHEVVVV', round), move, suppliesOf(lexicon));

  it('hints at a familiar word, and then its square', () => {
    expect(hint('ZAHEVVVV')).toEqual({
      move: lay('HE', 1),
      steps: [
        'A good word starts with H.',
        'It is 2 tiles long.',
        'It is HE.',
        'Lay it from square 1.',
      ],
    });
  });

  it('falls back on a rare word, and then on an exchange', () => {
    expect(hint('ZAVV').move).toEqual(lay('ZA', 1));
    expect(hint('VVVV').move).toEqual({ kind: 'exchange', tiles: tilesOf('VVVV') });
  });

  it.each([
    [lay('HE', 1), 6],
    [lay('ZA', 0), 8],
    [{ kind: 'exchange', tiles: [] }, 19],
  ])('counts only points in the last round: %#', (move, cost) => {
    expect(assess(move, 5)).toEqual({ best: lay('ZA', 1), cost, exact: true });
  });

  it('faults neither the top score nor a word that keeps better tiles', () => {
    for (const move of [lay('ZA', 1), lay('HE', 1)]) {
      expect(assess(move, 1)).toEqual({ best: move, cost: 0, exact: false });
    }
  });

  it('charges in full for the right word on the wrong square', () => {
    expect(assess(lay('ZA', 0), 1)).toEqual({ best: lay('ZA', 1), cost: 8, exact: false });
  });
});
