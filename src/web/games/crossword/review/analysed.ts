// What the worker works out for the review and the editor.

import { unwrap } from '../../../../core/result.ts';
import { replayRecord } from '../../../../games/catalogue.ts';
import { crosswordTurns, isCrossword } from '../../../../games/crossword/analysis.ts';
import type { CrosswordPosition } from '../../../../games/crossword/cgp.ts';
import {
  type ListedMove,
  listPosition,
  listTurn,
  type Order,
} from '../../../../games/crossword/move-listing.ts';
import { viewOfPosition } from '../../../../games/crossword/position-view.ts';
import type { Lexicon } from '../../../../lexicon/lexicon.ts';
import { readRecord } from '../../../../play/record.ts';
import { type ReviewedTurn, review } from '../../../../play/review.ts';

/** How many moves are listed for a turn, and for a position in the editor. */
const LISTED = { turn: 8, position: 20 };

export interface TurnAnalysis {
  /** Only once the game has been judged. */
  readonly verdict?: ReviewedTurn;
  /** Best first, with the move made among them. Empty where there was nothing to choose from. */
  readonly moves: readonly ListedMove[];
}

/** Ranking is quick. Judging searches the endgame out, and can take seconds. */
export type Depth = 'ranked' | 'judged';

export function analyseGame(text: string, lexicon: Lexicon, depth: Depth): TurnAnalysis[] {
  const played = unwrap(replayRecord(unwrap(readRecord(text))));
  const verdicts = depth === 'judged' ? review(played, lexicon, { showOffensive: true }).turns : [];
  return (isCrossword(played) ? crosswordTurns(played) : []).map((turn, place) => {
    const verdict = verdicts[place];
    return { verdict, moves: listTurn(lexicon, turn, LISTED.turn, verdict) };
  });
}

export function analysePosition(
  lexicon: Lexicon,
  position: CrosswordPosition,
  order: Order,
): ListedMove[] {
  return listPosition(lexicon, viewOfPosition(lexicon.tileSet, position), order, LISTED.position);
}
