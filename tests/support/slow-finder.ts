// The obvious way to find a grid's words, and random puzzles on which to compare the fast one.

import fc from 'fast-check';
import { range } from '../../src/core/lists.ts';
import { unwrap } from '../../src/core/result.ts';
import { neighbours } from '../../src/games/grid/grid.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { readTileSet } from '../../src/tiles/tile-set-schema.ts';

/** Every path of unused tiles that spells a word, looked for one word at a time. */
export function slowPlacements(lexicon, grid, minLength) {
  const pathsFrom = (path, candidates, letters) => {
    if (letters.length === 0) return [path];
    return candidates
      .filter((cell) => grid.tiles[cell] === letters[0] && !grid.used[cell] && !path.includes(cell))
      .flatMap((cell) => pathsFrom([...path, cell], neighbours(grid.size)[cell], letters.slice(1)));
  };
  const cells = range(grid.tiles.length);
  return range(lexicon.size).flatMap((number) => {
    const word = lexicon.wordNumbered(number);
    const paths = word.length < minLength ? [] : pathsFrom([], cells, word);
    return paths.map((path) => ({ number, path }));
  });
}

/** As many letters as a tile set can have, worth from 0 to 99 points. */
const widestTiles = unwrap(
  readTileSet({
    name: 'Widest',
    language: 'ru',
    letters: [...'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'].map((face, tile) => ({
      face,
      points: [1, 0, 3, 1, 2, 10, 1, 99][tile % 8],
      count: 1,
    })),
  }),
);

/** A grid, often part-played, and a list of words in the same few letters, so that they meet. */
export function puzzles({ maxSize, maxWords }) {
  const alphabets = fc.uniqueArray(fc.integer({ min: 0, max: 31 }), { minLength: 3, maxLength: 6 });
  return fc.tuple(fc.integer({ min: 3, max: maxSize }), alphabets).chain(([size, alphabet]) => {
    const letter = fc.noBias(fc.constantFrom(...alphabet));
    const word = fc
      .array(letter, { minLength: 1, maxLength: 6 })
      .map((tiles) => widestTiles.spell(tiles));
    const eachCell = (item) => fc.array(item, { minLength: size ** 2, maxLength: size ** 2 });
    const oneInFive = fc.noBias(fc.nat(4)).map((number) => number === 0);
    return fc.record({
      lexicon: fc.array(word, { maxLength: maxWords, size: 'max' }).map((words) =>
        Lexicon.fromWords(words, {
          tileSet: widestTiles,
          isFamiliar: (text) => words.indexOf(text) % 2 === 0,
        }),
      ),
      grid: fc.record({
        size: fc.constant(size),
        tiles: eachCell(letter),
        used: fc.oneof(eachCell(fc.constant(false)), eachCell(oneInFive)),
      }),
      minLength: fc.integer({ min: 1, max: 4 }),
    });
  });
}
