import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { unwrap } from '../../../src/core/result.ts';
import { TileSet } from '../../../src/tiles/tile-set.ts';
import { pieceOn, slid, spanOf, stripLine } from '../../../src/web/games/strip/strip-line.ts';
import {
  isPartOfTile,
  LOOSE_LINE,
  NO_DRAFT,
  stepBack,
  typeInto,
} from '../../../src/web/rack/draft.ts';

const letters = ['A', 'C', 'CH', 'E', 'H', 'L', 'LL', 'O'].map((face) => ({
  face,
  points: 1,
  count: 2,
}));
const tileSet = new TileSet({ name: 'digraphs', language: 'es', letters });

function materialsOf(tiles, line = LOOSE_LINE) {
  const hand = unwrap(tileSet.readTiles(tiles)).map((tile) => ({ tile, kind: letters[tile] }));
  return { tileSet, hand, line };
}

/** `<` is Backspace. */
const typed = (materials, keys, start = NO_DRAFT) =>
  [...keys].reduce(
    (draft, key) => (key === '<' ? stepBack(materials, draft) : typeInto(materials, draft, key)),
    start,
  );

const drawn = (laid, length = laid.length) =>
  range(length)
    .map((square) => pieceOn(laid, square)?.kind.face ?? '-')
    .join(' ');

describe('typing', () => {
  test.each([
    ['O[CH]OCH', 'ocho', 'O CH O'],
    ['O[CH]O', 'ocho', 'O CH O'],
    ['[LL]ELA', 'ella', 'E LL A'],
    ['O[CH]O', 'och<', 'O'],
    ['OLE', 'olé', 'O L E'],
    ['ALE', 'axl<<l', 'A L'],
  ])('from %s, %s lays %s', (hand, keys, laid) => {
    const draft = typed(materialsOf(hand), keys);
    expect([drawn(draft.laid), draft.stray]).toEqual([laid, undefined]);
  });

  test.each([
    ['OCHO', 'och', 'H', 'Your hand has no CH.'],
    ['ALE', 'alae', 'AE', 'Your hand has too few of the letter A.'],
    ['ALE', 'aж', 'Ж', 'No tiles spell "Ж".'],
  ])('from %s, %s leaves %s over, and says why', (hand, keys, text, message) => {
    expect(typed(materialsOf(hand), keys).stray).toMatchObject({ text, refusal: { message } });
  });

  test('half of a two-letter tile is no mistake yet', () => {
    const materials = materialsOf('[CH]A');
    const isWaiting = (keys) => isPartOfTile(materials.hand, typed(materials, keys));
    expect(['c', 'h', 'chch', 'aa'].map(isWaiting)).toEqual([true, false, false, false]);
  });

  test('never uses a piece or a square twice, and Backspace undoes it all', () => {
    const keys = fc.array(fc.constantFrom(...'achelox<'), { maxLength: 12 });
    fc.assert(
      fc.property(keys, fc.nat(3), (pressed, cursor) => {
        const materials = materialsOf('AAC[CH]HL[LL]O', stripLine(4));
        const draft = typed(materials, pressed, { laid: [], cursor });
        const { length } = draft.laid;
        expect(new Set(draft.laid.map(({ piece }) => piece)).size).toBe(length);
        expect(range(4).filter((square) => pieceOn(draft.laid, square))).toHaveLength(length);
        expect(spanOf(draft.laid)).toHaveLength(length);
        expect(typed(materials, '<'.repeat(13), draft)).toEqual(NO_DRAFT);
      }),
      { seed: 1 },
    );
  });
});

describe('on a strip', () => {
  const materials = materialsOf('HALOEC', stripLine(5));
  const { line, hand } = materials;
  const { laid } = typed(materials, 'hal', { laid: [], cursor: 1 });

  test('a word that reaches the end shuffles left, until the strip is full', () => {
    expect(drawn(typed(materials, 'halo', { laid: [], cursor: 3 }).laid, 5)).toBe('- H A L O');
    expect(typed(materials, 'haloec').stray.refusal.message).toBe('The strip has only 5 squares.');
  });

  test('a tile put on another changes places with it', () => {
    expect(drawn(unwrap(line.put(laid, hand[0], 3)), 5)).toBe('- L A H -');
    expect(drawn(unwrap(line.put(laid, hand[3], 2)), 5)).toBe('- H O L -');
  });

  test('the next letter fills the square of one that was taken', () => {
    expect(drawn(typed(materials, 'eo', line.take(laid, hand[1])).laid, 5)).toBe('- H E L O');
  });

  test('a word slides as far as the ends', () => {
    const left = unwrap(slid(laid, -1, 5));
    expect(drawn(left, 5)).toBe('H A L - -');
    expect([slid(left, -1, 5).ok, slid(laid, 2, 5).ok, slid([], 1, 5).ok]).toEqual([
      false,
      false,
      false,
    ]);
  });
});

test('a loose line makes room for a tile, and closes up behind one', () => {
  const materials = materialsOf('HALO');
  const { laid } = typed(materials, 'hal');
  expect(drawn(unwrap(LOOSE_LINE.put(laid, materials.hand[3], 1)))).toBe('H O A L');
  expect(drawn(LOOSE_LINE.take(laid, materials.hand[0]).laid)).toBe('A L');
});
