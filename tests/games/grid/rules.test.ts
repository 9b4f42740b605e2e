import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { gridGame } from '../../../src/games/grid/game.ts';
import { readGrid, useUp, writeGrid } from '../../../src/games/grid/grid.ts';
import { scoreOf } from '../../../src/games/grid/scoring.ts';
import { chooseCell } from '../../../src/games/grid/selection.ts';
import { Session } from '../../../src/play/session.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { lexiconOf, play, refusal, start, tileSetOf } from '../../support/games.ts';

const board = `
  CARE
  VVVV
  CARE
  VDOG`;
const lexicon = lexiconOf('a care dog');
const grid = unwrap(readGrid(english, board));

describe('selecting', () => {
  test('starts anywhere, and goes on by an edge or a corner', () => {
    expect(unwrap(chooseCell(grid, [], 9))).toEqual([9]);
    const allowed = [...grid.tiles.keys()].filter(
      (cell) => cell !== 4 && chooseCell(grid, [4], cell).ok,
    );
    expect(allowed).toEqual([0, 1, 5, 8, 9]);
  });

  test('takes back only the last tile', () => {
    expect(unwrap(chooseCell(grid, [0, 1], 1))).toEqual([0]);
    expect(chooseCell(grid, [0, 1], 0)).toMatchObject(refusal('already-selected'));
  });

  test('says why a tile is ignored', () => {
    expect(chooseCell(grid, [3], 4)).toMatchObject(refusal('not-touching'));
    expect(chooseCell(useUp(grid, [1]), [0], 1)).toMatchObject(refusal('tile-used'));
    expect(chooseCell(grid, [], 16)).toMatchObject(refusal('no-such-square'));
  });
});

describe('playing', () => {
  const dealt = start(gridGame, lexicon, { board });

  test('a word scores and uses up its tiles, and may be played again on others', () => {
    const once = play(dealt, 'play care a1 b1 c1 d1');
    expect(once.scores).toEqual([24]);
    expect(once.play('play a b1')).toMatchObject(refusal('tile-used'));
    expect(play(once, { kind: 'play', path: [8, 9, 10, 11] }).scores).toEqual([48]);
  });

  test.each([
    ['play car a1 b1 c1', 'unknown-word'],
    ['play care a1 b1 c1 d3', 'not-touching'],
    ['play dog a1 b1 c1', 'wrong-tiles'],
    ['play a e9', 'no-such-square'],
    ['care', 'bad-notation'],
    [{ kind: 'play', path: [] }, 'too-short'],
  ])('%j is refused as %s', (move, code) => {
    expect(dealt.play(move)).toMatchObject(refusal(code));
  });

  test('the game ends by itself when the unused tiles form no word', () => {
    const nearly = play(dealt, 'play care a1 b1 c1 d1', 'play dog b4 c4 d4');
    expect(nearly.isOver).toBe(false);
    const over = play(nearly, 'play a b3');
    expect([over.isOver, over.view(0).endings, over.scores]).toEqual([
      true,
      ['no-words-left'],
      [40],
    ]);
  });

  test('a word below the minimum length is refused, and keeps no game alive', () => {
    const strict = start(gridGame, lexicon, { board, minLength: 4 });
    expect(strict.play('play dog b4 c4 d4')).toMatchObject(refusal('too-short'));
    expect(start(gridGame, lexicon, { board, minLength: 5 }).isOver).toBe(true);
  });

  test('the player may finish early', () => {
    expect(play(dealt, 'finish').view(0).endings).toEqual(['finished']);
  });

  test('CH is a tile of its own, and is not made from C and H', () => {
    const spanish = lexiconOf('ocho', { tileSet: tileSetOf('C CH H O V') });
    const session = start(gridGame, spanish, { board: 'O[CH]O/CHO/VVV' });
    expect(play(session, 'play ocho a1 b1 c1').view(0).plays[0].score).toBe(9);
    expect(session.play('play ocho a1 a2 b2 c2').message).toMatch(/CH is a tile of its own/);
  });
});

test('the three scorings', () => {
  expect([scoreOf('length', 6, 4), scoreOf('letters', 6, 4)]).toEqual([24, 6]);
  const steps = [1, 4, 5, 6, 7, 8, 12].map((length) => scoreOf('steps', 99, length));
  expect(steps).toEqual([1, 1, 2, 3, 5, 11, 11]);
});

describe('a written grid', () => {
  test.each([
    'abcdefghi',
    'ABC/DEF/GHI',
    'abc def ghi',
    'a b c d e f g h i',
    'a b c / d e f / g h i',
    'abc\r\ndef\r\nghi\r\n',
    'a b c\nd e f\ng h i',
  ])('may be %j', (text) =>
    expect(writeGrid(english, unwrap(readGrid(english, text)))).toBe('ABC/DEF/GHI'),
  );

  test.each([
    ['abcdefgh', /has 8 tiles/],
    ['abcd', /has 4 tiles/],
    ['abcd/ef/ghi', /Row 1 .* 4 tiles/],
    ['abc.efgh', /has 8 tiles/],
    ['abc4efghi', /no "4"/],
  ])('may not be %j', (text, message) => expect(readGrid(english, text).message).toMatch(message));
});

test('a part-played grid is written with dots, and read back', () => {
  expect(writeGrid(english, useUp(grid, [0, 5]))).toBe('.ARE/V.VV/CARE/VDOG');
  expect(unwrap(readGrid(english, '.are v.vv care vdog')).used).toEqual(useUp(grid, [0, 5]).used);
});

test('a dealt grid is 6×6, and a given one is taken whatever the bag holds', () => {
  expect(start(gridGame, lexicon).view(0).grid.size).toBe(6);
  expect(start(gridGame, lexicon, { board: 'Z'.repeat(64) }).view(0).grid.size).toBe(8);
});

test.each([
  { size: 9 },
  { size: 2.5 },
  { minLength: 6 },
  { scoring: 'best' },
  { board, size: 5 },
  { colour: 'red' },
])('the options %j are refused', (options) =>
  expect(Session.start(gridGame, { lexicon, options })).toMatchObject(refusal('bad-options')),
);

test('a path longer than the grid is refused without being repeated', () => {
  const session = start(gridGame, lexiconOf('cat'), { board: 'CAT/DOG/STO' });
  const refused = session.play(`play cat ${'a1 '.repeat(1000)}`);
  expect(refused).toMatchObject(refusal('bad-notation'));
  expect(refused.message.length).toBeLessThan(200);
});
