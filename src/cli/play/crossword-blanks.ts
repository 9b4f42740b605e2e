// A typed play marks its blanks with small letters, which a new player has no way to guess.

import { without } from '../../core/lists.ts';
import { type Refusal, refuse } from '../../core/result.ts';
import { rackTilesOf } from '../../games/crossword/board.ts';
import { fromRack, readMove } from '../../games/crossword/notation.ts';
import { refuseLacking } from '../../games/crossword/rules.ts';
import { scorePlacement } from '../../games/crossword/scoring.ts';
import type { CrosswordView } from '../../games/crossword/types.ts';
import type { TileSet } from '../../tiles/tile-set.ts';

const RULE = 'A small letter means a blank';

/** Why the rack cannot make a play as it was typed, where blanks are the cause or the cure. */
export function refuseWithBlankAdvice(
  tileSet: TileSet,
  { board, rack, openPlay }: CrosswordView,
  text: string,
): Refusal | null {
  const move = readMove({ tileSet, board }, text, rack);
  if (!move.ok || move.value.kind !== 'play' || openPlay?.endsGame) return null;
  const { placement } = move.value;
  const lack = refuseLacking(tileSet, rack, rackTilesOf(placement));
  const mended = scorePlacement(tileSet, board, fromRack(rack, placement));
  if (!lack || !mended.ok) return null;
  if (without(rack, rackTilesOf(mended.value.placement))) {
    return refuse(lack.code, `${lack.message} ${RULE}: try ${mended.value.notation}.`);
  }
  return placement.some(({ blank }) => blank)
    ? refuse(lack.code, `${lack.message} ${RULE}.`)
    : null;
}
