import type { Log } from '../log.ts';
import { assertOwnDatabase } from './ownership.ts';
import { type Backend, migrate } from './schema.ts';

/** A SQLite file for one process, or the address of a PostgreSQL database for any number. */
export type Location = { readonly file: string } | { readonly url: string };

/** Opens the database, with its tables up to date. Only the driver that it needs is loaded. */
export async function openBackend(location: Location, log: Log): Promise<Backend> {
  const backend =
    'url' in location
      ? (await import('./postgres.ts')).openPostgres(location.url, log)
      : await (await import('./sqlite.ts')).openSqlite(location.file);
  try {
    await assertOwnDatabase(backend);
    backend.configure?.();
    await migrate(backend.db);
    return backend;
  } catch (error) {
    await backend.close();
    throw error;
  }
}
