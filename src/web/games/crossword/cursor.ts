// Typing on the board, in a game or the editor. The cursor is where the next tile goes, and which way.

import { ok, type Result, refuse } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import type { CrosswordBoard } from '../../../games/crossword/board.ts';
import { type Start, squareBeyond } from '../../../games/crossword/coordinates.ts';
import type { Square } from '../../../games/crossword/layout.ts';
import { MIDDLE_DOT, type Tile, type TileSet } from '../../../tiles/tile-set.ts';

export const NO_ROOM = refuse('no-such-square', 'There is no room for another tile in this line.');

/** The cursor on another square, pointing the same way. */
export function pointedAt(cursor: Start | undefined, square: Square): Start {
  return { square, direction: cursor?.direction ?? 'across' };
}

/** A tap moves the cursor, and a second one turns it. */
export function tappedAt(cursor: Start | undefined, square: Square): Start {
  if (cursor?.square !== square) return pointedAt(cursor, square);
  return { square, direction: cursor.direction === 'across' ? 'down' : 'across' };
}

/** At the edge it stays where it is. */
export function stepped({ square, direction }: Start, steps: number): Start {
  return { square: squareBeyond(square, direction, steps) ?? square, direction };
}

export function isBare(board: CrosswordBoard): boolean {
  return board.every((tile) => tile === null);
}

/** Whether a key press asks for a blank. Shift does, except for `·`, which some layouts type with it. */
export function isBlankRequested(key: string, hasShift: boolean): boolean {
  return hasShift && key !== MIDDLE_DOT;
}

/** Returns the first tile whose face starts with `text`, as a word of one tile, or an empty array. */
function completeFace({ letters, language }: TileSet, text: string): Tile[] {
  const prefix = text.toLocaleUpperCase(language);
  const tile = letters.findIndex(({ face }) => face.startsWith(prefix));
  return tile < 0 ? [] : [tile];
}

/** The one tile that `text` spells or, if no tiles spell it, begins: Q is QU in a set with no Q. */
export function typedTile(tileSet: TileSet, text: string): Result<Tile> {
  const [tile, extra] = tileSet.readWord(text) ?? completeFace(tileSet, text);
  return tile !== undefined && extra === undefined
    ? ok(tile)
    : refuse('bad-tiles', `No tile is ${quote(text)}.`);
}
