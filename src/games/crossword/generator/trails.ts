// Paths through the word graph, kept and lengthened in batches.
//
// The trails of a batch are all at the same cell of the board, so each step is one short loop.
// Where such a loop would say "if so, pick it", it writes the pick regardless and adds 0 or 1 to
// the count, as a branch that the processor cannot predict costs more than the rest of the step.
// `| 0` spares a check for overflow.

import * as typedArrays from '../../../core/typed-arrays.ts';
import * as wordGraph from '../../../lexicon/word-graph.ts';
import type { Tile } from '../../../tiles/tile-set.ts';
import { MAX_LETTERS } from '../../../tiles/tile-set-schema.ts';
import { RACK_SIZE } from '../layout.ts';
import { ANY_LETTER } from './lanes.ts';
import type { RackTables } from './rack-tables.ts';

// As constants of this module, these are built into the loops.
const { childOf, ENDS_WORD, edgeSlot } = wordGraph;
const { lowestBit, withRoom } = typedArrays;

// A trail is an offset into the records, where these fields follow one another.
/** The letter last laid. */
const LETTER = 0;
/** The trail before that letter was laid. */
const PARENT = 1;
/** The subset of the rack that is left. */
const LEFT = 2;
/** The graph's edge for the last letter, whether laid or on the board. */
const EDGE = 3;
/** A mask of the letters that the graph allows next. */
const ONWARD = 4;
const RECORD_SIZE = 5;

export class Trails {
  /** The trails made so far. */
  work = 0;
  /** How many of the trails just sifted are words. */
  wordCount = 0;
  readonly #graph: wordGraph.WordGraph;
  readonly #rack: RackTables;
  #records = new Int32Array(RECORD_SIZE);
  /** The trails that go on, and for each a mask of the letters that it can lay. */
  #picks = new Int32Array(1);
  #exits = new Int32Array(1);
  #pickCount = 0;
  #words = new Int32Array(1);
  /** By length, where the rack's prefixes of that length start. Other trails follow the longest. */
  readonly #prefixStarts = new Int32Array(RACK_SIZE + 2);
  /** The batch is those trails from `#from` up to `#to` whose letter is in `#lastLetters`. */
  #from = 0;
  #to = 0;
  #lastLetters = ANY_LETTER;
  /** Where the next batch will start. */
  #top = 0;

  constructor(graph: wordGraph.WordGraph, rack: RackTables) {
    this.#graph = graph;
    this.#rack = rack;
  }

  get isEmpty(): boolean {
    return this.#from === this.#to;
  }

  /** Finds every beginning of a word that the rack can lay. */
  findPrefixes(): void {
    const starts = this.#prefixStarts;
    const { slots, root } = this.#graph;
    this.#records[LEFT] = this.#rack.all;
    this.#records[EDGE] = root << 1;
    this.#records[ONWARD] = slots[root]!;
    this.#top = 0;
    this.#nextBatch(RECORD_SIZE);
    for (let length = 1; length <= RACK_SIZE; length++) {
      starts[length] = this.#top;
      this.sift(ANY_LETTER);
      this.lay();
    }
    starts[RACK_SIZE + 1] = this.#top;
  }

  /** Starts afresh from the prefixes of one length that end in one of some letters. */
  start(length: number, lastLetters: number): void {
    this.#from = this.#prefixStarts[length]!;
    this.#to = this.#prefixStarts[length + 1]!;
    this.#lastLetters = lastLetters;
    this.#top = this.#prefixStarts[RACK_SIZE + 1]!;
  }

  /** Goes on through a tile on the board. */
  pass(letter: Tile): void {
    const count = this.#pickLeadingTo(letter);
    const records = this.#reserve(count);
    const picks = this.#picks;
    let top = this.#top;
    for (let pick = 0; pick < count; pick++, top += RECORD_SIZE) {
      const trail = picks[pick]!;
      records[top + LETTER] = records[trail + LETTER]!;
      records[top + PARENT] = records[trail + PARENT]!;
      records[top + LEFT] = records[trail + LEFT]!;
      follow(records, top, trail, letter, this.#graph.slots);
    }
    this.#nextBatch(top);
  }

  /** At an empty cell, notes which trails are words, and which could lay a letter that it allows. */
  sift(allowed: number): void {
    const records = this.#records;
    const picks = this.#picks;
    const exits = this.#exits;
    const words = this.#words;
    const lastLetters = this.#lastLetters;
    const { playable } = this.#rack;
    let pickCount = 0;
    let wordCount = 0;
    for (let trail = this.#from, to = this.#to; trail < to; trail = (trail + RECORD_SIZE) | 0) {
      const isInBatch = lastLetters >> records[trail + LETTER]!;
      const letters = records[trail + ONWARD]! & allowed & playable[records[trail + LEFT]!]!;
      words[wordCount] = trail;
      wordCount = (wordCount + (records[trail + EDGE]! & ENDS_WORD & isInBatch)) | 0;
      picks[pickCount] = trail;
      exits[pickCount] = letters;
      pickCount = (pickCount + (isNonZero(letters) & isInBatch)) | 0;
    }
    this.#pickCount = pickCount;
    this.wordCount = wordCount;
  }

  /** Copies out the `count` letters that one of the words just sifted has laid. */
  readWord(word: number, letters: Int32Array, count: number): void {
    const records = this.#records;
    for (let place = count - 1, trail = this.#words[word]!; place >= 0; place--) {
      letters[place] = records[trail + LETTER]!;
      trail = records[trail + PARENT]!;
    }
  }

  /** Goes on by each letter that the trails just sifted could lay. */
  lay(): void {
    const end = this.#branchOut();
    const records = this.#records;
    const rack = this.#rack;
    const { slots } = this.#graph;
    for (let trail = this.#top; trail < end; trail = (trail + RECORD_SIZE) | 0) {
      const letter = records[trail + LETTER]!;
      const parent = records[trail + PARENT]!;
      records[trail + LEFT] = rack.spend(records[parent + LEFT]!, letter);
      follow(records, trail, parent, letter, slots);
    }
    this.#nextBatch(end);
  }

  /** Begins a trail for each exit of each pick, and gives where those end. */
  #branchOut(): number {
    const count = this.#pickCount;
    // No two of them start the same word.
    const records = this.#reserve(Math.min(count * MAX_LETTERS, this.#graph.wordCount));
    const picks = this.#picks;
    const exits = this.#exits;
    let top = this.#top;
    for (let pick = 0; pick < count; top = (top + RECORD_SIZE) | 0) {
      const letters = exits[pick]!;
      const rest = letters & (letters - 1);
      records[top + LETTER] = lowestBit(letters);
      records[top + PARENT] = picks[pick]!;
      exits[pick] = rest;
      pick += 1 - isNonZero(rest);
    }
    return top;
  }

  #pickLeadingTo(letter: Tile): number {
    const records = this.#records;
    const picks = this.#picks;
    const lastLetters = this.#lastLetters;
    let count = 0;
    for (let trail = this.#from, to = this.#to; trail < to; trail = (trail + RECORD_SIZE) | 0) {
      const isInBatch = lastLetters >> records[trail + LETTER]!;
      picks[count] = trail;
      count = (count + ((records[trail + ONWARD]! >> letter) & isInBatch & 1)) | 0;
    }
    return count;
  }

  /** The records, with room for a next batch of `count`. */
  #reserve(count: number): Int32Array {
    const length = this.#top + count * RECORD_SIZE;
    if (length > this.#records.length) this.#records = withRoom(this.#records, length);
    return this.#records;
  }

  /** Makes the batch the trails just written, up to `end`. */
  #nextBatch(end: number): void {
    const size = ((end - this.#top) / RECORD_SIZE) | 0;
    if (size > this.#picks.length) {
      this.#picks = withRoom(this.#picks, size);
      this.#exits = this.#picks.slice();
      this.#words = this.#picks.slice();
    }
    this.work += size;
    this.#from = this.#top;
    this.#to = this.#top = end;
    this.#lastLetters = ANY_LETTER;
  }
}

/** Puts a trail where a letter leads in the graph from another. */
function follow(
  records: Int32Array,
  trail: number,
  from: number,
  letter: Tile,
  slots: Int32Array,
): void {
  const edge = slots[edgeSlot(childOf(records[from + EDGE]!), letter)]!;
  records[trail + EDGE] = edge;
  records[trail + ONWARD] = slots[childOf(edge)]!;
}

/** 1 or 0, by arithmetic, where a comparison would be compiled to a branch. */
function isNonZero(bits: number): number {
  return (bits | -bits) >>> 31;
}
