// Plays in an order of their own, so that no choice depends on which the generator finds first.

import { at } from '../../../core/lists.ts';
import { unwrap } from '../../../core/result.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import type { Tile } from '../../../tiles/tile-set.ts';
import type { CrosswordBoard, PlacedTile, RackTile } from '../board.ts';
import { listPlays, topPlays } from '../generator/plays.ts';
import type { FoundPlay } from '../generator/shortlist.ts';
import { scorePlacement } from '../scoring.ts';

/** Nearly always more than share the top score. */
const FEW_PLAYS = 12;

/** The plays that share the top score, in the alphabetical order of their words and then by square. */
export function topScorers(
  lexicon: Lexicon,
  board: CrosswordBoard,
  rack: readonly RackTile[],
): FoundPlay[] {
  const tiedIn = (plays: FoundPlay[]) => plays.filter(({ score }) => score === at(plays, 0).score);
  const few = tiedIn(topPlays(lexicon, board, rack, FEW_PLAYS));
  if (few.length <= 1) return few;
  const tied = few.length < FEW_PLAYS ? few : tiedIn(listPlays(lexicon, board, rack));
  const wordOf = ({ placement }: FoundPlay) =>
    at(unwrap(scorePlacement(lexicon.tileSet, board, placement)).words, 0).tiles;
  return tied
    .map((play) => ({ play, word: wordOf(play) }))
    .sort((a, b) => compareLists(a.word, b.word, byLetter) || bySquares(a.play, b.play))
    .map(({ play }) => play);
}

/** Reading order, then the alphabet, then a lettered tile before a blank. */
export function bySquares(a: FoundPlay, b: FoundPlay): number {
  return compareLists(a.placement, b.placement, byPlace);
}

function byLetter(a: Tile, b: Tile): number {
  return a - b;
}

function byPlace(a: PlacedTile, b: PlacedTile): number {
  return a.square - b.square || byLetter(a.tile, b.tile) || Number(a.blank) - Number(b.blank);
}

/** As a dictionary orders words. */
function compareLists<T>(
  a: readonly T[],
  b: readonly T[],
  compare: (a: T, b: T) => number,
): number {
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    const order = compare(at(a, index), at(b, index));
    if (order !== 0) return order;
  }
  return a.length - b.length;
}
