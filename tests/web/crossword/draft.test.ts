import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { EMPTY_BOARD, withPlacement } from '../../../src/games/crossword/board.ts';
import { readStart, squareName } from '../../../src/games/crossword/coordinates.ts';
import { readRackTiles, writeBoardTile } from '../../../src/games/crossword/tile-text.ts';
import { english, tileSets } from '../../../src/tiles/tile-sets.ts';
import {
  draftOf,
  placementOf,
  stepBack,
  typeInto,
} from '../../../src/web/games/crossword/draft.ts';
import { kindOf } from '../../../src/web/games/crossword/kinds.ts';

function materialsOf(letters, tileSet = english, board = EMPTY_BOARD) {
  const tiles = unwrap(readRackTiles(tileSet, letters));
  return { tileSet, board, rack: tiles.map((tile) => ({ tile, kind: kindOf(tileSet, tile) })) };
}

/** A capital is typed with Shift. */
function typed(materials, start, keys) {
  const type = (draft, key) => typeInto(materials, draft, key, key !== key.toLowerCase());
  return [...keys].reduce(type, { laid: [], cursor: readStart(start) ?? undefined });
}

function written({ tileSet }, draft) {
  const write = (tile) => `${squareName(tile.square)}:${writeBoardTile(tileSet, tile)}`;
  return placementOf(draft).map(write).join(' ');
}

test('a letter takes its own tile, and a blank where there is none or with Shift', () => {
  const materials = materialsOf('CAT??');
  expect(written(materials, typed(materials, '8H', 'cat'))).toBe('H8:C I8:A J8:T');
  expect(written(materials, typed(materials, 'H8', 'Coat'))).toBe('H8:c H9:o H10:A H11:T');
});

test('a word through other tiles may be typed whole, or by its new tiles alone', () => {
  const first = materialsOf('AR');
  const board = withPlacement(EMPTY_BOARD, placementOf(typed(first, '8H', 'ar')));
  const materials = materialsOf('CES', english, board);
  for (const keys of ['cares', 'ces']) {
    expect(written(materials, typed(materials, '8G', keys))).toBe('G8:C J8:E K8:S');
  }
});

test.each([
  ['CHO[CH]', 'cho', 'H8:[CH] I8:O'],
  ['[CH]O', 'cho', 'H8:[CH] I8:O'],
  ['[CH]O?', 'cho', 'H8:[CH] I8:O'],
  ['CO?', 'cho', 'H8:[ch] I8:O'],
])('with %s, typing %s makes one tile of CH', (letters, keys, laid) => {
  const materials = materialsOf(letters, tileSets.get('spanish'));
  expect(written(materials, typed(materials, '8H', keys))).toBe(laid);
});

test.each([
  ['', 'CAT', 'c', /Choose a square/],
  ['8H', 'CAT', 'cot', /no O/],
  ['8H', 'CAT', 'catt', /no other T/],
  ['8N', 'CAT', 'cat', /no room/],
  ['8H', 'CAT', 'cж', /No tile is "ж"/],
])('at "%s" with %s, %s is refused, and stays so', (start, letters, keys, message) => {
  expect(typed(materialsOf(letters), start, `${keys}a`).stray.message).toMatch(message);
});

test('each Backspace takes back one tile, and typing it again restores the draft', () => {
  const materials = materialsOf('RETAINS');
  fc.assert(
    fc.property(fc.shuffledSubarray([...'retains'], { minLength: 2 }), (keys) => {
      const whole = typed(materials, 'C3', keys);
      const shorter = stepBack(stepBack(whole));
      expect(shorter.laid).toHaveLength(keys.length - 2);
      const again = keys.slice(-2).reduce((draft, key) => typeInto(materials, draft, key), shorter);
      expect(placementOf(again)).toEqual(placementOf(whole));
      expect(placementOf(draftOf(materials.rack, placementOf(whole)))).toEqual(placementOf(whole));
    }),
  );
});
