// A throwaway PostgreSQL for the tests and the stress run, on loopback, in a temporary folder.

import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, chownSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { postgresFolder } from './find-postgres.ts';
import { freePort, LOOPBACK } from './free-port.ts';
import { IS_ROOT } from './programs.ts';
import { sweepAtEnd } from './sweep.ts';

const USER = 'tilewright';
const INITDB = `--username=${USER} --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --no-locale --no-sync`;

export interface Postgres {
  readonly url: string;
  /** Comes back at the same address. `immediate` is like a crash: it must replay its log. */
  restart(how: 'fast' | 'immediate'): Promise<void>;
  /** Stops it and removes its files, as happens anyway when this process ends. */
  stop(): Promise<void>;
}

/** `settings` are those of postgresql.conf. The rest keep their defaults, which are durable. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<Postgres> {
  const programs = postgresFolder();
  const [initdb, pgCtl] = [join(programs, 'initdb'), join(programs, 'pg_ctl')];
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-postgres-'));
  const env = { PATH: process.env.PATH, PGDATA: join(folder, 'data'), LC_ALL: 'C' };
  const options = { cwd: folder, env, ...handOver(folder) };
  const stop = sweepAtEnd({ folder, first: [pgCtl, ['stop', '--mode=immediate'], options] });
  const run = (program: string, args: string) =>
    promisify(execFile)(program, args.split(' '), options);

  async function start(): Promise<void> {
    await run(pgCtl, 'start --wait --log=log').catch((cause: unknown) => {
      const log = readFileSync(join(folder, 'log'), 'utf8');
      throw new Error(`PostgreSQL did not start:\n${log}`, { cause });
    });
  }

  const password = randomUUID();
  writeFileSync(join(folder, 'password'), password);
  await run(initdb, INITDB);
  const port = await freePort();
  const all = { listen_addresses: LOOPBACK, port, unix_socket_directories: '', ...settings };
  const lines = Object.entries(all).map(([name, value]) => `${name} = '${value}'\n`);
  appendFileSync(join(env.PGDATA, 'postgresql.conf'), lines.join(''));
  await start();

  return {
    url: `postgres://${USER}:${password}@${LOOPBACK}:${port}/postgres`,
    async restart(how) {
      await run(pgCtl, `stop --wait --mode=${how}`);
      await start();
    },
    stop,
  };
}

/** The URL of a new, empty database beside the one at `url`. */
export async function createDatabase(url: string): Promise<string> {
  const name = `rooms_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(name, url).href;
}

/** PostgreSQL refuses to run as root, so root gives the folder to `nobody` and runs it as them. */
function handOver(folder: string): { uid?: number; gid?: number } {
  if (!IS_ROOT) return {};
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  const [uid, gid] = [idOf('-u'), idOf('-g')];
  chownSync(folder, uid, gid);
  return { uid, gid };
}
