import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, without } from '../../../src/core/lists.ts';
import {
  BLANK,
  EMPTY_BOARD,
  rackTilesOf,
  withPlacement,
} from '../../../src/games/crossword/board.ts';
import { rankMoves, worthOfKeeping } from '../../../src/games/crossword/bots/ranking.ts';
import { Lanes } from '../../../src/games/crossword/generator/lanes.ts';
import { countPlays, listPlays, topPlays } from '../../../src/games/crossword/generator/plays.ts';
import { CENTRE, RACK_SIZE, rowOf } from '../../../src/games/crossword/layout.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { Random } from '../../../src/tiles/random.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { lexiconOf } from '../../support/games.ts';
import { describePlay, slowPlays, smallPositions } from '../../support/slow-crossword.ts';

const builtIn = await loadLexicon();
const rackSizes = fc.oneof(fc.constant(RACK_SIZE), fc.nat(RACK_SIZE));
const blankCounts = fc.nat(3);
const described = (plays) => plays.map(describePlay).sort();

describe('listing plays', () => {
  it('finds each play that the slow generator does, once and at the same score', () => {
    fc.assert(
      fc.property(
        smallPositions,
        rackSizes,
        blankCounts,
        ({ lexicon, board, rackOf }, size, blanks) => {
          const rack = rackOf(size, blanks);
          const expected = slowPlays(lexicon, board, rack);
          expect(described(listPlays(lexicon, board, rack))).toEqual(described(expected));
          expect(countPlays(lexicon, board, rack)).toEqual({
            count: expected.length,
            topScore: expected.reduce((top, { score }) => Math.max(top, score), 0),
          });
        },
      ),
      { numRuns: 60 },
    );
  });

  it('counts an opening in both directions, and each place for a blank', () => {
    const lexicon = lexiconOf('a at');
    expect(countPlays(lexicon, EMPTY_BOARD, english.readWord('at'))).toEqual({
      count: 4,
      topScore: 4,
    });
    expect(countPlays(lexicon, EMPTY_BOARD, [...english.readWord('at'), BLANK]).count).toBe(12);
  });

  it('gives the highest score first, and the length of the whole word', () => {
    const cat = english
      .readWord('cat')
      .map((tile, place) => ({ square: CENTRE + place, tile, blank: false }));
    const plays = listPlays(
      lexiconOf('cat cats as'),
      withPlacement(EMPTY_BOARD, cat),
      english.readWord('s'),
    );
    expect(plays.map(({ score, length }) => [score, length])).toEqual([
      [6, 4],
      [3, 2],
    ]);
  });

  it('can keep only the top of the list', () => {
    fc.assert(
      fc.property(smallPositions, blankCounts, ({ lexicon, board, rackOf }, blanks) => {
        const rack = rackOf(RACK_SIZE, blanks);
        expect(topPlays(lexicon, board, rack, 4)).toMatchObject(
          listPlays(lexicon, board, rack).slice(0, 4),
        );
      }),
    );
  });

  it('takes no rack of more than seven tiles', () => {
    expect(() => countPlays(builtIn, EMPTY_BOARD, range(8))).toThrow(RangeError);
  });
});

describe('searching for the best plays', () => {
  function expectTopOfTheList(lexicon, view, most) {
    const { board, rack } = view;
    const isOpening = !board.some(Boolean);
    const worths = listPlays(lexicon, board, rack)
      .filter(
        ({ placement }) =>
          !isOpening || placement.every(({ square }) => rowOf(square) === rowOf(CENTRE)),
      )
      .map((play) => ({
        play,
        worth:
          play.score + worthOfKeeping(lexicon, view, without(rack, rackTilesOf(play.placement))),
      }))
      .sort((a, b) => b.worth - a.worth);
    const ranked = rankMoves(lexicon, view, most).filter(({ move }) => move.kind === 'play');
    const rounded = ({ worth }) => Math.round(1000 * worth) + 0;
    expect(ranked.map(rounded)).toEqual(worths.slice(0, most).map(rounded));

    const found = new Set(ranked.map(({ move, score }) => describePlay({ ...move, score })));
    expect(worths.filter(({ play }) => found.has(describePlay(play)))).toHaveLength(ranked.length);
    return ranked;
  }

  it('finds the top of the whole list', () => {
    const stages = fc.record({ most: fc.constantFrom(1, 5, 100_000), bagSize: fc.nat(1) });
    fc.assert(
      fc.property(
        smallPositions,
        rackSizes,
        blankCounts,
        stages,
        ({ lexicon, board, rackOf }, size, blanks, { most, bagSize }) => {
          expectTopOfTheList(
            lexicon,
            { board, rack: rackOf(size, blanks), bagSize, unseen: rackOf(3, 0) },
            most,
          );
        },
      ),
    );
  });

  it('finds the top of the whole list through a game on the built-in list', () => {
    const bag = new Random('game').shuffled(english.allTiles());
    let board = EMPTY_BOARD;
    for (const turn of range(16)) {
      const blanks = Array(turn % 8 === 7 ? 2 : turn % 2).fill(BLANK);
      const rack = [...blanks, ...bag.splice(0, 6), 4].slice(0, RACK_SIZE);
      const [best] = expectTopOfTheList(builtIn, { board, rack, bagSize: 1, unseen: [] }, 3);
      board = withPlacement(board, best.move.placement);
    }
  });
});

describe('laying a play on the lanes', () => {
  it('comes to the same as loading the board afresh', () => {
    fc.assert(
      fc.property(smallPositions, fc.nat(), ({ lexicon, board, rackOf }, choice) => {
        const plays = listPlays(lexicon, board, rackOf(RACK_SIZE, 1));
        fc.pre(plays.length > 0);
        const { placement } = plays[choice % plays.length];
        const laid = new Lanes(lexicon).load(board).place(placement);
        const loaded = new Lanes(lexicon).load(withPlacement(board, placement));
        for (const field of ['letters', 'allowed', 'points', 'crossWeights', 'anchors']) {
          expect(laid[field].join()).toBe(loaded[field].join());
        }
      }),
    );
  });
});
