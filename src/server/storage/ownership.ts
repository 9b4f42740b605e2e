// Detects a database that belongs to another program. It only reads.

import { type Backend, FIRST_MIGRATION } from './schema.ts';

const EVENT_COLUMNS = ['room', 'seq', 'event'];
const ROOM_COLUMNS = ['id', 'seq', 'lexicon', 'due_at', 'expires_at'];
const MIGRATOR_TABLES = ['kysely_migration', 'kysely_migration_lock'];
const MAX_LISTED_NAMES = 3;

/** Throws unless `db` is empty, is a rooms database, or is one whose first migration is incomplete. */
export async function assertOwnDatabase({ db, columnQuery }: Backend): Promise<void> {
  const { rows } = await columnQuery.execute(db);
  const hasColumns = (table: string, columns: readonly string[]) =>
    columns.every((column) =>
      rows.some(({ tableName, columnName }) => tableName === table && columnName === column),
    );
  if (hasColumns('room_events', EVENT_COLUMNS)) return;

  // These exist before `room_events` does, so a killed or concurrent first start leaves only them.
  const ownTables = [...MIGRATOR_TABLES, ...(hasColumns('rooms', ROOM_COLUMNS) ? ['rooms'] : [])];
  const tables = [...new Set(rows.map(({ tableName }) => tableName))];
  const foreignTables = tables.filter((table) => !ownTables.includes(table));
  if (foreignTables.length > 0) throw createOwnershipError('tables', foreignTables);

  if (!tables.includes('kysely_migration')) return;
  const migrations = await db.selectFrom('kysely_migration').select('name').execute();
  const names = migrations.map(({ name }) => name);
  if (names.length > 0 && !names.includes(FIRST_MIGRATION)) {
    throw createOwnershipError('migrations', names);
  }
}

function createOwnershipError(kind: 'tables' | 'migrations', names: readonly string[]): Error {
  const listed = names.toSorted().slice(0, MAX_LISTED_NAMES).join(', ');
  const remainder = names.length > MAX_LISTED_NAMES ? ', …' : '';
  return new Error(
    `It holds another program’s ${kind} (${listed}${remainder}), and was not changed. ` +
      'Tilewright needs a database of its own.',
  );
}
