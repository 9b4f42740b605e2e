import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Libsql from 'libsql';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { RoomStore } from '../../src/server/storage/room-store.ts';
import { newUser } from '../support/command-line.ts';
import { newPostgresDatabase } from '../support/databases.ts';
import { backendAt, DATABASES, newSqliteFile } from '../support/rooms.ts';

const MIGRATOR_TABLES = `
  create table kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null);
  create table kysely_migration_lock (id varchar(255) primary key, is_locked integer default 0);`;

async function executeSql({ file, url }, statements) {
  if (file) {
    const database = new Libsql(file);
    database.exec(statements);
    return database.close();
  }
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statements).finally(() => client.end())).rows;
}

/** Returns a SQLite file's bytes and sibling files, or a PostgreSQL database's relation names. */
async function takeSnapshot(location) {
  const { file } = location;
  if (file) return [readdirSync(dirname(file)), readFileSync(file).toString('base64')];
  return executeSql(location, 'select relname from pg_class order by oid');
}

async function expectUsable(location) {
  await expect(new RoomStore(await backendAt(location)).probeWrite()).resolves.toBeUndefined();
}

describe.each(DATABASES)('on $name', ({ newLocation }) => {
  test.each([
    ['tables (invoices)', 'create table invoices (id integer)'],
    ['tables (users)', `${MIGRATOR_TABLES} create table users (id integer)`],
    ['tables (rooms)', 'create table rooms (id text, floor integer)'],
    ['tables (room_events)', 'create table room_events (room text, guest text)'],
    [
      'migrations (init)',
      `${MIGRATOR_TABLES} insert into kysely_migration values ('init', '2020')`,
    ],
  ])('a database with another program’s %s is refused unchanged', async (reason, statements) => {
    const location = await newLocation();
    await executeSql(location, statements);
    const snapshot = await takeSnapshot(location);
    await expect(backendAt(location)).rejects.toThrow(`another program’s ${reason}`);
    expect(await takeSnapshot(location)).toEqual(snapshot);
  });

  test('a rooms database still opens after other tables are added to it', async () => {
    const location = await newLocation();
    await backendAt(location);
    await executeSql(location, 'create table invoices (id integer)');
    await expectUsable(location);
  });

  test('a first migration that was interrupted is completed', async () => {
    const location = await newLocation();
    const columns =
      'id text primary key, seq integer, lexicon text, due_at bigint, expires_at bigint';
    await executeSql(location, `${MIGRATOR_TABLES} create table rooms (${columns})`);
    await expectUsable(location);
  });
});

test('a SQLite database with a virtual table is refused', async () => {
  const location = await newSqliteFile();
  await executeSql(location, 'create virtual table notes using fts5 (body)');
  await expect(backendAt(location)).rejects.toThrow('another program’s tables (notes, ');
});

test('a PostgreSQL extension’s table does not count', async () => {
  const location = { url: await newPostgresDatabase() };
  await executeSql(location, 'create table units (); alter extension plpgsql add table units');
  await expectUsable(location);
});

test('several processes can start at once on an empty PostgreSQL database', async () => {
  const location = { url: await newPostgresDatabase() };
  await Promise.all([location, location, location].map(expectUsable));
});

test('serve exits with the reason for a table in any PostgreSQL schema', async () => {
  const url = await newPostgresDatabase();
  await executeSql({ url }, 'create schema shop; create table shop.orders ()');
  const user = newUser();
  user.env.DATABASE_URL = url;
  expect(user.complaint('serve --port 0 --no-open')).toContain('another program’s tables (orders)');
});
