// Finds the best cover of the cells by pieces, by branch and bound.
//
// Each branch prices the cells (relaxation.ts), and learns from the prices a bound on its covers
// and which pieces to drop (price-check.ts). It rounds the relaxation to a real cover, in case that
// is the best yet. If the bound leaves room for better, it takes two cells that the relaxation is
// in two minds about, and looks first at the covers that have them in one piece and then at those
// that do not. Either choice just rules pieces out, so the parent's prices are a head start.

import { CellPairs, type Pair } from './cell-pairs.ts';
import { boundByLengths, type Cover, greedyCover } from './estimates.ts';
import type { Pieces } from './pieces.ts';
import { checkPrices } from './price-check.ts';
import * as relaxation from './relaxation.ts';

/** Scores are whole numbers, so prices that sum to this far below a target rule it out. */
const CLEAR_MARGIN = 0.01;
/** The bound on the unseen covers of a branch that has been searched to the end. */
const NONE_UNSEEN = -Infinity;

/** The covers that keep to some choices. */
interface Branch {
  /** The pieces that the choices allow, less those that cannot be in a new best cover. */
  readonly inPlay: readonly number[];
  readonly settled: readonly Pair[];
  /** No cover by the pieces in play scores more. */
  readonly bound: number;
}

/** There is only one relaxation, so searches cannot nest. */
let searching = false;

/** The best cover, or the best found before the stop, and a score that no cover exceeds. */
export function bestCover(pieces: Pieces, shouldStop: () => boolean): Cover & { bound: number } {
  if (searching) throw new Error('A grid cannot be solved from inside the search of another.');
  searching = true;
  try {
    const search = new CoverSearch(pieces, shouldStop);
    relaxation.start(pieces);
    const unseen = search.explore({
      inPlay: pieces.all(),
      settled: [],
      bound: boundByLengths(pieces),
    });
    return { ...search.best, bound: Math.max(unseen, search.best.score) };
  } finally {
    searching = false;
  }
}

class CoverSearch {
  best: Cover = { pieces: [], score: 0 };
  readonly #pieces: Pieces;
  readonly #shouldStop: () => boolean;
  readonly #pairs: CellPairs;

  constructor(pieces: Pieces, shouldStop: () => boolean) {
    this.#pieces = pieces;
    this.#shouldStop = shouldStop;
    this.#pairs = new CellPairs(pieces);
  }

  /** Searches a branch, and gives a bound on the covers that a stop has left unseen. */
  explore(start: Branch): number {
    let branch = start;
    for (;;) {
      branch = this.#tighten(branch);
      if (branch.bound <= this.best.score) {
        const latest = branch.settled.at(-1);
        if (latest !== undefined) this.#pairs.noteDeadEnd(latest);
        return NONE_UNSEEN;
      }
      if (this.#shouldStop()) return branch.bound;

      const pair = this.#pairs.mostDoubtful(branch.settled);
      if (pair === null) {
        // With every pair settled, no two pieces in play overlap.
        this.#offer(greedyCover(this.#pieces, branch.inPlay));
        return NONE_UNSEEN;
      }
      const saved = relaxation.save();
      const unseen = this.explore(narrow(branch, pair, this.#pairs.keepingTogether(pair)));
      if (branch.bound <= this.best.score) return NONE_UNSEEN;
      if (unseen !== NONE_UNSEEN) return branch.bound;
      relaxation.restore(saved);
      branch = narrow(branch, pair, this.#pairs.keepingApart(pair));
    }
  }

  /** Prices a branch, tries the cover that suggests, and keeps what the prices leave hopeful. */
  #tighten({ inPlay, settled, bound }: Branch): Branch {
    const pieces = this.#pieces;
    relaxation.lowerPrices(pieces, inPlay, this.best.score + 1 - CLEAR_MARGIN, this.#shouldStop);
    this.#offer(greedyCover(pieces, inPlay, relaxation.favourites()));
    const check = checkPrices(pieces, inPlay, relaxation.currentPrices(), this.best.score + 1);
    return { inPlay: check.hopeful, settled, bound: Math.min(bound, check.bound) };
  }

  #offer(cover: Cover): void {
    if (cover.score > this.best.score) this.best = cover;
  }
}

/** The part of a branch that settles a pair one way. The relaxation is narrowed to suit. */
function narrow(branch: Branch, pair: Pair, isAllowed: (piece: number) => boolean): Branch {
  const { inPlay, settled, bound } = branch;
  relaxation.keepOnly(isAllowed);
  return { inPlay: inPlay.filter(isAllowed), settled: [...settled, pair], bound };
}
