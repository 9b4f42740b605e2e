import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { readGrid, tilesAlong } from '../../../src/games/grid/grid.ts';
import { checkPath } from '../../../src/games/grid/selection.ts';
import { TileSet } from '../../../src/tiles/tile-set.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { NO_DRAFT, stepBack, switchPath, typeInto } from '../../../src/web/games/grid/draft.ts';

const grid = unwrap(readGrid(english, 'TAC TVV VAT'));
const typed = (text, start = NO_DRAFT) =>
  [...text].reduce((draft, letter) => typeInto(english, grid, draft, letter), start);

test('keeps to the selected tiles, and moves only when the word needs it', () => {
  expect(typed('a', { path: [8] }).path).toEqual([8, 7]);
  expect(typed('ac', { path: [8] }).path).toEqual([0, 1, 2]);
});

test('switches through every path and back to the first', () => {
  const first = typed('cat');
  expect(switchPath(first).path).toEqual([2, 1, 3]);
  expect(switchPath(switchPath(first))).toEqual(first);
  expect(switchPath({ path: [4] }).path).toEqual([4]);
});

test('folds an accent, and refuses a letter of another alphabet', () => {
  expect(typed('cà').path).toEqual([2, 1]);
  expect(typed('cж').stray.refusal.message).toBe('No tiles spell "Ж".');
});

test('types a two-letter tile', () => {
  const letters = ['A', 'C', 'CH', 'H'].map((face) => ({ face, points: 1, count: 1 }));
  const tileSet = new TileSet({ name: 'test', language: 'es', letters });
  const withCh = unwrap(readGrid(tileSet, 'A[CH]A AAA AAA'));
  const draft = [...'ach'].reduce((so, letter) => typeInto(tileSet, withCh, so, letter), NO_DRAFT);
  expect(draft.path).toEqual([0, 1]);
});

test('always holds a legal path, and shows exactly what was typed', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...'CATVX</'), { maxLength: 12 }), (keys) => {
      let [draft, text] = [NO_DRAFT, ''];
      for (const key of keys) {
        if (key === '/') draft = switchPath(draft);
        else if (key === '<') [draft, text] = [stepBack(english, grid, draft), text.slice(0, -1)];
        else [draft, text] = [typed(key, draft), text + key];
        expect(checkPath(grid, draft.path).ok).toBe(true);
        expect(english.spell(tilesAlong(grid, draft.path)) + (draft.stray?.text ?? '')).toBe(text);
      }
    }),
  );
});
