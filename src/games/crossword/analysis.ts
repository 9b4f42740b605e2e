// A game turn by turn, whether it was played here or imported, and the best moves of any position.

import { at } from '../../core/lists.ts';
import { unwrap } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Seat } from '../../play/game.ts';
import { lastState, type Replay } from '../../play/replay.ts';
import { type AppraisedMove, rankMoves } from './bots/ranking.ts';
import { appraise, isRackKnown } from './coach.ts';
import { crosswordGame } from './game.ts';
import { crosswordTranscript } from './gcg/transcript.ts';
import { writeMove } from './notation.ts';
import { historyOf, isPlayedOut, scoresOf } from './sheet.ts';
import type { CrosswordEvent, CrosswordMove, CrosswordView, Sheet } from './types.ts';

/** A session, a saved game or an imported one. */
export type CrosswordReplay = Replay<{
  readonly options: object;
  readonly deal: object;
  readonly state: Sheet;
  readonly move: CrosswordMove;
  readonly view: CrosswordView;
}>;

/** One move of a crossword, with the position it was made in. */
export interface CrosswordTurn {
  /** Its place among the record's moves, as in a review. */
  readonly index: number;
  readonly seat: Seat;
  /** What its player saw before moving. */
  readonly view: CrosswordView;
  readonly move: CrosswordMove;
  /** Whether the whole rack is known, without which the move cannot be judged. */
  readonly isRackKnown: boolean;
  /** What it put on the score sheet, and whatever followed before the next move. */
  readonly events: readonly CrosswordEvent[];
  /** By seat, after those events. */
  readonly scores: readonly number[];
}

/** A crossword move with its score, the tiles it keeps and its worth. */
export interface AnalysedMove extends AppraisedMove {
  readonly notation: string;
}

/** Whether a replay is of a crossword, played here or imported. */
export function isCrossword(played: Replay): played is CrosswordReplay {
  return [crosswordGame.id, crosswordTranscript.id].includes(played.game.id);
}

/** Whether an imported game's file stops before its end. Its record is closed all the same. */
export function stopsShort(played: Replay): boolean {
  return isCrossword(played) && !isPlayedOut(lastState(played));
}

/** It searches nothing, so it is quick enough for the page's own thread. */
export function crosswordTurns({ game, record, states }: CrosswordReplay): CrosswordTurn[] {
  const moves = record.moves.flatMap((entry, index) =>
    'seat' in entry ? [{ ...entry, index }] : [],
  );
  return moves.map(({ index, seat, move }, number) => {
    const before = at(states, index);
    const after = at(states, moves[number + 1]?.index ?? states.length - 1);
    const view = game.view(before, seat);
    return {
      index,
      seat,
      view,
      move: unwrap(game.readMove(before, move)),
      isRackKnown: isRackKnown(view),
      events: historyOf(after).slice(before.lines.length),
      scores: scoresOf(after),
    };
  });
}

/** The best `most` moves for the view's rack, best first. */
export function bestMoves(lexicon: Lexicon, view: CrosswordView, most: number): AnalysedMove[] {
  return rankMoves(lexicon, view, most).map((ranked) => withNotation(lexicon, view, ranked));
}

/** A move that the rules allow, in the terms of `bestMoves`, to set beside them. */
export function analyseMove(
  lexicon: Lexicon,
  view: CrosswordView,
  move: CrosswordMove,
): AnalysedMove {
  return withNotation(lexicon, view, appraise(lexicon, view, move));
}

function withNotation({ tileSet }: Lexicon, { board }: CrosswordView, ranked: AppraisedMove) {
  return { ...ranked, notation: writeMove({ tileSet, board }, ranked.move) };
}
