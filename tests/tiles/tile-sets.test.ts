import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TileSet } from '../../src/tiles/tile-set.ts';
import { readTileSet } from '../../src/tiles/tile-set-schema.ts';
import { tileSets } from '../../src/tiles/tile-sets.ts';

test.each([
  ['english', 26, 98, 187],
  ['french', 26, 100, 197],
  ['german', 29, 100, 202],
  ['spanish', 28, 98, 192],
  ['italian', 26, 118, 293],
  ['dutch', 26, 100, 230],
  ['swedish', 29, 98, 194],
  ['polish', 32, 98, 190],
])('%s has %i letters in order, on %i tiles worth %i points', (name, letters, tiles, points) => {
  const tileSet = tileSets.get(name);
  const faces = tileSet.letters.map(({ face }) => face);
  expect(faces).toHaveLength(letters);
  expect(faces).toEqual(faces.toSorted(new Intl.Collator(tileSet.language).compare));
  expect(tileSet.allTiles()).toHaveLength(tiles);
  expect(tileSet.totalPoints(tileSet.allTiles())).toBe(points);
  expect(readTileSet(tileSet).ok).toBe(true);
});

test.each([
  ['spanish', 'canción', 'CANCION'],
  ['spanish', 'an\u0303o', 'AÑO'],
  ['spanish', 'Churrillo', '[CH]U[RR]I[LL]O'],
  ['french', 'œuf', 'OEUF'],
  ['german', 'Größe', 'GRÖSSE'],
  ['dutch', 'ĳs', 'IJS'],
  ['swedish', 'idéår', 'IDEÅR'],
  ['swedish', 'webb', 'WEBB'],
  ['italian', 'jazz', 'JAZZ'],
  ['spanish', '[ch]ico', '[CH]ICO'],
  ['polish', 'żółw', 'ŻÓŁW'],
  ['english', 'żółw', 'ZOLW'],
])('%s reads %s as %s', (name, word, tiles) => {
  const tileSet = tileSets.get(name);
  expect(tileSet.writeTiles(tileSet.readWord(word))).toBe(tiles);
});

test.each([
  ['spanish', 'kilo'],
  ['polish', 'quiz'],
  ['english', 'cel·la'],
  ['english', '[CH]AT'],
  ['english', "cat's"],
  ['english', 'кот'],
])('%s cannot spell %s', (name, word) => {
  expect(tileSets.get(name).readWord(word)).toBeNull();
});

test('Turkish keeps its dotted and dotless I apart', () => {
  const letters = ['I', 'İ'].map((face) => ({ face, points: 1, count: 1 }));
  expect(new TileSet({ name: 'turkish', language: 'tr', letters }).readWord('ıi')).toEqual([0, 1]);
});

test('a word reads the same in either case, composed or not', () => {
  const word = fc.string({ unit: fc.constantFrom(...'achlrnñéåäöóżłßœ-') });
  fc.assert(
    fc.property(fc.constantFrom(...tileSets.values()), word, (tileSet, text) => {
      const tiles = tileSet.readWord(text);
      expect(tileSet.readWord(text.toUpperCase())).toEqual(tiles);
      expect(tileSet.readWord(text.normalize('NFD'))).toEqual(tiles);
    }),
  );
});
