// The best moves of a seat's view, as `expert` sees them: for hints, reviews and the board editor.

import { without } from '../../../core/lists.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import type { RackTile } from '../board.ts';
import type { CrosswordMove, CrosswordView } from '../types.ts';
import { type Appraisal, Appraiser } from './appraiser.ts';

/** As much of a view as ranking needs. */
type RankedPosition = Pick<CrosswordView, 'board' | 'rack' | 'bagSize' | 'unseen'>;

/** An appraisal in the terms of the rules. */
export interface AppraisedMove extends Omit<Appraisal, 'placement'> {
  readonly move: CrosswordMove;
}

/**
 * The best `most` plays and exchanges, best first, or a pass if there are none. Opening plays are
 * given across only.
 */
export function rankMoves(lexicon: Lexicon, view: RankedPosition, most: number): AppraisedMove[] {
  return bestAppraisals(lexicon, view, most).map((appraisal) => {
    const { score, kept, worth } = appraisal;
    return { move: moveOf(appraisal, view.rack), score, kept, worth };
  });
}

/** What `rankMoves` adds to the score of a move of this kind that keeps these tiles. */
export function worthOfKeeping(
  lexicon: Lexicon,
  view: RankedPosition,
  kept: readonly RackTile[],
  kind: CrosswordMove['kind'] = 'play',
): number {
  return Appraiser.of(lexicon).worthOfKeeping(kept, view, kind);
}

export function bestAppraisals(lexicon: Lexicon, view: RankedPosition, most: number): Appraisal[] {
  const appraiser = Appraiser.of(lexicon);
  const lanes = appraiser.generator.scratch.load(view.board).withoutMirrorImages();
  return appraiser.rank(lanes, view.rack, view, most);
}

export function moveOf({ placement, kept }: Appraisal, rack: readonly RackTile[]): CrosswordMove {
  if (placement.length > 0) return { kind: 'play', placement };
  const tiles = without(rack, kept) ?? [];
  return tiles.length > 0 ? { kind: 'exchange', tiles } : { kind: 'pass' };
}
