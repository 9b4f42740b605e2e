import { del, get, promisifyRequest, set } from 'idb-keyval';
import type { DataFolder } from '../../core/data-folder.ts';
import { namesUnder, store } from './browser-storage.ts';

/** The data folder's files in IndexedDB, with their paths as keys. */
export const browserFolder: DataFolder = {
  async namesIn({ folder, extension }) {
    return (await namesUnder(`${folder}/`)).map((name) => name.slice(0, -extension.length)).sort();
  },
  read: (path) => get<Uint8Array>(path, store),
  write: (path, contents) => set(path, contents, store),
  remove: (path) => del(path, store),
  change: (path, rewrite) =>
    store('readwrite', async (items) => {
      const after = rewrite(
        (await promisifyRequest<unknown>(items.get(path))) as Uint8Array | undefined,
      );
      if (after) items.put(after, path);
      await promisifyRequest(items.transaction);
    }),
};
