// The tables, and the migrations that make them in SQLite and PostgreSQL alike.

import {
  type ColumnType,
  type Kysely,
  type Migration,
  Migrator,
  type RawBuilder,
  sql,
} from 'kysely';
import type { ServerOptions } from 'socket.io';
import { RefusalError } from '../../core/result.ts';
import { NEWER_FORMAT } from '../../core/stored.ts';

/** pg returns a `bigint` column as a string. */
type Timestamp = ColumnType<number | string, number, number>;

/** Times are wall-clock milliseconds since 1970. */
export interface Tables {
  rooms: {
    id: string;
    /** The number of the last event in its log. */
    seq: number;
    lexicon: string;
    /** When the server must next take a turn in it, for a bot or a clock. */
    due_at: number | null;
    /** The last event's time plus the idle limit. Downtime postpones the actual expiry. */
    expires_at: number;
  };
  room_events: { room: string; seq: number; event: string };
  /** The lists that rooms are played with, but for the built-in one. */
  lexicons: { name: string; packed: Uint8Array; expires_at: number };
  /** The periods in which some process could save moves. `is_stopped` is 0 or 1. */
  uptime: { id: number; started_at: Timestamp; ended_at: Timestamp; is_stopped: number };
  kysely_migration: { name: string };
}

export type Database = Kysely<Tables>;

/** An event for a room's log, with what the room's row says once it is there. */
export interface LogEntry {
  readonly room: string;
  readonly seq: number;
  readonly event: string;
  readonly dueAt: number | null;
  readonly expiresAt: number;
}

export interface Backend {
  readonly db: Database;
  /** Lists the columns of the database's tables, except those of the system and its extensions. */
  readonly columnQuery: RawBuilder<{ tableName: string; columnName: string | null }>;
  /** Applies settings that write to the database, once it is known to be a rooms database. */
  configure?(): void;
  /** Whether it has several writers at once, who lock rows. */
  readonly locksRows: boolean;
  /** In one commit, takes each entry that is the next in its log, and says which those were. */
  readonly appendAll: (entries: readonly LogEntry[]) => Promise<boolean[]>;
  /** Runs `write`, whose commit a power failure may lose. */
  readonly runWithoutFsync: <T>(write: (db: Database) => Promise<T>) => Promise<T>;
  /** How the processes that share the database hear from each other. */
  newAdapter?(): ServerOptions['adapter'];
  close(): Promise<void>;
}

export const FIRST_MIGRATION = '001-rooms';

/**
 * A released migration is never edited. Each can run twice, since Kysely gives one no transaction
 * on SQLite, where it might be killed half-way.
 */
const MIGRATIONS: Record<string, Migration> = {
  [FIRST_MIGRATION]: { up: createTables },
  '002-uptime': { up: createUptimeTable },
};

export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error === undefined) return;
  const applied = await db
    .selectFrom('kysely_migration')
    .select('name')
    .execute()
    .catch(() => []);
  const isNewer = applied.some(({ name }) => !(name in MIGRATIONS));
  throw isNewer ? new RefusalError(NEWER_FORMAT) : (error as Error);
}

async function createTables({ schema }: Database): Promise<void> {
  const table = (name: string) => schema.createTable(name).ifNotExists();
  const index = (column: string) =>
    schema.createIndex(`rooms_${column}`).ifNotExists().on('rooms').column(column);
  const steps = [
    table('rooms')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('seq', 'integer', (column) => column.notNull())
      .addColumn('lexicon', 'text', (column) => column.notNull())
      .addColumn('due_at', 'bigint')
      .addColumn('expires_at', 'bigint', (column) => column.notNull()),
    index('due_at'),
    table('room_events')
      .addColumn('room', 'text', (column) =>
        column.notNull().references('rooms.id').onDelete('cascade'),
      )
      .addColumn('seq', 'integer', (column) => column.notNull())
      .addColumn('event', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('room_events_key', ['room', 'seq']),
    table('lexicons')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('packed', 'bytea', (column) => column.notNull())
      .addColumn('expires_at', 'bigint', (column) => column.notNull()),
    // Socket.IO's PostgreSQL adapter expects this table, though our messages are too short to use it.
    table('socket_io_attachments')
      .addColumn('id', 'bigserial', (column) => column.unique())
      .addColumn('created_at', 'timestamptz', (column) => column.defaultTo(sql`current_timestamp`))
      .addColumn('payload', 'bytea'),
  ];
  for (const step of steps) await step.execute();
}

/** The table starts empty, so all time between a room's last move and this migration is downtime. */
async function createUptimeTable({ schema }: Database): Promise<void> {
  await schema
    .createTable('uptime')
    .ifNotExists()
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('started_at', 'bigint', (column) => column.notNull())
    .addColumn('ended_at', 'bigint', (column) => column.notNull())
    .addColumn('is_stopped', 'integer', (column) => column.notNull())
    .execute();
}
