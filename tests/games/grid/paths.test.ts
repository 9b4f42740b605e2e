import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { gridOf, readGrid, useUp } from '../../../src/games/grid/grid.ts';
import { findPaths, pathsSpelling } from '../../../src/games/grid/paths.ts';
import { checkPath } from '../../../src/games/grid/selection.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { refusal } from '../../support/games.ts';

const grid = unwrap(readGrid(english, 'TOT/VOV/SVV'));
const pathsOf = (word, on = grid) => findPaths(english, on, english.readWord(word));

test('finds the paths that trying every choice of cells finds', () => {
  const letter = fc.integer({ min: 0, max: 2 });
  const tiles = fc.array(letter, { minLength: 9, maxLength: 9 });
  const used = fc.array(fc.nat(8), { maxLength: 3 });
  fc.assert(
    fc.property(
      tiles,
      used,
      fc.array(letter, { minLength: 1, maxLength: 5 }),
      (tiles, used, word) => {
        const grid = useUp(unwrap(gridOf(tiles)), used);
        const cellsOf = (tile) => [...tiles.keys()].filter((cell) => tiles[cell] === tile);
        const choices = word.reduce(
          (paths, tile) => paths.flatMap((path) => cellsOf(tile).map((cell) => [...path, cell])),
          [[]],
        );
        expect([...pathsSpelling(grid, word)]).toEqual(
          choices.filter((path) => checkPath(grid, path).ok),
        );
      },
    ),
  );
});

test('paths over the same tiles are offered once', () => {
  expect(unwrap(pathsOf('tot'))).toEqual([
    [0, 1, 2],
    [0, 4, 2],
  ]);
});

test('says why a word has no path', () => {
  expect(pathsOf('toe')).toMatchObject({ code: 'not-on-grid', message: 'The grid has no E.' });
  expect(pathsOf('toss')).toMatchObject(refusal('not-on-grid'));
  expect(pathsOf('tots')).toMatchObject(refusal('not-touching'));
  expect(pathsOf('so', useUp(grid, [4]))).toMatchObject(refusal('tile-used'));
});

test('a grid of one letter does not hang it', () => {
  const vees = unwrap(readGrid(english, `${'V'.repeat(63)}A`));
  expect(pathsOf(`${'v'.repeat(30)}a`, vees).ok).toBe(true);
  expect(pathsOf('v'.repeat(64), vees).ok).toBe(false);
});
