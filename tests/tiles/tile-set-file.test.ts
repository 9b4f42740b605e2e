import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { MAX_TILE_SET_BYTES, readTileSetFile } from '../../src/tiles/tile-set-file.ts';
import { english, tileSets } from '../../src/tiles/tile-sets.ts';

const read = (file) => unwrap(readTileSetFile(file, 'mine'));
const tableOf = (letters) =>
  letters.map(({ face, points, count }) => `${face},${points},${count}`).join('\n');

const letters = [
  { face: 'A', points: 1, count: 9 },
  { face: 'CH', points: 5, count: 1 },
  { face: 'Ñ', points: 8, count: 2 },
];

test.each([
  ['JSON', JSON.stringify({ letters })],
  ['a JSON array with a blank', JSON.stringify([...letters, { face: '?', points: 0, count: 2 }])],
  ['CSV in any order and case', 'ñ,8,2\r\n"a","1","9"\r\nch, 5, 1\r\n'],
  ['Latin-1', Buffer.from('A;1;9\nCH;5;1\nÑ;8;2', 'latin1')],
  ['typed lines', '# mine\nA 1×9\nCH: 5 x1\n\nÑ  8  2\nblank 0 2'],
  ['a header', 'Number of tiles\tLetter\tPoints\n9\tA\t1\n1\tCH\t5\n2\tÑ\t8\n2\t\t0'],
  ['a spreadsheet', 'My tiles,,\nTile,Value,Qty\nA,1,9\nCH,5,1\nÑ,8,2\n?,0,2\nTotal,,14'],
  ['Markdown', '| A | 1 | 9 |\n| CH | 5 | 1 |\n| Ñ | 8 | 2 |\n| | 0 | 2 |'],
])('reads %s', (_, file) => {
  expect(read(file)).toMatchObject({ name: 'mine', language: 'und', letters });
});

test.each([
  'Letter,Count,Total points,Points\nB,2,6,3',
  'Number,Letter,Points,Count\n1,B,3,2',
  'Tile no,Letter,Points,Count\n1,B,3,2',
  'Letter,Points,Frequency %,Count\nB,3,7,2',
  'letter count points\nB,2,3',
  'My club tiles\nB: 3, 2',
])('only a column with the exact name is taken from %j', (file) => {
  expect(read(file).letters).toEqual([{ face: 'B', points: 3, count: 2 }]);
});

test.each([
  ['A,1,9', 0],
  ['?,0,3\nA,1,9', 3],
  ['Letter,Count,Points\nBlank,3,-\nA,9,1\nTotal,12,', 3],
  ['A,1,9\n,0,3', 3],
  ['[{"face":"A","points":1,"count":9},{"face":"?","points":0,"count":3}]', 3],
  ['{"letters":[{"face":"A","points":1,"count":9}],"blanks":3}', 3],
])('the blanks of %j are kept, but are not among its tiles', (file, blanks) => {
  const tileSet = read(file);
  expect(tileSet.blanks).toBe(blanks);
  expect(tileSet.allTiles()).toHaveLength(9);
});

test('a standard set keeps its two blanks when it is stored', () => {
  expect(read(JSON.stringify(english)).blanks).toBe(2);
});

test('a file may give the name and the language', () => {
  const json = JSON.stringify({ name: 'club', language: 'gl', letters });
  expect(read(json)).toMatchObject({ name: 'club', language: 'gl' });
  expect(read(`language: gl\n${tableOf(letters)}`).language).toBe('gl');
});

test('the English alphabet is English, whatever its points and order', () => {
  const tileSet = read(tableOf(english.letters.map((each) => ({ ...each, points: 2 })).reverse()));
  expect(tileSet.language).toBe('en');
  expect(tileSet.sharesAlphabetWith(english)).toBe(true);
});

test.each([...tileSets.values()])('a table of the $name set is that set', (tileSet) => {
  const { language, letters: inOrder } = tileSet;
  expect(read(tableOf(inOrder.toReversed()))).toMatchObject({ language, letters: inOrder });
});

test.each([
  ['A,one,9\nB,3,2', /Line 1, "A,one,9", needs whole numbers/],
  ['A,1,9\n\nB,3', /Line 3, "B,3", is not a letter, its points and its count/],
  ['A,1,9\nB2,3,2', /Line 2: The face "B2"/],
  ['A,1,9\nB,300,2', /Line 2: A tile's points/],
  ['letter,points,count\nA,1,9\n,3,2', /Line 3, ",3,2", has no letter/],
  ['A,1,9\na,1,9', /A is listed twice/],
  ['A,9,1\nB,2,3\nE,12,1', /counts seem to come before the points/],
  ['A,1,300\nB,1,201', /at most 500 tiles/],
  ['A,1,499\n?,0,2', /at most 500 tiles/],
  ['A,1,9\n?,2,0', /blank's points must be 0/],
  ['Letter,No.,Pts\nA,9,1', /no column named "count" \(or quantity/],
  ['Buchstabe;Anzahl;Punkte\nA;3;1', /no column named "letter".*letter, points and count/],
  ['Letter,Count,Points,,Letter,Count,Points\nA,9,1,,N,6,1', /more than one "letter" column/],
  ['[{"letter": "A", "points": 1, "count": 9}]', /Write it as .*"face": "A"/],
  ['{"letters": [', /not valid JSON/],
  ['{"name": "club"}', /"letters" is missing/],
  ['', /lists no tiles/],
])('%j is refused with its cause', (file, cause) => {
  expect(readTileSetFile(file, 'mine')).toMatchObject({
    code: 'bad-tile-set',
    message: expect.stringMatching(cause),
  });
});

test('a file past the limit is refused', () => {
  const file = new Uint8Array(MAX_TILE_SET_BYTES + 1);
  expect(readTileSetFile(file, 'mine')).toMatchObject({ code: 'over-limit' });
});

test.each(['ßß', 'ǰ'])('refuses %s, which is not one to three letters in capitals', (face) => {
  expect(readTileSetFile(`${face},1,9`, 'mine').message).toMatch(/not one to three letters/);
});

test('takes a language in any case, numbers in quotes, and null for what is left out', () => {
  const quoted = [{ face: 'A', points: '1', count: '9' }];
  const json = JSON.stringify({ name: null, language: 'PT-br', letters: quoted, blanks: null });
  expect(read(json)).toEqual(read('Language: pt-br\nA,1,9'));
  expect(read(json)).toMatchObject({ language: 'pt-BR', letters: [letters[0]] });
});

test('refuses JSON behind a comment as JSON', () => {
  expect(readTileSetFile(`// mine\n${JSON.stringify(letters)}`, 'mine').message).toMatch(/JSON/);
});
