import { signal } from '@preact/signals';
import type { Seat } from '../../../play/game.ts';
import { Stopwatch } from '../../table/stopwatch.ts';

/** A figure is out of date by its time in transit, so one that is higher by less is no news. */
const LAG_MS = 500;

/**
 * Runs a room's clocks on from the last figures that the server gave. It goes by the date, because
 * a hidden tab's timers are put off and a sleeping device stops `performance.now()`.
 */
export class Countdown {
  readonly #clocks = signal<readonly (number | null)[]>([]);
  readonly #stopwatch = new Stopwatch();
  #running: { readonly seat: Seat; readonly endsAt: number } | null = null;

  /** In milliseconds, which go below zero. */
  clockOf(seat: Seat): number | null {
    return this.#clocks.value[seat] ?? null;
  }

  /** `seat` is the one whose clock is running, if any. */
  set(clocks: readonly (number | null)[], seat: Seat | null): void {
    const timeLeft = seat === null ? null : (clocks[seat] ?? null);
    this.#running = seat === null || timeLeft === null ? null : this.#run(seat, timeLeft);
    this.#show(clocks);
  }

  stop(): void {
    this.#stopwatch.stop();
  }

  #run(seat: Seat, timeLeft: number) {
    const known = this.#running;
    const endsAt = Date.now() + timeLeft;
    const isNoNews =
      known?.seat === seat && endsAt > known.endsAt && endsAt < known.endsAt + LAG_MS;
    return isNoNews ? known : { seat, endsAt };
  }

  #show(clocks: readonly (number | null)[]): void {
    this.stop();
    const running = this.#running;
    if (running) {
      const timeLeft = running.endsAt - Date.now();
      this.#clocks.value = clocks.with(running.seat, timeLeft);
      this.#stopwatch.start(timeLeft, () => this.#show(clocks));
    } else this.#clocks.value = clocks;
  }
}
