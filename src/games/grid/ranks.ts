import { at } from '../../core/lists.ts';
import { type GridMode, MODES, modeOf } from './modes.ts';
import type { GridView } from './view.ts';

const RANKS = ['Novice', 'Apprentice', 'Artisan', 'Master', 'Tilewright'] as const;

type Shares = readonly [number, number, number, number];

const UNTIMED: Shares = [20, 40, 70, 100];

/**
 * The percentage of par that earns each rank above the first. They are set so that a casual player
 * reaches the middle one; docs/rules.md says how.
 */
const SHARES: Readonly<Record<Exclude<GridMode, 'versus'>, Shares>> = {
  classic: UNTIMED,
  daily: UNTIMED,
  sprint: [20, 35, 60, 90],
  cascade: UNTIMED,
  hunt: [8, 15, 35, 60],
};

/** The seconds that those shares allow for. A shorter clock lowers them in proportion. */
const SECONDS = { sprint: MODES.sprint.clock, hunt: MODES.hunt.clock, cascade: 300 };

/** A named level of result, measured against par. */
export interface Rank {
  readonly name: (typeof RANKS)[number];
  /** The score that earns it. */
  readonly from: number;
}

/** The five ranks on this grid, lowest first. Players who share a grid have none. */
export function ranksOf({ options, scores, par }: GridView): Rank[] {
  const mode = modeOf(options, scores.length);
  if (mode === 'versus') return [];
  const isTimed = options.clock > 0 && mode !== 'classic' && mode !== 'daily';
  const pace = isTimed ? Math.min(1, options.clock / SECONDS[mode]) : 1;
  const scoreFor = (share: number) => Math.max(1, Math.ceil((par * pace * share) / 100));
  return [0, ...SHARES[mode].map(scoreFor)].map((from, index) => ({
    name: at(RANKS, index),
    from,
  }));
}

/** The rank that the score so far earns. */
export function rankOf(view: GridView): Rank | null {
  return ranksOf(view).findLast(({ from }) => at(view.scores, 0) >= from) ?? null;
}
