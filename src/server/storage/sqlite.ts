import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Kysely, SqliteDialect, sql } from 'kysely';
import Libsql from 'libsql';
import type { Backend, Database, LogEntry, Tables } from './schema.ts';

/** How long to wait for another program, such as one taking a backup, to let go of the file. */
const BUSY_TIMEOUT_MS = 5000;
/**
 * With `synchronous = full`, a commit calls fsync before it returns. On macOS fsync leaves the data
 * in the drive's cache, and `fullfsync` flushes that too.
 */
const PRAGMAS = ['fullfsync = on', 'journal_mode = wal', 'synchronous = full', 'foreign_keys = on'];

/** A virtual table has no root page, and its columns cannot be read without its module. */
const COLUMN_QUERY: Backend['columnQuery'] = sql`
  select tables.name as "tableName", columns.name as "columnName"
  from sqlite_master as tables
  left join pragma_table_info(iif(tables.rootpage > 0, tables.name, null)) as columns
  where tables.type = 'table' and tables.name not glob 'sqlite_*'`;

export async function openSqlite(file: string): Promise<Backend> {
  await mkdir(dirname(file), { recursive: true });
  const database = new Libsql(file, { timeout: BUSY_TIMEOUT_MS });
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  return {
    db,
    columnQuery: COLUMN_QUERY,
    configure: () => PRAGMAS.forEach((pragma) => database.exec(`pragma ${pragma}`)),
    locksRows: false,
    appendAll: (entries) => db.transaction().execute((each) => appendEach(each, entries)),
    // Holding the only connection keeps other commits out while `synchronous` is lowered.
    runWithoutFsync: (write) =>
      db.connection().execute(async (connection) => {
        database.exec('pragma synchronous = normal');
        try {
          return await write(connection);
        } finally {
          database.exec('pragma synchronous = full');
        }
      }),
    close: () => db.destroy(),
  };
}

async function appendEach(db: Database, entries: readonly LogEntry[]): Promise<boolean[]> {
  const taken = new Set<LogEntry>();
  for (const entry of entries) {
    const { numUpdatedRows } = await db
      .updateTable('rooms')
      .set({ seq: entry.seq, due_at: entry.dueAt, expires_at: entry.expiresAt })
      .where('id', '=', entry.room)
      .where('seq', '=', entry.seq - 1)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) taken.add(entry);
  }
  const rows = [...taken].map(({ room, seq, event }) => ({ room, seq, event }));
  if (rows.length > 0) await db.insertInto('room_events').values(rows).execute();
  return entries.map((entry) => taken.has(entry));
}
