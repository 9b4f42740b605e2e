// The best move is the expert's. Another costs the points by which it lowers the total that the
// player can expect over the next few turns, which only on the last turn is known exactly.

import { at, range, sum } from '../../core/lists.ts';
import { AnagramSearch } from '../../lexicon/anagrams.ts';
import { keptAfter, shortfall } from '../../play/foresight.ts';
import type { Coach } from '../../play/game.ts';
import { wordHintSteps } from '../../play/hints.ts';
import { handfuls } from '../../play/unseen.ts';
import type { Random } from '../../tiles/random.ts';
import type { Tile } from '../../tiles/tile-set.ts';
import { expertMove } from './expert.ts';
import { LARGEST_PLANNED_HAND, planWords } from './plan.ts';
import { type Position, playOrDraw, positionOf } from './position.ts';
import { refillEffect, refillTurn } from './refill.ts';
import type { DuelMove } from './rules.ts';
import type { DuelTypes } from './types.ts';

const TURNS_FORESEEN = 5;
const MAX_SAMPLES = 100;
const MAX_WORK = 2_000_000;

export const duelCoach: Coach<DuelTypes> = {
  hint(view, supplies) {
    const lexicon = supplies.lexicon.withoutOffensiveWords();
    const familiar = new AnagramSearch(lexicon, lexicon.familiar);
    const search = familiar.best({ tiles: view.hand }) ? familiar : new AnagramSearch(lexicon);
    const position = positionOf(view, search);
    const move = expertMove(position, supplies.random);
    const steps =
      move.kind === 'play' ? wordHintSteps(lexicon.tileSet, move.word) : [whyDraw(position)];
    return { move, steps };
  },

  assess(view, move, { lexicon, random }) {
    const position = positionOf(view, new AnagramSearch(lexicon));
    const judge = position.refills ? judgeWithRefill : judgeByProspects;
    const { best, cost } = judge(position, move, random);
    return { best: cost > 0 ? best : move, cost, exact: position.turnsLeft === 1 };
  },
};

interface Verdict {
  readonly best: DuelMove;
  readonly cost: number;
}

function whyDraw({ search, hand, bagSize }: Position): string {
  if (search.best({ tiles: hand })) return 'Draw a tile: your words can wait for a better hand.';
  return `There is no word to suggest, so ${bagSize > 0 ? 'draw a tile' : 'pass'}.`;
}

function judgeWithRefill(position: Position, move: DuelMove, random: Random): Verdict {
  const best = playOrDraw(position.search.best({ tiles: position.hand }));
  const next = position.turnsLeft > 1 ? refillTurn(position) : null;
  const cost = shortfall(refillEffect(position, best), refillEffect(position, move), next, random);
  return { best, cost };
}

function judgeByProspects(position: Position, move: DuelMove, random: Random): Verdict {
  const best = expertMove(position, random);
  if (wordOf(best).join() === wordOf(move).join()) return { best, cost: 0 };

  // Both moves meet the same draws, so that luck cancels out.
  const { search, unseen, bagSize } = position;
  const turnsAfter = Math.min(position.turnsLeft, TURNS_FORESEEN) - 1;
  const draws = Math.min(turnsAfter, bagSize);
  const budget = { search, samples: draws > 0 ? MAX_SAMPLES : 1, work: MAX_WORK };
  const ofBest: number[][] = [];
  const ofMove: number[][] = [];
  for (const drawn of handfuls(unseen, draws, random, budget)) {
    ofBest.push(totalsByDraws(position, best, drawn, turnsAfter));
    ofMove.push(totalsByDraws(position, move, drawn, turnsAfter));
  }
  return { best, cost: Math.max(Math.round(bestMean(ofBest) - bestMean(ofMove)), 0) };
}

/** The points from a move and the turns after it, if 0, 1, 2… of those are spent drawing. */
function totalsByDraws(
  { search, hand }: Position,
  move: DuelMove,
  drawn: readonly Tile[],
  turnsAfter: number,
): number[] {
  const word = wordOf(move);
  const taken = move.kind === 'draw' ? drawn.slice(0, 1) : [];
  const tiles = [...keptAfter(hand, word), ...taken];
  const room = Math.min(LARGEST_PLANNED_HAND - tiles.length, turnsAfter - 1);
  const later = drawn.slice(taken.length).slice(0, Math.max(room, 0));
  const score = search.lexicon.tileSet.totalPoints(word);
  return range(later.length + 1).map(
    (draws) =>
      score + planWords(search, [...tiles, ...later.slice(0, draws)], turnsAfter - draws).score,
  );
}

function wordOf(move: DuelMove): readonly Tile[] {
  return move.kind === 'play' ? move.word : [];
}

/** The mean total for the best number of draws, which is chosen before they are seen. */
function bestMean(samples: readonly (readonly number[])[]): number {
  const totals = at(samples, 0).map((_, draws) => sum(samples.map((row) => at(row, draws))));
  return Math.max(...totals) / samples.length;
}
