import { availableParallelism } from 'node:os';
import { Semaphore } from 'async-mutex';
import { Tinypool } from 'tinypool';
import { type Result, refuse } from '../../core/result.ts';
import { type GameRecord, writeRecord } from '../../play/record.ts';
import type { Plan } from '../../rooms/plan.ts';
import type { WordList } from './word-lists.ts';
import type * as jobs from './worker.ts';

/** A thread needs the built file, and this path is the same from `src` and from `dist`. */
const WORKER = new URL('../../../dist/server/rooms/worker.js', import.meta.url);
/** One core is left to answer players. */
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const IDLE_MS = 60_000;
/** Someone who is opening a room goes ahead of every bot. */
const DEAL_PRIORITY = 1;
const TOO_SLOW = refuse('over-limit', 'Dealing a game from these words takes too long.');

type Jobs = typeof jobs;

/** A bounded pool of threads that deal games and play bots. None runs until one is needed. */
export class Thinkers {
  readonly #pool = new Tinypool({
    filename: WORKER.href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
  });
  /** Jobs wait here and not in the pool, which has no priorities and cannot say when one starts. */
  readonly #threads = new Semaphore(THREADS);

  /** A visitor's list can be made to take for ever, so a deal is stopped after `limitMs`. */
  deal(list: WordList, plan: Plan, limitMs: number): Promise<Result<string>> {
    const run = () => {
      const signal = AbortSignal.timeout(limitMs);
      return this.#run('deal', { words: wordsOf(list), plan }, signal).catch((error: unknown) => {
        if (signal.aborted) return TOO_SLOW;
        throw error;
      });
    };
    return this.#threads.runExclusive(run, 1, DEAL_PRIORITY);
  }

  /** Null if, by the time that a thread is free, the move is no longer wanted. */
  botMove(
    list: WordList,
    record: GameRecord,
    isWanted: () => Promise<boolean>,
  ): Promise<object | null> {
    const job = { words: wordsOf(list), record: writeRecord(record) };
    return this.#threads.runExclusive(async () =>
      (await isWanted()) ? this.#run('botMove', job) : null,
    );
  }

  /** Any job that is unfinished rejects. */
  close(): Promise<void> {
    this.#threads.cancel();
    return this.#pool.destroy();
  }

  #run<Name extends keyof Jobs>(name: Name, job: Parameters<Jobs[Name]>[0], signal?: AbortSignal) {
    return this.#pool.run(job, { name, signal }) as Promise<ReturnType<Jobs[Name]>>;
  }
}

function wordsOf({ lexicon, packed }: WordList) {
  return { name: lexicon.name, packed };
}
