import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { unwrap } from '../../../src/core/result.ts';
import { gridOf, readGrid, useUp } from '../../../src/games/grid/grid.ts';
import { playAlong, totalScore } from '../../../src/games/grid/rules.ts';
import { SCORINGS } from '../../../src/games/grid/scoring.ts';
import { checkPath } from '../../../src/games/grid/selection.ts';
import { solvePerfect } from '../../../src/games/grid/solver/perfect.ts';
import { Pieces } from '../../../src/games/grid/solver/pieces.ts';
import { checkPrices } from '../../../src/games/grid/solver/price-check.ts';
import { Lexicon } from '../../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { Random } from '../../../src/tiles/random.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { puzzles } from '../../support/slow-finder.ts';
import { exhaustiveScore, highsScore } from '../../support/slow-perfect.ts';

const builtIn = await loadLexicon();
const drawn = (text) => unwrap(readGrid(english, text));
const dealt = (size, seed) =>
  unwrap(gridOf(new Random(seed).shuffled(english.allTiles()).slice(0, size ** 2)));

/** Lets the solver ask so many times before it is told to stop. */
const stopAfter = (asks) => () => asks-- <= 0;

/** Solves a grid, checking that the plays are legal and that the figures are consistent. */
function solveChecked(lexicon, grid, options) {
  const game = solvePerfect(lexicon, grid, options);
  let left = grid;
  for (const play of game.plays) {
    expect(checkPath(left, play.path).ok).toBe(true);
    expect(play).toEqual(playAlong(lexicon.tileSet, { grid, options }, play.path));
    expect(play.path.length).toBeGreaterThanOrEqual(options.minLength);
    expect(options.familiarOnly ? lexicon.isFamiliar(play.word) : lexicon.has(play.word)).toBe(
      true,
    );
    left = useUp(left, play.path);
  }
  expect(game.score).toBe(totalScore(game.plays));
  expect(game.proven).toBe(game.score === game.bound);
  return game;
}

describe.each(SCORINGS)('scoring by %s', (scoring) => {
  test('matches exhaustive search on small grids', () => {
    const small = puzzles({ maxSize: 4, maxWords: 120 });
    fc.assert(
      fc.property(small, fc.boolean(), ({ lexicon, grid, minLength }, familiarOnly) => {
        const options = { minLength, scoring, familiarOnly };
        const score = exhaustiveScore(lexicon, grid, options);
        expect(solveChecked(lexicon, grid, options)).toMatchObject({ score, proven: true });
      }),
      { numRuns: 200 },
    );
  });

  test.each([
    { size: 5, minLength: 2 },
    { size: 6, minLength: 1 },
    { size: 7, minLength: 4 },
    { size: 8, minLength: 5 },
  ])('matches HiGHS at size $size from $minLength letters', ({ size, minLength }) => {
    const grid = dealt(size, scoring);
    const options = { minLength, scoring };
    const score = highsScore(builtIn, grid, options);
    expect(solveChecked(builtIn, grid, options)).toMatchObject({ score, proven: true });
  });

  test('has the optimum between its score and its bound whenever it is stopped', () => {
    fc.assert(
      fc.property(fc.string(), fc.nat(400), (seed, asks) => {
        const grid = dealt(7, seed);
        const options = { minLength: 3, scoring };
        const best = solvePerfect(builtIn, grid, options).score;
        const game = solveChecked(builtIn, grid, { ...options, shouldStop: stopAfter(asks) });
        expect(game.score).toBeGreaterThan(best / 2);
        expect(game.score).toBeLessThanOrEqual(best);
        expect(game.bound).toBeGreaterThanOrEqual(best);
      }),
      { numRuns: 25 },
    );
  });

  test('plays on, under a true bound, when stopped before the words are listed', () => {
    const lexicon = Lexicon.fromWords(['a'.repeat(8)]);
    const grid = drawn('A'.repeat(64));
    const game = solveChecked(lexicon, grid, { minLength: 1, scoring, shouldStop: () => true });
    expect(game.plays.length).toBeGreaterThanOrEqual(6);
    expect(game.bound).toBeGreaterThanOrEqual(8 * game.plays[0].score);
  });
});

describe('the perfect game', () => {
  const options = { minLength: 1, scoring: 'length' };

  test('passes over the top word for two that score more together', () => {
    const lexicon = Lexicon.fromWords(['tens', 'ate', 'nsu']);
    const { plays } = solvePerfect(lexicon, drawn('ATE USN XXX'), options);
    expect(plays.map(({ word }) => word).sort()).toEqual(['ATE', 'NSU']);
  });

  test.each(['tar', 'rat'])('prefers %s on the same tiles if that is familiar', (familiar) => {
    const lexicon = Lexicon.fromWords(['rat', 'tar'], { isFamiliar: (word) => word === familiar });
    const { plays } = solvePerfect(lexicon, drawn('RAT XXX XXX'), options);
    expect(plays.map(({ word }) => word)).toEqual([familiar.toUpperCase()]);
  });

  test('is empty and proven when every tile is used', () => {
    const game = solvePerfect(builtIn, useUp(dealt(4, 'used'), range(16)), options);
    expect(game).toEqual({ score: 0, bound: 0, proven: true, plays: [] });
  });

  test('is the same game every time', () => {
    const solve = (seed) => solvePerfect(builtIn, dealt(6, seed), { ...options, scoring: 'steps' });
    const [first, , again] = ['one', 'another', 'one'].map(solve);
    expect(again).toEqual(first);
  });

  test('is proven on a grid with tens of thousands of pieces', () => {
    const lexicon = Lexicon.fromWords(['a'.repeat(6)]);
    const game = solveChecked(lexicon, drawn('A'.repeat(49)), options);
    expect(game).toMatchObject({ score: 8 * 36, proven: true });
  });

  test('refuses to be sought from inside the search for another, and recovers', () => {
    const solve = (shouldStop) =>
      solvePerfect(builtIn, dealt(4, 'nested'), { ...options, shouldStop });
    expect(() => solve(() => !solve().proven)).toThrow('from inside');
    expect(solve().proven).toBe(true);
  });

  test('ends by itself, unproven, on a grid with too many placements to list', () => {
    const lexicon = Lexicon.fromWords(['a'.repeat(20)]);
    expect(solveChecked(lexicon, drawn('A'.repeat(36)), options)).toMatchObject({
      score: 400,
      proven: false,
    });
  });
});

test('no prices, however wrong, rule out the best cover', () => {
  // Three cells. The best cover is the piece on the first two, worth 5, and the last alone.
  const pieces = new Pieces(3);
  const [best, worse] = [pieces.pieceOn(0b011, 0), pieces.pieceOn(0b110, 0)];
  pieces.scores[best] = 5;
  pieces.scores[worse] = 4;
  const price = fc.oneof(fc.double(), fc.double({ min: -1, max: 6 }), fc.nat(5));
  fc.assert(
    fc.property(fc.tuple(price, price, price), (prices) => {
      const check = checkPrices(pieces, range(pieces.count), new Float64Array(prices), 5);
      expect(check.bound).toBeGreaterThanOrEqual(5);
      expect(check.hopeful).toEqual(expect.arrayContaining([best, 2]));
    }),
    { numRuns: 1000 },
  );
});

test("options that are left out are Classic's, and a scoring that is none is an error", () => {
  const grid = drawn('CARE/TONS/DI../PL..');
  expect(solvePerfect(builtIn, grid)).toEqual(
    solvePerfect(builtIn, grid, { minLength: 1, scoring: 'length' }),
  );
  expect(() => solvePerfect(builtIn, grid, { scoring: 'lenght' })).toThrow(
    /length, letters, steps/,
  );
  expect(solvePerfect(builtIn, grid).score).toBe(99);
});
