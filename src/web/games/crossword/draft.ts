// Tiles that are put down on the board, but not yet played.

import { ok, type Refusal, type Result, refuse } from '../../../core/result.ts';
import { BLANK, type CrosswordBoard, type Placement } from '../../../games/crossword/board.ts';
import { type Start, squareBeyond } from '../../../games/crossword/coordinates.ts';
import type { Square } from '../../../games/crossword/layout.ts';
import type { Tile, TileSet } from '../../../tiles/tile-set.ts';
import type { Piece } from '../../rack/pieces.ts';
import { isBlankRequested, NO_ROOM, stepped, typedTile } from './cursor.ts';

export interface Laid {
  readonly piece: Piece;
  readonly square: Square;
  /** The piece's own, or the one chosen for a blank. */
  readonly letter: Tile;
}

export interface Draft {
  /** The newest last. */
  readonly laid: readonly Laid[];
  /** Where the next tile goes. */
  readonly cursor?: Start;
  /** What was typed for the newest tile, and the draft before that, in case more makes a CH of it. */
  readonly typed?: { readonly text: string; readonly before: Draft };
  /** Why the last letter typed was not laid. Ignoring it would let a fast typist play a shorter word. */
  readonly stray?: Refusal;
}

/** What a play is made with. */
export interface Materials {
  readonly tileSet: TileSet;
  readonly board: CrosswordBoard;
  readonly rack: readonly Piece[];
}

export const NO_DRAFT: Draft = { laid: [] };

const NO_CURSOR = refuse('no-such-square', 'Choose a square first, with a tap or the arrow keys.');

export function placementOf({ laid }: Draft): Placement {
  return laid.map(({ piece, square, letter }) => ({
    square,
    tile: letter,
    blank: piece.tile === BLANK,
  }));
}

/** Puts a piece on a square. One that was put there before goes back to the rack. */
export function put({ laid, cursor }: Draft, tile: Laid): Draft {
  const others = laid.filter(({ piece, square }) => piece !== tile.piece && square !== tile.square);
  return { laid: [...others, tile], cursor };
}

/** Gives a piece back to the rack. If there is a cursor, it moves into the gap. */
export function take({ laid, cursor }: Draft, piece: Piece): Draft {
  const square = laid.find((tile) => tile.piece === piece)?.square;
  return {
    laid: laid.filter((tile) => tile.piece !== piece),
    cursor: cursor && { ...cursor, square: square ?? cursor.square },
  };
}

/** The first empty square from the cursor on. */
export function nextSquare(board: CrosswordBoard, { laid, cursor }: Draft): Result<Square> {
  if (!cursor) return NO_CURSOR;
  const isTaken = (square: Square) => board[square] ?? laid.some((tile) => tile.square === square);
  let square: Square | null = cursor.square;
  while (square !== null && isTaken(square)) square = squareBeyond(square, cursor.direction, 1);
  return square === null ? NO_ROOM : ok(square);
}

/** Moves the cursor, if there is one, a step past a square. At the edge it stays there. */
export function pointingPast({ laid, cursor }: Draft, square: Square): Draft {
  return { laid, cursor: cursor && stepped({ ...cursor, square }, 1) };
}

/**
 * Lays the tile for a typed letter, or else a blank. A word may be typed whole or by its new tiles
 * alone: a letter that is already under the cursor is stepped over.
 */
export function typeInto(materials: Materials, draft: Draft, key: string, hasShift = false): Draft {
  if (draft.stray) return draft;
  const { typed } = draft;
  const isJoined = typed && typedTile(materials.tileSet, typed.text + key).ok;
  const [before, text] = isJoined ? [typed.before, typed.text + key] : [draft, key];
  const next = layTyped(materials, before, text, isBlankRequested(key, hasShift));
  return next.ok ? { ...next.value, typed: { text, before } } : { ...draft, stray: next };
}

/** Takes back the last thing typed or put down. */
export function stepBack({ stray, ...draft }: Draft): Draft {
  if (stray) return draft;
  const last = draft.laid.at(-1);
  return draft.typed?.before ?? (last ? take(draft, last.piece) : draft);
}

/** The draft for a whole placement, such as a hint's. */
export function draftOf(rack: readonly Piece[], placement: Placement): Draft {
  return placement.reduce((draft, { square, tile, blank }) => {
    const piece = spare(rack, draft).find((each) => each.tile === (blank ? BLANK : tile));
    return piece ? put(draft, { piece, square, letter: tile }) : draft;
  }, NO_DRAFT);
}

function layTyped(
  materials: Materials,
  draft: Draft,
  text: string,
  wantsBlank: boolean,
): Result<Draft> {
  const { tileSet, board, rack } = materials;
  const typed = typedTile(tileSet, text);
  if (!typed.ok) return typed;
  const letter = typed.value;
  const face = tileSet.face(letter);
  const under = draft.cursor && board[draft.cursor.square];
  if (draft.cursor && under && tileSet.face(under.tile).startsWith(face)) {
    return ok(pointingPast(draft, draft.cursor.square));
  }

  const square = nextSquare(board, draft);
  if (!square.ok) return square;
  const pieces = spare(rack, draft);
  const blank = pieces.find(({ tile }) => tile === BLANK);
  const piece =
    (wantsBlank ? blank : undefined) ??
    pieces.find(({ tile }) => tile === letter) ??
    blank ??
    pieces.find(({ kind }) => kind.face.startsWith(face));
  if (!piece) {
    const other = rack.some(({ tile }) => tile === letter) ? 'other ' : '';
    return refuse('not-in-hand', `Your rack has no ${other}${face}.`);
  }
  const laid = { piece, square: square.value, letter: piece === blank ? letter : piece.tile };
  return ok(pointingPast(put(draft, laid), square.value));
}

function spare(rack: readonly Piece[], { laid }: Draft): Piece[] {
  return rack.filter((piece) => !laid.some((tile) => tile.piece === piece));
}
