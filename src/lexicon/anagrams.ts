// The one rack-anagram search. It walks the word graph, following only the letters that the rack
// still holds, or any letter while it holds a blank. A blank is spent only on a letter that has
// run out, so each word is reached once, and by the way that scores most.

import { lowestBit } from '../core/typed-arrays.ts';
import type { Tile } from '../tiles/tile-set.ts';
import type { Lexicon } from './lexicon.ts';
import { childOf, DEAD_END, ENDS_WORD, edgeSlot } from './word-graph.ts';
import type { WordSet } from './word-set.ts';

/** A word played from a rack has at least this many tiles. */
export const MIN_RACK_WORD = 2;
/** Starting a search takes about as long as following this many letters. */
const WORK_TO_START = 40;

/** The tiles that words are to be made from. */
export interface Rack {
  readonly tiles: readonly Tile[];
  /** How many blanks it holds besides. Each stands for any letter and scores nothing. */
  readonly blanks?: number;
}

/** A word that a rack spells. */
export interface Anagram {
  readonly word: readonly Tile[];
  /** The points of the tiles that spell it. */
  readonly score: number;
  readonly length: number;
  readonly familiar: boolean;
}

/** The array is reused: copy it to keep it. */
type Visit = (word: readonly Tile[], score: number, number: number) => void;

/** Searches one rack after another. A visit must not start another search on the same object. */
export class AnagramSearch {
  readonly lexicon: Lexicon;
  /** Each letter's points. */
  readonly points: Int32Array;
  readonly #only: WordSet | undefined;
  /** How many of each letter the rack has left. */
  readonly #copies: Int32Array;
  #work = 0;

  /** Finds all of the lexicon's words, or `only` some. */
  constructor(lexicon: Lexicon, only?: WordSet) {
    this.lexicon = lexicon;
    this.points = Int32Array.from(lexicon.tileSet.letters, ({ points }) => points);
    this.#only = only;
    this.#copies = new Int32Array(this.points.length);
  }

  /** The letters followed so far: a measure of effort that is the same on any machine. */
  get work(): number {
    return this.#work;
  }

  /** Visits every word that the rack spells, counting repeats, in alphabetical order. */
  forEach({ tiles, blanks = 0 }: Rack, visit: Visit): void {
    const { slots, ranks, root } = this.lexicon.graph;
    const { points } = this;
    const only = this.#only;
    const copies = this.#copies.fill(0);
    const word: Tile[] = [];
    let work = WORK_TO_START;

    const extend = (node: number, held: number, spare: number, score: number, rank: number) => {
      let letters = spare > 0 ? slots[node]! : slots[node]! & held;
      for (; letters !== 0; letters &= letters - 1) {
        const letter = lowestBit(letters);
        const slot = edgeSlot(node, letter);
        const edge = slots[slot]!;
        const used = (held >>> letter) & 1;
        const nextScore = score + used * points[letter]!;
        const number = rank + ranks[slot]!;
        work++;
        word.push(letter);
        if (edge & ENDS_WORD && word.length >= MIN_RACK_WORD && (!only || only.has(number))) {
          visit(word, nextScore, number);
        }
        if (childOf(edge) !== DEAD_END) {
          const nextHeld = (copies[letter]! -= used) > 0 ? held : held & ~(1 << letter);
          extend(childOf(edge), nextHeld, spare - (1 - used), nextScore, number);
          copies[letter]! += used;
        }
        word.pop();
      }
    };

    let rackLetters = 0;
    for (const tile of tiles) {
      copies[tile]!++;
      rackLetters |= 1 << tile;
    }
    extend(root, rackLetters, blanks, 0, -1);
    this.#work += work;
  }

  /** Every word that the rack spells, in alphabetical order. */
  all(rack: Rack): Anagram[] {
    const found: Anagram[] = [];
    this.forEach(rack, (word, score, number) => found.push(this.#keep(word, score, number)));
    return found;
  }

  /** The top-scoring word, the first in alphabetical order on a tie, or null if there is none. */
  best(rack: Rack): Anagram | null {
    let best: Anagram | null = null;
    this.forEach(rack, (word, score, number) => {
      if (best === null || score > best.score) best = this.#keep(word, score, number);
    });
    return best;
  }

  #keep(word: readonly Tile[], score: number, number: number): Anagram {
    const familiar = this.lexicon.familiar.has(number);
    return { word: [...word], score, length: word.length, familiar };
  }
}

/** Every word that these tiles and blanks spell, once each and in alphabetical order. */
export function findAnagrams(lexicon: Lexicon, tiles: readonly Tile[], blanks = 0): Tile[][] {
  const words: Tile[][] = [];
  new AnagramSearch(lexicon).forEach({ tiles, blanks }, (word) => words.push([...word]));
  return words;
}
