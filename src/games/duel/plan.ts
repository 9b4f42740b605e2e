// The most that a hand can score in a few words, by branch and bound. Some word of the best plan
// scores at least its share, so words are tried from the top until too little is left in them.

import { type Anagram, type AnagramSearch, MIN_RACK_WORD } from '../../lexicon/anagrams.ts';
import { keptAfter } from '../../play/foresight.ts';
import type { Tile } from '../../tiles/tile-set.ts';

/** A larger hand spells too many words to try them all. */
export const LARGEST_PLANNED_HAND = 13;
const MAX_WORK = 50_000;

export interface Plan {
  readonly score: number;
  /** The word to play now, or null if the hand spells none. */
  readonly first: Anagram | null;
}

/**
 * The best plan of up to `turns` words that share no tile. For a hand that is too large, or once
 * the work allowed is done, the top-scoring word is taken to be the right one.
 */
export function planWords(search: AnagramSearch, hand: readonly Tile[], turns: number): Plan {
  const lastWork = search.work + MAX_WORK;

  const firstWords = (tiles: readonly Tile[], words: number): Anagram[] => {
    if (words > 1 && tiles.length <= LARGEST_PLANNED_HAND && search.work < lastWork) {
      return search.all({ tiles }).sort((a, b) => b.score - a.score);
    }
    const top = search.best({ tiles });
    return top ? [top] : [];
  };

  const plan = (tiles: readonly Tile[], turnsLeft: number): Plan => {
    const words = Math.min(turnsLeft, Math.floor(tiles.length / MIN_RACK_WORD));
    let best: Plan = { score: 0, first: null };
    if (words === 0) return best;
    const allPoints = search.lexicon.tileSet.totalPoints(tiles);
    for (const first of firstWords(tiles, words)) {
      const ceiling = Math.min(first.score * words, allPoints);
      if (best.first && (ceiling <= best.score || search.work >= lastWork)) break;
      const score = first.score + plan(keptAfter(tiles, first.word), words - 1).score;
      if (!best.first || score > best.score) best = { score, first };
    }
    return best;
  };

  return plan(hand, turns);
}
