import type { Seat } from '../../play/game.ts';
import type { Grid } from './grid.ts';
import type { GridPlay, GridState } from './rules.ts';

/** A word, and the grid as it stood when the word was there to be played. */
export interface LaidWord extends GridPlay {
  readonly grid: Grid;
  /** Who played it, if anyone did. */
  readonly seat?: Seat;
  /** Set on an offensive word that was not played, which a review masks until asked. */
  readonly offensive?: boolean;
}

/** A whole game on one grid, to be shown word by word. */
export interface Showing {
  readonly kind: 'perfect' | 'familiar' | 'par' | 'played';
  readonly words: readonly LaidWord[];
  /** Set where the solver stopped before it could rule out a better game. */
  readonly isUnproven?: boolean;
}

export function wordsPlayed(states: readonly GridState[], round: number): LaidWord[] {
  return states.flatMap(({ grid, played }, index) => {
    const next = states[index + 1]?.played;
    return next !== played && next?.last.round === round ? { ...next.last, grid } : [];
  });
}
