// All that a rooms server sends to a page.

import type { Result } from '../core/result.ts';
import type { GameTypes, Seat } from '../play/game.ts';
import type { TileSetData } from '../tiles/tile-set.ts';
import type { Request } from './requests.ts';

export interface AboutServer {
  /** Where other devices find the app, or null if they cannot reach it. */
  readonly address: string | null;
  /** The word list and tiles that a room has unless its host brings others, by name. */
  readonly lexicon: string;
  readonly tiles: string;
}

/** What never changes about a room. */
export interface RoomSetup {
  readonly game: string;
  readonly options: object;
  readonly isRace: boolean;
  /** As in a record. The packed list is at `lexiconPath`. */
  readonly lexicon: string;
  readonly tileSet: TileSetData;
  /** In a rematch, the ID of the room that it follows. */
  readonly previous: string | null;
}

export interface Occupant {
  /** `human` or a bot's name. */
  readonly player: string;
  /** Empty for a bot. */
  readonly name: string;
}

/** A game as one seat may see it. In a race it is that seat's own copy, in which it is seat 0. */
export interface Position<T extends GameTypes = GameTypes> {
  /** How many entries the game's record has. The view changes only when this does. */
  readonly step: number;
  readonly view: T['view'];
  readonly turn: Seat | null;
  readonly scores: readonly number[];
  /** By seat, the milliseconds left when this was sent, below zero in overtime, or null. */
  readonly clocks: readonly (number | null)[];
  /** The turn that led here, from an earlier step. A seat that has not moved ran out of time. */
  readonly last: { readonly seat: Seat; readonly from: number; readonly hasMoved: boolean } | null;
}

export interface Standing {
  readonly seat: Seat;
  readonly score: number;
  readonly words: number;
  readonly hasFinished: boolean;
}

/** The whole of a room as one visitor may see it, so that each makes up for any that were missed. */
export interface RoomView<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** The number of the last event in the room's log. */
  readonly seq: number;
  /** By seat, with null for an empty one. */
  readonly seats: readonly (Occupant | null)[];
  /** Whether the empty ones are kept for the last game's players. */
  readonly areSeatsKept: boolean;
  /** The visitor's seat. An onlooker has none. */
  readonly seat: Seat | null;
  /** Whether a `sit` request with an unused name would be accepted from the visitor. */
  readonly canSit: boolean;
  readonly isHost: boolean;
  /**
   * Milliseconds from when this was sent until the visitor may start the race and seat bots: 0 if
   * they may now, and null if no such time is set.
   */
  readonly controlDelayMs: number | null;
  /** The id of the last move made from the visitor's seat, which several tabs may share. */
  readonly lastMoveId: string | null;
  /** Null until the game begins. An onlooker at a race sees the game as it was dealt. */
  readonly position: Position<T> | null;
  /** Once a race has begun: the milliseconds left when this was sent, and the racers, best first. */
  readonly race: { readonly timeLeft: number; readonly standings: readonly Standing[] } | null;
  readonly isOver: boolean;
  /** The room in which the next game is played, once someone has asked for one. */
  readonly rematch: string | null;
}

/** The event in the room's log by which what was asked is so. */
export interface Receipt {
  readonly seq: number;
}

export interface Answers extends Record<Request['kind'], unknown> {
  readonly about: AboutServer;
  readonly open: { readonly room: string };
  readonly describe: RoomSetup;
  readonly follow: Receipt;
  readonly sit: Receipt;
  readonly 'seat-bot': Receipt;
  readonly vacate: Receipt;
  readonly leave: Receipt;
  readonly start: Receipt;
  readonly move: Receipt;
  /** The text of a player's own record of a finished game. It has the same `saved.id` every time. */
  readonly record: string;
  readonly rematch: { readonly room: string };
}

export interface PageEvents {
  ask(request: unknown, answer: (result: Result<unknown>) => void): void;
}

export interface ServerEvents {
  room(view: RoomView): void;
}

/** These paths are relative to the app's own. */
export const SOCKET_PATH = 'rooms/socket/';

export function lexiconPath(room: string): string {
  return `rooms/${room}/lexicon`;
}

/** The `name` of a `<meta>` that a rooms server adds to the page. A static host has none. */
export const ROOMS_META = 'tilewright-rooms';
