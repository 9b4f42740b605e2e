import { type ReadonlySignal, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { type GameRecord, writeRecord } from '../../play/record.ts';
import { think, thinker } from '../thinking/thinker.ts';
import type { Jobs } from '../thinking/worker.ts';

export type Job<Value> = (jobs: Remote<Jobs>, record: string) => Promise<Value>;

/** A job is `impossible` without the game's word list. */
export type Answer<Value> =
  | { readonly status: 'done'; readonly value: Value }
  | { readonly status: 'waiting' | 'failed' | 'impossible'; readonly value?: undefined };

/**
 * Gives a way to ask the worker about one game, until the player leaves. Jobs go one at a time,
 * so that a quick answer is never held up by a slow one that was asked for later.
 */
export function analystFor(record: GameRecord, lexicon: Lexicon | null, stay: AbortSignal) {
  let queue = Promise.resolve();
  stay.addEventListener('abort', () => thinker.cancel());

  return <Value>(job: Job<Value>): ReadonlySignal<Answer<Value>> => {
    if (lexicon === null) return signal({ status: 'impossible' });
    const answer = signal<Answer<Value>>({ status: 'waiting' });
    queue = queue.then(async () => {
      if (stay.aborted) return;
      try {
        const value = await think(lexicon, (jobs) => job(jobs, writeRecord(record)));
        answer.value = { status: 'done', value };
      } catch {
        answer.value = { status: 'failed' };
      }
    });
    return answer;
  };
}
