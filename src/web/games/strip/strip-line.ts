// How a word that is being made lies on the strip.

import { range } from '../../../core/lists.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { counted } from '../../../core/text.ts';
import type { Laid, Line } from '../../rack/draft.ts';
import type { Piece } from '../../rack/pieces.ts';

/** Tiles stay on the squares that they are put on. The one that is taken leaves the cursor. */
export function stripLine(length: number): Line {
  return {
    put: (laid, piece, square) =>
      square === undefined ? carryOn(laid, piece, length) : ok(putOn(laid, piece, square)),
    take: (laid, piece) => ({
      laid: laid.filter((one) => one.piece !== piece),
      cursor: laid.find((one) => one.piece === piece)?.square,
    }),
  };
}

/** The word moved along the strip, or why it can go no further. */
export function slid(laid: readonly Laid[], by: number, length: number): Result<Laid[]> {
  if (laid.length === 0) return refuse('too-short', 'Lay some tiles first, and then slide them.');
  const moved = laid.map(({ piece, square }) => ({ piece, square: square + by }));
  return moved.every(({ square }) => square >= 0 && square < length)
    ? ok(moved)
    : refuse('no-such-square', 'The word is at the end of the strip.');
}

/** The squares from the first tile to the last, with any gaps. */
export function spanOf(laid: readonly Laid[]): number[] {
  const squares = laid.map(({ square }) => square);
  const first = Math.min(...squares);
  return range(Math.max(...squares) - first + 1).map((step) => first + step);
}

export function pieceOn(laid: readonly Laid[], square: number): Piece | undefined {
  return laid.find((one) => one.square === square)?.piece;
}

/** A tile that is there already goes to wherever this one came from: a square, or the rack. */
function putOn(laid: readonly Laid[], piece: Piece, square: number): Laid[] {
  const from = laid.find((one) => one.piece === piece);
  const others = laid.flatMap((one) => {
    if (one === from) return [];
    if (one.square !== square) return [one];
    return from ? [{ ...one, square: from.square }] : [];
  });
  return [...others, { piece, square }];
}

/** On the next free square. At the end of the strip, the word shuffles left to make one. */
function carryOn(laid: readonly Laid[], piece: Piece, length: number): Result<Laid[]> {
  const free = range(length).filter((square) => !pieceOn(laid, square));
  const next = free.find((square) => square > (laid.at(-1)?.square ?? -1));
  if (next !== undefined) return ok([...laid, { piece, square: next }]);
  const gap = free.at(-1);
  if (gap === undefined) {
    return refuse('no-such-square', `The strip has only ${counted(length, 'square')}.`);
  }
  const shifted = laid.map((one) => (one.square > gap ? { ...one, square: one.square - 1 } : one));
  return ok([...shifted, { piece, square: length - 1 }]);
}
