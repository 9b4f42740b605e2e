// Keeps so many games going, with their moves spread evenly over time.

import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../src/core/lists.ts';
import type { Answered } from './audit.ts';
import { type Kind, LINE_UP } from './line-up.ts';
import { LiveGame, type Venue } from './live-game.ts';

export const TURN_MS = 5000;
/** Few enough that the first is answered while the rest are still on their way. */
const RUSHED_TABLES = 100;
const POLL_MS = 50;

/** One game after another. */
class Table {
  moves = 0;
  isBusy = false;
  readonly #kind: Kind;
  readonly #venue: Venue;
  #game: LiveGame | null = null;

  constructor(kind: Kind, venue: Venue) {
    this.#kind = kind;
    this.#venue = venue;
  }

  takeTurn(): void {
    if (this.isBusy) {
      this.#venue.tally.window.missedTurns++;
      return;
    }
    this.isBusy = true;
    void this.#play().then(() => (this.isBusy = false));
  }

  close(): void {
    this.#game?.close();
  }

  async #play(): Promise<void> {
    const game = await this.#liveGame();
    if (await game.takeTurn()) this.moves++;
    else this.#venue.tally.window.missedTurns++;
    await this.#liveGame();
  }

  async #liveGame(): Promise<LiveGame> {
    if (this.#game && !this.#game.isOver) return this.#game;
    if (this.#game) this.#venue.tally.window.finishedGames++;
    this.close();
    this.#game = await LiveGame.begin(this.#kind, this.#venue);
    return this.#game;
  }
}

export class Load {
  readonly #tables: readonly Table[];
  readonly #answered: readonly Answered[];
  #isRunning = true;

  /** Games join over `joiningTurns` turns, so that they do not all end and begin again together. */
  constructor(games: number, joiningTurns: number, { servers, tally }: Venue) {
    this.#answered = tally.answered;
    this.#tables = range(games).map((index) => {
      const batch = Math.floor(index / LINE_UP.length);
      const venue = { servers: batch % 2 === 0 ? servers : servers.toReversed(), tally };
      const table = new Table(at(LINE_UP, index % LINE_UP.length), venue);
      void this.#keepTime(table, ((batch % joiningTurns) + index / games) * TURN_MS);
      return table;
    });
  }

  /** Has many games move at once, and returns at the first answer, with the rest under way. */
  async rush(): Promise<void> {
    const idle = this.#tables.filter(({ isBusy }) => !isBusy).slice(0, RUSHED_TABLES);
    const { length } = this.#answered;
    for (const table of idle) table.takeTurn();
    while (this.#answered.length === length && idle.some(({ isBusy }) => isBusy))
      await setImmediate();
  }

  /** Waits for every table to have so many more moves acknowledged. Gives how many had not. */
  async untilMoved(moves: number, patienceMs: number): Promise<number> {
    const goals = this.#tables.map((table) => table.moves + moves);
    return this.#untilNone((table, index) => table.moves < at(goals, index), patienceMs);
  }

  /** Waits for the last answers, and closes every line. Gives how many tables were still waiting. */
  async stop(patienceMs: number): Promise<number> {
    this.#isRunning = false;
    const waiting = await this.#untilNone(({ isBusy }) => isBusy, patienceMs);
    for (const table of this.#tables) table.close();
    return waiting;
  }

  /** By the clock and not by the answers, so that a slow server does not slow its own load. */
  async #keepTime(table: Table, firstTurn: number): Promise<void> {
    for (let due = performance.now() + firstTurn; ; due += TURN_MS) {
      await sleep(Math.max(0, due - performance.now()));
      if (!this.#isRunning) return;
      table.takeTurn();
    }
  }

  async #untilNone(isLeft: (table: Table, index: number) => boolean, patienceMs: number) {
    const deadline = performance.now() + patienceMs;
    while (this.#tables.some(isLeft) && performance.now() < deadline) await sleep(POLL_MS);
    return this.#tables.filter(isLeft).length;
  }
}
