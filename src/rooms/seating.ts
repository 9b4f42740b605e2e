// Who may sit where, and when a race may start.

import { ok, type Refusal, refuse } from '../core/result.ts';
import { printable, quote } from '../core/text.ts';
import type { Seat } from '../play/game.ts';
import { HUMAN } from '../play/record.ts';
import type { Asking, Decision } from './decision.ts';
import type { Visitor } from './events.ts';
import { isOver, NOBODY, type Room, seatOf } from './room.ts';

/** Games end by their own rules. This keeps the rest of the log short. */
const MAX_SEAT_CHANGES = 500;

export const NEEDS_A_PERSON = refuse('bad-options', 'A room needs a seat for a person.');
const BEGUN = refuse('not-allowed', 'The game has begun.');
const OVER = refuse('game-over', 'The game is over.');
const HOST_ONLY = refuse('not-allowed', 'Only whoever opened the room can do that.');
const SEATS_TAKEN = refuse('no-seat-free', 'Every seat is taken, but you can watch.');
const SEATS_RESERVED = refuse(
  'no-seat-free',
  'These seats are kept for the last game’s players, but you can watch.',
);
const TOO_MANY_SEAT_CHANGES = refuse(
  'over-limit',
  `A room’s seats may change at most ${MAX_SEAT_CHANGES} times.`,
);

/** Whether `room` is a rematch in which every empty seat is reserved for an invited player. */
export function areEmptySeatsReserved(room: Room): boolean {
  const absentPlayers = room.invited?.filter((visitor) => seatOf(room, visitor) === null);
  const emptySeats = room.seats.filter((sitter) => sitter === null);
  return absentPlayers !== undefined && emptySeats.length <= absentPlayers.length;
}

/** Returns the reason why `visitor`, who has no seat, cannot take one, or null if they can. */
export function validateSeatRequest(room: Room, visitor: Visitor): Refusal | null {
  if (isOver(room)) return OVER;
  if (!room.seats.includes(null)) return SEATS_TAKEN;
  return areEmptySeatsReserved(room) && !room.invited?.includes(visitor) ? SEATS_RESERVED : null;
}

/**
 * Returns the milliseconds until `visitor` may start the race and add or remove bots, or null if no
 * such time is set. The host always may. Seated players may from `room.hostDeadline`.
 */
export function getControlDelay(room: Room, { visitor, now }: Asking): number | null {
  if (visitor === room.host) return 0;
  if (room.hostDeadline === null || seatOf(room, visitor) === null) return null;
  return Math.max(0, room.hostDeadline - now);
}

/** Returns a key that is equal for names that differ only in case or direction marks. */
function getNameKey(name: string): string {
  return printable(name).trim().toLowerCase();
}

function hasControl(room: Room, asking: Asking): boolean {
  return getControlDelay(room, asking) === 0;
}

/** Takes the seat wished for if it is free, and otherwise the first that is. */
export function sit(room: Room, { visitor, now }: Asking, name: string, wished = 0): Decision {
  if (seatOf(room, visitor) !== null) return ok({ seq: room.seq });
  const refusal = validateSeatRequest(room, visitor);
  if (refusal) return refusal;
  const seat = room.seats[wished] === null ? wished : room.seats.indexOf(null);
  if (room.seats.some((sitter) => sitter && getNameKey(sitter.name) === getNameKey(name))) {
    return refuse('name-taken', `Someone here is called ${quote(name)}. Choose another name.`);
  }
  return ok({ kind: 'sat', at: now, seat, player: HUMAN, name, holder: visitor });
}

export function seatBot(room: Room, asking: Asking, seat: Seat, bot: string): Decision {
  const { seats, dealt } = room;
  if (!hasControl(room, asking)) return HOST_ONLY;
  if (!Object.hasOwn(dealt.game.bots, bot)) {
    return refuse('bad-options', `${dealt.game.title} has no bot ${quote(bot)}.`);
  }
  if (seats[seat]?.player === bot) return ok({ seq: room.seq });
  if (room.begunAt !== null) return BEGUN;
  if (seats[seat] !== null) return refuse('no-seat-free', 'That seat is not free.');
  const isLeftToBots = seats.every((sitter, other) => other === seat || sitter?.holder === NOBODY);
  if (isLeftToBots) return NEEDS_A_PERSON;
  return ok({ kind: 'sat', at: asking.now, seat, player: bot, name: '', holder: NOBODY });
}

/** Anyone who sat down after `seq` was not who the asker meant. */
export function vacate(room: Room, asking: Asking, seat: Seat, seq: number): Decision {
  const { visitor, now } = asking;
  const sitter = room.seats[seat];
  if (!sitter || sitter.seq > seq) return ok({ seq: room.seq });
  const canRemove = sitter.holder === NOBODY ? hasControl(room, asking) : visitor === room.host;
  if (!canRemove && visitor !== sitter.holder) return HOST_ONLY;
  // A racer who could stand up could start again, knowing the grid.
  const isRemoval = room.isRace && sitter.player === HUMAN && visitor !== sitter.holder;
  if (room.begunAt !== null && !isRemoval) return BEGUN;
  if (isOver(room)) return OVER;
  if (room.seatChanges >= MAX_SEAT_CHANGES) return TOO_MANY_SEAT_CHANGES;
  return ok({ kind: 'vacated', at: now, seat });
}

/** Releases the seat, seat reservation and sole control that `visitor` holds in a lobby, if any. */
export function leaveRoom(room: Room, { visitor, now }: Asking): Decision {
  const isSeated = seatOf(room, visitor) !== null;
  if (room.begunAt !== null) return isSeated ? BEGUN : ok({ seq: room.seq });
  if (isSeated && room.seatChanges >= MAX_SEAT_CHANGES) return TOO_MANY_SEAT_CHANGES;
  const hasSoleControl = visitor === room.host && (room.hostDeadline ?? Infinity) > now;
  const changesRoom = isSeated || hasSoleControl || room.invited?.includes(visitor);
  return ok(changesRoom ? { kind: 'left', at: now, holder: visitor } : { seq: room.seq });
}

/** Any other game begins when its last seat is filled. */
export function startRace(room: Room, asking: Asking): Decision {
  if (!hasControl(room, asking)) return HOST_ONLY;
  if (room.begunAt !== null) return ok({ seq: room.seq });
  if (!room.isRace) return refuse('not-allowed', 'The game begins when every seat is filled.');
  if (!room.seats.some((sitter) => sitter?.player === HUMAN)) {
    return refuse('not-allowed', 'Nobody has sat down yet.');
  }
  return ok({ kind: 'started', at: asking.now });
}
