// Records in the database when any process was able to save a move. Each process writes a heartbeat
// into the latest uptime period. One that finds that heartbeat too old starts a new period, and the
// gap between the two periods is downtime.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Room } from '../../rooms/room.ts';
import type { Log } from '../log.ts';
import type { RoomStore } from '../storage/room-store.ts';
import type { Backend } from '../storage/schema.ts';
import { type StoredPeriod, type UptimePeriod, UptimeStore } from '../storage/uptime-store.ts';
import { excludeDowntime, findTimeBeforeUptime } from './downtime.ts';

const HEARTBEAT_INTERVAL_MS = 1000;

export interface UptimeOptions {
  readonly backend: Backend;
  readonly store: RoomStore;
  /** A longer gap between heartbeats is downtime, in full. */
  readonly timeoutMs: number;
  readonly now: () => number;
  readonly log: Log;
}

export class UptimeTracker {
  /** Called after a heartbeat that ends a gap, during which clients' clocks have kept running. */
  onResume: () => void = () => {};

  readonly #options: UptimeOptions;
  readonly #uptimeStore: UptimeStore;
  readonly #abortController = new AbortController();
  #periods: StoredPeriod[] = [];
  /** When this process last wrote a heartbeat, or null before its first. */
  #ownHeartbeatAt: number | null = null;
  #pendingHeartbeat: Promise<void> | undefined;

  constructor(options: UptimeOptions) {
    this.#options = options;
    this.#uptimeStore = new UptimeStore(options.backend);
    void this.#runHeartbeatLoop();
  }

  /**
   * Resolves once the cached periods are current, which needs no query while heartbeats are on time.
   * Rejects if a heartbeat is overdue and cannot be written.
   */
  async synchronize(): Promise<void> {
    if (this.#isOverdue(this.#options.now())) await this.#sendHeartbeat();
  }

  /** Returns `room` with its clocks as they stand at `now`. Await `synchronize` first. */
  adjustClocks(room: Room, now = this.#options.now()): Room {
    return excludeDowntime(room, this.#getPeriods(now), now);
  }

  /** Returns the latest time that `uptimeMs` of uptime follows, or null if there has been less. */
  findTimeBefore(uptimeMs: number): number | null {
    return findTimeBeforeUptime(this.#getPeriods(this.#options.now()), uptimeMs);
  }

  /** Deletes the periods that more than `uptimeMs` of uptime follows. */
  async prunePeriods(uptimeMs: number): Promise<void> {
    const cutoff = this.findTimeBefore(uptimeMs);
    if (cutoff !== null) await this.#uptimeStore.deletePeriodsBefore(cutoff);
  }

  /** Writes a last heartbeat, so that downtime starts now unless another process is serving. */
  async stop(): Promise<void> {
    this.#abortController.abort();
    await (this.#pendingHeartbeat ?? Promise.resolve())
      .then(() => this.#sendHeartbeat())
      .catch(this.#logFailure);
  }

  /** The latest period extends to `now` unless its heartbeat has timed out. */
  #getPeriods(now: number): UptimePeriod[] {
    const latest = this.#periods.at(-1);
    if (!latest || this.#hasEnded(latest, now)) return this.#periods;
    return this.#periods.with(-1, { ...latest, endedAt: now });
  }

  #isOverdue(now: number): boolean {
    return this.#ownHeartbeatAt === null || now - this.#ownHeartbeatAt > this.#options.timeoutMs;
  }

  #hasEnded({ endedAt, isStopped }: StoredPeriod, now: number): boolean {
    const { backend, timeoutMs } = this.#options;
    // A starting process needs no timeout to know that the last writer is gone, if that writer
    // shut down or the database has only one process.
    const isWriterGone = this.#ownHeartbeatAt === null && (isStopped || !backend.locksRows);
    return now - endedAt > (isWriterGone ? 0 : timeoutMs);
  }

  async #runHeartbeatLoop(): Promise<void> {
    const { signal } = this.#abortController;
    while (!signal.aborted) {
      await this.#sendHeartbeat().catch(this.#logFailure);
      await sleep(HEARTBEAT_INTERVAL_MS, undefined, { signal }).catch(() => {});
    }
  }

  /** Concurrent callers share one heartbeat. */
  #sendHeartbeat(): Promise<void> {
    return (this.#pendingHeartbeat ??= this.#writeHeartbeat().finally(() => {
      this.#pendingHeartbeat = undefined;
    }));
  }

  async #writeHeartbeat(): Promise<void> {
    const { store, now, log } = this.#options;
    const previousId = this.#periods.at(-1)?.id;
    for (;;) {
      const latest = await this.#loadLatestPeriod();
      // On a full disk, updating one row can succeed while appending an event cannot.
      if (store.hasWriteFailed) await store.probeWrite();
      const time = now();
      const heartbeat = { endedAt: time, isStopped: this.#abortController.signal.aborted };
      if (latest && !this.#hasEnded(latest, time)) {
        // `time` is before `startedAt` only if the system clock was set back.
        const period = { ...latest, ...heartbeat, startedAt: Math.min(latest.startedAt, time) };
        if (!(await this.#uptimeStore.updatePeriod(period, latest.endedAt))) continue;
        this.#periods = this.#periods.with(-1, period);
      } else {
        const period = { id: (latest?.id ?? 0) + 1, startedAt: time, ...heartbeat };
        if (!(await this.#uptimeStore.insertPeriod(period))) continue;
        this.#periods = [...this.#periods, period];
        if (latest) log.info({ downtimeMs: time - latest.endedAt }, 'clocks resumed');
      }
      const hadGap = this.#isOverdue(time) || this.#periods.at(-1)?.id !== previousId;
      this.#ownHeartbeatAt = time;
      if (hadGap) this.onResume();
      return;
    }
  }

  /** Reloads every period if another process has started a new one. */
  async #loadLatestPeriod(): Promise<StoredPeriod | undefined> {
    const [latest] = await this.#uptimeStore.loadPeriods(1);
    this.#periods =
      latest && latest.id === this.#periods.at(-1)?.id
        ? this.#periods.with(-1, latest)
        : await this.#uptimeStore.loadPeriods();
    return this.#periods.at(-1);
  }

  readonly #logFailure = (err: unknown): void =>
    this.#options.log.error({ err }, 'heartbeat failed');
}
