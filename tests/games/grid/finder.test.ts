import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { unwrap } from '../../../src/core/result.ts';
import {
  countWords,
  findWords,
  forEachPlacement,
  hasWord,
} from '../../../src/games/grid/finder.ts';
import { readGrid, tilesAlong, useUp } from '../../../src/games/grid/grid.ts';
import { checkPath } from '../../../src/games/grid/selection.ts';
import { cellsIn } from '../../../src/games/grid/solver/cell-set.ts';
import { WordTracer } from '../../../src/games/grid/solver/word-tracer.ts';
import { Lexicon } from '../../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { puzzles, slowPlacements } from '../../support/slow-finder.ts';

const drawn = (text) => unwrap(readGrid(english, text));
const anyPuzzle = puzzles({ maxSize: 8, maxWords: 80 });

function slowNumbers(lexicon, grid, minLength) {
  return [...new Set(slowPlacements(lexicon, grid, minLength).map(({ number }) => number))];
}

/** Checks that just these words were found, in order, each on a path that can be played. */
function expectWords(lexicon, grid, found, numbers) {
  expect(found.map(({ number }) => number)).toEqual(numbers);
  for (const { number, path } of found) {
    expect(checkPath(grid, path).ok).toBe(true);
    expect(lexicon.numberOf(tilesAlong(grid, path))).toBe(number);
  }
}

function listedPlacements(lexicon, grid, minLength) {
  const listed = [];
  const complete = forEachPlacement(lexicon, grid, minLength, (number, low, high) => {
    listed.push(`${number}: ${cellsIn({ low, high })}`);
  });
  expect(complete).toBe(true);
  return listed.sort();
}

function expectAgreement({ lexicon, grid, minLength }) {
  const placements = slowPlacements(lexicon, grid, minLength);
  const numbers = [...new Set(placements.map(({ number }) => number))];
  expectWords(lexicon, grid, findWords(lexicon, grid, minLength), numbers);
  expect(countWords(lexicon, grid, minLength)).toBe(numbers.length);
  expect(hasWord(lexicon, grid, minLength)).toBe(numbers.length > 0);
  expect(listedPlacements(lexicon, grid, minLength)).toEqual(
    placements.map(({ number, path }) => `${number}: ${path.toSorted((a, b) => a - b)}`).sort(),
  );
}

describe('the finder', () => {
  test('agrees with the slow one on any size, alphabet and used tiles', () => {
    fc.assert(fc.property(anyPuzzle, expectAgreement), { numRuns: 200 });
  });

  test('agrees with it on a grid so rich that it takes many batches', async () => {
    const grid = drawn('SERSPATG LINESERS TATRDEIL RESNITAS LIGDRMAN ESIETILD SRACSEPE STONERAT');
    expectAgreement({ lexicon: await loadLexicon(), grid, minLength: 1 });
  });

  test('uses no tile twice, wraps round no edge and skips used tiles', () => {
    const lexicon = Lexicon.fromWords(['cat', 'tat', 'ts', 'as']);
    const grid = drawn('CAT SXX XXX');
    const wordsOn = (on) => findWords(lexicon, on, 1).map(({ number }) => lexicon.words()[number]);
    expect(wordsOn(grid)).toEqual(['AS', 'CAT']);
    expect(wordsOn(useUp(grid, [0]))).toEqual(['AS']);
  });

  test('does not take a word from an earlier search as already counted', () => {
    const lexicon = Lexicon.fromWords(['cat', 'dog']);
    const [cat, dog] = [drawn('CAT XXX XXX'), drawn('DOG XXX XXX')];
    for (const searchesBetween of [253, 254, 255]) {
      expect(countWords(lexicon, cat, 1)).toBe(1);
      for (let search = 0; search < searchesBetween; search++) countWords(lexicon, dog, 1);
    }
    expect(countWords(lexicon, cat, 1)).toBe(1);
  });

  test('refuses a search from inside another, and works afterwards', () => {
    const lexicon = Lexicon.fromWords(['cat']);
    const grid = drawn('CAT XXX XXX');
    const searchAgain = () => hasWord(lexicon, grid, 1);
    expect(() => forEachPlacement(lexicon, grid, 1, searchAgain)).toThrow('from inside');
    expect(searchAgain()).toBe(true);
  });
});

describe('one letter repeated', () => {
  const runs = Lexicon.fromWords(range(64).map((index) => 'a'.repeat(index + 1)));
  const allA = drawn('A'.repeat(64));

  test('gives every word, up to one that fills the grid', () => {
    expect(countWords(runs, allA, 1)).toBe(64);
    expectWords(runs, allA, findWords(runs, allA, 1), range(64));
  });

  test('gives only the words that fit on one side of a wall', () => {
    const walled = useUp(allA, [24, 25, 26, 27, 28, 29, 30, 31]);
    expect(countWords(runs, walled, 1)).toBe(32);
  });

  test('knows that a path can end in only two of three dead ends', () => {
    const grid = drawn('AXXXXXAX XAAAAAXX XXAAAAXX XXAAAAXX XXAAAXXX XXXXXAXX XXXXXXAX XXXXXXXX');
    expect(grid.tiles.filter((tile) => tile === 0)).toHaveLength(20);
    expect(countWords(runs, grid, 1)).toBe(19);
  });

  test('has a word only if its last letter is there too', () => {
    const lexicon = Lexicon.fromWords([`${'a'.repeat(40)}b`]);
    expect(hasWord(lexicon, allA, 1)).toBe(false);
    expect(hasWord(lexicon, drawn(`${'A'.repeat(20)}B${'A'.repeat(43)}`), 1)).toBe(true);
  });

  test('has too many placements to list, which is reported', () => {
    expect(forEachPlacement(runs, allA, 64, () => undefined)).toBe(false);
  });
});

test('the word tracer agrees with the slow finder', () => {
  fc.assert(
    fc.property(anyPuzzle, ({ lexicon, grid, minLength }) => {
      const traced = [...new WordTracer(grid).words(lexicon.graph, minLength)];
      expectWords(lexicon, grid, traced, slowNumbers(lexicon, grid, minLength));
    }),
  );
});
