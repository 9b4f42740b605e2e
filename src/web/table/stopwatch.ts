const SECOND = 1000;

/** Times a person's turn, and calls back each time that their clock shows another second. */
export class Stopwatch {
  #startedAt: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  start(timeLeft: number, onSecond: () => void): void {
    this.#startedAt = performance.now();
    const untilNextSecond = timeLeft - SECOND * (Math.ceil(timeLeft / SECOND) - 1);
    this.#timer = setTimeout(onSecond, untilNextSecond);
  }

  /** The milliseconds since it was started, or 0 if it is not running. */
  stop(): number {
    clearTimeout(this.#timer);
    const elapsed = this.#startedAt === null ? 0 : performance.now() - this.#startedAt;
    this.#startedAt = null;
    return elapsed;
  }
}
