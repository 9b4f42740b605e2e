// Where the points went: each turn's score, and what it gave up.

import { at, sum } from '../core/lists.ts';
import { counted, withCommas } from '../core/text.ts';
import type { Seat } from './game.ts';
import type { Replay } from './replay.ts';
import type { ReviewedTurn } from './review.ts';

/** A turn, with the coach's verdict if there is one. */
export interface LedgerLine extends Pick<ReviewedTurn, 'index' | 'seat' | 'move' | 'score'> {
  /** Its place among its own seat's turns, counted from 1. */
  readonly number: number;
  readonly verdict: ReviewedTurn | undefined;
}

export function ledgerOf(played: Replay, verdicts: readonly ReviewedTurn[] = []): LedgerLine[] {
  const { game, record, states } = played;
  const scoreAt = (index: number, seat: Seat) => at(game.scores(at(states, index)), seat);
  const turnsTaken = record.players.map(() => 0);
  return record.moves
    .flatMap((entry, index) => ('ruling' in entry ? [] : { ...entry, index }))
    .map((turn, place) => ({
      ...turn,
      number: (turnsTaken[turn.seat] = at(turnsTaken, turn.seat) + 1),
      score: scoreAt(turn.index + 1, turn.seat) - scoreAt(turn.index, turn.seat),
      verdict: verdicts[place]?.unjudged ? undefined : verdicts[place],
    }));
}

export function costOf({ verdict }: LedgerLine): number {
  return verdict?.cost ?? 0;
}

/** What some turns gave up in all, and that in words: `about 20 points`. */
export function givenUpIn(verdicts: readonly ReviewedTurn[]) {
  const slips = verdicts.filter(({ cost }) => cost > 0);
  const lost = sum(slips.map(({ cost }) => cost));
  const isExact = slips.every(({ exact }) => exact);
  const inWords = `${isExact ? '' : 'about '}${counted(lost, 'point')}`;
  return { lost, slips: slips.length, isExact, inWords };
}

/**
 * Says what one player's turns gave up. Where a `ceiling` is known and every cost is exact, it
 * accounts for the whole gap between that and their score.
 */
export function accountFor(name: string, turns: readonly LedgerLine[], ceiling?: number): string {
  const verdicts = turns.flatMap(({ verdict }) => verdict ?? []);
  if (verdicts.length === 0) return '';
  const { lost, slips, isExact, inWords } = givenUpIn(verdicts);
  const summary =
    lost > 0
      ? `${name} gave up ${inWords} in ${counted(slips, 'turn')}.`
      : `${name} gave up no points on any turn.`;

  const score = sum(turns.map((turn) => turn.score));
  const left = (ceiling ?? 0) - score - lost;
  if (ceiling === undefined || !isExact || left < 0 || lost + left === 0) return summary;
  if (left === 0) return `${summary} That is the whole gap to ${withCommas(ceiling)}.`;
  const rest = `${counted(left, 'more point')} could still be scored`;
  return `${summary} When play stopped, ${rest}, for ${withCommas(ceiling)} in all.`;
}
