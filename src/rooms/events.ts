// A room is its log of these events, and nothing else. docs/formats.md describes them.

import * as v from 'valibot';
import type { Result } from '../core/result.ts';
import { readStored, type StoredFormat } from '../core/stored.ts';
import { entrySchema } from '../play/record.ts';

const ROOM_EVENT: StoredFormat = {
  stamp: { format: 'tilewright-room-event', version: 2 },
  description: 'an event of a Tilewright room',
  code: 'bad-record',
};

/** The hash of a visitor's token. */
export type Visitor = string;

const event = <Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, more: Entries) =>
  v.object({ kind: v.literal(kind), at: v.number(), ...more });

const eventSchema = v.variant('kind', [
  /** The tiles are dealt as the room opens, so that nothing can stop its game from beginning. */
  event('opened', {
    host: v.string(),
    invited: v.optional(v.array(v.string())),
    /** In a rematch, the ID of the room that it follows. */
    previous: v.optional(v.string()),
    /** The delay after `at` from which seated players may act for the host. Absent means never. */
    hostTimeoutMs: v.optional(v.number()),
    isRace: v.boolean(),
    record: v.string(),
  }),
  event('sat', { seat: v.number(), player: v.string(), name: v.string(), holder: v.string() }),
  event('vacated', { seat: v.number() }),
  /** `holder` gave up their seat, their seat reservation and, as host, sole control of the lobby. */
  event('left', { holder: v.string() }),
  event('started', {}),
  /** A turn, with the rulings that followed. Only a person's move has an id. */
  event('played', {
    seat: v.number(),
    id: v.nullable(v.string()),
    entries: v.pipe(v.array(entrySchema), v.readonly()),
    clocks: v.pipe(v.array(v.number()), v.readonly()),
  }),
  event('rematched', { room: v.string() }),
]);

/** `at` is in milliseconds since 1970. */
export type RoomEvent<Kind = string> = Extract<v.InferOutput<typeof eventSchema>, { kind: Kind }>;

export function writeEvent(happened: RoomEvent): string {
  return JSON.stringify({ ...ROOM_EVENT.stamp, ...happened });
}

export function readEvent(text: string): Result<RoomEvent> {
  return readStored(text, ROOM_EVENT, eventSchema);
}
