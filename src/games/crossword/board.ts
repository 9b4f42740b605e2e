// Tiles on the board and on racks. All of it is plain data, which can be sent to a worker.

import { sum } from '../../core/lists.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { PREMIUMS, type Square } from './layout.ts';

/** A blank on a rack or in the bag, where it has no letter. */
export const BLANK = -1;

/** A letter's tile, or `BLANK`. */
export type RackTile = Tile;

export interface BoardTile {
  /** The letter that it shows, or that it stands for. */
  readonly tile: Tile;
  readonly blank: boolean;
}

/** By square, with null for an empty one. */
export type CrosswordBoard = readonly (BoardTile | null)[];

export interface PlacedTile extends BoardTile {
  readonly square: Square;
}

/** The new tiles of one play, in any order. */
export type Placement = readonly PlacedTile[];

export const EMPTY_BOARD: CrosswordBoard = PREMIUMS.map(() => null);

export function withPlacement(board: CrosswordBoard, placement: Placement): CrosswordBoard {
  const next = [...board];
  for (const { square, tile, blank } of placement) next[square] = { tile, blank };
  return next;
}

export function withoutPlacement(board: CrosswordBoard, placement: Placement): CrosswordBoard {
  return board.map((tile, index) =>
    placement.some(({ square }) => square === index) ? null : tile,
  );
}

/** The tiles as they were on a rack, where a blank has no letter. */
export function rackTilesOf(tiles: readonly BoardTile[]): RackTile[] {
  return tiles.map(({ tile, blank }) => (blank ? BLANK : tile));
}

export function rackPoints(tileSet: TileSet, rack: readonly RackTile[]): number {
  return sum(rack.map((tile) => (tile === BLANK ? 0 : tileSet.points(tile))));
}

/** Every tile of a game, blanks first and then in alphabetical order. */
export function fullBag(tileSet: TileSet): RackTile[] {
  return [...Array<RackTile>(tileSet.blanks).fill(BLANK), ...tileSet.allTiles()];
}
