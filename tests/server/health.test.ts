import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newLog } from '../../src/server/log.ts';
import { startServer } from '../../src/server/server.ts';
import { newPostgresDatabase } from '../support/databases.ts';
import { sendRequest } from '../support/http.ts';
import { blockEventWrites, DATABASES, DUEL, newSqliteFile, serverAt } from '../support/rooms.ts';

const getHealthStatus = async ({ url }) => (await sendRequest(`${url}/healthz`)).status;
const runSql = async ({ db }, statement) => (await sql.raw(statement).execute(db)).rows;

describe.each(DATABASES)('on $name', ({ newLocation }) => {
  test('/healthz returns 503 while no event can be written, and leaves no rows', async () => {
    const location = await newLocation();
    const server = await serverAt(location);
    expect(await getHealthStatus(server)).toBe(200);
    const unblock = await blockEventWrites(server, location);
    expect(await getHealthStatus(server)).toBe(503);
    await unblock();
    expect(await getHealthStatus(server)).toBe(200);
    expect(await runSql(server, 'select id from rooms union select room from room_events')).toEqual(
      [],
    );
  });
});

test.each([
  { condition: 'full', pragma: 'max_page_count', badValue: 1, goodValue: 100_000 },
  { condition: 'read-only', pragma: 'query_only', badValue: 1, goodValue: 0 },
])('/healthz returns 503 while SQLite is $condition', async ({ pragma, badValue, goodValue }) => {
  const server = await serverAt(await newSqliteFile());
  await runSql(server, `pragma ${pragma} = ${badValue}`);
  expect(await getHealthStatus(server)).toBe(503);
  expect(server.logged.at(-1)).toMatch(/disk is full|readonly database/);
  await runSql(server, `pragma ${pragma} = ${goodValue}`);
  expect(await getHealthStatus(server)).toBe(200);
});

test('/healthz returns 503 while PostgreSQL is read-only', async () => {
  const url = await newPostgresDatabase();
  const writer = await serverAt({ url });
  const name = new URL(url).pathname.slice(1);
  await runSql(writer, `alter database ${name} set default_transaction_read_only = on`);
  await runSql(
    writer,
    'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database()',
  ).catch(() => {});
  await expect
    .poll(() => runSql(writer, 'show transaction_read_only'))
    .toEqual([{ transaction_read_only: 'on' }]);
  expect(await getHealthStatus(writer)).toBe(503);
  expect(writer.logged.findLast((line) => line.includes('request failed'))).toContain('read-only');
});

test('/healthz returns 503 if the server started without a usable database', async () => {
  const log = newLog('silent', process.stderr);
  const server = await startServer({ host: '127.0.0.1', port: 0, log });
  onTestFinished(() => server.close());
  expect(await getHealthStatus(server)).toBe(503);
  expect((await sendRequest(server.url)).status).toBe(200);
});

test('SQLite commits with a full fsync, also after a heartbeat', async () => {
  const server = await serverAt(await newSqliteFile());
  await server.open(DUEL);
  expect(await runSql(server, 'select * from pragma_synchronous, pragma_fullfsync')).toEqual([
    { synchronous: 2, fullfsync: 1 },
  ]);
});
