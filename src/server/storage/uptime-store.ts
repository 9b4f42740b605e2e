// Queries on the `uptime` table. Each write is one compare-and-swap statement, so a process that is
// suspended holds no lock, and its late write cannot overwrite another process's heartbeat.

import type { Backend, Database } from './schema.ts';

/** An interval in which some process could save moves. `endedAt` is its last heartbeat. */
export interface UptimePeriod {
  readonly startedAt: number;
  readonly endedAt: number;
}

export interface StoredPeriod extends UptimePeriod {
  readonly id: number;
  /** Whether the last heartbeat came from a process that was shutting down. */
  readonly isStopped: boolean;
}

export class UptimeStore {
  readonly #db: Database;
  /** A heartbeat that a power failure loses only lengthens the downtime, so it needs no fsync. */
  readonly #runWithoutFsync: Backend['runWithoutFsync'];

  constructor({ db, runWithoutFsync }: Backend) {
    this.#db = db;
    this.#runWithoutFsync = runWithoutFsync;
  }

  /** Returns the periods, oldest first. With `maxCount`, returns only the newest ones. */
  async loadPeriods(maxCount?: number): Promise<StoredPeriod[]> {
    const query = this.#db.selectFrom('uptime').selectAll().orderBy('id', 'desc');
    const rows = await (maxCount === undefined ? query : query.limit(maxCount)).execute();
    return rows.reverse().map((row) => ({
      id: row.id,
      startedAt: Number(row.started_at),
      endedAt: Number(row.ended_at),
      isStopped: row.is_stopped === 1,
    }));
  }

  /** Returns false if another process has inserted `period.id` first. */
  async insertPeriod(period: StoredPeriod): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#runWithoutFsync((db) =>
      db
        .insertInto('uptime')
        .values(toRow(period))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow(),
    );
    return numInsertedOrUpdatedRows === 1n;
  }

  /** Returns false if the stored `ended_at` is no longer `expectedEndedAt`. */
  async updatePeriod(period: StoredPeriod, expectedEndedAt: number): Promise<boolean> {
    const { numUpdatedRows } = await this.#runWithoutFsync((db) =>
      db
        .updateTable('uptime')
        .set(toRow(period))
        .where('id', '=', period.id)
        .where('ended_at', '=', expectedEndedAt)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows === 1n;
  }

  async deletePeriodsBefore(time: number): Promise<void> {
    await this.#db.deleteFrom('uptime').where('ended_at', '<', time).execute();
  }
}

function toRow({ id, startedAt, endedAt, isStopped }: StoredPeriod) {
  return { id, started_at: startedAt, ended_at: endedAt, is_stopped: Number(isStopped) };
}
