import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum, without } from '../../../src/core/lists.ts';
import { analyseMove } from '../../../src/games/crossword/analysis.ts';
import {
  BLANK,
  EMPTY_BOARD,
  fullBag,
  rackTilesOf,
  withPlacement,
} from '../../../src/games/crossword/board.ts';
import { Appraiser } from '../../../src/games/crossword/bots/appraiser.ts';
import { crosswordBots } from '../../../src/games/crossword/bots/bots.ts';
import { Leaves } from '../../../src/games/crossword/bots/leaves.ts';
import { Playout } from '../../../src/games/crossword/bots/playout.ts';
import { rankMoves, worthOfKeeping } from '../../../src/games/crossword/bots/ranking.ts';
import { crosswordGame } from '../../../src/games/crossword/game.ts';
import { Lanes } from '../../../src/games/crossword/generator/lanes.ts';
import { SUBSET_COUNT } from '../../../src/games/crossword/generator/rack-tables.ts';
import { CENTRE, RACK_SIZE } from '../../../src/games/crossword/layout.ts';
import { writeMove } from '../../../src/games/crossword/notation.ts';
import { readRackTiles } from '../../../src/games/crossword/tile-text.ts';
import { Lexicon } from '../../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { Random } from '../../../src/tiles/random.ts';
import { english, tileSets } from '../../../src/tiles/tile-sets.ts';
import { lexiconOf } from '../../support/games.ts';
import { leadsOver, playGame, shareWon } from '../../support/racks.ts';

const builtIn = await loadLexicon();
const LEVELS = Object.keys(crosswordBots);

const rackOf = (text, tileSet = english) =>
  [...text].map((face) => (face === '?' ? BLANK : tileSet.readWord(face)[0]));
const boardOf = (word) =>
  withPlacement(
    EMPTY_BOARD,
    rackOf(word).map((tile, place) => ({ square: CENTRE + place, tile, blank: false })),
  );
const lettersLaid = ({ placement }) => english.spell(placement.map(({ tile }) => tile));

function viewOf(tiles, more = {}) {
  const rack = rackOf(tiles);
  const unseen = without(fullBag(english), rack);
  return {
    seat: 0,
    board: EMPTY_BOARD,
    rack,
    rackSizes: [rack.length, RACK_SIZE],
    bagSize: unseen.length - RACK_SIZE,
    unseen,
    scores: [0, 0],
    scorelessTurns: 0,
    openPlay: null,
    ...more,
  };
}

const moveOf = (level, view, lexicon = builtIn) =>
  crosswordBots[level].move(view, { lexicon, random: new Random('bots') });

describe.each(LEVELS)('the crossword bot %s', (level) => {
  const lexicon = lexiconOf('cat cats');
  const facing = (word, endsGame) =>
    viewOf('SVVWWYY', {
      // Too few for an exchange, which leaves one move.
      bagSize: 6,
      unseen: rackOf('E'.repeat(13)),
      board: boardOf(word),
      openPlay: { seat: 1, endsGame, words: [{ tiles: rackOf(word) }] },
    });

  it('challenges a non-word', () => {
    expect(moveOf(level, facing('CTA', false), lexicon)).toEqual({ kind: 'challenge' });
    expect(moveOf(level, facing('CTA', true), lexicon)).toEqual({ kind: 'challenge' });
  });

  it('accepts a word, by passing if it ends the game', () => {
    expect(lettersLaid(moveOf(level, facing('CAT', false), lexicon))).toBe('S');
    expect(moveOf(level, facing('CAT', true), lexicon)).toEqual({ kind: 'pass' });
  });

  it('exchanges when it has no play, and passes when the bag is too low', () => {
    expect(moveOf(level, viewOf('VVWWQJK'), lexicon).kind).toBe('exchange');
    expect(moveOf(level, viewOf('VVWWQJK', { bagSize: 6 }), lexicon)).toEqual({ kind: 'pass' });
  });
});

describe('the crossword levels', () => {
  const lexicon = Lexicon.fromWords(['cat', 'crate', 'zax'], {
    isFamiliar: (word) => word !== 'zax',
  });

  it.each([
    ['easy', 'CAT'],
    ['medium', 'CRATE'],
    ['greedy', 'ZAX'],
  ])('%s plays %s', (level, word) => {
    expect(lettersLaid(moveOf(level, viewOf('CRATEZX'), lexicon))).toBe(word);
  });

  it.each(['medium', 'greedy'])('%s breaks a tie by the word, and then by the square', (level) => {
    const notationOf = (rack, words) =>
      writeMove(
        { tileSet: english, board: EMPTY_BOARD },
        moveOf(level, viewOf(rack), lexiconOf(words)),
      );
    expect(notationOf('WINDORE', 'windore downier')).toBe('H2 DOWNIER');
    expect(notationOf('AET', 'tea eta eat ate')).toBe('H6 ATE');
  });

  it('keeps the words across familiar too', () => {
    const hooks = Lexicon.fromWords(['cat', 'so', 'cats'], {
      isFamiliar: (word) => word !== 'cats',
    });
    const view = viewOf('SO', { board: boardOf('CAT'), bagSize: 0 });
    expect(moveOf('greedy', view, hooks).kind).toBe('play');
    expect(moveOf('medium', view, hooks).kind).toBe('pass');
  });
});

describe('crossword games between bots', () => {
  it.each([
    ['medium', 'easy', 10, 0.9],
    ['greedy', 'medium', 25, 0.7],
    ['expert', 'greedy', 150, 0.58],
  ])('%s beats %s', (bot, weaker, deals, share) => {
    const leads = leadsOver(crosswordGame, [bot, weaker], { lexicon: builtIn, deals });
    expect(shareWon(leads)).toBeGreaterThan(share);
  });

  it('end as a playout of the same deal does, if nobody exchanges', () => {
    const botLexicon = builtIn.withoutOffensiveWords();
    const playout = new Playout(Appraiser.of(botLexicon));
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 2, max: 4 }), (seed, seats) => {
        const players = Array(seats).fill('expert');
        const last = playGame(crosswordGame, { lexicon: builtIn, players, seed }).at(-1);
        fc.pre(last.view(null).history.every(({ kind }) => kind !== 'exchange'));

        const bag = [...readRackTiles(english, last.record.deal.bag).value];
        const racks = players.map(() => bag.splice(0, RACK_SIZE));
        const lanes = new Lanes(botLexicon).load(EMPTY_BOARD);
        playout.begin({ lanes, racks, bag, scores: players.map(() => 0), scorelessTurns: 0 });
        playout.finish();
        expect(playout.scores).toEqual(last.scores);
      }),
      { numRuns: 20 },
    );
  });
});

describe('ranking', () => {
  it('keeps a blank that would gain only a few points', () => {
    const view = viewOf('CAT?', { bagSize: 1 });
    const [best] = rankMoves(lexiconOf('cat catty catt'), view, 1);
    expect(best).toMatchObject({ score: 10, kept: [BLANK] });
    expect(best.worth).toBeCloseTo(10 + worthOfKeeping(builtIn, view, [BLANK]));
  });

  it('lists each exchange once, best first', () => {
    const ranked = rankMoves(lexiconOf('cat'), viewOf('SUUU'), 100);
    expect(ranked).toHaveLength(7);
    expect(ranked[0]).toMatchObject({
      move: { kind: 'exchange', tiles: rackOf('UUU') },
      kept: rackOf('S'),
    });
  });

  it('charges a play for emptying the bag, but not an exchange', () => {
    const lexicon = lexiconOf('retains');
    const worthsWith = (bagSize) => {
      const view = viewOf('RETAINS', { bagSize });
      const spendAll = rankMoves(lexicon, view, 200).filter(({ kept }) => kept.length === 0);
      const [play, exchange] = ['play', 'exchange'].map((kind) =>
        spendAll.find(({ move }) => move.kind === kind),
      );
      expect(analyseMove(lexicon, view, exchange.move).worth).toBeCloseTo(exchange.worth);
      return { play: play.worth, exchange: exchange.worth };
    };
    expect(worthsWith(7).exchange).toBe(worthsWith(8).exchange);
    expect(worthsWith(7).play).toBeLessThan(worthsWith(8).play);
  });

  it('counts the other rack for going out', () => {
    const view = viewOf('AT', { bagSize: 0, unseen: rackOf('Q') });
    expect(rankMoves(lexiconOf('at'), view, 1)).toMatchObject([{ score: 4, kept: [], worth: 24 }]);
  });
});

describe('the worth of a leave', () => {
  const sets = [...tileSets.values()];

  it.each(sets.map((tileSet) => [tileSet.name, tileSet]))(
    'makes sense with the %s tiles',
    (_, tileSet) => {
      const lexicon = Lexicon.fromWords([], { tileSet });
      const worth = (tiles) =>
        worthOfKeeping(lexicon, viewOf('', { unseen: fullBag(tileSet) }), rackOf(tiles, tileSet));
      expect(worth('')).toBeCloseTo(0);
      expect(worth('?')).toBeGreaterThan(20);
      expect(worth('AERST')).toBeGreaterThan(worth('AAEII') + 10);
      expect(worth('AERST')).toBeGreaterThan(worth('BGGTT') + 10);
    },
  );

  it('rises when the unseen tiles suit it', () => {
    const worth = (unseen) =>
      worthOfKeeping(builtIn, viewOf('', { unseen: rackOf(unseen) }), rackOf('Q'));
    expect(worth('UUUUAEINRST')).toBeGreaterThan(worth('LLLLAEINRST') + 5);
  });

  it('is the sum of its terms, for every subset of a rack', () => {
    fc.assert(
      fc.property(fc.constantFrom(...sets), fc.string(), (tileSet, seed) => {
        const leaves = new Leaves(tileSet);
        const rack = new Random(seed).shuffled(fullBag(tileSet)).slice(0, RACK_SIZE);
        const worths = new Float64Array(SUBSET_COUNT);
        leaves.weigh(rack, worths);
        for (const subset of range(SUBSET_COUNT)) {
          const terms = leaves.termsOf(rack.filter((_, place) => (subset >> place) & 1));
          expect(worths[subset]).toBeCloseTo(sum(terms.map((term) => leaves.weights[term])));
        }
      }),
      { numRuns: 30 },
    );
  });
});

describe('the crossword champion', () => {
  const think = (view, lexicon) => moveOf('champion', view, lexicon);

  it('gives up points to keep the other player from a much better play', () => {
    // After BAT, and only then, the other rack has a word that takes all seven tiles.
    const lexicon = lexiconOf('bat at beeeeeee');
    const view = viewOf('BAT', { unseen: Array(20).fill(rackOf('E')[0]), bagSize: 13 });
    const ending = {
      ...view,
      rack: rackOf('BATI'),
      unseen: view.unseen.slice(0, 7),
      bagSize: 0,
      rackSizes: [4, 7],
    };
    for (const position of [view, ending]) {
      expect(lettersLaid(moveOf('expert', position, lexicon))).toBe('BAT');
      expect(rackTilesOf(think(position, lexicon).placement ?? [])).not.toContain(rackOf('B')[0]);
    }
  });

  it('stops thinking where every move ends the game', () => {
    const view = viewOf('AT', {
      rackSizes: [2, 1, 1],
      scores: [0, 0, 0],
      unseen: rackOf('QZ'),
      bagSize: 0,
    });
    expect(lettersLaid(think(view, lexiconOf('at')))).toBe('AT');
  });

  it('makes the same move from the same seed, whatever it has thought about before', () => {
    const view = viewOf('AEIRTVW', { board: boardOf('CAT') });
    const first = think(view, builtIn);
    think(viewOf('QUIZES?'), builtIn);
    expect(think(view, builtIn)).toEqual(first);
  });
});
