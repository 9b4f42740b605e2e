import { bytesOf, type DataFolder, type Drawer, pathIn, textOf } from '../core/data-folder.ts';
import { ok, type Result } from '../core/result.ts';
import { parseJson } from '../core/schema.ts';
import type { TileSet, TileSetData } from '../tiles/tile-set.ts';
import { readTileSet, serializeTileSet } from '../tiles/tile-set-schema.ts';
import { Lexicon } from './lexicon.ts';
import { asListName } from './list-names.ts';
import { type OwnWord, readOwnWords, writeOwnWords } from './own-words.ts';

/** Each list is one packed lexicon, so an import either happens whole or not at all. */
export const LISTS: Drawer = { folder: 'lists', extension: '.lexicon' };
export const TILE_SETS: Drawer = { folder: 'tile-sets', extension: '.json' };
export const OWN_WORDS_PATH = 'own-words.json';

type OwnWords = Result<readonly OwnWord[]>;

/** A player's imported lists and tile sets, and the words that they allow and ban. */
export class WordStore {
  readonly folder: DataFolder;

  constructor(folder: DataFolder) {
    this.folder = folder;
  }

  listNames(): Promise<string[]> {
    return this.folder.namesIn(LISTS);
  }

  /** The list that any text names, or null if there is none. */
  async list(text: string): Promise<Result<Lexicon> | null> {
    const file = await this.#read(LISTS, text);
    return file ? Lexicon.unpack(file) : null;
  }

  /** Replaces any list of the same name, which must be one that `asListName` gives. */
  keepList(list: Lexicon): Promise<void> {
    return this.folder.write(pathIn(LISTS, list.name), list.pack());
  }

  removeList(name: string): Promise<void> {
    return this.folder.remove(pathIn(LISTS, name));
  }

  tileSetNames(): Promise<string[]> {
    return this.folder.namesIn(TILE_SETS);
  }

  async tileSet(text: string): Promise<Result<TileSet> | null> {
    const file = await this.#read(TILE_SETS, text);
    return file ? openTileSet(file) : null;
  }

  /** Its name is under the same rule as a list's. */
  keepTileSet(tileSet: TileSetData): Promise<void> {
    const path = pathIn(TILE_SETS, tileSet.name);
    return this.folder.write(path, bytesOf(serializeTileSet(tileSet)));
  }

  removeTileSet(name: string): Promise<void> {
    return this.folder.remove(pathIn(TILE_SETS, name));
  }

  async ownWords(): Promise<OwnWords> {
    return openOwnWords(await this.folder.read(OWN_WORDS_PATH));
  }

  /** Gives the words as changed. If they cannot be read, or `change` refuses, nothing is written. */
  async changeOwnWords(change: (words: readonly OwnWord[]) => OwnWords): Promise<OwnWords> {
    let after: OwnWords = ok([]);
    await this.folder.change(OWN_WORDS_PATH, (file) => {
      const before = openOwnWords(file);
      after = before.ok ? change(before.value) : before;
      return after.ok ? bytesOf(writeOwnWords(after.value)) : undefined;
    });
    return after;
  }

  async #read(drawer: Drawer, text: string): Promise<Uint8Array | undefined> {
    const name = asListName(text);
    return name === null ? undefined : this.folder.read(pathIn(drawer, name));
  }
}

export function openTileSet(file: Uint8Array): Result<TileSet> {
  const json = parseJson(textOf(file), 'bad-tile-set');
  return json.ok ? readTileSet(json.value) : json;
}

export function openOwnWords(file: Uint8Array | undefined): OwnWords {
  return file ? readOwnWords(textOf(file)) : ok([]);
}
