// Moves in order with their ranks, as reviews and the board editor list them.

import { unwrap } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { ReviewedTurn } from '../../play/review.ts';
import { type AnalysedMove, analyseMove, bestMoves, type CrosswordTurn } from './analysis.ts';
import { isEndgameOfTwo } from './bots/endgame.ts';
import { rankMoves } from './bots/ranking.ts';
import { topPlays } from './generator/plays.ts';
import { readMove } from './notation.ts';
import { isPhony, playOf } from './scoring.ts';
import type { CrosswordView } from './types.ts';

/** A move further down than this is given no rank. */
const DEEPEST_RANK = 200;
/** Worths that differ by less are the same, but for rounding. */
const HAIR = 1e-6;

export type Order = 'worth' | 'score';

export interface ListedMove extends AnalysedMove {
  /** Equals share a rank. It is null for a move that is far down, or that forms a non-word. */
  readonly rank: number | null;
  /** Whether it is the move that the player made. */
  readonly isMade?: boolean;
  /** Whether a search of the whole endgame proves that no move does better. */
  readonly endsBest?: boolean;
  /** Set on that move if it forms an offensive word, which a review masks until asked. */
  readonly offensive?: true;
}

/** The best `most` moves. By score, they are plays alone. */
export function listPosition(
  lexicon: Lexicon,
  view: CrosswordView,
  order: Order,
  most: number,
): ListedMove[] {
  const moves =
    order === 'worth'
      ? bestMoves(lexicon, view, most)
      : topPlays(lexicon, view.board, view.rack, most).map(({ placement }) =>
          analyseMove(lexicon, view, { kind: 'play', placement }),
        );
  const measures = moves.map((move) => move[order]);
  return moves.map((move) => ({ ...move, rank: rankAmong(measures, move[order]) }));
}

/**
 * A turn's best `most` moves, together with the move made and the verdict's choice in an ending.
 * There are none where there was nothing to choose from. Only those two can be offensive, and a
 * masked choice is omitted.
 */
export function listTurn(
  lexicon: Lexicon,
  turn: CrosswordTurn,
  most: number,
  verdict?: ReviewedTurn,
): ListedMove[] {
  if (lexicon.size === 0 || !hasChoice(turn)) return [];
  const { view, move } = turn;
  const inoffensive = lexicon.withoutOffensiveWords();
  const worths = rankMoves(inoffensive, view, DEEPEST_RANK).map(({ worth }) => worth);
  const ranked = (each: AnalysedMove): ListedMove => ({
    ...each,
    rank: rankAmong(worths, each.worth),
  });
  const best = bestMoves(inoffensive, view, most).map(ranked);
  // An imported exchange may not name its tiles.
  if (move.kind === 'exchange' && move.tiles.length === 0) return best;

  const made = { ...ranked(analyseMove(lexicon, view, move)), isMade: true };
  const moves = including(best, formsNonWord(lexicon, turn) ? { ...made, rank: null } : made);
  if (!verdict || verdict.masked || !(verdict.exact || endsBetter(turn, verdict))) return moves;

  const table = { tileSet: lexicon.tileSet, board: view.board };
  const proved = ranked(analyseMove(lexicon, view, unwrap(readMove(table, verdict.best))));
  const listed = moves.find((other) => isSame(other, proved));
  return including(moves, {
    ...(listed ?? proved),
    endsBest: verdict.exact,
    offensive: verdict.offensive,
  });
}

/** Whether the verdict prefers another move in an ending, where worth may not be what decided. */
export function endsBetter({ view }: CrosswordTurn, { cost, best }: ReviewedTurn): boolean {
  return isEndgameOfTwo(view) && cost > 0 && best !== 'challenge';
}

export function formsNonWord(lexicon: Lexicon, { view, move }: CrosswordTurn): boolean {
  return isPhony(lexicon, playOf(lexicon.tileSet, view.board, move));
}

function hasChoice({ isRackKnown, view, move }: CrosswordTurn): boolean {
  return isRackKnown && move.kind !== 'challenge' && !view.openPlay?.endsGame;
}

/** It goes ahead of its equals. */
function including(moves: readonly ListedMove[], move: ListedMove): ListedMove[] {
  const others = moves.filter((other) => !isSame(other, move));
  return others.toSpliced(others.filter(({ worth }) => worth > move.worth + HAIR).length, 0, move);
}

function rankAmong(measures: readonly number[], measure: number): number | null {
  const better = measures.filter((other) => other > measure + HAIR).length;
  return better < DEEPEST_RANK ? better + 1 : null;
}

/** An exchange is the same in whichever order its tiles are named. */
function isSame(a: AnalysedMove, b: AnalysedMove): boolean {
  const keyOf = ({ move, notation, kept }: AnalysedMove) =>
    move.kind === 'play' ? notation : kept.toSorted((x, y) => x - y).join();
  return keyOf(a) === keyOf(b);
}
