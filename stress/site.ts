import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Postgres, startPostgres } from '../scripts/postgres.ts';
import { sweepAtEnd } from '../scripts/sweep.ts';
import { range } from '../src/core/lists.ts';
import type { Stored } from './audit.ts';
import { ServerProcess } from './server-process.ts';
import { readPostgresLog, readSqliteLog } from './stored-log.ts';

export type Storage = 'SQLite' | 'PostgreSQL';

/** Server processes and the database that they share, all made for one scenario. */
export interface Site {
  readonly servers: readonly ServerProcess[];
  readonly postgres: Postgres | null;
  /** Kills the servers, so that they flush nothing, reads the rooms' logs, and clears up. */
  close(): Promise<Stored[]>;
}

export async function openSite(storage: Storage, processes: number): Promise<Site> {
  const home = mkdtempSync(join(tmpdir(), 'tilewright-stress-'));
  const removeHome = sweepAtEnd({ folder: home });
  const postgres = storage === 'PostgreSQL' ? await startPostgres() : null;
  const env = { TILEWRIGHT_HOME: home, DATABASE_URL: postgres?.url };
  const servers = await Promise.all(range(processes).map(() => ServerProcess.start(env)));

  async function close(): Promise<Stored[]> {
    await Promise.all(servers.map((server) => server.kill()));
    const log = postgres ? await readPostgresLog(postgres.url) : readSqliteLog(home);
    await Promise.all([postgres?.stop(), removeHome()]);
    return log;
  }
  return { servers, postgres, close };
}
