// The one structure that every solver walks: a minimal acyclic word graph in a double array.
//
// Words that end alike share their endings. A node is an offset into `slots`, and nodes are woven
// into each other's gaps, so following a letter is one addition and one load:
//
//   slots[node]               a mask with one bit for each letter that leads on from the node
//   slots[node + 1 + letter]  that letter's edge, if its bit is set: child << 1 | endsWord
//   ranks[node + 1 + letter]  what that edge adds to a word's number
//
// Words are numbered alphabetically from 0. The ranks along a word's edges sum to its number plus
// one, which is how shared endings still tell words apart.

import { lowestBit } from '../core/typed-arrays.ts';
import type { Tile } from '../tiles/tile-set.ts';

export interface WordGraph {
  readonly slots: Int32Array;
  readonly ranks: Int32Array;
  readonly root: number;
  readonly wordCount: number;
}

/** The node from which no letter leads on. */
export const DEAD_END = 0;
/** The bit of an edge that says the letters so far are a word. */
export const ENDS_WORD = 1;
/** Solvers size their buffers by this. */
export const MAX_WORD_LENGTH = 64;

export function edgeSlot(node: number, letter: Tile): number {
  return node + 1 + letter;
}

export function childOf(edge: number): number {
  return edge >>> 1;
}

/** The word's number, or -1 if it is not in the graph. */
export function numberOf({ slots, ranks, root }: WordGraph, word: readonly Tile[]): number {
  let edge = root << 1;
  let number = -1;
  for (const letter of word) {
    const node = childOf(edge);
    if (!((slots[node]! >>> letter) & 1)) return -1;
    edge = slots[edgeSlot(node, letter)]!;
    number += ranks[edgeSlot(node, letter)]!;
  }
  return edge & ENDS_WORD ? number : -1;
}

/** The word with a number from 0 to `wordCount - 1`. */
export function wordNumbered({ slots, ranks, root }: WordGraph, number: number): Tile[] {
  const word: Tile[] = [];
  for (let node = root, left = number + 1; left > 0; ) {
    // Take the last letter whose first word is not past the one sought.
    let chosen = 0;
    for (let letters = slots[node]!; letters !== 0; letters &= letters - 1) {
      const slot = edgeSlot(node, lowestBit(letters));
      const wordsBefore = ranks[slot]! - (slots[slot]! & ENDS_WORD);
      if (wordsBefore >= left) break;
      chosen = lowestBit(letters);
    }
    word.push(chosen);
    left -= ranks[edgeSlot(node, chosen)]!;
    node = childOf(slots[edgeSlot(node, chosen)]!);
  }
  return word;
}

/** Visits every word in alphabetical order. The array is reused: copy it to keep it. */
export function forEachWord(
  { slots, root }: WordGraph,
  visit: (word: readonly Tile[], number: number) => void,
): void {
  const word: Tile[] = [];
  let number = 0;
  const walk = (node: number): void => {
    for (let letters = slots[node]!; letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      const edge = slots[edgeSlot(node, letter)]!;
      word.push(letter);
      if (edge & ENDS_WORD) visit(word, number++);
      walk(childOf(edge));
      word.pop();
    }
  };
  walk(root);
}
