// A Strip Words turn in the terms that looking ahead needs.

import type { AnagramSearch } from '../../lexicon/anagrams.ts';
import { type Effect, keptAfter, type NextTurn } from '../../play/foresight.ts';
import { unseenTiles } from '../../play/unseen.ts';
import type { Random } from '../../tiles/random.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { type Laying, scoreLaying } from './laying.ts';
import { type StripWordsMove, tilesLaid } from './words-rules.ts';
import { topScore } from './words-solver.ts';
import type { StripWordsView } from './words-view.ts';

/** Lays the word. With none, exchanges as much of the hand as the bag allows. */
export function layOrExchange(view: StripWordsView, laying: Laying | null): StripWordsMove {
  if (laying === null) return exchangeOf(view, view.hand);
  return { kind: 'play', word: laying.word, square: laying.square };
}

export function exchangeOf({ bagSize }: StripWordsView, tiles: readonly Tile[]): StripWordsMove {
  return { kind: 'exchange', tiles: tiles.slice(0, bagSize) };
}

export function effectOf(
  tileSet: TileSet,
  { hand, multipliers, bagSize }: StripWordsView,
  move: StripWordsMove,
): Effect<StripWordsMove> {
  const given = move.kind === 'play' ? move.word : move.tiles;
  const score = move.kind === 'play' ? (scoreLaying(tileSet, multipliers, move) ?? 0) : 0;
  return { move, score, kept: keptAfter(hand, given), draws: Math.min(given.length, bagSize) };
}

/** The next round, whose multipliers are these in any order, or null in the last. */
export function nextRound(
  view: StripWordsView,
  search: AnagramSearch,
  random: Random,
): NextTurn | null {
  const { round, rounds, hand, history, scores, bagSize } = view;
  if (round === rounds) return null;
  const outOfBag = [...hand, ...tilesLaid(history.slice((round - 1) * scores.length))];
  return {
    search,
    unseen: unseenTiles(search.lexicon.tileSet, outOfBag, bagSize),
    sampleScorer() {
      const multipliers = random.shuffled(view.multipliers);
      return (tiles) => topScore(search, tiles, multipliers);
    },
  };
}
