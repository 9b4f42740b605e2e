import { range, sum } from '../core/lists.ts';
import type { Seat } from './game.ts';

/** Each seat's total over the turns so far. */
export function scoresBySeat(
  seats: number,
  turns: readonly { readonly seat: Seat; readonly score: number }[],
): number[] {
  return range(seats).map((seat) =>
    sum(turns.map((turn) => (turn.seat === seat ? turn.score : 0))),
  );
}

/** The seats with the highest score: more than one on a tie. */
export function leaders(scores: readonly number[]): Seat[] {
  const top = Math.max(...scores);
  return [...scores.keys()].filter((seat) => scores[seat] === top);
}
