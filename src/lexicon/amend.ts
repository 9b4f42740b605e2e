// Adds and removes a few words without building the graph again, which for a list of millions
// would take seconds. Nodes are shared, so each one on a changed word's path is copied to the end
// of the arrays and changed there.

import { lowestBit, withRoom } from '../core/typed-arrays.ts';
import type { Tile } from '../tiles/tile-set.ts';
import { MAX_LETTERS } from '../tiles/tile-set-schema.ts';
import { childOf, DEAD_END, ENDS_WORD, edgeSlot, numberOf, type WordGraph } from './word-graph.ts';
import { WordSet } from './word-set.ts';

/** A copied node has room for every letter, so that later words can change it in place. */
const COPY_LENGTH = 1 + MAX_LETTERS;

interface Words {
  readonly graph: WordGraph;
  readonly familiar: WordSet;
}

/** `added` must be new words and `removed` known ones, each once. No added word is familiar. */
export function amend(
  { graph, familiar }: Words,
  added: readonly (readonly Tile[])[],
  removed: readonly (readonly Tile[])[],
): Words {
  const editor = new GraphEditor(graph);
  for (const word of [...added, ...removed]) editor.toggle(word);
  const amended = editor.finish();
  const gone = numbersOf(graph, removed);
  const fresh = numbersOf(amended, added);

  const renumbered = WordSet.empty(amended.wordCount);
  for (let before = 0, after = 0; before < graph.wordCount; before++) {
    if (gone.has(before)) continue;
    while (fresh.has(after)) after++;
    if (familiar.has(before)) renumbered.add(after);
    after++;
  }
  return { graph: amended, familiar: renumbered };
}

function numbersOf(graph: WordGraph, words: readonly (readonly Tile[])[]): WordSet {
  const numbers = WordSet.empty(graph.wordCount);
  for (const word of words) numbers.add(numberOf(graph, word));
  return numbers;
}

class GraphEditor {
  #slots: Int32Array;
  #ranks: Int32Array;
  /** Nodes from here on are copies, each reached by one path alone. */
  readonly #firstCopy: number;
  #end: number;
  #root: number;

  constructor({ slots, ranks, root }: WordGraph) {
    this.#slots = slots;
    this.#ranks = ranks;
    this.#firstCopy = this.#end = slots.length;
    this.#root = root;
  }

  /** Adds a word that is not there, or removes one that is. */
  toggle(word: readonly Tile[]): void {
    this.#root = childOf(this.#changeEdge(this.#root << 1, word, 0));
  }

  finish(): WordGraph {
    const [slots, ranks] = [this.#slots.subarray(0, this.#end), this.#ranks.subarray(0, this.#end)];
    return { slots, ranks, root: this.#root, wordCount: this.#rankEdges(this.#root) };
  }

  /** The edge that replaces `edge` once `word` is added or removed. `edge` ends its first `depth` letters. */
  #changeEdge(edge: number, word: readonly Tile[], depth: number): number {
    const letter = word[depth];
    if (letter === undefined) return edge ^ ENDS_WORD;
    const node = this.#editable(childOf(edge));
    const changed = this.#changeEdge(this.#slots[edgeSlot(node, letter)]!, word, depth + 1);
    this.#slots[edgeSlot(node, letter)] = changed;
    const others = this.#slots[node]! & ~(1 << letter);
    this.#slots[node] = changed === 0 ? others : others | (1 << letter);
    return ((this.#slots[node] === 0 ? DEAD_END : node) << 1) | (edge & ENDS_WORD);
  }

  #editable(node: number): number {
    if (node >= this.#firstCopy) return node;
    const copy = this.#end;
    this.#end += COPY_LENGTH;
    this.#slots = withRoom(this.#slots, this.#end);
    this.#ranks = withRoom(this.#ranks, this.#end);
    this.#slots[copy] = this.#slots[node]!;
    for (let letters = this.#slots[node]!; letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      this.#slots[edgeSlot(copy, letter)] = this.#slots[edgeSlot(node, letter)]!;
    }
    return copy;
  }

  /** Recomputes the ranks of the copied nodes from `node` down, and returns the word count beyond it. */
  #rankEdges(node: number): number {
    if (node < this.#firstCopy) return this.#wordsBeyond(node);
    let words = 0;
    for (let letters = this.#slots[node]!; letters !== 0; letters &= letters - 1) {
      const slot = edgeSlot(node, lowestBit(letters));
      words += this.#slots[slot]! & ENDS_WORD;
      this.#ranks[slot] = words;
      words += this.#rankEdges(childOf(this.#slots[slot]!));
    }
    return words;
  }

  /** The ranks along the last word from a node add up to the number of words beyond it. */
  #wordsBeyond(node: number): number {
    if (node === DEAD_END) return 0;
    const lastSlot = edgeSlot(node, 31 - Math.clz32(this.#slots[node]!));
    return this.#ranks[lastSlot]! + this.#wordsBeyond(childOf(this.#slots[lastSlot]!));
  }
}
