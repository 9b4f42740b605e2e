// Played tiles are not replaced, so a word loses nothing by waiting, and the expert draws while it
// has a turn to spare. Once its best plan needs every turn left, it sets that plan against the best
// one after each tile that it might draw, and takes whichever wins more often against its guesses
// at the opponent's final score. So it gambles when behind and banks its points when ahead.

import { sum } from '../../core/lists.ts';
import { MIN_RACK_WORD } from '../../lexicon/anagrams.ts';
import { mostPromising } from '../../play/foresight.ts';
import type { Random } from '../../tiles/random.ts';
import { guessOpponentGains } from './opponent.ts';
import { LARGEST_PLANNED_HAND, planWords } from './plan.ts';
import { type Position, playOrDraw } from './position.ts';
import { refillEffect, refillTurn } from './refill.ts';
import type { DuelMove } from './rules.ts';

/** What a point is worth beside a sure win. It decides when the result is in no doubt. */
const WORTH_OF_A_POINT = 0.002;
const MAX_WORK = 1_000_000;

export function expertMove(position: Position, random: Random): DuelMove {
  const { search, hand, turnsLeft, bagSize } = position;
  if (position.refills && turnsLeft > 1) return moveWithRefill(position, random);

  const mayDraw = bagSize > 0 && turnsLeft > 1 && hand.length < LARGEST_PLANNED_HAND;
  if (mayDraw && turnsLeft * MIN_RACK_WORD > hand.length) return { kind: 'draw' };
  const plan = planWords(search, hand, turnsLeft);
  const draws = mayDraw && isDrawBetter(position, plan.score, random);
  return playOrDraw(draws ? null : plan.first);
}

function isDrawBetter(position: Position, planned: number, random: Random): boolean {
  const { search, hand, turnsLeft, lead } = position;
  if (planWords(search, hand, turnsLeft - 1).score >= planned) return true;

  const gains = guessOpponentGains(position, random);
  const worth = (score: number) =>
    mean(gains.map((gain) => shareOfWin(lead + score - gain))) + score * WORTH_OF_A_POINT;
  return mean(scoresAfterDraw(position, random).map(worth)) > worth(planned);
}

/** The best plan's score after each unseen tile, or after as many as the work allows. */
function scoresAfterDraw({ search, hand, turnsLeft, unseen }: Position, random: Random): number[] {
  const lastWork = search.work + MAX_WORK;
  const scores: number[] = [];
  for (const letter of new Set(random.shuffled(unseen))) {
    const { score } = planWords(search, [...hand, letter], turnsLeft - 1);
    scores.push(...unseen.filter((tile) => tile === letter).map(() => score));
    if (search.work > lastWork) break;
  }
  return scores;
}

function moveWithRefill(position: Position, random: Random): DuelMove {
  const words = position.search.all({ tiles: position.hand });
  const effects = [...words, null].map((word) => refillEffect(position, playOrDraw(word)));
  return mostPromising(effects, refillTurn(position), random);
}

function shareOfWin(margin: number): number {
  return (Math.sign(margin) + 1) / 2;
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}
