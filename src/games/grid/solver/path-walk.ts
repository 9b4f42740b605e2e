// Walks every path on a grid that spells the start of a word.
//
// Recursion spends most of its time on branches that the processor cannot predict. So paths are
// lengthened hundreds at a time, all of one length, by three loops that have no such branch:
//
//   1. `listSteps` turns each path's mask of *exits*, the cells that it can go on to, into steps.
//   2. `takeSteps` follows each step in the word graph, notes the words, and keeps the new paths
//      that some letter nearby could lengthen. That is about half of them.
//   3. `findExits` works out the exits of those.
//
// Where a loop would say "if so, append", it writes the item regardless and adds 0 or 1 to the
// list's length. A batch's new paths are walked to their ends before the next batch is begun, so
// one small stack is enough for any grid and any lexicon.
//
// The buffers, and whatever the loops use of other modules, are constants of this module, because
// the compiler then builds their addresses and lengths into the code. `| 0` spares a check for
// overflow. Both are worth measuring again before they are tidied away.

import type { Lexicon } from '../../../lexicon/lexicon.ts';
import * as wordGraph from '../../../lexicon/word-graph.ts';
import type { Cell, Grid, Path } from '../grid.ts';
import * as tables from './grid-tables.ts';

const { childOf, ENDS_WORD, MAX_WORD_LENGTH } = wordGraph;
const { cellsHolding, SPOT_BITS } = tables;
const { cellAt, edgeOffset, nearHigh, nearLetters, nearLow, nearWindow, ownHigh, ownLow } =
  tables.spots;

const SPOT_MASK = (1 << SPOT_BITS) - 1;
const MAX_EXITS = 8;
const STACK_SIZE = 1 << 14;
/** Enough of the stack to reach the longest word with batches of one path. */
const RESERVE = 2 * MAX_EXITS * MAX_WORD_LENGTH;
/** The last step of a path that has no tiles yet. */
const NO_STEP = -1;

// The stack of paths. A *step* is a path's place here and a spot: path << SPOT_BITS | spot.
const lastStep = new Int32Array(STACK_SIZE);
const node = new Int32Array(STACK_SIZE);
/** The ranks along the path, less one: its word's number, if it spells one. */
const rank = new Int32Array(STACK_SIZE);
/** The cells that are not on the path, as the halves of a CellSet. */
const freeLow = new Int32Array(STACK_SIZE);
const freeHigh = new Int32Array(STACK_SIZE);

// The queue of exits still to take. An entry is a step to the first spot of a window, and a mask
// of cells in that window.
const queuedStep = new Int32Array(STACK_SIZE);
const queuedExits = new Int32Array(STACK_SIZE);

/** For a path that has yet to be given exits, the letters that could come next. */
const nextLetters = new Int32Array(STACK_SIZE);

// The paths of the latest batch that spell words.
const foundNumber = new Int32Array(STACK_SIZE);
const foundStep = new Int32Array(STACK_SIZE);
let foundCount = 0;

/** The words of the latest batch, by their place in it. A word is there once for each path. */
export const found = {
  numbers: foundNumber,
  low(index: number): number {
    const step = foundStep[index]!;
    return ~freeLow[step >> SPOT_BITS]! | ownLow[step & SPOT_MASK]!;
  },
  high(index: number): number {
    const step = foundStep[index]!;
    return ~freeHigh[step >> SPOT_BITS]! | ownHigh[step & SPOT_MASK]!;
  },
  path(index: number): Path {
    const cells: Cell[] = [];
    for (let step = foundStep[index]!; step !== NO_STEP; step = lastStep[step >> SPOT_BITS]!) {
      cells.push(cellAt[step & SPOT_MASK]!);
    }
    return cells.reverse();
  },
  /** Writes the path into `cells` so that it stops short of `end`, with no array of its own. */
  copyPath(index: number, cells: Uint8Array, end: number): void {
    for (let step = foundStep[index]!; step !== NO_STEP; step = lastStep[step >> SPOT_BITS]!) {
      cells[--end] = cellAt[step & SPOT_MASK]!;
    }
  },
};

/** Hears how many words a batch put in `found` and how many steps it took. False ends the walk. */
export type BatchListener = (words: number, steps: number) => boolean;

interface Walk {
  readonly minLength: number;
  readonly listener: BatchListener;
}

/**
 * The graph of the latest walk. V8 takes a property that is set only once for a constant, so a
 * program with one lexicon gets code made for that very graph, which is a tenth faster.
 */
const latest: { graph?: wordGraph.WordGraph } = {};
let walking = false;

/** Walks the unused tiles, and says whether the listener let it finish. */
export function walkPaths(
  { graph, tileSet }: Lexicon,
  grid: Grid,
  minLength: number,
  listener: BatchListener,
): boolean {
  if (walking) throw new Error('A grid cannot be searched from inside the search of another.');
  walking = true;
  if (latest.graph !== graph) latest.graph = graph;
  try {
    const starts = queueStarts(graph, tables.loadGrid(grid, tileSet.letters.length));
    return walkOn({ minLength, listener }, 0, starts, 1, 1);
  } finally {
    walking = false;
  }
}

/** Puts the empty path first on the stack, with an exit to each tile that starts a word. */
function queueStarts(graph: wordGraph.WordGraph, windows: readonly tables.Window[]): number {
  lastStep[0] = NO_STEP;
  node[0] = graph.root;
  rank[0] = -1;
  freeLow[0] = freeHigh[0] = ~0;
  let end = 0;
  for (const { firstSpot, centres } of windows) {
    queuedStep[end] = firstSpot;
    queuedExits[end] = cellsHolding(firstSpot, graph.slots[graph.root]!) & centres;
    if (queuedExits[end] !== 0) end++;
  }
  return end;
}

/**
 * Takes the exits in the queue from `from` up to `to`, which make paths of `length` tiles, and all
 * that follow from them. The stack is free from `top`.
 */
function walkOn(walk: Walk, from: number, to: number, top: number, length: number): boolean {
  // A batch may fill half of the room that is left.
  const batchSize = Math.max(1, ((STACK_SIZE - RESERVE - top) / (2 * MAX_EXITS)) | 0);
  // Batches go from last to first, since each overwrites the queue beyond itself.
  for (let end = to; end > from; end -= batchSize) {
    const start = Math.max(from, end - batchSize);
    const stepsEnd = listSteps(start, end);
    const newTop = takeSteps(start, stepsEnd, top);
    if (!walk.listener(length >= walk.minLength ? foundCount : 0, stepsEnd - start)) return false;
    if (!walkOn(walk, start, findExits(top, newTop, start), newTop, length + 1)) return false;
  }
  return true;
}

/** Makes each entry the step to its first exit, and queues its other exits. Gives the new end. */
function listSteps(start: number, end: number): number {
  for (let entry = start; entry < end; entry = (entry + 1) | 0) {
    const step = queuedStep[entry]!;
    const exits = queuedExits[entry]!;
    const others = exits & (exits - 1);
    queuedStep[entry] = step | (Math.clz32(exits ^ others) ^ 31);
    queuedStep[end] = step;
    queuedExits[end] = others;
    end = (end + +(others !== 0)) | 0;
  }
  return end;
}

/** Fills `found`, and stacks the paths that may lead further. Gives the stack's new top. */
function takeSteps(start: number, end: number, top: number): number {
  const { slots, ranks } = latest.graph!;
  let words = 0;
  for (let entry = start; entry < end; entry = (entry + 1) | 0) {
    const step = queuedStep[entry]!;
    const parent = step >> SPOT_BITS;
    const spot = step & SPOT_MASK;
    const slot = (node[parent]! + edgeOffset[spot]!) | 0;
    const number = (rank[parent]! + ranks[slot]!) | 0;
    const edge = slots[slot]!;
    const child = childOf(edge);
    const letters = slots[child]! & nearLetters[spot]!;

    foundNumber[words] = number;
    foundStep[words] = step;
    words = (words + (edge & ENDS_WORD)) | 0;

    lastStep[top] = step;
    node[top] = child;
    rank[top] = number;
    nextLetters[top] = letters;
    top = (top + +(letters !== 0)) | 0;
  }
  foundCount = words;
  return top;
}

/** Queues, from `end` on, the exits of the stack's paths from `from` up to `to`. Gives the end. */
function findExits(from: number, to: number, end: number): number {
  for (let path = from; path < to; path = (path + 1) | 0) {
    const step = lastStep[path]!;
    const parent = step >> SPOT_BITS;
    const spot = step & SPOT_MASK;
    const low = freeLow[parent]! ^ ownLow[spot]!;
    const high = freeHigh[parent]! ^ ownHigh[spot]!;
    freeLow[path] = low;
    freeHigh[path] = high;

    // No two of a cell's neighbours are 32 apart, so the halves can share one mask.
    const freeNeighbours = (nearLow[spot]! & low) | (nearHigh[spot]! & high);
    const window = nearWindow[spot]!;
    const exits = freeNeighbours & cellsHolding(window, nextLetters[path]!);
    queuedStep[end] = (path << SPOT_BITS) | window;
    queuedExits[end] = exits;
    end = (end + +(exits !== 0)) | 0;
  }
  return end;
}
