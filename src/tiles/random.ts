import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { at } from '../core/lists.ts';

/** Random numbers that depend on a seed and nothing else, on any machine. */
export class Random {
  readonly #generator: RandomGenerator;

  constructor(seed: string) {
    // Hashing keeps seeds as alike as "game 1" and "game 2" from giving alike games.
    const hash = new DataView(sha256(utf8ToBytes(seed)).buffer);
    this.#generator = xoroshiro128plusFromState([0, 4, 8, 12].map((byte) => hash.getInt32(byte)));
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.between(0, items.length - 1));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [order[last], order[other]] = [at(order, other), at(order, last)];
    }
    return order;
  }
}

/** An unguessable seed, for when the player gives none. The engine's only source of chance. */
export function freshSeed(): string {
  return bytesToHex(randomBytes(12));
}
