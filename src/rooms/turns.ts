// Turns in a room: people's moves, and those that the server takes for bots and for clocks.

import { ok, refuse } from '../core/result.ts';
import type { Seat } from '../play/game.ts';
import { GAME_OVER } from '../play/replay.ts';
import type { Session } from '../play/session.ts';
import type { Asking, Decision } from './decision.ts';
import type { Checked } from './requests.ts';
import { gameOf, gamesInPlay, type LiveGame, type Room, seatOf, stepOf } from './room.ts';

/** Long enough to take in one move before a bot makes the next. In a race, a brisk person's pace. */
const BOT_PAUSE_MS = { turns: 700, race: 10_000 };

const STALE = refuse('stale-move', 'The game had moved on before that move arrived.');

/** A turn that the server must take when its time comes. */
export interface Duty {
  readonly seat: Seat;
  readonly session: Session;
  readonly dueAt: number;
  /** Otherwise the seat's time has run out. */
  readonly isBotsMove: boolean;
}

export function play(room: Room, { visitor, now }: Asking, request: Checked<'move'>): Decision {
  const seat = seatOf(room, visitor);
  if (seat === null) return refuse('not-allowed', 'You have no seat in this room.');
  const lastMove = room.seats[seat]?.lastMove;
  if (lastMove?.id === request.id) return ok({ seq: lastMove.seq });
  const live = gameOf(room, seat);
  if (!live) return refuse('not-your-turn', 'The game has not begun.');
  if (live.session.isOver) return GAME_OVER;
  if (stepOf(live.session) !== request.step) return STALE;
  if (!gamesInPlay(room).has(seat)) return refuse('not-your-turn', 'It is not your turn.');

  const charged = chargedTo(room, live, now);
  if (stepOf(charged) !== request.step) return refuse('stale-move', 'Your time has run out.');
  const next = charged.play(request.move as object);
  return next.ok ? turnTaken(seat, request.id, live.session, next.value, now) : next;
}

/** The earliest of the turns that wait on the server, if any does. */
export function nextDuty(room: Room): Duty | undefined {
  const duties = [...gamesInPlay(room)].flatMap(([seat, live]): Duty[] => {
    const { session, since } = live;
    const { timeLeft, game } = session;
    const runsOut = timeLeft !== null && !game.allowsOvertime && isTimed(room, live);
    const pause = BOT_PAUSE_MS[room.isRace ? 'race' : 'turns'];
    return [
      ...(runsOut ? [{ seat, session, dueAt: since + timeLeft, isBotsMove: false }] : []),
      ...(isBotsTurn(session) ? [{ seat, session, dueAt: since + pause, isBotsMove: true }] : []),
    ];
  });
  return duties.sort((a, b) => a.dueAt - b.dueAt)[0];
}

/** Whether a duty's turn has yet to be taken. */
export function isOwed(room: Room, { seat, session }: Duty): boolean {
  return gameOf(room, seat)?.session.record.moves.length === stepOf(session);
}

/** Takes a duty's turn, with the bot's move if it was one, unless another process already has. */
export function doDuty(room: Room, duty: Duty, move: object | null, now: number): Decision {
  const { seat, session } = duty;
  const live = gameOf(room, seat);
  if (!live || !isOwed(room, duty)) return ok({ seq: room.seq });
  const charged = chargedTo(room, live, now);
  if (stepOf(charged) > stepOf(session)) return turnTaken(seat, null, live.session, charged, now);
  const next = move ? charged.play(move) : STALE;
  return next.ok ? turnTaken(seat, null, live.session, next.value, now) : next;
}

/** A bot's pause is for people's sake, so it costs the bot nothing, unless all share one clock. */
export function isTimed({ isRace }: Room, { session }: LiveGame): boolean {
  return isRace || !isBotsTurn(session);
}

function isBotsTurn(session: Session): boolean {
  return session.turn !== null && !session.isHuman(session.turn);
}

function chargedTo(room: Room, live: LiveGame, now: number): Session {
  return isTimed(room, live) ? live.session.spend(now - live.since) : live.session;
}

function turnTaken(
  seat: Seat,
  id: string | null,
  before: Session,
  { record }: Session,
  at: number,
): Decision {
  const entries = record.moves.slice(stepOf(before));
  return ok({ kind: 'played', at, seat, id, entries, clocks: record.clocks });
}
