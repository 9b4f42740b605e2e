import { at, without } from '../../core/lists.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { refuseUnheld } from '../../play/rack-rules.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { isFacePrefix, type Stray, unmatchedText } from '../table/stray.ts';
import { movedTo, type Piece } from './pieces.ts';

export interface Laid {
  readonly piece: Piece;
  readonly square: number;
}

/** The word being made from a rack. */
export interface Draft {
  /** The newest last. */
  readonly laid: readonly Laid[];
  /** The square chosen for the next tile. */
  readonly cursor?: number;
  readonly stray?: Stray;
}

/** How the squares that a word is made on take and give up tiles. */
export interface Line {
  /** With no square, the tile carries the word on. */
  put(laid: readonly Laid[], piece: Piece, square?: number): Result<Laid[]>;
  take(laid: readonly Laid[], piece: Piece): Draft;
}

/** What a word is typed with. */
export interface Materials {
  readonly tileSet: TileSet;
  readonly hand: readonly Piece[];
  readonly line: Line;
}

export const NO_DRAFT: Draft = { laid: [] };

/** A line with no fixed squares: its tiles make room for one another, and close up. */
export const LOOSE_LINE: Line = {
  put: (laid, piece, square = laid.length) => ok(closedUp(movedTo(piecesOf(laid), piece, square))),
  take: (laid, piece) => ({ laid: closedUp(piecesOf(laid).filter((other) => other !== piece)) }),
};

/** From left to right. */
export function piecesOf(laid: readonly Laid[]): Piece[] {
  return laid.toSorted((a, b) => a.square - b.square).map(({ piece }) => piece);
}

export function tilesOf(pieces: readonly Piece[]): Tile[] {
  return pieces.map(({ tile }) => tile);
}

/** Lays the tiles for typed letters. An H after a C takes the C back, where CH is a tile. */
export function typeInto(materials: Materials, draft: Draft, letters: string): Draft {
  const { tileSet, line } = materials;
  const text = unmatchedText(tileSet, draft.stray, letters);
  if (text === null) return draft;
  const strayed = (refusal: Refusal) => ({ ...draft, stray: { text, refusal } });

  const last = draft.laid.at(-1);
  const tiles = tileSet.readWord((last?.piece.kind.face ?? '') + text);
  if (tiles === null) return strayed(refuse('bad-tiles', `No tiles spell ${quote(text)}.`));
  const typed =
    last && tiles[0] !== last.piece.tile
      ? layTiles(materials, { ...line.take(draft.laid, last.piece), cursor: last.square }, tiles)
      : layTiles(materials, draft, last ? tiles.slice(1) : tiles);
  return typed.ok ? typed.value : strayed(typed);
}

/** Lays a piece from the rack for each tile, starting at the cursor. */
export function layTiles(
  materials: Materials,
  { laid, cursor }: Draft,
  [tile, ...rest]: readonly Tile[],
): Result<Draft> {
  if (tile === undefined) return ok({ laid });
  const { tileSet, hand, line } = materials;
  const used = piecesOf(laid);
  const refusal = refuseUnheld(tileSet, tilesOf(hand), [...tilesOf(used), tile]);
  if (refusal) return refusal;
  const twins = (without(hand, used) ?? []).filter((piece) => piece.tile === tile);
  const longer = line.put(laid, at(twins, 0), cursor);
  return longer.ok ? layTiles(materials, { laid: longer.value }, rest) : longer;
}

/** Takes back the last letter, however it was added. */
export function stepBack(materials: Materials, { stray, ...draft }: Draft): Draft {
  // Typing what is left again brings its refusal up to date.
  if (stray && stray.text.length > 1) return typeInto(materials, draft, stray.text.slice(0, -1));
  if (stray) return draft;
  const last = draft.laid.at(-1);
  return last ? materials.line.take(draft.laid, last.piece) : NO_DRAFT;
}

/** Whether the stray letters may yet become a tile, as the C of a CH. */
export function isPartOfTile(hand: readonly Piece[], { laid, stray }: Draft): boolean {
  const faces = hand.map(({ kind }) => kind.face);
  return isFacePrefix(faces, stray, laid.at(-1)?.piece.kind.face);
}

function closedUp(pieces: readonly Piece[]): Laid[] {
  return pieces.map((piece, square) => ({ piece, square }));
}
