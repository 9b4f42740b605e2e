// The database holds each room's log, and this process a copy of the rooms in use. An event is
// committed under the number that follows the copy's. If another process has taken that number, the
// copy catches up and the request is decided again.

import { Mutex } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import { ok, type Result, refuse, unwrap } from '../../core/result.ts';
import { readRecord } from '../../play/record.ts';
import type { Receipt } from '../../rooms/answers.ts';
import type { Decision } from '../../rooms/decision.ts';
import { type RoomEvent, readEvent, writeEvent } from '../../rooms/events.ts';
import { afterEvent, isOver, openedRoom, type Room } from '../../rooms/room.ts';
import { nextDuty } from '../../rooms/turns.ts';
import type { RoomStore } from '../storage/room-store.ts';
import type { LogEntry } from '../storage/schema.ts';
import type { UptimeTracker } from './uptime-tracker.ts';
import type { WordLists } from './word-lists.ts';

const NO_SUCH_ROOM = refuse(
  'no-such-room',
  'There is no such room. It may have expired, or its link may be mistyped.',
);
const MOST_COPIES = 2000;
const COPY_IDLE_MS = 120_000;
/** Long enough for the players to fetch their records. A smaller heap is collected in shorter pauses. */
const FINISHED_IDLE_MS = 5000;

interface Copy {
  readonly mutex: Mutex;
  room?: Room;
}

export class RoomLogs {
  /** Told of each event that this process commits, after the commit. */
  onCommit: (room: Room) => void = () => {};

  readonly #store: RoomStore;
  readonly #lists: WordLists;
  readonly #uptime: UptimeTracker;
  readonly #idleMs: number;
  readonly #copies = new LRUCache<string, Copy>({
    max: MOST_COPIES,
    ttl: COPY_IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    memoMethod: () => ({ mutex: new Mutex() }),
  });

  constructor(store: RoomStore, lists: WordLists, uptime: UptimeTracker, idleMs: number) {
    this.#store = store;
    this.#lists = lists;
    this.#uptime = uptime;
    this.#idleMs = idleMs;
  }

  /** Stores a new room, unless there is one with this id. A request sent again waits for the first. */
  create(id: string, open: () => Promise<Result<RoomEvent<'opened'>>>): Promise<Result<null>> {
    return this.#withCopy(id, async () => {
      if ((await this.#store.lastSeq(id)) !== undefined) return ok(null);
      const opened = await open();
      if (!opened.ok) {
        this.#copies.delete(id);
        return opened;
      }
      const room = await this.#opened(id, opened.value);
      await this.#store.create(this.#entryFor(room, opened.value), room.dealt.record.lexicon);
      return ok(null);
    });
  }

  /** Returns the room as logged, with wall-clock times. `adjustClocks` removes the downtime. */
  current(id: string): Promise<Result<Room>> {
    return this.#withCopy(id, async (copy) => {
      const room = await this.#catchUp(id, copy);
      // A database that cannot be written can still be read. The heartbeat loop logs the failure.
      await this.#uptime.synchronize().catch(() => {});
      return room ? ok(room) : NO_SUCH_ROOM;
    });
  }

  /** Calls `decide` on the room with its clocks adjusted, and resolves once its event is committed. */
  change(id: string, decide: (room: Room) => Decision): Promise<Result<Receipt>> {
    return this.#withCopy(id, async (copy) => {
      let room = copy.room ?? (await this.#catchUp(id, copy));
      while (room) {
        await this.#uptime.synchronize();
        const decision = decide(this.#uptime.adjustClocks(room));
        const outcome = decision.ok ? decision.value : null;
        const event = outcome && 'kind' in outcome ? outcome : null;
        if (event && (await this.#commit(copy, room, event))) return ok({ seq: room.seq + 1 });
        // Any other answer stands only if the copy was up to date.
        const latest = await this.#catchUp(id, copy);
        if (latest === room && !event) return decision as Result<Receipt>;
        room = latest;
      }
      return NO_SUCH_ROOM;
    });
  }

  #withCopy<T>(id: string, work: (copy: Copy) => Promise<T>): Promise<T> {
    const copy = this.#copies.memo(id);
    return copy.mutex.runExclusive(() => work(copy));
  }

  async #commit(copy: Copy, before: Room, event: RoomEvent): Promise<boolean> {
    const room = afterEvent(before, event);
    if (!(await this.#store.append(this.#entryFor(room, event)))) return false;
    copy.room = room;
    if (isOver(room)) this.#copies.set(room.id, copy, { ttl: FINISHED_IDLE_MS });
    this.onCommit(room);
    return true;
  }

  async #catchUp(id: string, copy: Copy): Promise<Room | undefined> {
    const stored = await this.#store.lastSeq(id);
    if (stored === undefined) {
      // Wrong guesses at an id must not crowd out the rooms in use.
      this.#copies.delete(id);
      return (copy.room = undefined);
    }
    if (stored === copy.room?.seq) return copy.room;
    // A log is shorter than its copy only if the database has been restored from a backup.
    let room = copy.room && copy.room.seq < stored ? copy.room : undefined;
    for (const text of await this.#store.eventsFrom(id, room ? room.seq + 1 : 0)) {
      const event = unwrap(readEvent(text));
      if (event.kind === 'opened') room = await this.#opened(id, event);
      else room &&= afterEvent(room, event);
    }
    return (copy.room = room);
  }

  async #opened(id: string, opened: RoomEvent<'opened'>): Promise<Room> {
    const record = unwrap(readRecord(opened.record));
    const { lexicon } = await this.#lists.named(record.lexicon);
    return openedRoom(id, opened, record, lexicon);
  }

  #entryFor(room: Room, event: RoomEvent): LogEntry {
    return {
      room: room.id,
      seq: room.seq,
      event: writeEvent(event),
      dueAt: nextDuty(this.#uptime.adjustClocks(room))?.dueAt ?? null,
      expiresAt: event.at + this.#idleMs,
    };
  }
}
