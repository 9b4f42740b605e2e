// Dealing, bots, hints and reviews run in a worker, so that the page never waits for one.

import type { Remote } from 'comlink';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { Background } from './background.ts';
import { dataOf } from './cloned-lexicon.ts';
import type { Jobs } from './worker.ts';
import workerUrl from './worker.ts?worker-chunk';

export const thinker = new Background<Jobs>(workerUrl);

/** The lexicon that each worker was last given. */
const given = new WeakMap<Remote<Jobs>, Lexicon>();

/** Runs a job that needs the words. */
export function think<Answer>(
  lexicon: Lexicon,
  job: (jobs: Remote<Jobs>) => Answer,
): Promise<Awaited<Answer>> {
  return thinker.ask((jobs) => {
    if (given.get(jobs) !== lexicon) {
      void jobs.useLexicon(dataOf(lexicon));
      given.set(jobs, lexicon);
    }
    return job(jobs);
  });
}

/** A worker's first deal takes ten times as long as the next, so it makes one before any is wanted. */
export function warmUp(lexicon: Lexicon): Promise<unknown> {
  return think(lexicon, (jobs) => jobs.deal('grid', {}));
}
