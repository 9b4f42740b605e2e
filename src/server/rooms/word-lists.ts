// Rooms' word lists are kept in the database, so that a game goes on with its own words in any
// process, and after a restart with others.

import { LRUCache } from 'lru-cache';
import { unwrap } from '../../core/result.ts';
import { withFingerprint } from '../../lexicon/fingerprint.ts';
import { BUILT_IN_NAME, Lexicon } from '../../lexicon/lexicon.ts';
import type { UnpackOptions } from '../../lexicon/packing.ts';
import { loadLexicon } from '../../library/load-in-node.ts';
import { english } from '../../tiles/tile-sets.ts';
import type { RoomStore } from '../storage/room-store.ts';

const CACHE_BYTES = 200_000_000;
const CACHE_LISTS = 200;
/** A list outlasts this only if a room has it. */
const UNUSED_MS = 3_600_000;

export interface WordList {
  readonly lexicon: Lexicon;
  /** In shared memory, so that a job takes it to another thread without a copy. */
  readonly packed: Uint8Array;
}

/** A list under the name that rooms and their records know it by. */
function wordListOf(given: Lexicon): WordList {
  const isBuiltIn = given.name === BUILT_IN_NAME && given.tileSet.sharesAlphabetWith(english);
  return isBuiltIn ? shared(given.pack(), { trusted: true }) : ownListOf(given);
}

/** A visitor's list cannot pass for the built-in one, whatever it is called. */
export function ownListOf(given: Lexicon): WordList {
  return shared(withFingerprint(given).pack(), { trusted: true });
}

export class WordLists {
  /** The words and tiles of a room whose host brings none. */
  readonly usual: WordList;

  readonly #store: RoomStore;
  readonly #cache = new LRUCache<string, WordList>({
    max: CACHE_LISTS,
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ packed }) => Math.min(packed.length, CACHE_BYTES),
    ignoreFetchAbort: true,
    fetchMethod: (name) => this.#load(name),
  });

  constructor(store: RoomStore, usual: Lexicon) {
    this.usual = wordListOf(usual);
    this.#store = store;
  }

  named(name: string): Promise<WordList> {
    return this.#cache.forceFetch(name);
  }

  async keep(list: WordList, now: number): Promise<void> {
    const { name } = list.lexicon;
    if (name !== BUILT_IN_NAME) await this.#store.keepLexicon(name, list.packed, now + UNUSED_MS);
    if (!this.#cache.has(name)) this.#cache.set(name, list);
  }

  async #load(name: string): Promise<WordList | undefined> {
    if (name === this.usual.lexicon.name) return this.usual;
    if (name === BUILT_IN_NAME) return wordListOf(await loadLexicon());
    const stored = await this.#store.lexicon(name);
    return stored && shared(stored);
  }
}

function shared(bytes: Uint8Array, options?: UnpackOptions): WordList {
  const packed = new Uint8Array(new SharedArrayBuffer(bytes.length));
  packed.set(bytes);
  return { lexicon: unwrap(Lexicon.unpack(packed, options)), packed };
}
