import { createHistogram, type RecordableHistogram } from 'node:perf_hooks';
import type { Answered } from './audit.ts';

const MICROSECONDS_PER_MS = 1000;

/** Waits, in milliseconds. */
class Waits {
  readonly #histogram: RecordableHistogram = createHistogram();

  endedSince(start: number): void {
    this.#histogram.record(Math.ceil((performance.now() - start) * MICROSECONDS_PER_MS));
  }

  percentile(percent: number): number {
    return this.#histogram.percentile(percent) / MICROSECONDS_PER_MS;
  }
}

/** What the players saw over a stretch of time. */
export class Window {
  /** From sending a move to its acknowledgement. */
  readonly acknowledged = new Waits();
  /** From sending a move until it is acknowledged and the other visitor has it too. */
  readonly delivered = new Waits();
  moves = 0;
  finishedGames = 0;
  /** Turns at which a room was still waiting on the server, so that the load fell short. */
  missedTurns = 0;
}

/** All that the players of one scenario were told. */
export class Tally {
  readonly answered: Answered[] = [];
  readonly faults: string[] = [];
  window = new Window();
  unanswered = 0;

  /** Gives the window that it closes. */
  nextWindow(): Window {
    const closed = this.window;
    this.window = new Window();
    return closed;
  }
}
