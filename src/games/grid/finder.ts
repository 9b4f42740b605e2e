// Finds the words on a grid's unused tiles.
//
// The path walk does the work. Where a few words have a vast number of paths, as on a grid of one
// letter repeated, it is abandoned for the word tracer, which is slower but needs one path a word.

import { withRoom } from '../../core/typed-arrays.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Grid } from './grid.ts';
import { MODES } from './modes.ts';
import { found, walkPaths } from './solver/path-walk.ts';
import { type FoundWord, WordTracer } from './solver/word-tracer.ts';

export type { FoundWord };

/** The walk may take this many steps, hundreds of times what a dealt grid needs, … */
const FREE_STEPS = 1 << 20;
/** … and this many more for each distinct word, which is about what the tracer would spend. */
const STEPS_PER_WORD = 512;
/** A listing of placements is given up after this many steps. */
const MAX_PLACEMENT_STEPS = 1 << 25;
/** It asks whether to stop once in this many, so a dealt grid is always listed in full. */
const STEPS_BETWEEN_ASKING = 1 << 16;
const LAST_MARK = 255;

const foundNumbers = found.numbers;
/** By word number, the mark of the last search to find the word. New marks save clearing it. */
let marks = new Uint8Array(0);
let latestMark = 0;

/** Whether there is any word of at least `minLength` tiles. */
export function hasWord(lexicon: Lexicon, grid: Grid, minLength: number): boolean {
  const seen = { words: 0, steps: 0 };
  const finished = walkPaths(lexicon, grid, minLength, (words, steps) => {
    seen.words += words;
    seen.steps += steps;
    return seen.words === 0 && isWorthWalking(seen.steps, 0);
  });
  return seen.words > 0 || (!finished && !traceWords(lexicon, grid, minLength).next().done);
}

/** How many distinct words there are of at least `minLength` tiles. */
export function countWords(
  lexicon: Lexicon,
  grid: Grid,
  minLength = MODES.classic.minLength,
): number {
  const mark = newMark(lexicon);
  let count = 0;
  let stepsTaken = 0;
  const finished = walkPaths(lexicon, grid, minLength, (words, steps) => {
    count += markWords(marks, mark, words);
    stepsTaken += steps;
    return isWorthWalking(stepsTaken, count);
  });
  if (finished) return count;

  const traced = traceWords(lexicon, grid, minLength);
  for (count = 0; !traced.next().done; ) count++;
  return count;
}

/** Each distinct word of at least `minLength` tiles with one of its paths, alphabetically. */
export function findWords(
  lexicon: Lexicon,
  grid: Grid,
  minLength = MODES.classic.minLength,
): FoundWord[] {
  const mark = newMark(lexicon);
  const distinct: FoundWord[] = [];
  let stepsTaken = 0;
  const finished = walkPaths(lexicon, grid, minLength, (words, steps) => {
    for (let index = 0; index < words; index++) {
      const number = foundNumbers[index]!;
      if (marks[number] !== mark) distinct.push({ number, path: found.path(index) });
      marks[number] = mark;
    }
    stepsTaken += steps;
    return isWorthWalking(stepsTaken, distinct.length);
  });
  if (!finished) return [...traceWords(lexicon, grid, minLength)];
  return distinct.sort((a, b) => a.number - b.number);
}

/**
 * For every path that spells a word, gives `visit` the word's number, the halves of its CellSet and
 * its index in the walk's `found`. The callbacks must not search a grid themselves.
 * False means that some were left out: it was told to stop, or there were tens of millions.
 */
export function forEachPlacement(
  lexicon: Lexicon,
  grid: Grid,
  minLength: number,
  visit: (number: number, low: number, high: number, index: number) => void,
  shouldStop: () => boolean = () => false,
): boolean {
  let stepsTaken = 0;
  let askAt = STEPS_BETWEEN_ASKING;
  return walkPaths(lexicon, grid, minLength, (words, steps) => {
    for (let index = 0; index < words; index++) {
      visit(foundNumbers[index]!, found.low(index), found.high(index), index);
    }
    stepsTaken += steps;
    if (stepsTaken < askAt) return true;
    askAt += STEPS_BETWEEN_ASKING;
    return stepsTaken < MAX_PLACEMENT_STEPS && !shouldStop();
  });
}

function isWorthWalking(stepsTaken: number, distinctWords: number): boolean {
  return stepsTaken < FREE_STEPS + STEPS_PER_WORD * distinctWords;
}

function traceWords({ graph }: Lexicon, grid: Grid, minLength: number) {
  return new WordTracer(grid).words(graph, minLength);
}

/** A mark that no word of the lexicon bears. */
function newMark({ size }: Lexicon): number {
  marks = withRoom(marks, size);
  if (latestMark === LAST_MARK) {
    marks.fill(0);
    latestMark = 0;
  }
  return ++latestMark;
}

/** Marks the words of the latest batch, and counts those that were not yet marked. */
function markWords(byNumber: Uint8Array, mark: number, words: number): number {
  let fresh = 0;
  for (let index = 0; index < words; index++) {
    const number = foundNumbers[index]!;
    fresh = (fresh + +(byNumber[number] !== mark)) | 0;
    byNumber[number] = mark;
  }
  return fresh;
}
