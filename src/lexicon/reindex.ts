// Moves a DAWG to another alphabet in time linear in its nodes, without enumerating its words.

import { lowestBit } from '../core/typed-arrays.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { MAX_LETTERS } from '../tiles/tile-set-schema.ts';
import { NodeStore } from './node-store.ts';
import { childOf, ENDS_WORD, edgeSlot, MAX_WORD_LENGTH, type WordGraph } from './word-graph.ts';

const NOT_FOUND = -1;

/**
 * Returns `graph` over the alphabet of `target`, with the same word indexes and the layout that
 * GraphBuilder would produce. Returns null if a word has a letter that `target` lacks, or if
 * `target` would sort or tokenize words differently from `source`.
 */
export function reindexGraph(graph: WordGraph, source: TileSet, target: TileSet): WordGraph | null {
  const targetIndexes = mapAlphabet(source, target);
  if (targetIndexes === null) return null;
  const store = new NodeStore();
  /** By source node, its copy in `store`, or NOT_FOUND until it is visited. */
  const copies = new Int32Array(graph.slots.length).fill(NOT_FOUND);
  /** One row of MAX_LETTERS edges for each depth of the recursion. */
  const edges = new Int32Array((MAX_WORD_LENGTH + 1) * MAX_LETTERS);

  /** Interns `node` after its children, as GraphBuilder does. NOT_FOUND means a missing letter. */
  const copyNode = (node: number, row: number): number => {
    const copy = copies[node] ?? NOT_FOUND;
    if (copy !== NOT_FOUND) return copy;
    let mask = 0;
    for (let letters = graph.slots[node] ?? 0; letters !== 0; letters &= letters - 1) {
      const letter = targetIndexes[lowestBit(letters)] ?? NOT_FOUND;
      const edge = graph.slots[edgeSlot(node, lowestBit(letters))] ?? 0;
      const child = letter === NOT_FOUND ? NOT_FOUND : copyNode(childOf(edge), row + MAX_LETTERS);
      if (child === NOT_FOUND) return NOT_FOUND;
      edges[row + letter] = (child << 1) | (edge & ENDS_WORD);
      mask |= 1 << letter;
    }
    return (copies[node] = store.intern(mask, edges, row));
  };
  const root = copyNode(graph.root, 0);
  return root === NOT_FOUND ? null : store.finish(root);
}

/**
 * Returns the index in `target` of each letter of `source`, or NOT_FOUND. Returns null if their
 * common letters are in a different order, or their multi-letter faces differ.
 */
function mapAlphabet(source: TileSet, target: TileSet): number[] | null {
  const getFaces = ({ letters }: TileSet) => letters.map(({ face }) => face);
  const joinLongFaces = (faces: string[]) => faces.filter(({ length }) => length > 1).join();
  const [sourceFaces, targetFaces] = [getFaces(source), getFaces(target)];
  const indexes = sourceFaces.map((face) => targetFaces.indexOf(face));
  const isSorted = indexes
    .filter((index) => index !== NOT_FOUND)
    .every((index, position, found) => index > (found[position - 1] ?? NOT_FOUND));
  return isSorted && joinLongFaces(sourceFaces) === joinLongFaces(targetFaces) ? indexes : null;
}
