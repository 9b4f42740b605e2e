// What a room's log adds up to. Like a session, a room is replaced and never changed.

import { at } from '../core/lists.ts';
import { unwrap } from '../core/result.ts';
import { gameCalled } from '../games/catalogue.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Seat } from '../play/game.ts';
import { type GameRecord, HUMAN } from '../play/record.ts';
import { Session } from '../play/session.ts';
import type { Occupant, Position } from './answers.ts';
import type { RoomEvent, Visitor } from './events.ts';
import { MAX_RACERS } from './requests.ts';

/** The holder of a bot's seat. No token hashes to this. */
export const NOBODY: Visitor = '';

interface Sitter extends Occupant {
  readonly holder: Visitor;
  /** The number of the event by which they sat down. */
  readonly seq: number;
  /** So that a move which is sent again gets the same answer. */
  readonly lastMove?: { readonly id: string; readonly seq: number };
}

export interface LiveGame {
  readonly session: Session;
  /** When the seat to move got the turn. Its clock has run since then. */
  readonly since: number;
  readonly last: Position['last'];
}

export interface Room {
  readonly id: string;
  /** The number of the last event. */
  readonly seq: number;
  readonly host: Visitor;
  /** The time from which seated players may act for the host. Null while the host has sole control. */
  readonly hostDeadline: number | null;
  /** In a rematch, the ID of the room that it follows. */
  readonly previous: string | null;
  /** In a rematch, those for whom the seats are kept. */
  readonly invited: readonly Visitor[] | undefined;
  readonly isRace: boolean;
  /** The game before its first move. Its players are those that the room was opened for. */
  readonly dealt: Session;
  readonly seats: readonly (Sitter | null)[];
  readonly seatChanges: number;
  readonly begunAt: number | null;
  /** Once it has begun: the one game, under 0, or in a race each seat's copy, under that seat. */
  readonly games: ReadonlyMap<Seat, LiveGame>;
  readonly rematch: string | null;
}

/** `record` is the event's own, once read, and `lexicon` the one that it names. */
export function openedRoom(
  id: string,
  opened: RoomEvent<'opened'>,
  record: GameRecord,
  lexicon: Lexicon,
): Room {
  const { host, hostTimeoutMs, previous = null, invited, isRace } = opened;
  const hostDeadline = hostTimeoutMs === undefined ? null : opened.at + hostTimeoutMs;
  const dealt = unwrap(Session.resume(unwrap(gameCalled(record.game)), record, lexicon));
  const players = isRace ? Array<string>(MAX_RACERS).fill(HUMAN) : record.players;
  const seats = players.map((player) =>
    player === HUMAN ? null : { player, name: '', holder: NOBODY, seq: 0 },
  );
  const unbegun = { seatChanges: 0, begunAt: null, games: new Map(), rematch: null };
  return { id, seq: 0, host, hostDeadline, previous, invited, isRace, dealt, seats, ...unbegun };
}

/** Takes the event on trust, as replay does: it judges no word and reads no clock. */
export function afterEvent(before: Room, event: RoomEvent): Room {
  const room = { ...before, seq: before.seq + 1 };
  switch (event.kind) {
    case 'opened':
      throw new Error('A room opens only once.');
    case 'sat':
      return afterSitting(room, event);
    case 'vacated':
      return afterVacating(room, event.seat);
    case 'left':
      return applyLeftEvent(room, event);
    case 'started':
      return begun(room, event.at);
    case 'played':
      return afterTurn(room, event);
    case 'rematched':
      return { ...room, rematch: event.room };
  }
}

export function seatOf({ seats }: Room, visitor: Visitor): Seat | null {
  const seat = seats.findIndex((sitter) => sitter?.holder === visitor);
  return seat < 0 ? null : seat;
}

/** The game that a seat plays in, if it has begun. */
export function gameOf({ games, isRace }: Room, seat: Seat): LiveGame | undefined {
  return games.get(isRace ? seat : 0);
}

/** Each game that is still in play, by the room's seat whose turn it is there. */
export function gamesInPlay({ games, isRace }: Room): Map<Seat, LiveGame> {
  return new Map(
    [...games].flatMap(([owner, live]) => {
      const { turn } = live.session;
      return turn === null ? [] : [[isRace ? owner : turn, live]];
    }),
  );
}

export function isOver(room: Room): boolean {
  return room.begunAt !== null && gamesInPlay(room).size === 0;
}

export function stepOf({ record }: Session): number {
  return record.moves.length;
}

function afterSitting(before: Room, event: RoomEvent<'sat'>): Room {
  const { seat, player, name, holder } = event;
  const sitter = { player, name, holder, seq: before.seq };
  const room = withSitter(before, seat, sitter);
  // A latecomer to a race has only the time that is left.
  if (room.begunAt !== null) return begun(room, room.begunAt);
  return room.isRace || room.seats.includes(null) ? room : begun(room, event.at);
}

/** A racer's game goes with them. No other seat is vacated once it has a game. */
function afterVacating(room: Room, seat: Seat): Room {
  const games = new Map([...room.games].filter(([owner]) => owner !== seat));
  return { ...withSitter(room, seat, null), games };
}

function applyLeftEvent(room: Room, { holder, at: leftAt }: RoomEvent<'left'>): Room {
  const seat = seatOf(room, holder);
  return {
    ...(seat === null ? room : afterVacating(room, seat)),
    invited: room.invited?.filter((visitor) => visitor !== holder),
    hostDeadline: holder === room.host ? leftAt : room.hostDeadline,
  };
}

function withSitter(room: Room, seat: Seat, sitter: Sitter | null): Room {
  return { ...room, seats: room.seats.with(seat, sitter), seatChanges: room.seatChanges + 1 };
}

/** With a game for each seat that has none yet. */
function begun(room: Room, since: number): Room {
  const { game, record, lexicon } = room.dealt;
  const games = new Map(room.games);
  const tables = room.isRace ? room.seats.map((sitter) => [sitter]) : [room.seats];
  for (const [key, sitters] of tables.entries()) {
    const players = sitters.flatMap((sitter) => sitter?.player ?? []);
    if (games.has(key) || players.length === 0) continue;
    const session = unwrap(Session.resume(game, { ...record, players }, lexicon));
    games.set(key, { session, since, last: null });
  }
  return { ...room, begunAt: since, games };
}

function afterTurn(room: Room, event: RoomEvent<'played'>): Room {
  const { seat, id, entries, clocks } = event;
  const before = gameOf(room, seat)?.session;
  const sitter = room.seats[seat];
  if (!before || !sitter) throw new Error(`Seat ${seat} has no game.`);
  const session = unwrap(before.continued(entries, clocks));
  const hasMoved = 'move' in at(entries, 0);
  const last = { seat: before.turn ?? 0, from: stepOf(before), hasMoved };
  return {
    ...room,
    seats:
      id === null
        ? room.seats
        : room.seats.with(seat, { ...sitter, lastMove: { id, seq: room.seq } }),
    games: new Map(room.games).set(room.isRace ? seat : 0, { session, since: event.at, last }),
  };
}
