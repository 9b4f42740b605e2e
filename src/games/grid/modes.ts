import type { Scoring } from './scoring.ts';

/** Used up; replaced from above until the bag is empty; or left, with each word counting once. */
export const AFTER_WORDS = ['consume', 'refill', 'keep'] as const;

/** How a game of Grid is set up. */
export interface GridOptions {
  /** Tiles along a side. */
  readonly size: number;
  /** The fewest tiles in a word. */
  readonly minLength: number;
  readonly scoring: Scoring;
  /** What becomes of a word's tiles. */
  readonly afterWord: (typeof AFTER_WORDS)[number];
  /** Each player's seconds for the whole game, or 0 for no limit. */
  readonly clock: number;
  /** The very grid to play, row by row. It is taken as it is, whatever the bag holds. */
  readonly board?: string;
  /** The day, as `2027-01-31`, whose Daily this is. */
  readonly date?: string;
}

export const MODE_NAMES = ['classic', 'sprint', 'cascade', 'hunt', 'versus', 'daily'] as const;
/** A preset of Grid's options. */
export type GridMode = (typeof MODE_NAMES)[number];

const CLASSIC: GridOptions = {
  size: 6,
  minLength: 1,
  scoring: 'length',
  afterWord: 'consume',
  clock: 0,
};

/** A mode is only a preset. Versus and Daily differ from Classic in their seats and their date. */
export const MODES: Readonly<Record<GridMode, GridOptions>> = {
  classic: CLASSIC,
  sprint: { ...CLASSIC, clock: 120 },
  cascade: { ...CLASSIC, afterWord: 'refill' },
  hunt: { size: 4, minLength: 3, scoring: 'steps', afterWord: 'keep', clock: 180 },
  versus: CLASSIC,
  daily: CLASSIC,
};

/** The mode that a game is most like. */
export function modeOf({ afterWord, clock, date }: GridOptions, seats: number): GridMode {
  if (date !== undefined) return 'daily';
  if (seats > 1) return 'versus';
  if (afterWord === 'keep') return 'hunt';
  if (afterWord === 'refill') return 'cascade';
  return clock > 0 ? 'sprint' : 'classic';
}
