import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { unwrap } from '../../../src/core/result.ts';
import { stripClassicGame } from '../../../src/games/strip/classic.ts';
import { stripWordsGame } from '../../../src/games/strip/words.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { Session } from '../../../src/play/session.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { lexiconOf, play, refusal, start } from '../../support/games.ts';

const lexicon = lexiconOf('wing we i');

describe('Classic', () => {
  const dealt = start(stripClassicGame, lexicon, { hand: 'g:1,W:2,g:3', multipliers: [3, 1] });

  test('deals eight lower-case letters worth 1 to 3', () => {
    const hands = range(50).map((seed) =>
      start(stripClassicGame, lexicon, {}, { seed: `${seed}` }),
    );
    for (const { record } of hands)
      expect(record.deal.hand).toMatch(/^([a-z]:[123],){7}[a-z]:[123]$/);
    expect(new Set(hands.flatMap(({ record }) => record.deal.hand.match(/\w/g))).size).toBe(26 + 3);
  });

  test('plays the first such tile, whatever case it is named in', () => {
    const { score, hand } = play(dealt, 'place G 0').view(0);
    expect([score, hand.map((slot) => slot?.points)]).toEqual([3, [undefined, 2, 3]]);
  });

  test.each([
    ['place q 1', 'not-in-hand'],
    ['place w 0', 'square-taken'],
    ['place w 2', 'no-such-square'],
  ])('%s is refused as %s', (move, code) => {
    expect(play(dealt, 'place g 0').play(move)).toMatchObject(refusal(code));
  });

  test('ends on quitting, a full strip or an empty hand', () => {
    const single = start(stripClassicGame, lexicon, { hand: 'a:1' });
    const games = [
      play(dealt, 'quit'),
      play(dealt, 'place g 0', 'place g 1'),
      play(single, 'place a 4'),
    ];
    expect(games.map(({ isOver }) => isOver)).toEqual([true, true, true]);
  });

  test.each([{ hand: 'a' }, { hand: 'ab:1' }, { hand: 'a:1,'.repeat(9) }, { multipliers: [0, 1] }])(
    'the options %j are refused',
    (options) => expect(Session.start(stripClassicGame, { lexicon, options }).ok).toBe(false),
  );
});

describe('Words', () => {
  const strips = Array(5).fill([3, 1, 2, 1, 1, 2, 1, 3]);
  const { record } = start(stripWordsGame, lexicon, {}, { players: ['human', 'human'] });
  const deal = { bag: 'VWVINGVE' + 'WEVVVVVV' + 'ABCDFH', strips };
  const dealt = unwrap(Session.resume(stripWordsGame, { ...record, deal }, lexicon));
  const handOf = (session, seat) => english.spell(session.view(seat).hand);
  const bagOf = (session) => [...english.spell(session.state.bag.tiles)].sort().join('');

  test('a word scores by its squares, and new tiles take the empty slots', () => {
    const after = play(dealt, 'play wing 4');
    expect([after.scores, handOf(after, 0)]).toEqual([[4 + 2 + 1 + 6, 0], 'VAVBCDVE']);
  });

  test('each player has an empty strip, and played tiles go back only after the round', () => {
    const midRound = play(dealt, 'play wing 0');
    expect(bagOf(midRound)).toBe('FH');
    expect(bagOf(play(midRound, 'play we 0'))).toBe('EGINWW');
  });

  test('an exchange draws before it puts back', () => {
    const after = play(dealt, 'exchange vvv');
    expect([handOf(after, 0), bagOf(after)]).toEqual(['AWBINGCE', 'DFHVVV']);
    expect(after.view(1).history).toEqual([{ seat: 0, kind: 'exchange', count: 3, score: 0 }]);
  });

  test.each([
    ['play i 0', 'too-short'],
    ['play wing 5', 'no-such-square'],
    ['play vein 0', 'unknown-word'],
    ['play wiwi 0', 'not-in-hand'],
    ['exchange q', 'not-in-hand'],
    ['exchange vwvingv', 'bag-too-small'],
    ['shuffle ABCDFH', 'bad-notation'],
  ])('%s is refused as %s', (move, code) => expect(dealt.play(move)).toMatchObject(refusal(code)));

  test('five rounds reorder the same multipliers, and no tile is made or lost', async () => {
    const builtIn = await loadLexicon();
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 1, max: 4 }), (seed, seats) => {
        let session = start(
          stripWordsGame,
          builtIn,
          {},
          { seed, players: Array(seats).fill('greedy') },
        );
        while (!session.isOver) {
          expect(session.view(0).multipliers.toSorted()).toEqual([1, 1, 1, 1, 2, 2, 3, 3]);
          session = play(session, session.botMove());
        }
        const tiles = [
          ...range(seats).flatMap((seat) => session.view(seat).hand),
          ...session.state.bag.tiles,
        ];
        expect(tiles.sort((a, b) => a - b)).toEqual(english.allTiles());
        expect(session.view(null).history).toHaveLength(5 * seats);
      }),
      { numRuns: 20 },
    );
  });
});
