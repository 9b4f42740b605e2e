import type { GridMode, GridOptions } from './modes.ts';
import type { GridMove, GridState, Targets } from './rules.ts';
import type { GridView } from './view.ts';

/** A round as it is stored: the grid row by row, and the bag in drawing order. */
export interface DealtRound extends Targets {
  readonly grid: string;
  readonly bag: string;
}

/** Grid's types, as in `Bot<GridTypes>`. */
export interface GridTypes {
  readonly options: GridOptions & { readonly mode?: GridMode };
  readonly deal: { readonly rounds: readonly DealtRound[] };
  readonly state: GridState;
  readonly move: GridMove;
  readonly view: GridView;
}
