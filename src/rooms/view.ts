// All that a visitor is ever sent of a room is made here, and all of its tiles by `Game.view`.

import { bytesOf } from '../core/data-folder.ts';
import { at } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { digest } from '../lexicon/fingerprint.ts';
import type { Seat } from '../play/game.ts';
import { FRIEND, HUMAN, writeRecord } from '../play/record.ts';
import { saveIdFrom } from '../play/save-id.ts';
import type { Position, RoomSetup, RoomView } from './answers.ts';
import type { Asking } from './decision.ts';
import type { Visitor } from './events.ts';
import { gameOf, isOver, type LiveGame, type Room, seatOf, stepOf } from './room.ts';
import { areEmptySeatsReserved, getControlDelay, validateSeatRequest } from './seating.ts';
import { isTimed } from './turns.ts';

export function describeRoom({ dealt, isRace, previous }: Room): RoomSetup {
  const { game, options, lexicon, tileSet } = dealt.record;
  return { game, options, isRace, lexicon, tileSet, previous };
}

export function viewRoom(room: Room, { visitor, now }: Asking): RoomView {
  const { id, seq, seats, rematch } = room;
  const seat = seatOf(room, visitor);
  return {
    id,
    seq,
    seats: seats.map((sitter) => sitter && { player: sitter.player, name: sitter.name }),
    areSeatsKept: areEmptySeatsReserved(room),
    seat,
    canSit: seat === null && validateSeatRequest(room, visitor) === null,
    isHost: visitor === room.host,
    controlDelayMs: getControlDelay(room, { visitor, now }),
    lastMoveId: seat === null ? null : (seats[seat]?.lastMove?.id ?? null),
    position: positionOf(room, seat, now),
    race: raceOf(room, now),
    isOver: isOver(room),
    rematch,
  };
}

/**
 * A player's own record of a finished game. A review needs the tiles as they were dealt, but not
 * the seed, so that stays on the server for good.
 */
export function recordFor(room: Room, visitor: Visitor): Result<string> {
  const seat = seatOf(room, visitor);
  const live = seat === null ? undefined : gameOf(room, seat);
  if (!live || !isOver(room)) {
    return refuse('not-allowed', 'A game’s record is for its players, once it is over.');
  }
  const { record } = live.session;
  const seed = digest(bytesOf(`${room.id} ${String(seat)}`));
  const startTime = new Date(room.begunAt ?? live.since);
  const id = saveIdFrom(startTime, seed);
  const own = room.isRace ? 0 : seat;
  const sitters = room.seats.filter((_, other) => !room.isRace || other === seat);
  const company = {
    players: record.players.map((player, other) =>
      player === HUMAN && other !== own ? FRIEND : player,
    ),
    names: sitters.map((sitter) => sitter?.name ?? ''),
  };
  const finishedAt = new Date(live.since).toISOString();
  const saved = { id, at: finishedAt, startedAt: startTime.toISOString(), finishedAt };
  return ok(writeRecord({ ...record, ...company, seed, saved }));
}

function positionOf(room: Room, seat: Seat | null, now: number): Position | null {
  const { begunAt, isRace, dealt } = room;
  if (begunAt === null) return null;
  const own = isRace && seat === null ? undefined : gameOf(room, seat ?? 0);
  const live = own ?? { session: dealt, since: begunAt, last: null };
  const { session, last } = live;
  return {
    step: stepOf(session),
    view: session.view(isRace && seat !== null ? 0 : seat),
    turn: isOver(room) ? null : session.turn,
    scores: session.scores,
    clocks: session.record.players.map((_, each) => clockOf(room, live, each, now)),
    last,
  };
}

function clockOf(room: Room, live: LiveGame, seat: Seat, now: number): number | null {
  const { session, since } = live;
  const banked = session.clockOf(seat);
  if (banked === null || seat !== session.turn || !isTimed(room, live)) return banked;
  const left = banked - Math.max(0, now - since);
  return session.game.allowsOvertime ? left : Math.max(0, left);
}

function raceOf({ isRace, begunAt, dealt, games }: Room, now: number): RoomView['race'] {
  if (!isRace || begunAt === null) return null;
  const standings = [...games].map(([seat, { session }]) => ({
    seat,
    score: at(session.scores, 0),
    words: session.game.wordsMade(session.state).length,
    hasFinished: session.isOver,
  }));
  return {
    timeLeft: Math.max(0, begunAt + (dealt.timeLeft ?? 0) - now),
    standings: standings.sort((a, b) => b.score - a.score || a.seat - b.seat),
  };
}
