// The queries that are the same in both databases.

import { randomUUID } from 'node:crypto';
import DataLoader from 'dataloader';
import { range } from '../../core/lists.ts';
import type { Backend, Database, LogEntry } from './schema.ts';

const MOST_IN_A_BATCH = 100;
const UNHURRIED_MS = 50;
/**
 * The probe's events exceed one 8 KB page in total, so they cannot fit in leftover space. Each is
 * under the 2 KB at which PostgreSQL would compress it.
 */
const PROBE_EVENT_COUNT = 5;
const PROBE_EVENT = ' '.repeat(1800);
/** Limits the writes that a flood of health checks can cause. */
const MIN_PROBE_INTERVAL_MS = 250;

export class RoomStore {
  readonly #db: Database;
  readonly #locksRows: boolean;
  /** A commit waits for the disk, so the entries that arrive meanwhile share the next one. */
  readonly #appends: DataLoader<LogEntry, boolean>;
  readonly #unhurriedSeqs = new DataLoader((rooms: readonly string[]) => this.#lastSeqs(rooms), {
    cache: false,
    maxBatchSize: MOST_IN_A_BATCH,
    batchScheduleFn: (run) => setTimeout(run, UNHURRIED_MS),
  });
  readonly #probes = new DataLoader(
    (calls: readonly true[]) => this.#runProbe().then(() => calls),
    {
      cache: false,
      batchScheduleFn: (run) => setTimeout(run, Math.max(0, this.#nextProbeAt - performance.now())),
    },
  );
  #nextProbeAt = 0;
  #hasWriteFailed = false;

  constructor({ db, locksRows, appendAll }: Backend) {
    this.#db = db;
    this.#locksRows = locksRows;
    this.#appends = new DataLoader((entries) => this.#trackWrite(appendAll(entries)), {
      cache: false,
      maxBatchSize: MOST_IN_A_BATCH,
      batchScheduleFn: setImmediate,
    });
  }

  /** Whether the last append or write probe failed. */
  get hasWriteFailed(): boolean {
    return this.#hasWriteFailed;
  }

  /** Rejects unless the database can commit new events. Calls that are close in time share a probe. */
  async probeWrite(): Promise<void> {
    await this.#probes.load(true);
  }

  /** Starts a room's log, unless there is one already. */
  async create({ room, seq, event, dueAt, expiresAt }: LogEntry, lexicon: string): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      const { numInsertedOrUpdatedRows: isNew } = await db
        .insertInto('rooms')
        .values({ id: room, seq, lexicon, due_at: dueAt, expires_at: expiresAt })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (isNew) await db.insertInto('room_events').values({ room, seq, event }).execute();
    });
  }

  /** Resolves once the entry is committed, or with false if it is not the next in its log. */
  append(entry: LogEntry): Promise<boolean> {
    return this.#appends.load(entry);
  }

  /** The number of a room's last event, or undefined if there is no such room. */
  async lastSeq(room: string): Promise<number | undefined> {
    return (await this.#lastSeqs([room]))[0];
  }

  /** The same, but it waits a moment to share one query with others. */
  lastSeqUnhurried(room: string): Promise<number | undefined> {
    return this.#unhurriedSeqs.load(room);
  }

  async eventsFrom(room: string, seq: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('room_events')
      .select('event')
      .where('room', '=', room)
      .where('seq', '>=', seq)
      .orderBy('seq')
      .execute();
    return rows.map(({ event }) => event);
  }

  async countRooms(): Promise<number> {
    const query = this.#db.selectFrom('rooms').select(({ fn }) => fn.countAll().as('count'));
    return Number((await query.executeTakeFirstOrThrow()).count);
  }

  /** Takes rooms that are due, and puts them off until `until`, when any process may take them again. */
  async claimDue(now: number, until: number, most: number): Promise<string[]> {
    const due = this.#db
      .selectFrom('rooms')
      .select('id')
      .where('due_at', '<=', now)
      // To wait for a room that is being written could deadlock. It is still due in the next round.
      .$if(this.#locksRows, (query) => query.forNoKeyUpdate().skipLocked());
    const rows = await this.#db
      .updateTable('rooms')
      .set({ due_at: until })
      .where('id', 'in', due.orderBy('due_at').limit(most))
      .where('due_at', '<=', now)
      .returning('id')
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Sets when `room` is next due, unless an event after `seq` has set it already. */
  async reschedule(room: string, seq: number, dueAt: number): Promise<void> {
    const update = this.#db.updateTable('rooms').set({ due_at: dueAt });
    await update.where('id', '=', room).where('seq', '=', seq).execute();
  }

  /** Deletes the rooms and lists that have expired, and counts the rooms. */
  async expire(now: number): Promise<number> {
    const db = this.#db;
    const idle = db.deleteFrom('rooms').where('expires_at', '<=', now);
    const { numDeletedRows } = await idle.executeTakeFirstOrThrow();
    await db
      .deleteFrom('lexicons')
      .where('expires_at', '<=', now)
      .where('name', 'not in', db.selectFrom('rooms').select('lexicon'))
      .execute();
    return Number(numDeletedRows);
  }

  /** Keeps a list until `expiresAt`, and for as long as a room has it. */
  async keepLexicon(name: string, packed: Uint8Array, expiresAt: number): Promise<void> {
    const row = { expires_at: expiresAt };
    const renewal = this.#db.updateTable('lexicons').set(row).where('name', '=', name);
    if ((await renewal.executeTakeFirstOrThrow()).numUpdatedRows > 0) return;
    await this.#db
      .insertInto('lexicons')
      .values({ name, packed: Buffer.from(packed), ...row })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async lexicon(name: string): Promise<Uint8Array | undefined> {
    const query = this.#db.selectFrom('lexicons').select('packed').where('name', '=', name);
    const row = await query.executeTakeFirst();
    // libsql gives an ArrayBuffer, and pg a Buffer.
    return row && new Uint8Array(row.packed);
  }

  /** Inserts and deletes a room in one commit, which no other query can observe. */
  #runProbe(): Promise<void> {
    this.#nextProbeAt = performance.now() + MIN_PROBE_INTERVAL_MS;
    const room = randomUUID();
    const events = range(PROBE_EVENT_COUNT).map((seq) => ({ room, seq, event: PROBE_EVENT }));
    const commit = this.#db.transaction().execute(async (db) => {
      await db
        .insertInto('rooms')
        .values({ id: room, seq: 0, lexicon: '', expires_at: 0 })
        .execute();
      await db.insertInto('room_events').values(events).execute();
      await db.deleteFrom('rooms').where('id', '=', room).execute();
    });
    return this.#trackWrite(commit);
  }

  async #trackWrite<T>(write: Promise<T>): Promise<T> {
    try {
      const result = await write;
      this.#hasWriteFailed = false;
      return result;
    } catch (error) {
      this.#hasWriteFailed = true;
      throw error;
    }
  }

  async #lastSeqs(rooms: readonly string[]): Promise<(number | undefined)[]> {
    const query = this.#db.selectFrom('rooms').select(['id', 'seq']).where('id', 'in', rooms);
    const seqs = new Map((await query.execute()).map(({ id, seq }) => [id, seq]));
    return rooms.map((room) => seqs.get(room));
  }
}
