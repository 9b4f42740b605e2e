import type { Tile, TileSet } from '../../tiles/tile-set.ts';

export const SCORINGS = ['length', 'letters', 'steps'] as const;
export type Scoring = (typeof SCORINGS)[number];

/** What `steps` pays, by a word's length. */
const STEPS = [0, 1, 1, 1, 1, 2, 3, 5];
const TOP_STEP = 11;

/** The score of a word of `length` tiles whose points add up to `points`. */
export function scoreOf(scoring: Scoring, points: number, length: number): number {
  switch (scoring) {
    case 'length':
      return points * length;
    case 'letters':
      return points;
    case 'steps':
      return STEPS[length] ?? TOP_STEP;
    default:
      throw new RangeError(`The scoring must be one of: ${SCORINGS.join(', ')}.`);
  }
}

export function scoreWord(scoring: Scoring, tileSet: TileSet, word: readonly Tile[]): number {
  return scoreOf(scoring, tileSet.totalPoints(word), word.length);
}
