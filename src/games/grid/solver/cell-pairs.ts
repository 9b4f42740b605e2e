// The choice that the search branches on: whether two cells are in the same piece. It rules out
// many pieces whichever way it goes, where a choice about one piece would rule out only that one.

import { type CellSet, cellSetOf } from './cell-set.ts';
import type { Pieces } from './pieces.ts';
import * as relaxation from './relaxation.ts';

/** Two cells, as `earlier × cellCount + later`. */
export type Pair = number;

export class CellPairs {
  readonly #pieces: Pieces;
  /** By pair, the total share of the pieces that hold both its cells. */
  readonly #together: Float64Array;
  /** By pair, how often settling it has put an end to a branch. */
  readonly #deadEnds: Int32Array;

  constructor(pieces: Pieces) {
    this.#pieces = pieces;
    this.#together = new Float64Array(pieces.cellCount ** 2);
    this.#deadEnds = new Int32Array(pieces.cellCount ** 2);
  }

  /**
   * Brings forward a pair whose settling has ended a branch. Otherwise a knot in one corner of the
   * grid would be met anew under every combination of choices in the others.
   */
  noteDeadEnd(pair: Pair): void {
    this.#deadEnds[pair]!++;
  }

  /** Of the pairs not yet settled, the one on which most hangs. Null only if all are settled. */
  mostDoubtful(settled: readonly Pair[]): Pair | null {
    const { cellCount } = this.#pieces;
    const prices = relaxation.currentPrices();
    const together = this.#together.fill(0);
    relaxation.forEachShare((piece, share) => this.#addShare(piece, share));

    let chosen: Pair | null = null;
    let greatest = 0;
    for (let earlier = 0; earlier < cellCount; earlier++) {
      for (let later = earlier + 1; later < cellCount; later++) {
        const pair = earlier * cellCount + later;
        const doubt =
          doubtOf(together[pair]!, prices[earlier]!, prices[later]!) * (1 + this.#deadEnds[pair]!);
        if ((chosen === null || doubt > greatest) && !settled.includes(pair)) {
          chosen = pair;
          greatest = doubt;
        }
      }
    }
    return chosen;
  }

  /** Allows the pieces that hold both cells or neither. */
  keepingTogether(pair: Pair): (piece: number) => boolean {
    const both = this.#cellsOf(pair);
    return (piece) => this.#holdsAll(piece, both) || !this.#pieces.overlaps(piece, both);
  }

  /** Allows the pieces that do not hold both cells. */
  keepingApart(pair: Pair): (piece: number) => boolean {
    const both = this.#cellsOf(pair);
    return (piece) => !this.#holdsAll(piece, both);
  }

  #holdsAll(piece: number, { low, high }: CellSet): boolean {
    return ((low & ~this.#pieces.low[piece]!) | (high & ~this.#pieces.high[piece]!)) === 0;
  }

  #cellsOf(pair: Pair): CellSet {
    const { cellCount } = this.#pieces;
    return cellSetOf([Math.floor(pair / cellCount), pair % cellCount]);
  }

  #addShare(piece: number, share: number): void {
    const { cellCount, cells, starts } = this.#pieces;
    const end = starts[piece + 1]!;
    for (let earlier = starts[piece]!; earlier < end; earlier++) {
      for (let later = earlier + 1; later < end; later++) {
        const a = cells[earlier]!;
        const b = cells[later]!;
        this.#together[Math.min(a, b) * cellCount + Math.max(a, b)]! += share;
      }
    }
  }
}

/** Greatest for dear cells that are half together, since settling those lowers the bound most. */
function doubtOf(together: number, price: number, otherPrice: number): number {
  return together * (1 - together) * (1 + Math.abs(price * otherPrice));
}
