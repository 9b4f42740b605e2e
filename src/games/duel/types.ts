import type { DuelMove, DuelOptions, DuelState } from './rules.ts';
import type { DuelView } from './view.ts';

/** Duel's types, as in `Bot<DuelTypes>`. */
export interface DuelTypes {
  readonly options: DuelOptions;
  readonly deal: { readonly bag: string };
  readonly state: DuelState;
  readonly move: DuelMove;
  readonly view: DuelView;
}
