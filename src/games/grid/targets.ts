// Par and perfect, which a result is measured against.

import type { Lexicon } from '../../lexicon/lexicon.ts';
import { topScoring } from '../../play/levels.ts';
import type { GridOptions } from './modes.ts';
import { type GridPlay, type Layout, layoutAfter, totalScore } from './rules.ts';
import type { LaidWord } from './showing.ts';
import { type PerfectGame, solvePerfect } from './solver/perfect.ts';
import type { GridView } from './view.ts';
import { findFamiliarWords, type Position, untouched, wordsLeft } from './words-left.ts';

/**
 * How often the solver may ask to go on. Work is counted, not time, so that a seed gives the same
 * game on any machine. It is many times what a dealt grid of English needs.
 */
const SOLVER_STEPS = 20_000;

/** What the `medium` bot scores alone. */
export function parOf(lexicon: Lexicon, options: GridOptions, dealt: Layout): number {
  return totalScore(parWords(lexicon, options, dealt));
}

/** The words that make par. Where each changes the grid, they are in the order played. */
export function parWords(lexicon: Lexicon, options: GridOptions, dealt: Layout): LaidWord[] {
  const known = ({ grid }: Layout) => findFamiliarWords(lexicon, untouched({ options, grid }));
  const laidOn = ({ grid }: Layout, { word, score, path }: GridPlay) => ({
    word,
    score,
    path,
    grid,
  });
  if (options.afterWord === 'keep') return known(dealt).map((word) => laidOn(dealt, word));
  const words: LaidWord[] = [];
  for (let layout = dealt, word; (word = topScoring(known(layout))); ) {
    words.push(laidOn(layout, word));
    layout = layoutAfter(options, layout, word.path);
  }
  return words;
}

/** The most that one player could still score, or null where that depends on the bag. */
export function bestGameFrom(
  lexicon: Lexicon,
  position: Position,
  { familiarOnly = false } = {},
): PerfectGame | null {
  const { afterWord, minLength, scoring } = position.options;
  if (afterWord === 'refill') return null;
  if (afterWord === 'consume') {
    let steps = 0;
    const shouldStop = () => ++steps > SOLVER_STEPS;
    return solvePerfect(lexicon, position.grid, { minLength, scoring, familiarOnly, shouldStop });
  }
  const words = wordsLeft(lexicon, position).filter(({ familiar }) => familiar || !familiarOnly);
  const score = totalScore(words);
  return { score, bound: score, proven: true, plays: words.sort((a, b) => b.score - a.score) };
}

/**
 * Returns the best game for a review to show. It has an offensive word only if every game without
 * one scores less, and never if `familiarOnly` is set.
 */
export function findReferenceGame(
  lexicon: Lexicon,
  position: Position,
  familiarOnly: boolean,
): PerfectGame | null {
  const inoffensive = bestGameFrom(lexicon.withoutOffensiveWords(), position, { familiarOnly });
  if (familiarOnly || inoffensive === null) return inoffensive;
  const best = bestGameFrom(lexicon, position);
  return best?.score === inoffensive.score ? { ...best, plays: inoffensive.plays } : best;
}

/** That best game, if this player has the grid alone. A rival would spoil any plan. */
export function planFor(
  lexicon: Lexicon,
  view: GridView,
  { familiarOnly = false } = {},
): PerfectGame | null {
  return view.scores.length === 1 ? bestGameFrom(lexicon, view, { familiarOnly }) : null;
}
