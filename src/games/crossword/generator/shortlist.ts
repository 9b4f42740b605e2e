import type { Placement } from '../board.ts';
import type { Subset } from './rack-tables.ts';
import type { Collector, Draft } from './scorer.ts';

/** By subset of a rack, what it is worth to keep those tiles. */
export type Worths = Float64Array;

export interface FoundPlay {
  /** In reading order. */
  readonly placement: Placement;
  readonly score: number;
  /** How many tiles are in the word along the play, old and new. */
  readonly length: number;
}

export interface Choice extends FoundPlay {
  readonly kept: Subset;
  /** The score, and the worth of the tiles kept. */
  readonly worth: number;
}

/** Keeps the plays that are worth most, best first. Of equals, the first found comes first. */
export class Shortlist implements Collector {
  readonly choices: Choice[] = [];
  readonly worths: Worths;
  /** A play must be worth more than this to get on the list. */
  floor: number;
  readonly #most: number;

  constructor(worths: Worths, most: number) {
    this.worths = worths;
    this.#most = most;
    this.floor = most > 0 ? -Infinity : Infinity;
  }

  add(score: number, draft: Draft): void {
    const { choices } = this;
    const kept = draft.kept();
    const worth = score + this.worths[kept]!;
    if (worth <= this.floor) return;
    const choice = { placement: draft.placement(), score, length: draft.length, kept, worth };
    if (choices.length === this.#most) choices.pop();
    choices.splice(this.#placeFor(worth), 0, choice);
    if (choices.length === this.#most) this.floor = choices[this.#most - 1]!.worth;
  }

  /** After every choice that is worth as much, by halving. */
  #placeFor(worth: number): number {
    let low = 0;
    let high = this.choices.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.choices[middle]!.worth < worth) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
