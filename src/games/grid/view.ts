import { at } from '../../core/lists.ts';
import type { Grid } from './grid.ts';
import type { GridOptions } from './modes.ts';
import { type GridEnding, type GridState, type GridTurn, playsOf, type Targets } from './rules.ts';

/** The same for every seat. Only the bag's order and the grids of later rounds are hidden. */
export interface GridView extends Targets {
  readonly options: GridOptions;
  readonly grid: Grid;
  readonly bagSize: number;
  /** The round in play, or the last one, from 0. There are as many as there are seats. */
  readonly round: number;
  /** Each grid so far, as it was dealt. */
  readonly dealt: readonly Grid[];
  readonly plays: readonly GridTurn[];
  /** One for each round that is over. */
  readonly endings: readonly GridEnding[];
  readonly scores: readonly number[];
}

export function viewGrid(state: GridState): GridView {
  const { options, grid, bag, round, rounds, endings, scores } = state;
  return {
    options,
    grid,
    bagSize: bag.length,
    round,
    dealt: rounds.slice(0, round + 1).map((each) => each.grid),
    plays: playsOf(state),
    endings,
    scores,
    ...at(rounds, round).targets,
  };
}
