// Setting up a position. No edit makes one that the tiles cannot supply, so CGP can always hold it.

import { at } from '../../../../core/lists.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import {
  BLANK,
  type BoardTile,
  type CrosswordBoard,
  EMPTY_BOARD,
  type RackTile,
  withPlacement,
} from '../../../../games/crossword/board.ts';
import type { AppraisedMove } from '../../../../games/crossword/bots/ranking.ts';
import type { CrosswordPosition } from '../../../../games/crossword/cgp.ts';
import type { Start } from '../../../../games/crossword/coordinates.ts';
import { CENTRE, RACK_SIZE } from '../../../../games/crossword/layout.ts';
import { placementOf } from '../../../../games/crossword/rules.ts';
import { refuseSurplus } from '../../../../games/crossword/unseen.ts';
import type { TileSet } from '../../../../tiles/tile-set.ts';
import { isBare, isBlankRequested, NO_ROOM, stepped, typedTile } from '../cursor.ts';

export interface Setup {
  readonly position: CrosswordPosition;
  /** Where the next tile goes. With none, it goes on the rack. */
  readonly cursor: Start | undefined;
  /** The newest tile, while nothing else has been done: what was typed, and how things stood. */
  readonly newest?: { readonly text: string; readonly before: Setup };
}

export const EMPTY_POSITION: CrosswordPosition = {
  board: EMPTY_BOARD,
  racks: [[], []],
  scores: [0, 0],
  scorelessTurns: 0,
};

export function rackOf({ position }: Setup): readonly RackTile[] {
  return at(position.racks, 0);
}

/** An empty position starts at the centre, and any other at its rack. */
export function setupOf(position: CrosswordPosition): Setup {
  const isEmpty = isBare(position.board) && at(position.racks, 0).length === 0;
  return { position, cursor: isEmpty ? { square: CENTRE, direction: 'across' } : undefined };
}

/** Puts a tile at the cursor, in place of any that is there, or else on the rack. */
export function addTile(tileSet: TileSet, setup: Setup, tile: BoardTile, text = ''): Result<Setup> {
  const { position, cursor, newest } = setup;
  if (cursor && newest?.before.cursor?.square === cursor.square) return NO_ROOM;
  if (!cursor && rackOf(setup).length === RACK_SIZE) {
    return refuse('bad-position', `A rack holds at most ${RACK_SIZE} tiles.`);
  }
  const boardTile = { tile: tile.tile, blank: tile.blank || tileSet.isBlankOnly(tile.tile) };
  const board = cursor ? position.board.with(cursor.square, boardTile) : position.board;
  const rack = cursor ? rackOf(setup) : [...rackOf(setup), tile.blank ? BLANK : tile.tile];
  return (
    refuseSurplus(tileSet, board, rack) ??
    ok({
      position: withTiles(position, board, rack),
      cursor: cursor && stepped(cursor, 1),
      newest: { text, before: setup },
    })
  );
}

/** An H after a C takes the C back, where CH is a tile. */
export function typeLetter(
  tileSet: TileSet,
  setup: Setup,
  key: string,
  blank: boolean,
): Result<Setup> {
  const { newest } = setup;
  const isJoined = newest && typedTile(tileSet, newest.text + key).ok;
  const [before, text] =
    isJoined && newest.text !== '' ? [newest.before, newest.text + key] : [setup, key];
  const tile = typedTile(tileSet, text);
  if (!tile.ok) return tile;
  const isBlank = isBlankRequested(key, blank) && before.cursor !== undefined;
  return addTile(tileSet, before, { tile: tile.value, blank: isBlank }, text);
}

/** Takes back the newest tile, or else removes the one at the cursor, or else the one before it. */
export function rubOut(setup: Setup): Setup {
  const { position, cursor, newest } = setup;
  if (newest) return newest.before;
  if (!cursor) return offRack(setup, rackOf(setup).length - 1);
  return offBoard({
    position,
    cursor: position.board[cursor.square] ? cursor : stepped(cursor, -1),
  });
}

/** Removes the tile at the cursor. */
export function offBoard(setup: Setup): Setup {
  const { position, cursor } = setup;
  if (!cursor || !position.board[cursor.square]) return { position, cursor };
  const board = position.board.with(cursor.square, null);
  return { position: withTiles(position, board, rackOf(setup)), cursor };
}

/** Removes a tile from the rack, where the next one then goes. */
export function offRack(setup: Setup, index: number): Setup {
  const { position } = setup;
  if (index < 0) return { position, cursor: undefined };
  const rack = rackOf(setup).toSpliced(index, 1);
  return { position: withTiles(position, position.board, rack), cursor: undefined };
}

/** Makes a move, and leaves its player the tiles that it keeps. */
export function withMove({ position }: Setup, { move, score, kept }: AppraisedMove): Setup {
  const board = withPlacement(position.board, placementOf(move));
  const scores = position.scores.with(0, at(position.scores, 0) + score);
  return { position: { ...withTiles(position, board, kept), scores }, cursor: undefined };
}

/** The other racks are dropped: they are not shown, and would hold on to tiles unseen. */
function withTiles(position: CrosswordPosition, board: CrosswordBoard, rack: readonly RackTile[]) {
  return { ...position, board, racks: position.racks.map((_, seat) => (seat === 0 ? rack : [])) };
}
