// Looking one turn ahead, in games where a hand is refilled. A move is worth its score plus the
// mean of the best score next turn, over sampled draws. Every move meets the same draws, so luck
// mostly cancels out of the comparison.

import { at, highest, without } from '../core/lists.ts';
import type { AnagramSearch } from '../lexicon/anagrams.ts';
import type { Random } from '../tiles/random.ts';
import type { Tile } from '../tiles/tile-set.ts';
import { handfuls } from './unseen.ts';

/** How many of the top-scoring moves are weighed. */
const SHORTLIST = 10;
const MAX_SAMPLES = 100;
const MAX_WORK = 600_000;

/** A move, and what it does to the score and the hand. */
export interface Effect<Move> {
  readonly move: Move;
  readonly score: number;
  readonly kept: readonly Tile[];
  /** How many tiles are then drawn. */
  readonly draws: number;
}

/** What a seat knows of its next turn. */
export interface NextTurn {
  readonly unseen: readonly Tile[];
  /** The search that `sampleScorer` uses. Its work ends the sampling. */
  readonly search: AnagramSearch;
  /** Settles any chance other than the draw, and gives the best score of a hand under it. */
  sampleScorer(): (hand: readonly Tile[]) => number;
}

/** The tiles left once these have gone. The hand must hold them. */
export function keptAfter(hand: readonly Tile[], given: readonly Tile[]): Tile[] {
  const kept = without(hand, given);
  if (kept === null) throw new RangeError('The hand does not hold those tiles.');
  return kept;
}

/** The move that is worth most over this turn and the next, of one or more. */
export function mostPromising<Move>(
  effects: readonly Effect<Move>[],
  next: NextTurn,
  random: Random,
): Move {
  const weighed = shortlist(effects);
  const worths = weigh(weighed, next, random);
  return at(weighed, highest(worths.keys(), (index) => at(worths, index)) ?? 0).move;
}

/** The points by which a move falls short of the top-scoring one, less what it wins back next turn. */
export function shortfall<Move>(
  top: Effect<Move>,
  chosen: Effect<Move>,
  next: NextTurn | null,
  random: Random,
): number {
  const gap = Math.max(top.score - chosen.score, 0);
  if (gap === 0 || next === null) return gap;
  const worths = weigh([top, chosen], next, random);
  return Math.max(Math.min(Math.round(at(worths, 0) - at(worths, 1)), gap), 0);
}

/** The top-scoring few, with one move for each way to leave the hand. */
function shortlist<Move>(effects: readonly Effect<Move>[]): Effect<Move>[] {
  const byLeave = new Map<string, Effect<Move>>();
  for (const effect of effects.toSorted((a, b) => b.score - a.score)) {
    const leave = effect.kept.toSorted((a, b) => a - b).join();
    if (!byLeave.has(leave)) byLeave.set(leave, effect);
    if (byLeave.size === SHORTLIST) break;
  }
  return [...byLeave.values()];
}

function weigh<Move>(effects: readonly Effect<Move>[], next: NextTurn, random: Random): number[] {
  const budget = { search: next.search, samples: MAX_SAMPLES, work: MAX_WORK };
  const mostDraws = Math.max(...effects.map(({ draws }) => draws));
  let totals = effects.map(() => 0);
  let samples = 0;
  for (const drawn of handfuls(next.unseen, mostDraws, random, budget)) {
    const bestScore = next.sampleScorer();
    totals = effects.map(
      ({ kept, draws }, index) =>
        at(totals, index) + bestScore([...kept, ...drawn.slice(0, draws)]),
    );
    samples++;
  }
  return effects.map(({ score }, index) => score + at(totals, index) / samples);
}
