// The offensive flag. It depends on a word's spelling alone, so it is not stored, does not affect a
// list's fingerprint, and applies to every English list.

import { lowestBit } from '../core/typed-arrays.ts';
import type { Tile, TileSet } from '../tiles/tile-set.ts';
import { MAX_LETTERS } from '../tiles/tile-set-schema.ts';
import { OFFENSIVE_WORDS, REMOVED_SLURS } from './offensive-words.ts';
import { childOf, ENDS_WORD, edgeSlot, forEachWord, type WordGraph } from './word-graph.ts';

/** A word that contains a root is flagged, which covers compounds that no list could enumerate. */
const ROOTS = `ARSEHOLE ASSHOLE BITCH COCKSUCK CUNT DILDO EDOPHIL FAGGOT FUCK JIZZ MASTURBAT NIGGA
  NIGGER PISS PORN SHIT SLUT WANK WHORE WHORI`.split(/\s+/);
const ROOT_PATTERN = new RegExp(ROOTS.join('|'));
/** Matches the false positives of ROOT_PATTERN. */
const EXCEPTION_PATTERN =
  /^(CUSHIT|INSPISS|MISHIT|PISSASPHALT|SCUNTHORPE|SHIT(T?AKE|TAH|TIM|ZU)|SLUTCH|SNIGGER|SPISS|[ST]WANK|WANKLE)/;
const LISTED_WORDS = new Set(
  [...OFFENSIVE_WORDS, ...REMOVED_SLURS].map((word) => word.toUpperCase()),
);

/** Returns whether the upper-case English `word` is flagged. */
export function isOffensiveWord(word: string): boolean {
  return LISTED_WORDS.has(word) || (ROOT_PATTERN.test(word) && !EXCEPTION_PATTERN.test(word));
}

/** Returns every flagged word of `graph` in upper case, along with listed words that it lacks. */
export function findOffensiveWords(graph: WordGraph, tileSet: TileSet): string[] {
  const infixes = ROOTS.flatMap((root) => {
    const tiles = tileSet.readWord(root);
    return tiles ? [tiles] : [];
  });
  const compounds = findWordsContaining(graph, infixes).map((word) => tileSet.spell(word));
  return [...LISTED_WORDS, ...compounds.filter(isOffensiveWord)];
}

/**
 * Returns the words of `graph` that contain one of `infixes`, once for each occurrence. Each infix
 * has two tiles or more. A DAWG node below which no infix starts is visited only once, which is far
 * faster than spelling every word.
 */
function findWordsContaining(graph: WordGraph, infixes: readonly (readonly Tile[])[]): Tile[][] {
  const { slots } = graph;
  const isExhausted = new Uint8Array(slots.length);
  /** By an infix's first letter, a mask of its second letters. It rules out most edges. */
  const secondLetters = new Int32Array(MAX_LETTERS);
  for (const [first = 0, second = 0] of infixes) secondLetters[first]! |= 1 << second;
  const words: Tile[][] = [];
  const prefix: Tile[] = [];

  const collectMatches = (node: number, letter: Tile): void => {
    for (const infix of infixes) {
      const edge = infix[0] === letter ? followLetters(slots, node, infix) : 0;
      if (edge === 0) continue;
      if (edge & ENDS_WORD) words.push([...prefix, ...infix]);
      forEachWord({ ...graph, root: childOf(edge) }, (suffix) =>
        words.push([...prefix, ...infix, ...suffix]),
      );
    }
  };

  const visitNode = (node: number): void => {
    const previousCount = words.length;
    for (let letters = slots[node]!; letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      const child = childOf(slots[edgeSlot(node, letter)]!);
      if (slots[child]! & secondLetters[letter]!) collectMatches(node, letter);
      if (isExhausted[child]) continue;
      prefix.push(letter);
      visitNode(child);
      prefix.pop();
    }
    if (words.length === previousCount) isExhausted[node] = 1;
  };
  visitNode(graph.root);
  return words;
}

/** Returns the last edge of the path that spells `letters` from `node`, or 0 if there is none. */
function followLetters(slots: Int32Array, node: number, letters: readonly Tile[]): number {
  let edge = node << 1;
  for (const letter of letters) {
    if (!((slots[childOf(edge)]! >>> letter) & 1)) return 0;
    edge = slots[edgeSlot(childOf(edge), letter)]!;
  }
  return edge;
}
