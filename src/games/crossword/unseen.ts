// For a position that comes from outside, where the hidden tiles are whatever is left.

import { at, range } from '../../core/lists.ts';
import { type Refusal, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { BLANK, type CrosswordBoard, type RackTile } from './board.ts';

/** How many of each tile the set has besides these, blanks first. A count may fall below zero. */
function countsLeft(tileSet: TileSet, board: CrosswordBoard, held: readonly RackTile[]): number[] {
  const counts = [tileSet.blanks, ...tileSet.letters.map(({ count }) => count)];
  const take = (tile: RackTile) => (counts[tile - BLANK] = at(counts, tile - BLANK) - 1);
  for (const placed of board) if (placed) take(placed.blank ? BLANK : placed.tile);
  held.forEach(take);
  return counts;
}

/** The set's tiles that are neither on the board nor held, blanks first. */
export function tilesLeft(
  tileSet: TileSet,
  board: CrosswordBoard,
  held: readonly RackTile[],
): RackTile[] {
  return countsLeft(tileSet, board, held).flatMap((count, index) =>
    range(count).map(() => index + BLANK),
  );
}

/** Why the set cannot supply the board and these tiles, or null if it can. */
export function refuseSurplus(
  tileSet: TileSet,
  board: CrosswordBoard,
  held: readonly RackTile[],
): Refusal | null {
  const index = countsLeft(tileSet, board, held).findIndex((count) => count < 0);
  if (index < 0) return null;
  const { face, count } = tileSet.letters[index + BLANK] ?? {
    face: 'blank',
    count: tileSet.blanks,
  };
  const most = counted(count, `${face} tile`);
  return refuse('bad-position', `The ${tileSet.name} set has ${most}, and this needs more.`);
}
