import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { readStored, type StoredFormat } from '../core/stored.ts';
import { Random } from '../tiles/random.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { tileSetSchema } from '../tiles/tile-set-schema.ts';
import type { Seat } from './game.ts';
import { begunAt } from './save-id.ts';

export const RECORD: StoredFormat = {
  stamp: { format: 'tilewright-record', version: 3 },
  description: 'a Tilewright record',
  code: 'bad-record',
};
export const MAX_RECORD_BYTES = 1_000_000;
export const RECORD_TOO_LARGE = refuse('over-limit', 'A record may be at most 1 MB.');
export const MAX_NAME_LENGTH = 40;
/** Thirty days. A clock that is said to have run for longer is read as this, so its penalty is finite. */
const LONGEST_CLOCK_MS = 30 * 86_400_000;
/** Twice what any game needs. Nesting thousands deep can be parsed, but not written out again. */
const MAX_DEPTH = 8;

/** In `players`, a seat that no bot plays. */
export const HUMAN = 'human';
/** In `players`, someone who played from another device, in a room. */
export const FRIEND = 'friend';

/** A seat's move in its game's notation, or a ruling of the referee. */
export type Entry = { readonly seat: Seat; readonly move: string } | { readonly ruling: string };

/** A game as it is stored: all that replay needs, without a word list or a dealer. */
export interface GameRecord {
  readonly format: string;
  readonly version: number;
  readonly game: string;
  readonly options: object;
  /** By seat, `human` or a bot's name. */
  readonly players: readonly string[];
  /** By seat, what the players are called, where they gave names. */
  readonly names?: readonly string[];
  readonly tileSet: TileSet;
  /** The name of the lexicon that judged the words, which may end in `@` and a fingerprint. */
  readonly lexicon: string;
  /** Decides the shuffles and the bots' choices that are still to come. */
  readonly seed: string;
  readonly deal: object;
  readonly moves: readonly Entry[];
  /** By seat, the milliseconds that have run off its clock. */
  readonly clocks: readonly number[];
  /** Whether a move was taken back or a hint given, in which case the game sets no personal best. */
  readonly assisted: boolean;
  /** The score that someone made on this deal, and sent as a challenge. */
  readonly toBeat?: number;
  readonly saved?: SaveMetadata;
}

/** An upper bound on the size of `SaveMetadata` in a record's text, with every field set. */
export const MAX_METADATA_BYTES = 300;

/** What storage adds to a record. Timestamps are in ISO 8601. */
export interface SaveMetadata {
  /** Identifies the game in every copy of its record. */
  readonly id: string;
  /** Time of the last write. */
  readonly at: string;
  /** Time of the first write for which `isBegun` was true. Absent if the game was only dealt. */
  readonly startedAt?: string;
  /** Time of the write that ended the game. Versions 1 and 2 lack it, so use `getLastPlayTime`. */
  readonly finishedAt?: string;
  /** ID of the original save, if a concurrent write from another tab or process forked this one. */
  readonly forkedFrom?: string;
  /** Set if another game of the same Daily, or another fork of the same save, was finished first or had help. */
  readonly isRepeat?: true;
}

export const entrySchema: v.GenericSchema<unknown, Entry> = v.union(
  [v.object({ seat: v.number(), move: v.string() }), v.object({ ruling: v.string() })],
  'Each of the moves must have a "seat" and a "move", or else a "ruling".',
);

/** Fields that their owner checks later, such as a game's options. */
export const fieldsSchema = v.pipe(
  v.looseObject({}),
  v.check((fields) => isShallow(fields, MAX_DEPTH), 'Its fields are nested too deeply.'),
);

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

const timestampSchema = v.pipe(v.string(), v.isoTimestamp());

const saveMetadataSchema = v.object({
  id: v.string(),
  at: timestampSchema,
  startedAt: v.optional(timestampSchema),
  finishedAt: v.optional(timestampSchema),
  forkedFrom: v.optional(v.string()),
  isRepeat: v.optional(v.literal(true)),
});

const recordSchema: v.GenericSchema<unknown, GameRecord> = v.object({
  format: v.string(),
  version: v.picklist([1, 2, 3]),
  game: v.string(),
  options: fieldsSchema,
  players: v.array(v.string()),
  names: v.optional(v.array(v.pipe(v.string(), v.maxCodePoints(MAX_NAME_LENGTH)))),
  tileSet: tileSetSchema,
  lexicon: v.string(),
  seed: v.string(),
  deal: fieldsSchema,
  moves: v.array(entrySchema),
  clocks: v.array(v.pipe(v.number(), v.minValue(0), v.toMaxValue(LONGEST_CLOCK_MS))),
  assisted: v.boolean(),
  toBeat: v.optional(v.pipe(v.number(), v.safeInteger())),
  saved: v.optional(saveMetadataSchema),
});

/** A record as the text that `readRecord` reads back. */
export function writeRecord(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}

/** Checks a record's shape. `replay` checks its options, deal and moves against the rules. */
export function readRecord(text: string): Result<GameRecord> {
  if (text.length > MAX_RECORD_BYTES) return RECORD_TOO_LARGE;
  const record = readStored(text, RECORD, recordSchema);
  return record.ok ? ok(migrateRecord(record.value)) : record;
}

/**
 * Upgrades `record` to the current version. Versions 1 and 2 judged a Daily by the time in
 * `saved.id`, so that becomes `startedAt` and the Daily keeps its status.
 */
function migrateRecord(record: GameRecord): GameRecord {
  const { saved } = record;
  const migrated = { ...record, ...RECORD.stamp };
  if (record.version >= 3 || !saved || !isBegun(record)) return migrated;
  const idTime = begunAt(saved.id);
  const startedAt = idTime === null ? saved.at : new Date(idTime).toISOString();
  return { ...migrated, saved: { ...saved, startedAt } };
}

/** Returns when the game was finished, or else when it was last saved. Undefined if it is unsaved. */
export function getLastPlayTime({ saved }: Pick<GameRecord, 'saved'>): string | undefined {
  return saved?.finishedAt ?? saved?.at;
}

/** Whether the result counts as helped: by a hint or an undo, or by an earlier game's review. */
export function isAssisted({ assisted, saved }: GameRecord): boolean {
  return assisted || saved?.isRepeat === true;
}

/** Whether one person plays alone, which is what a personal best is kept for. */
export function isSolo({ players }: Pick<GameRecord, 'players'>): boolean {
  return players.join() === HUMAN;
}

/** Whether it was played in a room or read from a file. A retry of it is a game of this device's. */
export function wasPlayedElsewhere({ names, assisted }: GameRecord): boolean {
  return names !== undefined && !assisted;
}

/** Whether anything has happened since the deal. */
export function isBegun({ moves, clocks, assisted }: GameRecord): boolean {
  return moves.length > 0 || assisted || clocks.some((spent) => spent > 0);
}

/** Chance follows from the seed and the move's number, so resuming a game cannot change it. */
export function chanceAt(
  { seed }: GameRecord,
  moveNumber: number,
  user: 'bot' | 'referee',
): Random {
  return new Random(`${seed}\n${user}\n${moveNumber}`);
}
