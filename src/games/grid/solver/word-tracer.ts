// Looks for words one at a time, and settles for the first path of each.
//
// On a grid of one letter repeated, a word such as AAAAAAAAAAAAAAAA has trillions of paths, and
// the path walk would take them all. This search goes through the word graph instead, keeping for
// each letter of a prefix its *reach*: the cells that it could be on if tiles might be used twice.
// Only for a whole word does it look for a real path, backwards through those cells.
//
// That is still a hard problem: a run of forty equal letters among scattered others can take
// seconds to rule out. Sets of cells are BigInts here, a bit for each cell.

import { at } from '../../../core/lists.ts';
import { childOf, ENDS_WORD, edgeSlot, type WordGraph } from '../../../lexicon/word-graph.ts';
import type { Tile } from '../../../tiles/tile-set.ts';
import type { Cell, Grid, Path } from '../grid.ts';

/** A word of the lexicon, and one way to play it. */
export interface FoundWord {
  /** Its place in the lexicon's alphabetical order. */
  readonly number: number;
  readonly path: Path;
}

/** Some letters, and the reach of each. */
interface Prefix {
  readonly letters: readonly Tile[];
  readonly reach: readonly bigint[];
}

const ANY_CELL = ~0n;
/** Most words are settled within this many tries, so costly checks wait until then. */
const QUICK_TRIES = 200;
/** This bounds the memory that one word's failures take. */
const MAX_REMEMBERED = 1 << 19;

export class WordTracer {
  readonly #size: bigint;
  readonly #firstColumn: bigint = 0n;
  readonly #lastColumn: bigint;
  /** The unused cells that hold each of the grid's letters, in alphabetical order. */
  readonly #holders = new Map<Tile, bigint>();

  constructor({ size, tiles, used }: Grid) {
    for (const letter of tiles.toSorted((a, b) => a - b)) this.#holders.set(letter, 0n);
    for (const [cell, letter] of tiles.entries()) {
      const bit = 1n << BigInt(cell);
      if (cell % size === 0) this.#firstColumn |= bit;
      if (!used[cell]) this.#holders.set(letter, this.#cellsWith(letter) | bit);
    }
    this.#size = BigInt(size);
    this.#lastColumn = this.#firstColumn << (this.#size - 1n);
  }

  /** Every word of at least `minLength` tiles on the grid, in alphabetical order. */
  *words(graph: WordGraph, minLength: number): Generator<FoundWord, undefined> {
    for (const word of this.#wordsBeyond(graph, graph.root, -1, { letters: [], reach: [] })) {
      if (word.path.length >= minLength) yield word;
    }
  }

  *#wordsBeyond(
    graph: WordGraph,
    node: number,
    rank: number,
    { letters, reach }: Prefix,
  ): Generator<FoundWord, undefined> {
    const last = reach.at(-1);
    const near = last === undefined ? ANY_CELL : this.#around(last);
    for (const [letter, cells] of this.#holders) {
      if (!((at(graph.slots, node) >>> letter) & 1) || (cells & near) === 0n) continue;
      const edge = at(graph.slots, edgeSlot(node, letter));
      const number = rank + at(graph.ranks, edgeSlot(node, letter));
      const longer = { letters: [...letters, letter], reach: [...reach, cells & near] };
      if (edge & ENDS_WORD) {
        const path = this.#pathOf(longer);
        if (!path) continue;
        yield { number, path };
      }
      yield* this.#wordsBeyond(graph, childOf(edge), number, longer);
    }
  }

  /** A path that spells the word, or null. */
  #pathOf({ letters, reach }: Prefix): Path | null {
    /** The attempts that have failed. Many orders of the same cells lead to the same attempt. */
    const hopeless = new Set<string>();
    let tries = 0;

    // Spells the first `length` letters over free cells, with the last of them on one of `ends`.
    const trace = (length: number, ends: bigint, free: bigint): Cell[] | null => {
      if (length === 0) return [];
      for (let rest = at(reach, length - 1) & ends & free; rest !== 0n; rest &= rest - 1n) {
        const bit = rest & -rest;
        const path = ++tries < QUICK_TRIES ? plainly(bit, length, free) : warily(bit, length, free);
        if (path) {
          path.push(Math.round(Math.log2(Number(bit))));
          return path;
        }
      }
      return null;
    };
    const plainly = (bit: bigint, length: number, free: bigint) =>
      trace(length - 1, this.#around(bit), free & ~bit);
    const warily = (bit: bigint, length: number, free: bigint) => {
      const region = this.#regionFor(letters, length, bit, free);
      const attempt = `${length} ${bit} ${region}`;
      if (region === 0n || hopeless.has(attempt)) return null;
      if (hopeless.size === MAX_REMEMBERED) hopeless.clear();
      // A success ends the search, so this is only ever looked up after it has failed.
      hopeless.add(attempt);
      return plainly(bit, length, region);
    };
    return trace(letters.length, ANY_CELL, ANY_CELL);
  }

  /** The free cells that the first letters join to `seed`, or none if too few hold each letter. */
  #regionFor(letters: readonly Tile[], length: number, seed: bigint, free: bigint): bigint {
    const needed = letters.slice(0, length).map((letter) => this.#cellsWith(letter));
    const usable = free & needed.reduce((all, cells) => all | cells);
    let region = 0n;
    for (let rim = seed; rim !== 0n; rim = this.#around(rim) & usable & ~region) region |= rim;

    let spare = region;
    for (const cells of needed) {
      const choices = spare & cells;
      if (choices === 0n) return 0n;
      spare ^= choices & -choices;
    }
    return region;
  }

  #cellsWith(letter: Tile): bigint {
    return this.#holders.get(letter) ?? 0n;
  }

  /** The cells that touch any of these, and perhaps some bits past the grid's end. */
  #around(cells: bigint): bigint {
    const beside = ((cells & ~this.#lastColumn) << 1n) | ((cells & ~this.#firstColumn) >> 1n);
    const across = cells | beside;
    return beside | (across << this.#size) | (across >> this.#size);
  }
}
