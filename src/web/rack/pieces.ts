import type { TileKind } from '../../tiles/tile-set.ts';

/** One tile in a hand. Two E's are two pieces, so the one that is touched is the one that moves. */
export interface Piece {
  /** The game's own number for it. Pieces with the same number are interchangeable. */
  readonly tile: number;
  /** A blank's face is empty. */
  readonly kind: Pick<TileKind, 'face' | 'points'>;
}

/**
 * The pieces for a hand that has changed. Those still held keep their order, and new ones go last.
 * Where only one of two twins is left, it is a `spent` one that has gone.
 */
export function piecesFor(
  hand: readonly number[],
  before: readonly Piece[],
  spent: readonly Piece[],
  pieceOf: (tile: number) => Piece,
): Piece[] {
  const unmatched = [...hand];
  const claim = ({ tile }: Piece) => {
    const index = unmatched.indexOf(tile);
    if (index >= 0) unmatched.splice(index, 1);
    return index >= 0;
  };
  const spentLast = before.toSorted(
    (a, b) => Number(spent.includes(a)) - Number(spent.includes(b)),
  );
  const kept = spentLast.filter(claim);
  return [...before.filter((piece) => kept.includes(piece)), ...unmatched.map(pieceOf)];
}

/** The row with one piece moved, or added, so that it stands at this index. */
export function movedTo(pieces: readonly Piece[], piece: Piece, index: number): Piece[] {
  return pieces.filter((other) => other !== piece).toSpliced(index, 0, piece);
}
