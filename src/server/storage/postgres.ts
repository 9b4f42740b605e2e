import { createAdapter, type PostgresAdapter } from '@socket.io/postgres-adapter';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import type { Backend, LogEntry, Tables } from './schema.ts';

const PATIENCE_MS = 10_000;
/** One connection listens, and the rest notify. */
const ADAPTER_CONNECTIONS = 3;

const ADAPTER_CLOSE_INTERVAL_MS = 50;

const APPENDED = ['room', 'seq', 'event', 'dueAt', 'expiresAt'] as const;
/**
 * One statement, since on a busy server each round trip waits behind other work. It locks its rooms
 * in order, so that two appends cannot deadlock.
 */
const APPEND = `
  with taken as (
    update rooms set seq = entry.seq, due_at = entry.due_at, expires_at = entry.expires_at
    from unnest($1::text[], $2::integer[], $3::text[], $4::bigint[], $5::bigint[])
      with ordinality as entry (room, seq, event, due_at, expires_at, place)
    where id = entry.room and rooms.seq = entry.seq - 1
      and id = any(array(select id from rooms where id = any($1) order by id for no key update))
    returning entry.*
  ),
  logged as (insert into room_events (room, seq, event) select room, seq, event from taken)
  select place::integer - 1 as index from taken`;

/** Covers every schema. `deptype = 'e'` marks a table or schema that an extension owns. */
const COLUMN_QUERY: Backend['columnQuery'] = sql`
  select relname as "tableName", attname as "columnName"
  from pg_class
  join pg_namespace on pg_namespace.oid = relnamespace
  left join pg_attribute on attrelid = pg_class.oid and attnum > 0
  where relkind in ('r', 'p', 'f', 'm') and not relispartition
    and nspname !~ '^pg_' and nspname <> 'information_schema'
    and not exists (
      select from pg_depend
      where deptype = 'e' and (classid, objid) in (
        ('pg_class'::regclass, pg_class.oid), ('pg_namespace'::regclass, relnamespace)
      )
    )`;

export function openPostgres(connectionString: string, log: Log): Backend {
  const report = (err: unknown) => log.warn({ err }, 'database connection failed');
  const newPool = (max?: number) =>
    new pg.Pool({
      connectionString,
      max,
      keepAlive: true,
      connectionTimeoutMillis: PATIENCE_MS,
      query_timeout: PATIENCE_MS,
      // A process that vanishes in mid-commit must not leave its rooms locked.
      idle_in_transaction_session_timeout: PATIENCE_MS,
    })
      .on('error', () => {})
      // A pool hears only of its idle connections, and an error that nobody hears ends the process.
      .on('connect', (client) => client.on('error', report));

  const pool = newPool();
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const adapterPool = reclaimingDead(newPool(ADAPTER_CONNECTIONS));
  let adapter: PostgresAdapter | undefined;
  return {
    db,
    columnQuery: COLUMN_QUERY,
    locksRows: true,
    appendAll: (entries) => appendAtOnce(pool, entries),
    // PostgreSQL's fsync does not block this process, so nothing is gained by skipping it.
    runWithoutFsync: (write) => write(db),
    newAdapter() {
      const createForNamespace = createAdapter(adapterPool, { errorHandler: report });
      // Socket.IO calls this with `new`, so it cannot be an arrow function.
      return function (namespace: unknown) {
        return (adapter = createForNamespace(namespace));
      };
    },
    async close() {
      // An adapter that is closed while it is connecting keeps that connection, and `end` would wait
      // for it forever. Closing the adapter again releases it.
      const timer = setInterval(() => adapter?.close(), ADAPTER_CLOSE_INTERVAL_MS);
      await Promise.all([db.destroy(), adapterPool.end()]).finally(() => clearInterval(timer));
    },
  };
}

async function appendAtOnce(pool: pg.Pool, entries: readonly LogEntry[]): Promise<boolean[]> {
  const values = APPENDED.map((field) => entries.map((entry) => entry[field]));
  // With a name, it is planned once for each connection.
  const { rows } = await pool.query<{ index: number }>({ name: 'append', text: APPEND, values });
  return entries.map((_, index) => rows.some((row) => row.index === index));
}

/** The adapter replaces its listening connection when that dies, but never gives the old one back. */
function reclaimingDead(pool: pg.Pool): pg.Pool {
  const lent = new Set<pg.PoolClient>();
  return pool
    .on('acquire', (client) => lent.add(client))
    .on('release', (_, client) => lent.delete(client))
    .on('connect', (client) => client.once('end', () => lent.has(client) && client.release(true)));
}
