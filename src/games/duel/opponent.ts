// Guesses what the opponent will yet score. Hands are sampled from the unseen tiles and played out.
// If enough of them explain its turns as those of a player who always takes the top-scoring word,
// only those count: one who has just drawn, for instance, had no word.

import type { AnagramSearch } from '../../lexicon/anagrams.ts';
import { keptAfter } from '../../play/foresight.ts';
import { handfuls } from '../../play/unseen.ts';
import type { Random } from '../../tiles/random.ts';
import type { Tile } from '../../tiles/tile-set.ts';
import { type Position, tilesPlayed } from './position.ts';

const MAX_SAMPLES = 600;
const MAX_WORK = 300_000;
const FEWEST_EXPLAINING = 8;
/** Older turns say little about the tiles held now. */
const TURNS_REMEMBERED = 4;

/** Equally likely guesses, at least one, at the points that the opponent has still to score. */
export function guessOpponentGains(position: Position, random: Random): number[] {
  const { search, unseen, bagSize, opponent } = position;
  const budget = { search, samples: MAX_SAMPLES, work: MAX_WORK };
  const size = opponent.handSize + Math.min(opponent.turnsLeft, bagSize);
  const all: number[] = [];
  const explaining: number[] = [];
  for (const tiles of handfuls(unseen, size, random, budget)) {
    const hand = tiles.slice(0, opponent.handSize);
    const gain = playOut(search, hand, tiles.slice(hand.length), opponent.turnsLeft);
    all.push(gain);
    if (explainsTurns(position, hand, random)) explaining.push(gain);
  }
  return explaining.length >= FEWEST_EXPLAINING ? explaining : all;
}

/** The points from playing the top word at each turn, and drawing when there is none. */
function playOut(search: AnagramSearch, hand: Tile[], bag: Tile[], turns: number): number {
  let tiles = hand;
  let gain = 0;
  for (let turn = 0; turn < turns; turn++) {
    const best = search.best({ tiles });
    tiles = best ? keptAfter(tiles, best.word) : [...tiles, ...bag.splice(0, 1)];
    gain += best?.score ?? 0;
  }
  return gain;
}

/** Takes back the opponent's turns from this hand, to see if each scored the most that it could. */
function explainsTurns({ search, opponent }: Position, hand: Tile[], random: Random): boolean {
  let tiles = hand;
  for (const turn of opponent.turns.slice(-TURNS_REMEMBERED).reverse()) {
    tiles =
      turn.kind === 'draw'
        ? random.shuffled(tiles).slice(1)
        : [...tiles, ...tilesPlayed(search, turn)];
    if ((search.best({ tiles })?.score ?? 0) > turn.score) return false;
  }
  return true;
}
