import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { unknownWords } from '../../../src/games/crossword/board-words.ts';
import { readCgp, writeCgp } from '../../../src/games/crossword/cgp.ts';
import { readStart } from '../../../src/games/crossword/coordinates.ts';
import { english, tileSets } from '../../../src/tiles/tile-sets.ts';
import {
  EMPTY_POSITION,
  offBoard,
  rubOut,
  setupOf,
  typeLetter,
} from '../../../src/web/games/crossword/editor/edits.ts';
import { lexiconOf } from '../../support/games.ts';

const EMPTY = setupOf(EMPTY_POSITION);
/** With no coordinate, at the rack. */
const aimed = ({ position }, start = '') => ({ position, cursor: readStart(start) ?? undefined });
/** A capital is typed with Shift. */
const typeKey = (setup, key, tileSet = english) =>
  typeLetter(tileSet, setup, key, key !== key.toLowerCase());
const typed = (setup, keys, tileSet = english) =>
  [...keys].reduce((before, key) => unwrap(typeKey(before, key, tileSet)), setup);
const row = ({ position }, number, tileSet = english) =>
  writeCgp(tileSet, position).split('/')[number - 1];

test('letters run from the cursor, with Shift for a blank, or else go on the rack', () => {
  const setup = typed(aimed(typed(EMPTY, 'cAt')), 'Dog');
  expect(writeCgp(english, setup.position)).toContain('/7CaT5/15/15/15/15/15/15/15 DOG/ 0/0');
});

test('a tile that there is no room or no supply for is refused', () => {
  expect(typeKey(typed(aimed(EMPTY, '8N'), 'at'), 'e').message).toMatch(/no room/);
  expect(typeKey(typed(aimed(EMPTY), 'retains'), 'e').message).toMatch(/at most 7/);
  expect(typeKey(aimed(typed(EMPTY, 'q')), 'q').message).toMatch(/has 1 Q tile/);
  expect(typeKey(typed(EMPTY, 'AB'), 'C').message).toMatch(/has 2 blank tiles/);
  expect(typeKey(EMPTY, 'ж').message).toMatch(/No tile is/);
});

test('Backspace takes back what was typed, and then removes what was there', () => {
  const cat = typed(EMPTY, 'cat');
  expect(row(rubOut(typed(aimed(cat, '8I'), 'o')), 8)).toBe('7CAT5');
  expect(row(rubOut(aimed(cat, '8I')), 8)).toBe('7C1T5');
  expect(row(rubOut(rubOut(aimed(cat, '8K'))), 8)).toBe('7C7');
  expect(row(offBoard(aimed(cat, '8K')), 8)).toBe('7CAT5');
});

test('a C and an H make the Spanish CH', () => {
  const spanish = tileSets.get('spanish');
  expect(row(typed(EMPTY, 'ocho', spanish), 8, spanish)).toBe('7O[CH]O5');
});

test('whatever is typed, the position survives being written as CGP', () => {
  const step = fc.constantFrom(...'aqzQZ', 'Backspace', '8H', 'H8', '1N', 'O14', '');
  const take = (setup, key) => {
    if (key === 'Backspace') return rubOut(setup);
    return key.length === 1 ? (typeKey(setup, key).value ?? setup) : aimed(setup, key);
  };
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (keys) => {
      const { position } = keys.reduce(take, EMPTY);
      expect(unwrap(readCgp(english, writeCgp(english, position)))).toEqual(position);
    }),
  );
});

test('each line of tiles that is not a word is named by where it starts', () => {
  const lines = [
    ['8H', 'cat'],
    ['J8', 'tx'],
    ['1N', 'zq'],
    ['2A', 'e'],
  ];
  const { position } = lines.reduce((setup, [at, keys]) => typed(aimed(setup, at), keys), EMPTY);
  expect(unknownWords(lexiconOf('cat'), position.board)).toEqual(['1N ZQ', 'J8 TX']);
});
