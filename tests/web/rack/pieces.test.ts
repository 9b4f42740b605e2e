import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tilesOf } from '../../../src/web/rack/draft.ts';
import { movedTo, piecesFor } from '../../../src/web/rack/pieces.ts';

const pieceOf = (tile) => ({ tile });
const hands = fc.array(fc.nat(4), { maxLength: 12 });

test('a changed hand has just its tiles, the old in their order and the new after them', () => {
  fc.assert(
    fc.property(hands, hands, (earlier, hand) => {
      const before = earlier.map(pieceOf);
      const after = piecesFor(hand, before, before.slice(0, 2), pieceOf);
      expect(tilesOf(after).sort()).toEqual(hand.toSorted());
      const places = after.map((piece) => before.indexOf(piece));
      const kept = places.filter((place) => place >= 0).sort((a, b) => a - b);
      expect(places.slice(0, kept.length)).toEqual(kept);
      const gone = tilesOf(before.filter((piece) => !after.includes(piece)));
      expect(after.slice(kept.length).filter(({ tile }) => gone.includes(tile))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('of two twins, the one that was played is the one that goes', () => {
  const before = [1, 2, 1].map(pieceOf);
  expect(tilesOf(piecesFor([1, 2], before, [before[0]], pieceOf))).toEqual([2, 1]);
  expect(tilesOf(piecesFor([1, 2], before, [before[2]], pieceOf))).toEqual([1, 2]);
});

test('a moved piece lands on the place that it was dropped on, from either side', () => {
  const row = [0, 1, 2, 3].map(pieceOf);
  expect(tilesOf(movedTo(row, row[0], 2))).toEqual([1, 2, 0, 3]);
  expect(tilesOf(movedTo(row, row[3], 1))).toEqual([0, 3, 1, 2]);
  expect(tilesOf(movedTo(row, row[1], 4))).toEqual([0, 2, 3, 1]);
});
