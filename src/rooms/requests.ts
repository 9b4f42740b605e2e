// All that a page may ask of a rooms server. Each request names its room and its sender, so any
// process can answer it, and each is harmless to send twice.

import * as v from 'valibot';
import { ok, refuse } from '../core/result.ts';
import { readWith, wholeNumber } from '../core/schema.ts';
import { normalizeName, sanitizeName } from '../core/text.ts';
import { MAX_NAME_LENGTH } from '../play/record.ts';
import { tileSets } from '../tiles/tile-sets.ts';

export const MAX_REQUEST_BYTES = 16_000;
export const MAX_RACERS = 30;
export const ROOM_ID_LENGTH = 10;

const room = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.regex(new RegExp(`^[0-9a-z]{${ROOM_ID_LENGTH}}$`), 'That is not the whole of a room’s link.'),
);
/** The page makes it up before it asks for a seat, so a lost answer never loses the seat. */
const token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, 'A token is 32 hexadecimal digits.'));
const seat = wholeNumber('A seat', 0, MAX_RACERS - 1);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const nameSchema = v.pipe(
  v.string(),
  v.transform((text) => normalizeName(text).normalize()),
  v.regex(/(?!\p{DI})[\p{L}\p{N}\p{P}\p{S}]/u, 'Type a name.'),
  v.maxCodePoints(MAX_NAME_LENGTH, `A name may have at most ${MAX_NAME_LENGTH} characters.`),
  v.check((name) => sanitizeName(name) === name, 'A name may not hold control characters.'),
);

/** A set of a visitor's own, with hundreds of one letter, could keep a search going for ever. */
const standardTiles = v.pipe(
  v.string(),
  readWith((name: string) => {
    const tileSet = tileSets.get(name);
    return tileSet
      ? ok(tileSet)
      : refuse('bad-tile-set', 'A room’s own list must be on standard tiles.');
  }),
);

const wishSchema = v.strictObject({
  game: v.string(),
  options: v.looseObject({}),
  /** By seat, `human` or a bot's name. In a race, each plays a copy of one game alone. */
  players: v.union([v.literal('race'), v.array(v.string())]),
  /** A short list of the host's own, in place of the server's. */
  list: v.optional(
    v.strictObject({ name: nameSchema, tiles: standardTiles, words: v.array(v.string()) }),
  ),
});

const inRoom = <Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, more: Entries) =>
  v.strictObject({ kind: v.literal(kind), room, token, ...more });

export const requestSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('about') }),
  v.strictObject({ kind: v.literal('open'), token, wish: wishSchema }),
  inRoom('describe', {}),
  /** To be sent the room now, unless `seq` is up to date, and whenever it changes. */
  inRoom('follow', { seq: v.nullable(count) }),
  inRoom('sit', { name: nameSchema }),
  inRoom('seat-bot', { seat, bot: v.string() }),
  /** Of whoever had the seat when the room was at `seq`. */
  inRoom('vacate', { seat, seq: count }),
  /** Releases whatever the sender holds in the lobby. Refused for a player once the game has begun. */
  inRoom('leave', {}),
  inRoom('start', {}),
  /** `step` is that of the position in which the move was chosen. `id` tells a repeat. */
  inRoom('move', { step: count, id: v.pipe(v.string(), v.maxLength(32)), move: v.unknown() }),
  inRoom('record', {}),
  inRoom('rematch', {}),
]);

/** A request as it is sent. */
export type Request = v.InferInput<typeof requestSchema>;
export type Wish = v.InferInput<typeof wishSchema>;
/** A request of one kind, once it has been checked. */
export type Checked<Kind extends Request['kind'] = Request['kind']> = Extract<
  v.InferOutput<typeof requestSchema>,
  { kind: Kind }
>;
