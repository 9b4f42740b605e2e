// With the bag empty, two players know each other's tiles, and a move's cost can often be proved:
// it is how far the move lowers the margin that its player can force.

import type { Lexicon } from '../../lexicon/lexicon.ts';
import { BLANK, type CrosswordBoard, type RackTile, withPlacement } from './board.ts';
import { Appraiser } from './bots/appraiser.ts';
import { type Endgame, gainOnEnding, isEndgameOfTwo, solveEndgame } from './bots/endgame.ts';
import { type AppraisedMove, moveOf } from './bots/ranking.ts';
import { Lanes } from './generator/lanes.ts';
import { placementOf } from './rules.ts';
import { type CrosswordMove, type CrosswordView, MAX_SCORELESS_TURNS } from './types.ts';

/** For each search. A review makes up to three for a turn. */
const WORK = 10_000_000;
/** A blank multiplies the plays, but with so few tiles on the racks more work will often see it out. */
const WITH_A_BLANK = { mostTiles: 10, work: 50_000_000 };

interface EndgameCost {
  readonly best: CrosswordMove;
  readonly loss: number;
  /** If not, `best` is proved to gain `loss`, but another move might gain more. */
  readonly exact: boolean;
}

/** Null if it is not such an endgame, or if the searches prove nothing. */
export function endgameCost(
  lexicon: Lexicon,
  view: CrosswordView,
  made: AppraisedMove,
): EndgameCost | null {
  const { board, rack, unseen, scorelessTurns } = view;
  if (!isEndgameOfTwo(view) || scorelessTurns >= MAX_SCORELESS_TURNS) return null;
  const madeGain = gainOf(lexicon, view, made);
  if (madeGain === null) return null;
  const { appraisal, gain, exact } = search(lexicon, board, [rack, unseen], scorelessTurns);
  const best = moveOf(appraisal, rack);
  if (exact) return { best, loss: gain - madeGain, exact };
  // To prove what one move gains is far less work than to refute all the others.
  const proved = gain > madeGain ? gainOf(lexicon, view, { ...appraisal, move: best }) : null;
  return proved !== null && proved > madeGain ? { best, loss: proved - madeGain, exact } : null;
}

/** What the mover gains on the other player by this move and the best play after it. */
function gainOf(lexicon: Lexicon, view: CrosswordView, made: AppraisedMove): number | null {
  const { move, score, kept } = made;
  const scorelessTurns = score > 0 ? 0 : view.scorelessTurns + 1;
  const last = gainOnEnding(lexicon.tileSet, made, view.unseen, scorelessTurns);
  if (last !== null) return last;
  const board = withPlacement(view.board, placementOf(move));
  const reply = search(lexicon, board, [view.unseen, kept], scorelessTurns);
  return reply.exact ? score - reply.gain : null;
}

function search(
  lexicon: Lexicon,
  board: CrosswordBoard,
  racks: readonly (readonly RackTile[])[],
  scorelessTurns: number,
): Endgame {
  const lanes = new Lanes(lexicon).load(board);
  return solveEndgame(
    Appraiser.of(lexicon),
    { lanes, racks, scorelessTurns },
    workFor(racks.flat()),
  );
}

function workFor(tiles: readonly RackTile[]): number {
  return tiles.includes(BLANK) && tiles.length <= WITH_A_BLANK.mostTiles ? WITH_A_BLANK.work : WORK;
}
