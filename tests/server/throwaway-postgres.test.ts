import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import pg from 'pg';
import { expect, test } from 'vitest';
import { watch } from '../support/command-line.ts';
import { newPostgresDatabase } from '../support/databases.ts';

const HOLDER = `
  import { startPostgres } from './scripts/postgres.ts';
  console.log((await startPostgres()).url);
  process.stdin.resume();
`;

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

test('each new database is empty', async () => {
  await query(await newPostgresDatabase(), 'create table left_over ()');
  const found = await query(await newPostgresDatabase(), "select to_regclass('left_over') as name");
  expect(found).toEqual([{ name: null }]);
});

test('a cluster goes, with its files, when the process that started it is killed', async () => {
  const holder = watch(
    spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', HOLDER]),
  );
  const [url] = (await holder.sees(/postgres:\S+\n/)).match(/postgres:\S+/);
  const [{ data_directory: folder }] = await query(url, 'show data_directory');
  expect(existsSync(folder)).toBe(true);

  holder.child.kill('SIGKILL');
  await expect.poll(() => existsSync(folder), { timeout: 20_000 }).toBe(false);
  await expect(query(url, 'select 1')).rejects.toThrow('ECONNREFUSED');
});
