// The best word and square on an empty strip: each word that the rack spells, on each square.

import { range } from '../../core/lists.ts';
import { AnagramSearch, type Rack } from '../../lexicon/anagrams.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { type Candidate, topScoring } from '../../play/levels.ts';
import type { Tile } from '../../tiles/tile-set.ts';
import type { Laying } from './laying.ts';
import { DEFAULT_MULTIPLIERS } from './multipliers.ts';

/** A word on its best square, the leftmost on a tie. */
export interface StripPlay extends Laying, Candidate {}

/** The plays that a rack has on a strip. */
export interface StripSolution {
  /** Every word that fits, in alphabetical order. */
  readonly plays: readonly StripPlay[];
  /** The top-scoring play, the first on a tie. */
  readonly best: StripPlay | null;
}

/** The words that a rack can lay on a strip, and the best of them. */
export function solveStrip(
  lexicon: Lexicon,
  rack: Rack,
  multipliers = DEFAULT_MULTIPLIERS,
): StripSolution {
  const plays = findPlays(new AnagramSearch(lexicon), rack, multipliers);
  return { plays, best: topScoring(plays) };
}

/** Every word of the search that fits, in alphabetical order. */
export function findPlays(
  search: AnagramSearch,
  rack: Rack,
  multipliers: readonly number[],
): StripPlay[] {
  const scoreAt = rack.blanks
    ? scorerWithBlanks(search.points, rack.tiles, multipliers)
    : scorer(search.points, multipliers);
  const plays: StripPlay[] = [];
  search.forEach(rack, (word, _, number) => {
    const { length } = word;
    let square = -1;
    let score = -1;
    for (let start = 0; start + length <= multipliers.length; start++) {
      const scoreHere = scoreAt(word, start);
      if (scoreHere > score) [square, score] = [start, scoreHere];
    }
    if (square < 0) return;
    const familiar = search.lexicon.familiar.has(number);
    plays.push({ word: [...word], square, score, length, familiar });
  });
  return plays;
}

/** The top score alone, or 0 with no word, for a bot that asks about hundreds of hands. */
export function topScore(
  search: AnagramSearch,
  tiles: readonly Tile[],
  multipliers: readonly number[],
): number {
  const scoreAt = scorer(search.points, multipliers);
  const topMultiplier = Math.max(...multipliers);
  let top = 0;
  search.forEach({ tiles }, (word, points) => {
    if (points * topMultiplier <= top) return;
    for (let start = 0; start + word.length <= multipliers.length; start++) {
      top = Math.max(top, scoreAt(word, start));
    }
  });
  return top;
}

type Scorer = (word: readonly Tile[], start: number) => number;

function scorer(points: Int32Array, multipliers: readonly number[]): Scorer {
  return (word, start) => {
    let score = 0;
    for (let index = 0; index < word.length; index++) {
      score += points[word[index]!]! * multipliers[start + index]!;
    }
    return score;
  };
}

/** Real tiles take a letter's best squares, and blanks the rest. */
function scorerWithBlanks(
  points: Int32Array,
  tiles: readonly Tile[],
  multipliers: readonly number[],
): Scorer {
  const bestFirst = range(multipliers.length).sort((a, b) => multipliers[b]! - multipliers[a]!);
  const copies = new Int32Array(points.length);
  return (word, start) => {
    copies.fill(0);
    for (const tile of tiles) copies[tile]!++;
    let score = 0;
    for (const square of bestFirst) {
      if (square < start || square >= start + word.length) continue;
      const letter = word[square - start]!;
      if (copies[letter]!-- > 0) score += points[letter]! * multipliers[square]!;
    }
    return score;
  };
}
