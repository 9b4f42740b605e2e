import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../src/core/lists.ts';
import { unwrap } from '../../../src/core/result.ts';
import { stripWordsGame } from '../../../src/games/strip/words.ts';
import { Lexicon } from '../../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { Session } from '../../../src/play/session.ts';
import { Random } from '../../../src/tiles/random.ts';
import { TileSet } from '../../../src/tiles/tile-set.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import {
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

describe('each Strip Words bot', () => {
  it.each([
    ['medium', 'easy'],
    ['greedy', 'medium'],
  ])('%s beats %s', (...bots) => {
    const leads = leadsOver(stripWordsGame, bots, { lexicon, deals: 100 });
    expect(shareWon(leads)).toBeGreaterThan(0.6);
  });

  it.each(['easy', 'medium'])('%s lays only familiar words', (bot) => {
    const words = range(20).flatMap((seed) => {
      const end = playGame(stripWordsGame, { lexicon, players: [bot], seed: `${seed}` }).at(-1);
      return end.view(null).history.flatMap(({ word }) => (word ? [word] : []));
    });
    expect(words.length).toBeGreaterThan(80);
    expect(words.filter((word) => !lexicon.isFamiliar(word))).toEqual([]);
  });

  it.each(LEVELS)('%s cannot tell apart two games that differ in what is hidden', (bot) => {
    for (const seed of range(10).map(String)) {
      const random = new Random(seed);
      const one = unwrap(Session.start(stripWordsGame, { lexicon, players: [bot, 'human'], seed }));
      const { bag, strips } = one.record.deal;
      const deal = {
        bag: bag.slice(0, 8) + random.shuffled([...bag.slice(8)]).join(''),
        strips: strips.map((strip, round) => (round === 0 ? strip : random.shuffled(strip))),
      };
      const other = unwrap(Session.resume(stripWordsGame, { ...one.record, deal }, lexicon));
      expect(other.view(1).hand).not.toEqual(one.view(1).hand);
      expect(structuredClone(other.view(0))).toStrictEqual(one.view(0));
      expect(other.botMove()).toEqual(one.botMove());
    }
  });

  it('finishes a game with any list and strip, and a bag that runs dry', () => {
    const strips = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 15 });
    const scarce = (extra) =>
      new TileSet({
        ...english,
        letters: english.letters.map((letter) => ({
          ...letter,
          count: { A: 8, B: 8, D: 8, E: 8, Z: extra }[letter.face] ?? 0,
        })),
      });
    fc.assert(
      fc.property(smallLexicons, strips, fc.nat(10), (words, multipliers, extra) => {
        const lexicon = words.withTileSet(scarce(extra));
        const start = { lexicon, options: { multipliers }, players: LEVELS, seed: '' };
        expect(playGame(stripWordsGame, start)).toHaveLength(5 * LEVELS.length + 1);
      }),
      { numRuns: 30 },
    );
  });
});

describe('the Strip Words expert', () => {
  function move(round, words, hand, multipliers) {
    const view = { round, rounds: 5, multipliers, hand: tilesOf(hand), bagSize: 90 };
    const supplies = suppliesOf(Lexicon.fromWords(words));
    return stripWordsGame.bots.expert.move({ ...view, history: [], scores: [0] }, supplies);
  }

  it('saves a Z from a poor square, unless the round is the last', () => {
    const word = (round) => move(round, ['za', 'he'], 'ZAHEVVVV', [1, 1, 9]).word;
    expect(word(4)).toEqual(tilesOf('HE'));
    expect(word(5)).toEqual(tilesOf('ZA'));
  });

  it('exchanges around the one tile worth keeping', () => {
    expect(move(1, ['za', 'ze', 'zo'], 'VVVZVVVV', [1, 1])).toEqual({
      kind: 'exchange',
      tiles: tilesOf('VVVVVVV'),
    });
  });

  it('outscores greedy', () => {
    const match = { lexicon: twoLetterWords(lexicon), deals: 150 };
    const leads = leadsOver(stripWordsGame, ['expert', 'greedy'], match);
    expect(sum(leads)).toBeGreaterThan(0);
  });
});
