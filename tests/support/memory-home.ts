import { bytesOf, pathIn, textOf } from '../../src/core/data-folder.ts';
import { WordStore } from '../../src/lexicon/word-store.ts';
import { Saves } from '../../src/play/saves.ts';
import { drawerOf } from '../../src/play/storage.ts';

/** A data folder in memory, with the stores that work on one. Its clock starts at `time`. */
export function memoryHome(time = 0) {
  const files = new Map();
  const put = (path, contents) => (contents ? files.set(path, contents) : files.delete(path));
  const folder = {
    namesIn: async ({ folder, extension }) =>
      [...files.keys()]
        .filter((path) => path.startsWith(`${folder}/`))
        .map((path) => path.slice(folder.length + 1, -extension.length))
        .sort(),
    read: async (path) => files.get(path),
    write: async (path, contents) => put(path, contents),
    remove: async (path) => put(path, undefined),
    change: async (path, rewrite) => put(path, rewrite(files.get(path)) ?? files.get(path)),
  };
  const textAt = (path) => files.get(path) && textOf(files.get(path));
  const games = {
    ids: (shelf) => folder.namesIn(drawerOf(shelf)),
    read: async (shelf, id) => textAt(pathIn(drawerOf(shelf), id)),
    async replace(shelf, id, expected, text) {
      const path = pathIn(drawerOf(shelf), id);
      if (textAt(path) !== expected) return false;
      put(path, text && bytesOf(text));
      return true;
    },
  };
  const saves = new Saves(games, () => new Date(++time));
  return { files, games, saves, words: new WordStore(folder), settings: {} };
}
