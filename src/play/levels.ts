// How the bots that do not look ahead choose a word, in every game.

import { highest } from '../core/lists.ts';
import type { Bot, GameTypes, Supplies } from './game.ts';

/** A word that could be played now. */
export interface Candidate {
  readonly score: number;
  /** In tiles. */
  readonly length: number;
  readonly familiar: boolean;
}

export type Level = 'easy' | 'medium' | 'greedy';

/** The longest word that `easy` plays while it has a choice. */
const SHORT_WORD = 4;

/** The level's choice among candidates in alphabetical order, or null if it knows none of them. */
export function chooseWord<C extends Candidate>(
  level: Level,
  candidates: readonly C[],
  { random }: Supplies,
): C | null {
  if (level === 'greedy') return topScoring(candidates);
  const known = familiarAmong(candidates);
  if (level === 'medium') return topScoring(known);

  const shortest = highest(known, ({ length }) => -length);
  if (shortest === null) return null;
  const longest = Math.max(shortest.length, SHORT_WORD);
  return random.pick(known.filter(({ length }) => length <= longest));
}

/** Returns a bot that calls `chooseMove` with a lexicon that has no offensive word. */
export function createBot<T extends GameTypes>(chooseMove: Bot<T>['move']): Bot<T> {
  return {
    move: (view, { lexicon, random }) =>
      chooseMove(view, { lexicon: lexicon.withoutOffensiveWords(), random }),
  };
}

/** The three levels' bots, from one function that makes a level's move. */
export function levelBots<T extends GameTypes>(
  move: (level: Level, view: T['view'], supplies: Supplies) => T['move'],
): Record<Level, Bot<T>> {
  const bot = (level: Level) => createBot<T>((view, supplies) => move(level, view, supplies));
  return { easy: bot('easy'), medium: bot('medium'), greedy: bot('greedy') };
}

/** The first on a tie, or null if there are none. */
export function topScoring<C extends { readonly score: number }>(items: readonly C[]): C | null {
  return highest(items, ({ score }) => score);
}

export function familiarAmong<C extends Candidate>(candidates: readonly C[]): C[] {
  return candidates.filter(({ familiar }) => familiar);
}
