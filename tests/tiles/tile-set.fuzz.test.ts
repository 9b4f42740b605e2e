import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { readTileSetFile } from '../../src/tiles/tile-set-file.ts';
import { readTileSet } from '../../src/tiles/tile-set-schema.ts';
import { damagedBytes, damagedJson, damagedText, fuzz } from '../support/fuzz.ts';
import { playWith } from '../support/use-lexicon.ts';

const letters = ['A', 'CH', 'I', 'Ñ'].map((face, points) => ({ face, points, count: 9 }));
const SETS = [{ name: 'club', language: 'tr', blanks: 2, letters }, letters];
const TABLES = [
  'My tiles\nlanguage: es\nTile;Value;Qty\nA;1;9\nCH;5;8\nÑ;8;7\n?;0;2\nTotal;;26\n',
  '# mine\nA 1×9\nCH: 5 x8\nI  1  9\nblank 0 2',
  '| A | 1 | 9 |\n| I | 1 | 9 |\n| | 0 | 2 |',
];

let accepted = 0;

/** A set that was accepted can be stored, have its tiles written, and be played with. */
function used(result) {
  if (!result.ok) return result;
  const tileSet = result.value;
  expect(unwrap(readTileSet(JSON.parse(JSON.stringify(tileSet))))).toEqual(tileSet);
  const tiles = [...tileSet.letters.keys()];
  expect(unwrap(tileSet.readTiles(tileSet.writeTiles(tiles)))).toEqual(tiles);
  const pairs = tiles.flatMap((first) => tiles.map((second) => tileSet.spell([first, second])));
  playWith(Lexicon.fromWords(pairs, { tileSet }), accepted++);
  return result;
}

const readFile = (file) => used(readTileSetFile(file, 'mine'));

test('a damaged file', async () => {
  await fuzz(damagedText([...TABLES, JSON.stringify(SETS[0])]), 120, readFile);
  await fuzz(damagedBytes(TABLES.map((table) => Buffer.from(table))), 40, readFile);
  await fuzz(damagedJson(SETS), 80, (json) => readFile(JSON.stringify(json)));
});

test('faces whose case or accents are out of the ordinary', async () => {
  const letter = fc.constantFrom(...'aiIİıßẞŉǰΐάΆςǆǅﬁﬃÆĳŁéªʼ字ｱ𐐨가');
  const face = fc.string({ unit: letter, minLength: 1, maxLength: 3 });
  const sets = fc.record({
    name: fc.constant('odd'),
    language: fc.constantFrom('en', 'tr', 'el', 'lt'),
    letters: fc.array(fc.record({ face, points: fc.nat(2), count: fc.nat(30) }), { maxLength: 4 }),
  });
  await fuzz(sets, 80, (data) => used(readTileSet(data)));
});
