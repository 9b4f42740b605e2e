import type { Seat } from '../../play/game.ts';
import { scoresBySeat } from '../../play/scores.ts';
import type { Tile } from '../../tiles/tile-set.ts';
import { type DuelState, type DuelTurn, SEATS } from './rules.ts';

/** What one seat may know of a duel. */
export interface DuelView {
  /** How many turns each player has in all. */
  readonly turns: number;
  readonly refill: boolean;
  /** This seat's tiles. An onlooker has none. */
  readonly hand: readonly Tile[];
  readonly handSizes: readonly number[];
  readonly bagSize: number;
  readonly history: readonly DuelTurn[];
  readonly scores: readonly number[];
}

export function viewDuel({ options, hands, bag, history }: DuelState, seat: Seat | null): DuelView {
  return {
    turns: options.turns,
    refill: options.refill,
    hand: seat === null ? [] : (hands[seat]?.tiles ?? []),
    handSizes: hands.map(({ tiles }) => tiles.length),
    bagSize: bag.remaining,
    history,
    scores: scoresBySeat(SEATS, history),
  };
}
