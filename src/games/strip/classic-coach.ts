// Nothing is hidden in Classic, so a move costs exactly what it takes off the best total in reach.

import { at } from '../../core/lists.ts';
import type { Coach } from '../../play/game.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { readCharacter } from './classic-hand.ts';
import { writeMove } from './classic-notation.ts';
import { bestArrangement, type Placement } from './classic-solver.ts';
import type { StripClassicMove, StripClassicTypes, StripClassicView } from './classic-types.ts';

export const classicCoach: Coach<StripClassicTypes> = {
  hint(view) {
    const [next] = bestArrangement(view).placements;
    if (!next) return { move: { kind: 'quit' }, steps: ['There is nothing left to place.'] };
    const { letter, square } = next;
    const steps = [
      `Play ${letter} next.`,
      `It belongs on a ×${at(view.multipliers, square)} square.`,
      `Put ${letter} on square ${square}.`,
    ];
    return { move: moveOf(next), steps };
  },

  assess(view, move, { lexicon }) {
    const { score, placements } = bestArrangement(view);
    const cost = score - bestTotalAfter(lexicon.tileSet, view, move);
    return { best: cost > 0 ? moveOf(at(placements, 0)) : move, cost, exact: true };
  },

  ideals({ multipliers, dealt }, { lexicon }) {
    const { score, placements } = bestArrangement({ multipliers, hand: dealt });
    const moves = placements.map((placement) => ({
      move: writeMove(lexicon.tileSet, moveOf(placement)),
      score: placement.points * at(multipliers, placement.square),
    }));
    return [{ title: 'The best arrangement', score, proven: true, separable: false, moves }];
  },
};

function moveOf({ letter, square }: Placement): StripClassicMove {
  return { kind: 'place', letter, square };
}

function bestTotalAfter(tileSet: TileSet, view: StripClassicView, move: StripClassicMove): number {
  if (move.kind === 'quit') return view.score;
  const letter = readCharacter(tileSet, move.letter);
  const slot = view.hand.findIndex((held) => held?.letter === letter);
  const squares = view.squares.with(move.square, at(view.hand, slot));
  return bestArrangement({ ...view, squares, hand: view.hand.with(slot, null) }).score;
}
