import type { TileSet } from '../../tiles/tile-set.ts';
import type { Board } from './board.ts';
import type { Hand } from './hand.ts';

/** How a game of Strip Classic is set up. */
export interface StripClassicOptions {
  readonly multipliers: readonly number[];
  /** The very hand to play, such as `y:1,n:3`, in place of a random one. */
  readonly hand?: string;
}

/** A letter put on a square, or leaving the game. */
export type StripClassicMove =
  | { readonly kind: 'place'; readonly letter: string; readonly square: number }
  | { readonly kind: 'quit' };

export interface StripClassicState {
  readonly options: StripClassicOptions;
  readonly tileSet: TileSet;
  readonly dealt: Hand;
  readonly hand: Hand;
  readonly board: Board;
  readonly hasQuit: boolean;
}

/** A `Letter` as plain data, or an empty slot. */
export type SlotView = { readonly letter: string; readonly points: number } | null;

/** A game of Strip Classic, in which nothing is hidden. */
export interface StripClassicView {
  readonly multipliers: readonly number[];
  readonly squares: readonly SlotView[];
  readonly hand: readonly SlotView[];
  /** The hand as the game began. */
  readonly dealt: readonly SlotView[];
  readonly score: number;
  readonly hasQuit: boolean;
}

/** Strip Classic's types, as in `Bot<StripClassicTypes>`. */
export interface StripClassicTypes {
  readonly options: StripClassicOptions;
  readonly deal: { readonly hand: string };
  readonly state: StripClassicState;
  readonly move: StripClassicMove;
  readonly view: StripClassicView;
}
