// Quick estimates of the best cover, from below and from above.

import type { Pieces } from './pieces.ts';

/** Pieces that share no cell. */
export interface Cover {
  readonly pieces: readonly number[];
  readonly score: number;
}

/** Takes each of the `favourites` that fits, then the top scorer that fits, while any does. */
export function greedyCover(
  pieces: Pieces,
  inPlay: readonly number[],
  favourites: readonly number[] = [],
): Cover {
  const cover = { pieces: [] as number[], score: 0 };
  const { low, high, scores } = pieces;
  const covered = { low: 0, high: 0 };
  const fits = (piece: number) => !pieces.overlaps(piece, covered);
  const take = (piece: number) => {
    cover.pieces.push(piece);
    cover.score += scores[piece]!;
    covered.low |= low[piece]!;
    covered.high |= high[piece]!;
  };
  for (const piece of favourites) if (fits(piece)) take(piece);
  for (let left = inPlay.filter(fits); left.length > 0; left = left.filter(fits)) {
    take(left.reduce((best, piece) => (scores[piece]! > scores[best]! ? piece : best)));
  }
  return cover;
}

/**
 * The most that pieces could score if only their lengths had to fit. Prices miss that pieces of
 * seven leave one of 36 cells over, and among equal scores the search would take ages to learn it.
 */
export function boundByLengths(pieces: Pieces): number {
  const best = new Float64Array(pieces.cellCount + 1);
  for (let piece = 0; piece < pieces.count; piece++) {
    const length = pieces.lengthOf(piece);
    best[length] = Math.max(best[length]!, pieces.scores[piece]!);
  }
  const playable = pieces.playableCellCount();
  for (let cells = 2; cells <= playable; cells++) {
    for (let part = 1; part < cells; part++) {
      best[cells] = Math.max(best[cells]!, best[part]! + best[cells - part]!);
    }
  }
  return best[playable]!;
}
