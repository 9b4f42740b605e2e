// Solvers trust their graph: a cycle would hang them, and a word that is too long or a wrong rank
// would overrun their buffers. So a graph from outside is checked first, each node once.

import { lowestBit } from '../core/typed-arrays.ts';
import { MAX_LETTERS } from '../tiles/tile-set-schema.ts';
import {
  childOf,
  DEAD_END,
  ENDS_WORD,
  edgeSlot,
  MAX_WORD_LENGTH,
  type WordGraph,
} from './word-graph.ts';

/** Whether the graph is as word-graph.ts describes, for an alphabet of this many letters. */
export function isSound(
  { slots, ranks, root, wordCount }: WordGraph,
  letterCount: number,
): boolean {
  const strayLetters = letterCount === MAX_LETTERS ? 0 : -1 << letterCount;
  // By node, the number of words beyond it and the length of the longest. Both are 0 until checked.
  const wordsBeyond = new Int32Array(slots.length);
  const longest = new Uint8Array(slots.length);

  function checkNode(node: number, depth: number): boolean {
    if (node === DEAD_END || longest[node]) return depth + longest[node]! <= MAX_WORD_LENGTH;
    // A cycle ends here too, by its depth.
    if (depth === MAX_WORD_LENGTH || !slots[node] || slots[node] & strayLetters) return false;
    let words = 0;
    let tail = 0;
    for (let letters = slots[node]; letters !== 0; letters &= letters - 1) {
      const slot = edgeSlot(node, lowestBit(letters));
      const edge = slots[slot];
      // Paths that lead to no word could be countless.
      if (!edge || !checkNode(childOf(edge), depth + 1)) return false;
      words += edge & ENDS_WORD;
      if (ranks[slot] !== words) return false;
      words += wordsBeyond[childOf(edge)]!;
      tail = Math.max(tail, longest[childOf(edge)]!);
    }
    wordsBeyond[node] = words;
    longest[node] = tail + 1;
    return words <= wordCount;
  }

  return slots[DEAD_END] === 0 && checkNode(root, 0) && wordsBeyond[root] === wordCount;
}
