import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../src/core/lists.ts';
import { unwrap } from '../../../src/core/result.ts';
import { duelGame } from '../../../src/games/duel/game.ts';
import { Lexicon } from '../../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { Session } from '../../../src/play/session.ts';
import { Random } from '../../../src/tiles/random.ts';
import { english, tileSets } from '../../../src/tiles/tile-sets.ts';
import {
  fewLetters,
  leadsOver,
  playGame,
  shareWon,
  smallLexicons,
  suppliesOf,
  tilesOf,
  twoLetterWords,
} from '../../support/racks.ts';

const lexicon = await loadLexicon();
const LEVELS = ['easy', 'medium', 'greedy', 'expert'];

const wordsPlayed = (sessions) =>
  sessions
    .at(-1)
    .view(null)
    .history.flatMap(({ word }) => word ?? []);

describe('each Duel bot', () => {
  it.each([
    ['medium', 'easy', 0.6],
    ['greedy', 'medium', 0.53],
    ['expert', 'greedy', 0.62],
  ])('%s beats %s', (bot, weaker, share) => {
    const leads = leadsOver(duelGame, [bot, weaker], { lexicon, deals: 150 });
    expect(shareWon(leads)).toBeGreaterThan(share);
  });

  it.each([
    ['easy', 4],
    ['medium', Infinity],
  ])('%s keeps to its words', (bot, longest) => {
    const words = range(40).flatMap((seed) =>
      wordsPlayed(playGame(duelGame, { lexicon, players: [bot, bot], seed: `${seed}` })),
    );
    expect(words.length).toBeGreaterThan(80);
    expect(words.filter((word) => !lexicon.isFamiliar(word) || word.length > longest)).toEqual([]);
  });

  it.each(LEVELS)('%s cannot tell apart two games that differ in hidden tiles', (bot) => {
    for (const seed of range(10).map(String)) {
      const random = new Random(seed);
      const tiles = random.shuffled(english.allTiles());
      // The first hand, and the three tiles that its player draws.
      const isSeen = (index) => index < 7 || [14, 16, 18].includes(index);
      const hidden = random.shuffled(tiles.filter((_, index) => !isSeen(index)));
      const twin = tiles.map((tile, index) => (isSeen(index) ? tile : hidden.pop()));
      const [one, other] = [tiles, twin].map((order) => {
        const options = { drawOrder: english.writeTiles(order) };
        const start = Session.start(duelGame, { lexicon, options, players: [bot, 'human'], seed });
        return range(6).reduce((session) => unwrap(session.play('draw')), unwrap(start));
      });
      expect(other.view(1).hand).not.toEqual(one.view(1).hand);
      expect(structuredClone(other.view(0))).toStrictEqual(one.view(0));
      expect(other.botMove()).toEqual(one.botMove());
    }
  });

  it('finishes a game with any list, options and bag', () => {
    const options = fc.record({
      turns: fc.integer({ min: 1, max: 12 }),
      refill: fc.boolean(),
      drawOrder: fewLetters(14, 120),
    });
    fc.assert(
      fc.property(smallLexicons, options, fc.constantFrom(...LEVELS), (lexicon, options, bot) => {
        const sessions = playGame(duelGame, {
          lexicon,
          options,
          players: [bot, 'expert'],
          seed: '',
        });
        expect(sessions).toHaveLength(2 * options.turns + 1);
      }),
      { numRuns: 50 },
    );
  });
});

describe('the Duel expert', () => {
  /** The second seat, with two turns left, once the first has played out its hand. */
  function moveAgainst(opponentScore) {
    const history = range(7).map((turn) => ({ seat: turn % 2, kind: 'draw', score: 0 }));
    const view = {
      turns: 5,
      refill: false,
      hand: tilesOf('ATON'),
      handSizes: [0, 4],
      bagSize: 80,
      history,
      scores: [opponentScore, 0],
    };
    return duelGame.bots.expert.move(view, suppliesOf(Lexicon.fromWords(['at', 'on', 'zona'])));
  }

  it('banks two words that win, and gambles on a Z when they would lose', () => {
    expect(moveAgainst(3).kind).toBe('play');
    expect(moveAgainst(12).kind).toBe('draw');
  });

  it('splits its hand when the top-scoring word would strand tiles', () => {
    const sessions = playGame(duelGame, {
      lexicon: Lexicon.fromWords(['zap', 'za', 'pin']),
      options: { turns: 2, drawOrder: 'ZAPINVV VVVVVVV' },
      players: ['expert', 'greedy'],
    });
    expect(wordsPlayed(sessions)).toEqual(['ZA', 'PIN']);
  });

  it.each([
    ['refill', { deals: 200, options: { refill: true }, lexicon: twoLetterWords(lexicon) }],
    ['a hundred turns, which empty the bag', { deals: 15, options: { turns: 100 } }],
    ['Italian tiles', { deals: 30, lexicon: lexicon.withTileSet(tileSets.get('italian')) }],
  ])('outscores greedy with %s', (_, match) => {
    const leads = leadsOver(duelGame, ['expert', 'greedy'], { lexicon, ...match });
    expect(sum(leads)).toBeGreaterThan(0);
  });
});
