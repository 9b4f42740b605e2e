// What happens in rooms with nobody asking: bots move, clocks run out and idle rooms expire. What is
// due is read from the database, so it carries on after a restart, or when another process dies.

import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap } from '../../core/result.ts';
import { doDuty, isOwed, nextDuty } from '../../rooms/turns.ts';
import type { Services } from './services.ts';

const ROUND_MS = 100;
/** After this, a room that one process has taken is offered to the others. */
const CLAIM_MS = 4000;
const MOST_AT_ONCE = 1000;
const EXPIRY_ROUND_MS = 60_000;
const RETRY_MS = 1000;

export class Upkeep {
  readonly #services: Services;
  readonly #tending = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #rounds: Promise<unknown>;

  constructor(services: Services) {
    this.#services = services;
    this.#rounds = Promise.all([
      this.#repeat(ROUND_MS, () => this.#claim()),
      this.#repeat(EXPIRY_ROUND_MS, () => this.#expire()),
    ]);
  }

  /** Takes on no more, and resolves when what it had taken on is done or has failed. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#rounds;
    await Promise.all(this.#tending.values());
  }

  async #repeat(interval: number, round: () => Promise<void>): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const wait = await round().then(
        () => interval,
        (error: unknown) => (this.#report(error), Math.max(interval, RETRY_MS)),
      );
      await sleep(wait, undefined, { signal }).catch(() => {});
    }
  }

  async #claim(): Promise<void> {
    const { store, now } = this.#services;
    const due = await store.claimDue(now(), now() + CLAIM_MS, MOST_AT_ONCE - this.#tending.size);
    for (const id of due.filter((each) => !this.#tending.has(each))) {
      const tending = this.#tend(id).catch((error: unknown) => this.#report(error, id));
      this.#tending.set(
        id,
        tending.finally(() => this.#tending.delete(id)),
      );
    }
  }

  async #tend(id: string): Promise<void> {
    const { store, rooms, uptime, lists, thinkers, now } = this.#services;
    let hasCommitted = false;
    while (!this.#stopping.signal.aborted) {
      const loggedRoom = unwrap(await rooms.current(id));
      const duty = nextDuty(uptime.adjustClocks(loggedRoom));
      if (!duty) return;
      if (duty.dueAt > now()) {
        // A room that is claimed before it is due has had its deadline postponed by downtime.
        if (!hasCommitted) await store.reschedule(id, loggedRoom.seq, duty.dueAt);
        return;
      }
      const { record } = duty.session;
      // After a long wait for a thread, another process may have taken the turn.
      const isWanted = async () => isOwed(unwrap(await rooms.current(id)), duty);
      const list = await lists.named(record.lexicon);
      const move = duty.isBotsMove ? await thinkers.botMove(list, record, isWanted) : null;
      unwrap(await rooms.change(id, (room) => doDuty(room, duty, move, now())));
      hasCommitted = true;
    }
  }

  async #expire(): Promise<void> {
    const { store, uptime, limits, log } = this.#services;
    await uptime.synchronize();
    const idleSince = uptime.findTimeBefore(limits.idleMs);
    if (idleSince === null) return;
    const rooms = await store.expire(idleSince + limits.idleMs);
    if (rooms > 0) log.info({ rooms }, 'rooms expired');
    // A running clock may have started before its room's last event, so older periods are kept too.
    await uptime.prunePeriods(2 * limits.idleMs);
  }

  #report(err: unknown, room?: string): void {
    if (!this.#stopping.signal.aborted) this.#services.log.error({ err, room }, 'upkeep failed');
  }
}
