import { inject } from 'vitest';
import { createDatabase } from '../../scripts/postgres.ts';

/** The URL of a new, empty database. */
export async function newPostgresDatabase(): Promise<string> {
  const cluster = inject('postgres');
  if (!cluster) throw new Error('PostgreSQL is started only for the tests in tests/server.');
  return createDatabase(cluster);
}
