// What it is worth, in points, to keep some tiles for the next turn. The worth of such a leave is a
// sum of weights: one for each tile, one for each pair of tiles, and one for its mix of vowels and
// consonants.

import { range } from '../../../core/lists.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { english } from '../../../tiles/tile-sets.ts';
import { BLANK, type RackTile } from '../board.ts';
import { SUBSET_COUNT } from '../generator/rack-tables.ts';
import type { Worths } from '../generator/shortlist.ts';
import { RACK_SIZE } from '../layout.ts';
import { ENGLISH_WEIGHTS } from './english-weights.ts';

/** The weights start with a square of mixes, with a row for each number of vowels. */
export const MIX_ROW = RACK_SIZE + 1;
const MIX_COUNT = MIX_ROW * MIX_ROW;
const VOWEL = /^[AEIOUÆØŒАЕИОУЫЭЮЯІЄΑΕΗΙΟΥΩ]/u;

/** Then comes a row for the blank and for each letter: its own weight, and its pairs up to its double. */
export function tileWeightAt(tile: RackTile): number {
  const row = tile - BLANK;
  return MIX_COUNT + ((row * (row + 3)) >> 1);
}

export function pairWeightAt(one: RackTile, other: RackTile): number {
  return tileWeightAt(Math.max(one, other)) + 1 + Math.min(one, other) - BLANK;
}

export class Leaves {
  readonly weights: Float64Array;
  /** By letter, how far it moves a leave in the square of mixes. */
  readonly #mixSteps: Int32Array;
  readonly #mixes = new Int32Array(SUBSET_COUNT);

  constructor(tileSet: TileSet, weights = weightsFor(tileSet)) {
    const vowels = tileSet.letters.map(({ face }) => VOWEL.test(face.normalize('NFD')));
    // In a script whose vowels are not known, every leave has the mix of an empty one.
    const consonantStep = Number(vowels.includes(true));
    this.#mixSteps = Int32Array.from(vowels, (isVowel) => (isVowel ? MIX_ROW : consonantStep));
    this.weights = weights;
  }

  /** Where the weights are that a leave's worth is the sum of. */
  termsOf(leave: readonly RackTile[]): number[] {
    const mix = leave.reduce((place, tile) => place + this.#mixStep(tile), 0);
    const pairs = leave.flatMap((tile, place) =>
      leave.slice(0, place).map((other) => pairWeightAt(tile, other)),
    );
    return [mix, ...leave.map(tileWeightAt), ...pairs];
  }

  /** Fills in the worth of every subset of a rack, each from three smaller ones. */
  weigh(tiles: readonly RackTile[], worths: Worths): void {
    const { weights } = this;
    const mixes = this.#mixes;
    worths[0] = 0;
    for (let last = 0; last < tiles.length; last++) {
      const tile = tiles[last]!;
      const bit = 1 << last;
      worths[bit] = weights[tileWeightAt(tile)]!;
      for (let other = 0; other < last; other++) {
        const otherBit = 1 << other;
        const pair = weights[pairWeightAt(tile, tiles[other]!)]!;
        for (let rest = 0; rest < otherBit; rest++) {
          worths[bit | otherBit | rest] =
            worths[bit | rest]! + worths[otherBit | rest]! - worths[rest]! + pair;
        }
      }
      const step = this.#mixStep(tile);
      for (let rest = 0; rest < bit; rest++) mixes[bit | rest] = mixes[rest]! + step;
    }
    for (let subset = 0; subset < 1 << tiles.length; subset++)
      worths[subset]! += weights[mixes[subset]!]!;
  }

  #mixStep(tile: RackTile): number {
    return tile === BLANK ? 0 : this.#mixSteps[tile]!;
  }
}

/** The rule of thumb for tiles that nothing was trained on. */
const BLANK_WORTH = 25;
const DOUBLE_WORTH = -4;
/** A letter is awkward to keep in step with its points, from those of a common letter up to a limit. */
const COMMON_LETTER_WORTH = 1;
const WORTH_PER_POINT = -1;
const LOWEST_LETTER_WORTH = -4;
/** A leave loses this times the square of how many vowels it is from the best share. */
const IMBALANCE_WORTH = -2;
const BEST_VOWEL_SHARE = 0.42;

export function ruleOfThumb(tileSet: TileSet): Float64Array {
  const weights = new Float64Array(tileWeightAt(tileSet.letters.length));
  for (const mix of range(MIX_COUNT)) {
    const vowels = Math.floor(mix / MIX_ROW);
    weights[mix] = IMBALANCE_WORTH * (vowels - BEST_VOWEL_SHARE * (vowels + (mix % MIX_ROW))) ** 2;
  }
  weights[tileWeightAt(BLANK)] = BLANK_WORTH;
  tileSet.letters.forEach(({ points }, tile) => {
    const worth = COMMON_LETTER_WORTH + WORTH_PER_POINT * (points - 1);
    weights[tileWeightAt(tile)] = Math.max(worth, LOWEST_LETTER_WORTH);
    weights[pairWeightAt(tile, tile)] = DOUBLE_WORTH;
  });
  return weights;
}

/** The trained table is written in tenths of a point. */
export const WEIGHTS_PER_POINT = 10;

function weightsFor(tileSet: TileSet): Float64Array {
  if (!tileSet.isEnglish || !tileSet.sharesAlphabetWith(english)) return ruleOfThumb(tileSet);
  return Float64Array.from(
    ENGLISH_WEIGHTS.matchAll(/-?\d+/g),
    ([weight]) => Number(weight) / WEIGHTS_PER_POINT,
  );
}
