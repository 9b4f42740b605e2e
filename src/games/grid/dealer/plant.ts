// Deals a grid for a list whose words would seldom turn up by chance, by laying them end to end
// along a path that winds through every cell. All of them can then be played in one game.

import { at, range } from '../../../core/lists.ts';
import type { Random } from '../../../tiles/random.ts';
import { TileBag } from '../../../tiles/tile-bag.ts';
import type { Tile } from '../../../tiles/tile-set.ts';
import { type Cell, neighbours } from '../grid.ts';
import { type Attempt, attempt, type Criteria } from './fairness.ts';

const MAX_TRIES = 60;
const WORDS_SAMPLED = 1000;
const TWISTS_PER_CELL = 4;
/** Every tile on a word is as much as such a list can promise. */
const ANY_NUMBER = { least: 0, most: Infinity };

/** A fair grid or, failing that, the best that was tried. */
export function plant(criteria: Criteria, random: Random): Attempt {
  const bag = new TileBag(criteria.lexicon.tileSet, random).tiles;
  const words = plantableWords(criteria, random);
  let best = attempt(criteria, ANY_NUMBER, bag);
  for (let tries = 0; tries < MAX_TRIES && words.length > 0; tries++) {
    const letters = lettersFor(criteria.cellCount, words, random);
    const path = windingPath(Math.sqrt(criteria.cellCount), random);
    const grid = range(criteria.cellCount).map((cell) => at(letters, path.indexOf(cell)));
    // Where tiles fall, those of other words stand a better chance than the bag's.
    const falling = lettersFor(bag.length - criteria.cellCount, words, random);
    const next = attempt(criteria, ANY_NUMBER, [...grid, ...falling]);
    if (next.fault <= best.fault) best = next;
    if (next.fault === 0) break;
  }
  return best;
}

function plantableWords({ lexicon, cellCount, minLength }: Criteria, random: Random): Tile[][] {
  const { size } = lexicon;
  const numbers =
    size <= WORDS_SAMPLED
      ? range(size)
      : range(WORDS_SAMPLED).map(() => random.between(0, size - 1));
  const words = numbers
    .filter((number) => lexicon.familiar.has(number))
    .map((number) => lexicon.wordNumbered(number));
  // Grid has no blanks, so a word with a blank-only letter is never dealt.
  return words
    .filter(({ length }) => length >= minLength && length <= cellCount)
    .filter((word) => !word.some((tile) => lexicon.tileSet.isBlankOnly(tile)));
}

/** Exactly so many letters: whole words as far as they fit, none repeated until all are used. */
function lettersFor(count: number, words: readonly Tile[][], random: Random): Tile[] {
  const chosen: Tile[][] = [];
  let room = count;
  for (let roomBefore = Infinity; room < roomBefore; ) {
    roomBefore = room;
    for (const word of random.shuffled(words)) {
      if (word.length > room) continue;
      chosen.push(word);
      room -= word.length;
    }
  }
  // A spare cell copies a letter of a chosen word, and may land where it gives that a second path.
  const spare = range(room).map(() => [
    random.pick(random.pick(chosen.length > 0 ? chosen : words)),
  ]);
  return random.shuffled([...chosen, ...spare]).flat();
}

/** Starts as a zigzag. A twist joins one end to a cell that it touches, and cuts the loop made. */
function windingPath(size: number, random: Random): Cell[] {
  let path = range(size).flatMap((row) =>
    range(size).map((step) => row * size + (row % 2 === 0 ? step : size - 1 - step)),
  );
  for (let twists = TWISTS_PER_CELL * path.length; twists > 0; twists--) {
    if (random.between(0, 1) === 0) path.reverse();
    const join = path.indexOf(random.pick(at(neighbours(size), at(path, 0))));
    path = [...path.slice(0, join).reverse(), ...path.slice(join)];
  }
  return path;
}
