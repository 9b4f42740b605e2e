// Which games a room can be opened for.

import { ok, type Result, refuse } from '../core/result.ts';
import { quote } from '../core/text.ts';
import { games } from '../games/catalogue.ts';
import { HUMAN } from '../play/record.ts';
import { checkSetup } from '../play/replay.ts';
import type { TileSet, TileSetData } from '../tiles/tile-set.ts';
import type { Visitor } from './events.ts';
import type { Wish } from './requests.ts';
import { NOBODY, type Room, seatOf } from './room.ts';
import { NEEDS_A_PERSON } from './seating.ts';

/** How long a rematch waits for a host who plays before its other players may act for them. */
const REMATCH_HOST_TIMEOUT_MS = 60_000;

/** A game that has been checked, and is ready to deal. */
export interface Plan {
  readonly game: string;
  readonly options: object;
  readonly players: readonly string[];
  readonly tileSet: TileSetData;
  readonly isRace: boolean;
  readonly host: Visitor;
  /** Who alone may sit down. With none, anyone may. */
  readonly invited?: Visitor[];
  /** As in the `opened` event. */
  readonly previous?: string;
  readonly hostTimeoutMs?: number;
}

export function planFor(wish: Omit<Wish, 'list'>, tileSet: TileSet, host: Visitor): Result<Plan> {
  const game = games.find(({ id }) => id === wish.game);
  if (!game) return refuse('bad-options', `There is no game ${quote(wish.game)}.`);
  const isRace = wish.players === 'race';
  const players = wish.players === 'race' ? [HUMAN] : wish.players;
  const setup = checkSetup(game, { options: wish.options, players, tileSet });
  if (!setup.ok) return setup;

  const { options } = setup.value;
  const fixed = game.dealOptions?.find((name) => Reflect.get(options, name) !== undefined);
  if (fixed) return refuse('bad-options', `A room deals its own tiles, so it takes no ${fixed}.`);
  if (isRace && !game.timeLimit?.(options)) return refuse('bad-options', 'A race needs a clock.');
  if (!isRace && players.length < 2)
    return refuse('bad-options', 'A room needs two seats or more.');
  if (!players.includes(HUMAN)) return NEEDS_A_PERSON;
  return ok({ game: game.id, options, players, tileSet, isRace, host });
}

/** The same game again, with every seat moved up one, so that someone else starts. */
export function rematchPlan(room: Room, asker: Visitor): Plan {
  const { dealt, isRace, seats } = room;
  const { game, options, tileSet } = dealt.record;
  const common = { game, options, tileSet, isRace, previous: room.id, ...chooseHost(room, asker) };
  if (isRace) return { ...common, players: [HUMAN] };
  const inOrder = seats.map((sitter) => sitter?.player ?? HUMAN);
  const invited = seats.flatMap((sitter) =>
    sitter && sitter.holder !== NOBODY ? [sitter.holder] : [],
  );
  return { ...common, players: [...inOrder.slice(1), ...inOrder.slice(0, 1)], invited };
}

/** Chooses the host of the rematch of `room` that `asker` is the first to request. */
function chooseHost(room: Room, asker: Visitor): Pick<Plan, 'host' | 'hostTimeoutMs'> {
  const { host, hostDeadline, isRace } = room;
  const hasHostPlayed = seatOf(room, host) !== null;
  // A host who ran the game without a seat, such as a teacher, keeps sole control.
  if (!hasHostPlayed && hostDeadline === null) return { host };
  // A race's host can remove racers, so that role changes hands only if they missed the last race.
  return { host: isRace && hasHostPlayed ? host : asker, hostTimeoutMs: REMATCH_HOST_TIMEOUT_MS };
}

export function rematchSeat({ seats, isRace }: Room, seat: number): number {
  return isRace ? seat : (seat + seats.length - 1) % seats.length;
}
