// Lays the nodes of a word graph out in its double array, storing equal nodes once.

import { lowestBit, withRoom } from '../core/typed-arrays.ts';
import { MAX_LETTERS } from '../tiles/tile-set-schema.ts';
import { childOf, DEAD_END, ENDS_WORD, edgeSlot, type WordGraph } from './word-graph.ts';

/** Gaps further than this many 32-slot blocks from the end are given up, to keep placing linear. */
const BLOCKS_SEARCHED = 16;
const HASH_MULTIPLIER = 0x9e3779b1;

/**
 * A node on its way in is a mask of letters and a row of `edges`, where `edges[row + letter]` is
 * the edge for each letter in the mask.
 */
export class NodeStore {
  #slots = new Int32Array(1024);
  /** While building, a node's own slot here counts the words beyond it. */
  #ranks = new Int32Array(1024);
  /** One bit for each slot in use. The dead end has the first. */
  #taken = Int32Array.of(1);
  #end = 1;
  /** An open-addressed set of the nodes so far, each followed by its hash. */
  #table = new Int32Array(1024);
  #nodeCount = 0;

  get slotCount(): number {
    return this.#end;
  }

  /** The node with these edges, which is added unless an equal one is there. */
  intern(letters: number, edges: Int32Array, row: number): number {
    if (letters === 0) return DEAD_END;
    const hash = hashNode(letters, edges, row);
    const table = this.#table;
    let entry = firstEntry(table, hash);
    for (; table[entry] !== DEAD_END; entry = nextEntry(table, entry)) {
      const known = table[entry]!;
      if (table[entry + 1] === hash && this.#equals(known, letters, edges, row)) return known;
    }
    const node = this.#place(letters, edges, row);
    table[entry] = node;
    table[entry + 1] = hash;
    if (++this.#nodeCount * 3 > table.length) this.#growTable();
    return node;
  }

  finish(root: number): WordGraph {
    const ranks = this.#ranks.slice(0, this.#end);
    const wordCount = ranks[root]!;
    // No solver reads the nodes' own counts, and zeros make a smaller download.
    for (let entry = 0; entry < this.#table.length; entry += 2) ranks[this.#table[entry]!] = 0;
    return { slots: this.#slots.slice(0, this.#end), ranks, root, wordCount };
  }

  #equals(node: number, letters: number, edges: Int32Array, row: number): boolean {
    if (this.#slots[node] !== letters) return false;
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      const letter = lowestBit(rest);
      if (this.#slots[edgeSlot(node, letter)] !== edges[row + letter]) return false;
    }
    return true;
  }

  #place(letters: number, edges: Int32Array, row: number): number {
    const room = this.#end + 4 * MAX_LETTERS;
    this.#slots = withRoom(this.#slots, room);
    this.#ranks = withRoom(this.#ranks, room);
    this.#taken = withRoom(this.#taken, (room >>> 5) + 1);

    const node = this.#findGap(letters);
    let words = 0;
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      const letter = lowestBit(rest);
      const edge = edges[row + letter]!;
      words += edge & ENDS_WORD;
      this.#fill(edgeSlot(node, letter), edge, words);
      words += this.#ranks[childOf(edge)]!;
    }
    this.#fill(node, letters, words);
    return node;
  }

  #fill(slot: number, value: number, rank: number): void {
    this.#slots[slot] = value;
    this.#ranks[slot] = rank;
    this.#taken[slot >>> 5]! |= 1 << slot;
    this.#end = Math.max(this.#end, slot + 1);
  }

  /** The first offset whose own slot and edge slots are all free, trying 32 offsets at a time. */
  #findGap(letters: number): number {
    for (let block = Math.max(0, (this.#end >>> 5) - BLOCKS_SEARCHED); ; block++) {
      let fitting = ~this.#taken[block]!;
      for (let rest = letters; rest !== 0 && fitting !== 0; rest &= rest - 1) {
        fitting &= ~this.#takenFrom(edgeSlot(32 * block, lowestBit(rest)));
      }
      if (fitting !== 0) return 32 * block + lowestBit(fitting);
    }
  }

  /** The taken bits of the 32 slots from `slot` on. */
  #takenFrom(slot: number): number {
    const block = slot >>> 5;
    const shift = slot & 31;
    // Two shifts, because JavaScript would read one of 32 as 0.
    return (this.#taken[block]! >>> shift) | ((this.#taken[block + 1]! << 1) << (31 - shift));
  }

  #growTable(): void {
    const old = this.#table;
    const table = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === DEAD_END) continue;
      let entry = firstEntry(table, old[from + 1]!);
      while (table[entry] !== DEAD_END) entry = nextEntry(table, entry);
      table[entry] = old[from]!;
      table[entry + 1] = old[from + 1]!;
    }
    this.#table = table;
  }
}

function hashNode(letters: number, edges: Int32Array, row: number): number {
  let hash = letters;
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    hash = Math.imul(hash ^ (hash >>> 15), HASH_MULTIPLIER) ^ edges[row + lowestBit(rest)]!;
  }
  hash = Math.imul(hash, HASH_MULTIPLIER);
  return hash ^ (hash >>> 15);
}

function firstEntry(table: Int32Array, hash: number): number {
  return (hash << 1) & (table.length - 1);
}

function nextEntry(table: Int32Array, entry: number): number {
  return (entry + 2) & (table.length - 1);
}
