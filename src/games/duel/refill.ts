// With `refill` there is a word to play at every turn, and what matters is the tiles that it keeps.

import { type Effect, keptAfter, type NextTurn } from '../../play/foresight.ts';
import { HAND_SIZE } from './player-hand.ts';
import type { Position } from './position.ts';
import type { DuelMove } from './rules.ts';

export function refillEffect(
  { search, hand, bagSize }: Position,
  move: DuelMove,
): Effect<DuelMove> {
  if (move.kind === 'draw') return { move, score: 0, kept: hand, draws: 1 };
  const kept = keptAfter(hand, move.word);
  const draws = Math.min(Math.max(HAND_SIZE - kept.length, 0), bagSize);
  return { move, score: search.lexicon.tileSet.totalPoints(move.word), kept, draws };
}

export function refillTurn({ search, unseen }: Position): NextTurn {
  return { search, unseen, sampleScorer: () => (tiles) => search.best({ tiles })?.score ?? 0 };
}
