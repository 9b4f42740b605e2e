// The rooms that this browser has been in, each with the token that holds its place there.

import { del, update } from 'idb-keyval';
import * as v from 'valibot';
import { RefusalError } from '../../core/result.ts';
import { readStored, type StoredFormat } from '../../core/stored.ts';
import { store } from '../saving/browser-storage.ts';
import { protectStorage } from '../saving/persistence.ts';
import { readIfAllowed } from '../words/choice.ts';
import { knownRoomIds, ROOM_KEYS, unstoredRooms } from './presence.ts';

const KNOWN_ROOM: StoredFormat = {
  stamp: { format: 'tilewright-room', version: 3 },
  description: 'a room',
  code: 'bad-record',
};
const DAY_MS = 86_400_000;
/** By then a room in which nothing more happens has expired. */
const KEPT_FOR_MS = 31 * DAY_MS;
/** Keeps a busy host's home screen short. An older room takes the slot of one that is dismissed. */
const MAX_HOSTED_ROOMS = 10;

/** A move that the player has made, and that the room is not known to have. */
export interface UnsentMove<Move = unknown> {
  readonly id: string;
  readonly move: Move;
  /** That of the position in which it was chosen. */
  readonly step: number;
  /** The word that the screen already shows it to have made, if any. */
  readonly word: string | null;
}

const unsentSchema: v.GenericSchema<UnsentMove> = v.object({
  id: v.string(),
  move: v.looseObject({}),
  step: v.number(),
  word: v.nullable(v.string()),
});
const knownRoomSchema = v.object({
  id: v.string(),
  token: v.string(),
  title: v.string(),
  stage: v.picklist([
    /** A spectator, or someone who has left and has no record to collect. It is not followed. */
    'watching',
    /** A host or a player, until the game is over and any record is in the history. */
    'playing',
    /** Leave was chosen in the lobby, and the server has not confirmed it. */
    'leaving',
    /** Leave was chosen after the game began. It is followed, unlisted, to collect the record. */
    'hidden',
    /** The player's record is in the history. */
    'finished',
    /** The game is over, and the room is its seatless host's only copy of the result. */
    'hosted',
  ]),
  unsent: v.optional(v.pipe(v.array(unsentSchema), v.readonly())),
  changedAt: v.number(),
});
export type KnownRoom = v.InferOutput<typeof knownRoomSchema>;
type Changes = Partial<Pick<KnownRoom, 'token' | 'title' | 'stage' | 'unsent'>>;

/**
 * Changes what is known of a room, and gives all that is then known. The token is taken only for a
 * room that has none. It is one transaction, so two tabs that arrive together share one token.
 */
export async function noteRoom(
  { id, token }: Pick<KnownRoom, 'id' | 'token'>,
  changes: Changes | ((room: KnownRoom) => Changes) = {},
): Promise<KnownRoom> {
  let room: KnownRoom = { id, token, title: 'Room', stage: 'watching', changedAt: 0 };
  const rewrite = (stored?: unknown) => {
    const [kept, unstored] = [read(stored), read(unstoredRooms.get(id))];
    // What a newer version wrote may hold a seat, and so is never written over.
    if (!kept.ok && kept.code === 'newer-format') throw new RefusalError(kept);
    if (unstored.ok) room = unstored.value;
    // A token that was made up while the store failed must not replace the one that holds a seat.
    if (kept.ok) room = unstored.ok ? { ...room, token: kept.value.token } : kept.value;
    const changed = typeof changes === 'function' ? changes(room) : changes;
    room = { ...room, ...changed, changedAt: Date.now() };
    return JSON.stringify({ ...KNOWN_ROOM.stamp, ...room });
  };
  try {
    await update(ROOM_KEYS + id, rewrite, store);
    unstoredRooms.delete(id);
    if (room.stage === 'playing') protectStorage();
  } catch {
    unstoredRooms.set(id, rewrite());
  }
  return room;
}

/** Replaces the unsent moves that one tab held, and leaves those of any other. */
export async function noteUnsent(
  room: KnownRoom,
  before: readonly UnsentMove[],
  after: readonly UnsentMove[],
): Promise<void> {
  const own = new Set([...before, ...after].map(({ id }) => id));
  if (own.size === 0) return;
  await noteRoom(room, ({ unsent = [] }) => ({
    unsent: [...unsent.filter(({ id }) => !own.has(id)), ...after],
  }));
}

export async function forgetRoom(id: string): Promise<void> {
  unstoredRooms.delete(id);
  try {
    await del(ROOM_KEYS + id, store);
  } catch {
    // A store that is refused holds nothing to forget.
  }
}

/** Returns the stored entry of the room `id`, or null if there is none that can be read. */
export async function findKnownRoom(id: string): Promise<KnownRoom | null> {
  const known = read(unstoredRooms.get(id) ?? (await readIfAllowed(ROOM_KEYS + id)));
  return known.ok ? known.value : null;
}

/**
 * Returns the rooms that the home screen follows: in play, finished within a day, hosted, then hidden,
 * each group by last visit. Deletes any other entry that is older than KEPT_FOR_MS.
 */
export async function roomsToFollow(): Promise<KnownRoom[]> {
  const entries = await Promise.all([...(await knownRoomIds())].map(findKnownRoom));
  const rooms = entries.filter((room) => room !== null).sort((a, b) => b.changedAt - a.changedAt);
  const getAge = ({ changedAt }: KnownRoom) => Date.now() - changedAt;
  const filterByStage = (...stages: KnownRoom['stage'][]) =>
    rooms.filter(({ stage }) => stages.includes(stage));
  const followed = [
    ...filterByStage('playing', 'leaving'),
    ...filterByStage('finished').filter((room) => getAge(room) < DAY_MS),
    ...filterByStage('hosted').slice(0, MAX_HOSTED_ROOMS),
    ...filterByStage('hidden'),
  ];
  for (const room of rooms) {
    if (!followed.includes(room) && getAge(room) > KEPT_FOR_MS) await forgetRoom(room.id);
  }
  return followed;
}

function read(text: unknown) {
  return readStored(typeof text === 'string' ? text : '', KNOWN_ROOM, knownRoomSchema);
}
