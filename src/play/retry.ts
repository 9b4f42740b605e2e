import type { Seat } from './game.ts';
import { type Entry, type GameRecord, HUMAN } from './record.ts';
import type { GameReplay } from './replay.ts';

/** Enough to find a move in, however late the turn. */
const LEAST_TIME_LEFT = 30_000;

/**
 * A new game that starts as this one stood before one of its moves. Its player has seen the
 * answers, so it counts as assisted. In a game between bots, they take the seat to move.
 */
export function retryFrom({ game, record, states }: GameReplay, index: number): GameRecord {
  const moves = record.moves.slice(0, index);
  const state = states[index];
  const takenSeat = state && !record.players.includes(HUMAN) ? game.turn(state) : null;
  const players = record.players.map((player, seat) =>
    seat !== takenSeat && Object.hasOwn(game.bots, player) ? player : HUMAN,
  );
  // A record does not time each move, so every move is taken to have lasted as long.
  const mostSpent = Math.max(0, (game.timeLimit?.(record.options) ?? 0) - LEAST_TIME_LEFT);
  const clocks = record.clocks.map((spent, seat) => {
    const share = countMoves(moves, seat) / Math.max(1, countMoves(record.moves, seat));
    return Math.min(Math.floor(spent * share), mostSpent);
  });
  return { ...record, players, moves, clocks, assisted: true, saved: undefined };
}

function countMoves(entries: readonly Entry[], seat: Seat): number {
  return entries.filter((entry) => 'seat' in entry && entry.seat === seat).length;
}
