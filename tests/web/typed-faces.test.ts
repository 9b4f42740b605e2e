import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { EMPTY_BOARD } from '../../src/games/crossword/board.ts';
import { readStart } from '../../src/games/crossword/coordinates.ts';
import { readRackTiles, writeBoardTile } from '../../src/games/crossword/tile-text.ts';
import { readGrid } from '../../src/games/grid/grid.ts';
import { tileSets } from '../../src/tiles/tile-sets.ts';
import * as crosswordDraft from '../../src/web/games/crossword/draft.ts';
import { EMPTY_POSITION, setupOf, typeLetter } from '../../src/web/games/crossword/editor/edits.ts';
import { kindOf } from '../../src/web/games/crossword/kinds.ts';
import * as gridDraft from '../../src/web/games/grid/draft.ts';
import * as rackDraft from '../../src/web/rack/draft.ts';
import { catalanTileSet } from '../support/tile-sets.ts';

const swedish = tileSets.get('swedish');

/** Capitals need Shift, and so does the middle dot on a Spanish keyboard. */
const needsShift = (key) => key === '·' || key !== key.toLowerCase();

function createPieces(tileSet, rack) {
  return unwrap(readRackTiles(tileSet, rack)).map((tile) => ({
    tile,
    kind: kindOf(tileSet, tile),
  }));
}

function formatTiles(tileSet, tiles) {
  return tiles.map((tile) => writeBoardTile(tileSet, tile)).join('');
}

test.each([
  ['CEL·LA', 'cel·la', 'CE[L·L]A', catalanTileSet],
  ['CELL·LA?', 'cel·la', 'CE[L·L]A', catalanTileSet],
  ['CEL·LA?', 'cel·a', 'CE[L·L]A', catalanTileSet],
  ['CELA?', 'cel·la', 'CE[l·l]A', catalanTileSet],
  ['CEL·LA?', 'ceL·La', 'CE[l·l]A', catalanTileSet],
  ['QUEU', 'que', '[QU]E', catalanTileSet],
  ['QUEU', 'qe', '[QU]E', catalanTileSet],
  ['ANNY', 'any', 'A[NY]', catalanTileSet],
  ['EBB?', 'webb', 'wEBB', swedish],
])('in a crossword with the rack %s, the keys %s place %s', (rack, keys, expected, tileSet) => {
  const materials = { tileSet, board: EMPTY_BOARD, rack: createPieces(tileSet, rack) };
  const draft = Array.from(keys).reduce(
    (previous, key) => crosswordDraft.typeInto(materials, previous, key, needsShift(key)),
    { laid: [], cursor: readStart('8H') },
  );
  expect(draft.stray).toBeUndefined();
  expect(formatTiles(tileSet, crosswordDraft.placementOf(draft))).toBe(expected);
});

test.each([
  ['quel·la', '[QU]E[L·L]A', catalanTileSet],
  ['ESl·l', 'es[L·L]', catalanTileSet],
  ['webb', 'wEBB', swedish],
])('in the editor, the keys %s place %s', (keys, expected, tileSet) => {
  const { position } = Array.from(keys).reduce(
    (setup, key) => unwrap(typeLetter(tileSet, setup, key, needsShift(key))),
    setupOf(EMPTY_POSITION),
  );
  expect(formatTiles(tileSet, position.board.filter(Boolean))).toBe(expected);
});

test.each([
  ['CEL·LA', 'cel·la'],
  ['CELL·LA', 'cel·la'],
  ['QUE', 'que'],
])('from the hand %s, no key of %s is refused', (rack, keys) => {
  const hand = createPieces(catalanTileSet, rack);
  const materials = { tileSet: catalanTileSet, hand, line: rackDraft.LOOSE_LINE };
  let draft = rackDraft.NO_DRAFT;
  for (const key of keys) {
    draft = rackDraft.typeInto(materials, draft, key);
    expect(!draft.stray || rackDraft.isPartOfTile(hand, draft), key).toBe(true);
  }
  expect(draft.laid.map(({ piece }) => piece.kind.face).join('')).toBe(keys.toUpperCase());
});

test.each([
  ['cel·la', [0, 1, 2, 5], []],
  ['que', [3, 1], []],
  ['ce·', [0, 1], ['·']],
])('on a grid, the keys %s select %j and refuse %j', (keys, expectedPath, expectedRefusedKeys) => {
  const grid = unwrap(readGrid(catalanTileSet, 'CEL·L/QULA/SSS'));
  const refusedKeys = [];
  let draft = gridDraft.NO_DRAFT;
  for (const key of keys) {
    draft = gridDraft.typeInto(catalanTileSet, grid, draft, key);
    if (draft.stray && !gridDraft.isTypingFace(catalanTileSet, grid, draft)) refusedKeys.push(key);
  }
  expect([draft.path, refusedKeys]).toEqual([expectedPath, expectedRefusedKeys]);
});
