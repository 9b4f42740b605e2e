import DataLoader from 'dataloader';
import { get, getMany, promisifyRequest } from 'idb-keyval';
import { Saves } from '../../play/saves.ts';
import type { Shelf, Storage } from '../../play/storage.ts';
import { createReconnectingStore } from './reconnecting-store.ts';

export const store = createReconnectingStore('tilewright', 'saves');

const REWRITTEN = 'rewritten';

const keyOf = (shelf: Shelf, id: string) => `${shelf}/${id}`;

/** What follows the prefix in each key that starts with it, in order. */
export async function namesUnder(prefix: string): Promise<string[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const keys = await store('readonly', (items) => promisifyRequest(items.getAllKeys(range)));
  return (keys as string[]).map((key) => key.slice(prefix.length));
}

/** A finished game's id for each time that one was changed or removed, as by an undo, in order. */
export async function rewrittenIds(): Promise<string[]> {
  return (await get<string[]>(REWRITTEN, store)) ?? [];
}

type Change = Parameters<Storage['replace']>;

/** A transaction costs far more than an item, so calls that are made together share one. */
const TOGETHER = { cache: false, batchScheduleFn: (run: () => void) => queueMicrotask(run) };
const reads = new DataLoader(
  (keys: readonly string[]) => getMany<{ toString(): string } | undefined>([...keys], store),
  TOGETHER,
);
const changes = new DataLoader(replaceAll, TOGETHER);

/** Saves in IndexedDB, under keys such as `playing/ID`. */
export const browserStorage: Storage = {
  ids: (shelf) => namesUnder(keyOf(shelf, '')),
  // Whatever else has got into the store is then refused as damaged, like any other bad text.
  read: async (shelf, id) => (await reads.load(keyOf(shelf, id)))?.toString(),
  replace: (...change) => changes.load(change),
};

/** One transaction holds both the comparisons and the writes, so no other tab comes between them. */
function replaceAll(batch: readonly Change[]): Promise<boolean[]> {
  return store('readwrite', async (items) => {
    const made: boolean[] = [];
    for (const change of batch) made.push(await replaceIn(items, change));
    await promisifyRequest(items.transaction);
    return made;
  });
}

async function replaceIn(items: IDBObjectStore, [shelf, id, expected, text]: Change) {
  const key = keyOf(shelf, id);
  if ((await promisifyRequest<unknown>(items.get(key))) !== expected) return false;
  if (shelf === 'finished' && expected !== undefined) {
    const before = (await promisifyRequest<unknown>(items.get(REWRITTEN))) as string[] | undefined;
    items.put([...(before ?? []), id], REWRITTEN);
  }
  if (text === undefined) items.delete(key);
  else items.put(text, key);
  return true;
}

export const saves = new Saves(browserStorage, () => new Date());
