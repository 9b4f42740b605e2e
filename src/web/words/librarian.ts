import { Background } from '../thinking/background.ts';
import type { Jobs } from './worker.ts';
import workerUrl from './worker.ts?worker-chunk';

/** Looks after lists, tile sets and own words. A game may be waiting for it, so it is never stopped. */
export const librarian = new Background<Jobs>(workerUrl);

/** Reads a word list, which may take a while and can be stopped. */
export const listReader = new Background<Jobs>(workerUrl);
