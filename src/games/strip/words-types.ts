import type { StripWordsMove, StripWordsState } from './words-rules.ts';
import type { StripWordsView } from './words-view.ts';

/** How a game of Strip Words is set up. */
export interface StripWordsOptions {
  /** Each round has these in a new order. */
  readonly multipliers: readonly number[];
}

/** Strip Words's types, as in `Bot<StripWordsTypes>`. */
export interface StripWordsTypes {
  readonly options: StripWordsOptions;
  readonly deal: { readonly bag: string; readonly strips: StripWordsState['strips'] };
  readonly state: StripWordsState;
  readonly move: StripWordsMove;
  readonly view: StripWordsView;
}
