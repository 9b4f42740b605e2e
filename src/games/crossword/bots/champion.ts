// The strongest bot: it simulates the best few of `expert`'s moves, and searches the endgame.

import { at } from '../../../core/lists.ts';
import type { Supplies } from '../../../play/game.ts';
import { Lanes } from '../generator/lanes.ts';
import { fromSeat } from '../sheet.ts';
import type { CrosswordMove, CrosswordView } from '../types.ts';
import { Appraiser } from './appraiser.ts';
import { isEndgameOfTwo, solveEndgame } from './endgame.ts';
import { bestAppraisals, moveOf } from './ranking.ts';
import { type Effort, type Knowledge, simulate } from './simulation.ts';

interface Stage extends Effort {
  /** How many moves are simulated, and how many points they may be behind the best without search. */
  readonly moves: number;
  readonly behind: number;
}

const MIDDLE_GAME: Stage = { work: 20_000_000, trust: 100, moves: 12, behind: 12 };
/** Near the end it matters more which tiles are drawn and who goes out, and points say less. */
const LATE_GAME: Stage = { work: 40_000_000, trust: 15, moves: 32, behind: 40 };
const LATE_BAG_SIZE = 10;
const ENDGAME_WORK = 20_000_000;

export function championMove(view: CrosswordView, { lexicon, random }: Supplies): CrosswordMove {
  const { rack, unseen, bagSize } = view;
  const appraiser = Appraiser.of(lexicon);
  const known = knowledgeOf(view, new Lanes(lexicon).load(view.board));
  if (isEndgameOfTwo(view)) {
    const { appraisal } = solveEndgame(
      appraiser,
      { ...known, racks: [rack, unseen] },
      ENDGAME_WORK,
    );
    return moveOf(appraisal, rack);
  }
  const stage = bagSize <= LATE_BAG_SIZE ? LATE_GAME : MIDDLE_GAME;
  const appraisals = bestAppraisals(lexicon, view, stage.moves);
  const contenders = appraisals.filter(
    ({ worth }) => worth >= at(appraisals, 0).worth - stage.behind,
  );
  return moveOf(simulate(appraiser, known, contenders, random, stage), rack);
}

function knowledgeOf(view: CrosswordView, lanes: Lanes): Knowledge {
  const { rack, unseen, bagSize, scorelessTurns } = view;
  const seat = view.seat ?? 0;
  const otherRackSizes = fromSeat(view.rackSizes, seat).slice(1);
  return {
    lanes,
    rack,
    otherRackSizes,
    unseen,
    bagSize,
    scores: fromSeat(view.scores, seat),
    scorelessTurns,
  };
}
