// What a set of prices proves, whatever the prices are and wherever they came from.
//
// A piece's *loss* is what its cells cost less what it scores. Every cover pays for each cell once,
// so it scores the sum of all the prices less its pieces' losses. If no loss is negative, the sum
// bounds every cover, and a piece that loses too much is in no cover worth having.
//
// Prices are first made small multiples of a power of two, so every sum here is exact.

import type { Pieces } from './pieces.ts';

/** With at most 64 cells, no figure below needs more than 16 + 22 + 13 of a double's 53 bits. */
const PRICE_UNITS = 2 ** 16;
const MAX_PRICE = 2 ** 22;

export interface PriceCheck {
  /** No cover by the pieces in play scores more. */
  readonly bound: number;
  /** Those of them that might be in a cover that scores the target or more. */
  readonly hopeful: number[];
}

export function checkPrices(
  pieces: Pieces,
  inPlay: readonly number[],
  roughPrices: Float64Array,
  target: number,
): PriceCheck {
  const prices = roughPrices.slice(0, pieces.cellCount);
  let bound = 0;
  for (let cell = 0; cell < prices.length; cell++) {
    prices[cell] = roundUp(prices[cell]!);
    bound += prices[cell]!;
  }

  let leastLoss = 0;
  const hopeful: number[] = [];
  for (const piece of inPlay) {
    const loss = pieces.total(piece, prices) - pieces.scores[piece]!;
    if (loss < leastLoss) leastLoss = loss;
    if (bound - loss >= target) hopeful.push(piece);
  }
  if (leastLoss === 0) return { bound: Math.floor(bound), hopeful };
  // The prices are too low somewhere. Allow for that in every piece of a cover, and drop none.
  return { bound: Math.floor(bound - prices.length * leastLoss), hopeful: [...inPlay] };
}

function roundUp(price: number): number {
  return Math.abs(price) < MAX_PRICE ? Math.ceil(price * PRICE_UNITS) / PRICE_UNITS : 0;
}
