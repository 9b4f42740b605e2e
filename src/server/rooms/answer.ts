// Answers each kind of request. It knows nothing of sockets, and the rules are in src/rooms.

import { ok, type Result } from '../../core/result.ts';
import type { AboutServer, Answers } from '../../rooms/answers.ts';
import type { Asking, Decision } from '../../rooms/decision.ts';
import type { Visitor } from '../../rooms/events.ts';
import type { Checked } from '../../rooms/requests.ts';
import type { Room } from '../../rooms/room.ts';
import { leaveRoom, seatBot, sit, startRace, vacate } from '../../rooms/seating.ts';
import { play } from '../../rooms/turns.ts';
import { describeRoom, recordFor } from '../../rooms/view.ts';
import { openRoom, rematch } from './opening.ts';
import { visitorWith } from './secrets.ts';
import type { Services } from './services.ts';

/** The connection that a request came by. */
export interface Caller {
  readonly address: string;
  /** Where other devices find the app. */
  appAddress(): AboutServer['address'];
  /** Has it sent the room whenever that changes. It may follow only so many. */
  follow(room: string, visitor: Visitor): Result<null>;
  unfollow(room: string): void;
  show(room: Room): void;
}

type Answer = Result<Answers[keyof Answers]>;

export async function answer(
  services: Services,
  request: Checked,
  caller: Caller,
): Promise<Answer> {
  switch (request.kind) {
    case 'about': {
      const { name, tileSet } = services.lists.usual.lexicon;
      return ok({ address: caller.appAddress(), lexicon: name, tiles: tileSet.name });
    }
    case 'open':
      return openRoom(services, request, caller.address);
    case 'rematch':
      return rematch(services, request, caller.address);
    case 'follow':
      return follow(services, request, caller);
    case 'describe':
    case 'record': {
      const room = await services.rooms.current(request.room);
      if (!room.ok) return room;
      if (request.kind === 'describe') return ok(describeRoom(room.value));
      return recordFor(room.value, visitorWith(request.token));
    }
    default: {
      const visitor = visitorWith(request.token);
      return services.rooms.change(request.room, (room) =>
        decide(room, { visitor, now: services.now() }, request),
      );
    }
  }
}

function decide(
  room: Room,
  asking: Asking,
  request: Checked<'sit' | 'seat-bot' | 'vacate' | 'leave' | 'start' | 'move'>,
): Decision {
  switch (request.kind) {
    case 'sit':
      return sit(room, asking, request.name);
    case 'seat-bot':
      return seatBot(room, asking, request.seat, request.bot);
    case 'vacate':
      return vacate(room, asking, request.seat, request.seq);
    case 'leave':
      return leaveRoom(room, asking);
    case 'start':
      return startRace(room, asking);
    case 'move':
      return play(room, asking, request);
  }
}

/** Every visitor asks this every few seconds, so one who is up to date costs only a share of one look-up. */
async function follow(
  { store, rooms }: Services,
  request: Checked<'follow'>,
  caller: Caller,
): Promise<Answer> {
  // It is followed first, so that no change falls between reading the room and following it.
  const followed = caller.follow(request.room, visitorWith(request.token));
  if (!followed.ok) return followed;
  const { seq } = request;
  if (seq !== null && seq === (await store.lastSeqUnhurried(request.room))) return ok({ seq });
  const room = await rooms.current(request.room);
  if (!room.ok) {
    caller.unfollow(request.room);
    return room;
  }
  caller.show(room.value);
  return ok({ seq: room.value.seq });
}
