// The words of one length, filed by the letters that they hold in whatever order.
//
// Each letter has a random key and a word's key is their sum, so the key of a rack's tiles with
// those on the board is one addition. Most keys that a search tries are no word's, and one bit
// tells it so. Unlike letters can share a key, so a word found must still be checked.

import { range } from '../../../core/lists.ts';
import { withRoom } from '../../../core/typed-arrays.ts';
import { forEachWord, type WordGraph } from '../../../lexicon/word-graph.ts';
import { Random } from '../../../tiles/random.ts';
import { MAX_LETTERS } from '../../../tiles/tile-set-schema.ts';
import { BOARD_SIZE } from '../layout.ts';

const random = new Random('letter keys');
export const LETTER_KEYS = Int32Array.from(range(MAX_LETTERS), () =>
  random.between(0, 2 ** 32 - 1),
);

export class AnagramIndex {
  /** By word, in the order of their buckets. */
  readonly keys: Int32Array;
  /** The words' letters, end to end. */
  readonly letters: Uint8Array;
  /** By bucket, its first word. */
  readonly starts: Int32Array;
  /** By bucket, a bit for the lowest five bits of each key in it. */
  readonly #filter: Int32Array;
  readonly #shift: number;

  /** `words` holds their letters end to end. */
  constructor(words: Uint8Array, length: number) {
    const keys = new Int32Array(words.length / length);
    this.#shift = Math.clz32(keys.length | 1);
    this.#filter = new Int32Array(2 ** (32 - this.#shift));
    this.starts = new Int32Array(this.#filter.length + 1);
    this.keys = new Int32Array(keys.length);
    this.letters = new Uint8Array(words.length);

    // A counting sort: each bucket's start begins at its end, and moves down as it is filled.
    const { starts } = this;
    for (let word = 0, place = 0; word < keys.length; word++) {
      for (const end = place + length; place < end; place++)
        keys[word]! += LETTER_KEYS[words[place]!]!;
      starts[this.bucketOf(keys[word]!)]!++;
    }
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket]! += starts[bucket - 1]!;
    for (let word = keys.length - 1; word >= 0; word--) {
      const key = keys[word]!;
      const filed = --starts[this.bucketOf(key)]!;
      this.#filter[this.bucketOf(key)]! |= 1 << key;
      this.keys[filed] = key;
      for (let place = 0; place < length; place++) {
        this.letters[filed * length + place] = words[word * length + place]!;
      }
    }
  }

  bucketOf(key: number): number {
    return key >>> this.#shift;
  }

  /** False only if no word has this key. */
  mayHold(key: number): boolean {
    return ((this.#filter[this.bucketOf(key)]! >>> key) & 1) === 1;
  }
}

/** By length, up to the longest that fits the board. */
export function indexAnagrams(graph: WordGraph): AnagramIndex[] {
  const piles = range(BOARD_SIZE + 1).map(() => ({ letters: new Uint8Array(), size: 0 }));
  forEachWord(graph, (word) => {
    const pile = piles[word.length];
    if (!pile) return;
    pile.letters = withRoom(pile.letters, pile.size + word.length);
    for (const letter of word) pile.letters[pile.size++] = letter;
  });
  return piles.map(
    ({ letters, size }, length) => new AnagramIndex(letters.subarray(0, size), Math.max(length, 1)),
  );
}
