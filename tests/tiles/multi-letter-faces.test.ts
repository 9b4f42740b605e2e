import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { readCgp, writeCgp } from '../../src/games/crossword/cgp.ts';
import { readGcg } from '../../src/games/crossword/gcg/read.ts';
import { writeGcg } from '../../src/games/crossword/gcg/write.ts';
import { joinWord, splitWord } from '../../src/games/crossword/tile-text.ts';
import { readGrid, writeGrid } from '../../src/games/grid/grid.ts';
import { lastState } from '../../src/play/replay.ts';
import { tileSets } from '../../src/tiles/tile-sets.ts';
import { jsonLines, newUser } from '../support/command-line.ts';
import { tileSetOf } from '../support/games.ts';
import { CATALAN_FILE, CATALAN_WORDS, catalanTileSet } from '../support/tile-sets.ts';

const CATALAN_FLAGS = '--tiles catalan --words words.txt';

function createCatalanUser() {
  const user = newUser();
  user.write('catalan', CATALAN_FILE);
  user.write('words.txt', CATALAN_WORDS.replaceAll(' ', '\n'));
  return user;
}

test.each(['cel·la', 'CEL·LA', 'ceŀla', 'cel•la', 'CE[L·L]A', 'cél·la'])(
  'readWord reads %s with one L·L tile',
  (word) => {
    expect(catalanTileSet.writeTiles(catalanTileSet.readWord(word))).toBe('CE[L·L]A');
  },
);

test.each(['cel·', 'ce·la', 'qe', 'ya', '[S]AL'])('readWord refuses %s', (word) => {
  expect(catalanTileSet.readWord(word)).toBeNull();
});

test.each([
  [catalanTileSet, 'EL·LLNNYQUU', 'E[L·L]LN[NY][QU]U'],
  [catalanTileSet, 'l·l [qu] ny', '[L·L][QU][NY]'],
  [tileSets.get('spanish'), 'CHLL[RR]', 'CHLL[RR]'],
])('readTiles joins only unambiguous faces (%#)', (tileSet, text, expectedText) => {
  expect(tileSet.writeTiles(unwrap(tileSet.readTiles(text)))).toBe(expectedText);
});

test.each([
  ['Catalan', catalanTileSet],
  ['pinyin', tileSetOf('A AN ANG G H N SH')],
  ['Hangul jamo', tileSetOf('\u1100 \u1161 \u11BC')],
])('%s tiles round-trip through normalized text, on a rack and in a word', (_, tileSet) => {
  fc.assert(
    fc.property(fc.array(fc.nat(tileSet.letters.length - 1)), (tiles) => {
      expect(unwrap(tileSet.readTiles(tileSet.writeTiles(tiles).normalize()))).toEqual(tiles);
      const faces = tiles.map((tile) => tileSet.writeTiles([tile]));
      const pieces = splitWord(tileSet, joinWord(tileSet, faces).normalize());
      expect(pieces.flatMap((piece) => unwrap(tileSet.readTiles(piece)))).toEqual(tiles);
    }),
  );
});

test('a part-played grid may have faces without brackets', () => {
  const grid = unwrap(readGrid(catalanTileSet, 'QUE./L·LA./NY.S'));
  expect(writeGrid(catalanTileSet, grid)).toBe('[QU]E./[L·L]A./[NY].S');
});

test.each(['[qu]E[L·L]12', 'quEL·L12'])('CGP reads the row %s', (row) => {
  const formatPosition = (text, rack) => `${text}${'/15'.repeat(14)} ${rack}/ 0/0 0`;
  const position = unwrap(readCgp(catalanTileSet, formatPosition(row, 'ANY?')));
  expect(writeCgp(catalanTileSet, position)).toContain(formatPosition('[qu]E[L·L]12', 'A[NY]?'));
});

test('GCG round-trips faces that are written without brackets', () => {
  const file = [
    '#player1 ash Ash',
    '#player2 elm Elm',
    '>ash: ACEL·LNYS 8H CEL·LA +28 28',
    '>elm: ?EQUS K8 .nyS +2 2',
    '>ash: NYQUL·L -QUL·L +0 28',
  ].join('\n');
  const { played, warnings } = unwrap(readGcg(file, catalanTileSet));
  expect(warnings).toEqual([]);
  expect(played.game.scores(lastState(played))).toEqual([28, 2]);
  const exported = writeGcg(played);
  expect(exported).toContain('8H CE[L·L]A +28 28');
  expect(unwrap(readGcg(exported, catalanTileSet)).played.record.moves).toEqual(
    played.record.moves,
  );
});

test('the command line imports, allows and solves words with L·L', () => {
  const user = createCatalanUser();
  user.write('bracketed.txt', '[QU]E\nCE[L·L]A\nA[NY]\n');
  expect(user.output('words export --tiles catalan --words bracketed.txt')).toBe(
    'ANY\nCEL·LA\nQUE\n',
  );
  const [{ best }] = jsonLines(user.output(`solve rack acel·l --json ${CATALAN_FLAGS}`));
  expect(best).toMatchObject({ word: 'CEL·LA', score: 14 });
  user.output('words allow nul·la --tiles catalan');
  expect(user.output(`words check nul·la ${CATALAN_FLAGS}`)).toContain('NUL·LA is a word');
});

test('the terminal plays and resumes a game with L·L', () => {
  const user = createCatalanUser();
  const output = user.output(`play grid --board CEL·L/QUSA/ANYS ${CATALAN_FLAGS}`, 'cel·la\n');
  expect(output).toMatch(/CEL·LA scores 56/);
  expect(user.output('play grid --resume', '/finish\n')).toContain('Final score: 56');
});
