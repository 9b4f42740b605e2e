// Builds a word graph from words in any order, in time linear in their letters.
//
// It is a radix sort that keeps its recursion: the words that share a prefix are dealt into one
// pile for each next letter, each pile becomes a child, and the children make the prefix's node.

import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { lowestBit, withRoom } from '../core/typed-arrays.ts';
import type { Tile } from '../tiles/tile-set.ts';
import { MAX_LETTERS } from '../tiles/tile-set-schema.ts';
import { NodeStore } from './node-store.ts';
import { childOf, DEAD_END, ENDS_WORD, MAX_WORD_LENGTH, type WordGraph } from './word-graph.ts';

/** Follows each word's letters, and has the pile after theirs. */
const END = MAX_LETTERS;
const PILES = MAX_LETTERS + 1;

/** Four million Polish words take 5 MB. Random letters share nothing, and take 16 bytes each. */
const MAX_GRAPH_BYTES = 200_000_000;
/** A slot and its rank are an integer each. */
const SLOT_BYTES = 2 * Int32Array.BYTES_PER_ELEMENT;

export interface BuiltGraph {
  readonly graph: WordGraph;
  /** For each call of `add`, in order, the number of its word. Repeats share a number. */
  readonly numbers: Int32Array;
}

export class GraphBuilder {
  #letters = new Uint8Array(1024);
  #letterCount = 0;
  /** Where each word starts in `#letters`. */
  #starts = new Int32Array(256);
  #wordCount = 0;

  /** Adds a word of 1 to `MAX_WORD_LENGTH` tiles. */
  add(word: readonly Tile[]): void {
    const start = this.#letterCount;
    this.#letterCount += word.length + 1;
    const letters = withRoom(this.#letters, this.#letterCount);
    for (let index = 0; index < word.length; index++) letters[start + index] = word[index]!;
    letters[start + word.length] = END;
    this.#letters = letters;
    this.#starts = withRoom(this.#starts, this.#wordCount + 1);
    this.#starts[this.#wordCount++] = start;
  }

  /** Stops as soon as the graph passes `maxBytes`. */
  build(maxBytes = MAX_GRAPH_BYTES): Result<BuiltGraph> {
    return buildGraph(this.#letters, this.#starts.subarray(0, this.#wordCount), maxBytes);
  }
}

function buildGraph(letters: Uint8Array, starts: Int32Array, maxBytes: number): Result<BuiltGraph> {
  const store = new NodeStore();
  const isOverfull = () => store.slotCount * SLOT_BYTES > maxBytes;
  const numbers = new Int32Array(starts.length);
  const order = starts.map((_, word) => word);
  const dealt = new Int32Array(order.length);
  const pileOf = new Uint8Array(order.length);
  // One row for each depth of the recursion. A row of `pileEnds` is all zeros when not in use.
  const pileEnds = new Int32Array((MAX_WORD_LENGTH + 1) * PILES);
  const edges = new Int32Array(pileEnds.length);
  let nextNumber = 0;

  /** Sorts `order[from..to)` by the letter at `depth`, and gives the mask of those letters. */
  function dealIntoPiles(from: number, to: number, depth: number): number {
    const row = depth * PILES;
    let mask = 0;
    for (let place = from; place < to; place++) {
      const pile = letters[starts[order[place]!]! + depth]!;
      pileOf[place] = pile;
      pileEnds[row + pile]!++;
      if (pile !== END) mask |= 1 << pile;
    }
    let pileStart = from;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const pile = row + lowestBit(rest);
      const size = pileEnds[pile]!;
      pileEnds[pile] = pileStart;
      pileStart += size;
    }
    pileEnds[row + END] = pileStart;
    for (let place = from; place < to; place++) {
      dealt[pileEnds[row + pileOf[place]!]!++] = order[place]!;
    }
    for (let place = from; place < to; place++) order[place] = dealt[place]!;
    return mask;
  }

  /** The edge into the prefix of `depth` letters that the words in `order[from..to)` share. */
  function buildEdge(from: number, to: number, depth: number): number {
    if (isOverfull()) return DEAD_END;
    const row = depth * PILES;
    const mask = dealIntoPiles(from, to, depth);
    const endedFrom = mask === 0 ? from : pileEnds[row + 31 - Math.clz32(mask)]!;
    for (let place = endedFrom; place < to; place++) numbers[order[place]!] = nextNumber;
    const endsWord = endedFrom < to ? ENDS_WORD : 0;
    nextNumber += endsWord;

    let pileStart = from;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const pile = row + lowestBit(rest);
      edges[pile] = buildEdge(pileStart, pileEnds[pile]!, depth + 1);
      pileStart = pileEnds[pile]!;
      pileEnds[pile] = 0;
    }
    pileEnds[row + END] = 0;
    return (store.intern(mask, edges, row) << 1) | endsWord;
  }

  const root = childOf(buildEdge(0, order.length, 0));
  return isOverfull() ? tooLarge(maxBytes) : ok({ graph: store.finish(root), numbers });
}

function tooLarge(maxBytes: number): Refusal {
  return refuse(
    'over-limit',
    `A list's words may take at most ${maxBytes / 1e6} MB once packed. These take more, ` +
      'because they have too few beginnings and endings in common. Use fewer or shorter words.',
  );
}
