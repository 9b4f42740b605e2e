import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { readTileSetFile } from '../../src/tiles/tile-set-file.ts';
import { removeBlankOnlyLetters, tileSets } from '../../src/tiles/tile-sets.ts';
import { catalanTileSet } from '../support/tile-sets.ts';

const parseTileSet = (file, name = 'test') => unwrap(readTileSetFile(file, name));
const formatLines = (letters, formatLetter) => letters.map(formatLetter).join('\n');
const bracketFace = (face) => (face.length > 1 ? `[${face}]` : face);

const FORMATTERS = {
  Macondo: ({ letters, blanks }) =>
    `?,${blanks},0,0\n${formatLines(letters, ({ face, points, count }) => `${bracketFace(face)},${count},${points},0`)}`,
  MAGPIE: ({ letters, blanks }) =>
    `?,?,${blanks},0,0\n${formatLines(letters, ({ face, points, count }) => `${face},${face.toLowerCase()},${count},${points},1`)}`,
  'MAGPIE with full-width forms': ({ letters, blanks }) =>
    `?,?,${blanks},0,0,？,？\r\n${formatLines(letters, ({ face, points, count }) => `${face},${face.toLowerCase()},${count},${points},0,Ｘ,ｘ\r`)}\n`,
  Quackle: ({ letters, blanks }) =>
    `# An alphabet\n${formatLines(letters, ({ face, points, count }) => `${face}\t${face.toLowerCase()}\t${points}\t${count}\t0`)}\nblank\t0\t${blanks}\n`,
  'Quackle with delimited faces': ({ letters, blanks }) =>
    `blank 0 ${blanks}\n#char\tblank\tscore\tcount\tvowel\n${formatLines(letters, ({ face, points, count }) => `|${face}|\t[${face}] ${points}\t${count} 1`)}\n# Total count: 100`,
};

function createLetters(faces) {
  return faces.split(' ').map((face) => ({ face, points: 1, count: 3 }));
}

describe.each(Object.entries(FORMATTERS))('%s', (_, formatTileSet) => {
  test.each([...tileSets.values(), catalanTileSet])('round-trips the $name set', (tileSet) => {
    const shuffled = { ...tileSet, letters: tileSet.letters.toReversed() };
    const file = new TextEncoder().encode(formatTileSet(shuffled));
    expect(parseTileSet(file, tileSet.name)).toEqual(tileSet);
  });

  test('refuses 33 letters, naming the limit and the count', () => {
    const letters = createLetters(Array.from('АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ').join(' '));
    expect(readTileSetFile(formatTileSet({ letters, blanks: 2 }), 'test').message).toMatch(
      /at most 32 letters, and this has 33/,
    );
  });
});

test.each([
  ['ca', 'A L L·L'],
  ['tr', 'G Ğ I İ'],
  ['nb', 'A Z Æ Ø Å'],
  ['sl', 'C Č Š Ž'],
  ['el', 'Α Σ Ω'],
  ['ru', 'А Ъ Ы Э'],
  ['tyv', 'А Ң Ө Ү Ъ Ы Э'],
  ['und', 'ㄅ ㄇ'],
  ['en', 'A B'],
])('infers the language %s from %s, and sorts by it', (language, faces) => {
  const letters = createLetters(faces);
  const file = FORMATTERS.Quackle({ letters: letters.toReversed(), blanks: 0 });
  expect(parseTileSet(file)).toMatchObject({ language, letters });
});

test('a language line overrides the inferred language', () => {
  const file = FORMATTERS.Quackle({ letters: createLetters('Æ Ø Å'), blanks: 0 });
  expect(parseTileSet(`# language: da\n${file}`).language).toBe('da');
});

test('a variant of a standard set has its language', () => {
  const french = tileSets.get('french').letters.with(1, { face: 'B', points: 4, count: 4 });
  expect(parseTileSet(FORMATTERS.MAGPIE({ letters: french, blanks: 4 })).language).toBe('fr');
  const swedish = [...tileSets.get('swedish').letters, { face: 'Ü', points: 0, count: 0 }];
  expect(parseTileSet(FORMATTERS.Quackle({ letters: swedish, blanks: 2 })).language).toBe('sv');
});

test.each(['swedish', 'italian'])('a table of the dealt %s letters has that language', (name) => {
  const tileSet = removeBlankOnlyLetters(tileSets.get(name));
  const file = formatLines(tileSet.letters, (letter) => Object.values(letter).join());
  expect(parseTileSet(`${file}\n?,0,2`, name)).toEqual(tileSet);
});

test.each([
  ['decimal points', '?,2.0,0.0,0.0\nA,9.0,1.0,1.0'],
  ['semicolons', '?;?;2;0;0\nA;a;9;1;1'],
  ['quotes', '"A"\t"a"\t"1"\t"9"\t"1"\n"blank"\t"0"\t"2"'],
  ['commas', 'A,a,1,9,1\nblank,0,2,,'],
  ['decimal commas in three columns', 'A;1;9,0\n?;0;2,0'],
])('reads a file that a spreadsheet saved with %s', (_, file) => {
  expect(parseTileSet(file)).toMatchObject({
    letters: [{ face: 'A', points: 1, count: 9 }],
    blanks: 2,
  });
});

test("Macondo's vowel column may hold any number", () => {
  expect(parseTileSet('?,2,0,0\nÇ,1,10,10').letters).toEqual([{ face: 'Ç', points: 10, count: 1 }]);
});

test.each([
  '[CH],5,1\nA,1,9',
  '[{"face":"[CH]","points":5,"count":1},{"face":"A","points":1,"count":9}]',
])('removes the brackets of a face in %j', (file) => {
  expect(parseTileSet(file).alphabet).toBe('A,CH');
});

test.each([
  ['?,2,0,0\nA,9,1,1\nB,2,3', /Line 3, "B,2,3", does not have the columns of Macondo's format/],
  ['?,?,2,0,0\nA,9,1,1', /Line 2, .* columns of MAGPIE's format/],
  ['A a 1 9 1\nB b 3 2', /Line 2, .* columns of Quackle's format/],
  ['?,2,0,0\n[10],2,3,0', /Line 2: The face "10"/],
  ['?,?,2,5,0\nA,a,9,1,1', /blank's points must be 0/],
  ['A,9,1,1\nB,2,3,0', /Line 1, .* is not a letter, its points and its count/],
  ['A,a,9,1,1\nB,b,2,3,0', /Line 1, .* is not a letter, its points and its count/],
  ['?,0,0,0\nA,1,9,9', /counts seem to come before the points/],
  ['?\tmany\t0\t0\nA\t9\t1\t1', /Line 1, "\? many 0 0", needs whole numbers/],
  ['A,1,9\nL·,10,1', /Line 2: The face "L·"/],
])('refuses %j with its cause', (file, expectedMessage) => {
  expect(readTileSetFile(file, 'test').message).toMatch(expectedMessage);
});
