import { at } from '../../core/lists.ts';
import type { Seat } from '../../play/game.ts';
import { scoresBySeat } from '../../play/scores.ts';
import type { Tile } from '../../tiles/tile-set.ts';
import { tilesIn } from './laying.ts';
import { ROUNDS, roundOf, type StripWordsState, type StripWordsTurn } from './words-rules.ts';

/** What one seat may know of a game of Strip Words. */
export interface StripWordsView {
  /** The round in play, or the last one, counted from 1. */
  readonly round: number;
  readonly rounds: number;
  /** This round's. Those of later rounds are hidden. */
  readonly multipliers: readonly number[];
  /** Those of each round so far, this one last. */
  readonly strips: readonly (readonly number[])[];
  /** This seat's tiles. An onlooker has none. */
  readonly hand: readonly Tile[];
  readonly handSizes: readonly number[];
  readonly bagSize: number;
  readonly history: readonly StripWordsTurn[];
  readonly scores: readonly number[];
}

export function viewWords(state: StripWordsState, seat: Seat | null): StripWordsView {
  const { tileSet, strips, hands, bag, history } = state;
  const round = Math.min(roundOf(state) + 1, ROUNDS);
  const hand = seat === null ? undefined : hands[seat];
  return {
    round,
    rounds: ROUNDS,
    multipliers: at(strips, round - 1),
    strips: strips.slice(0, round),
    handSizes: hands.map((each) => tilesIn(tileSet, each).length),
    hand: hand ? tilesIn(tileSet, hand) : [],
    bagSize: bag.remaining,
    history,
    scores: scoresBySeat(hands.length, history),
  };
}
