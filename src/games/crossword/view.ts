import { at } from '../../core/lists.ts';
import type { Seat } from '../../play/game.ts';
import { openPlay } from './rules.ts';
import { historyOf, scorelessTurns, scoresOf } from './sheet.ts';
import type { CrosswordState, CrosswordView, Sheet } from './types.ts';

/** The part of a view that the score sheet alone decides. */
export function viewSheet(sheet: Sheet, seat: Seat | null) {
  return {
    seat,
    board: sheet.board,
    rack: seat === null ? [] : at(sheet.racks, seat),
    scores: scoresOf(sheet),
    scorelessTurns: scorelessTurns(sheet),
    history: historyOf(sheet),
  };
}

export function viewCrossword(state: CrosswordState, seat: Seat | null): CrosswordView {
  const { options, racks, bag } = state;
  const hidden = bag.tiles.concat(...racks.filter((_, other) => other !== seat));
  return {
    ...viewSheet(state, seat),
    challenge: options.challenge,
    rackSizes: racks.map((rack) => rack.length),
    bagSize: bag.remaining,
    unseen: hidden.sort((a, b) => a - b),
    openPlay: openPlay(state),
  };
}
