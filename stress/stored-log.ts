// Reads the rooms' logs with the database's own driver, and none of the server's code.

import { join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';
import type { Stored } from './audit.ts';

const QUERY = 'select room, seq, cast(event as text) as event from room_events order by room, seq';

interface Row {
  readonly room: string;
  readonly seq: number;
  readonly event: string;
}

interface Event {
  readonly id?: string | null;
  readonly entries?: readonly { readonly move?: string }[];
}

export function readSqliteLog(home: string): Stored[] {
  const database = new Database(join(home, 'rooms.db'));
  const rows = database.prepare(QUERY).all() as Row[];
  database.close();
  return rows.map(storedIn);
}

export async function readPostgresLog(url: string): Promise<Stored[]> {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query<Row>(QUERY).finally(() => client.end());
  return rows.map(storedIn);
}

function storedIn({ room, seq, event }: Row): Stored {
  const { id, entries = [] } = JSON.parse(event) as Event;
  const text = entries.flatMap(({ move }) => move ?? []).join(', ');
  return { room, seq, move: id && text ? { id, text } : null };
}
