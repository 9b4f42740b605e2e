// Between a position, which CGP and the board editor hold, and a view, which bots and analysis take.

import { at, sum } from '../../core/lists.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import type { CrosswordPosition } from './cgp.ts';
import { RACK_SIZE } from './layout.ts';
import { fromSeat } from './sheet.ts';
import type { CrosswordView } from './types.ts';
import { tilesLeft } from './unseen.ts';

/** What a seat sees, as a position in which it is to move. */
export function positionOfView(view: CrosswordView): CrosswordPosition {
  const { seat, board, rack, scores, scorelessTurns } = view;
  return {
    board,
    racks: scores.map((_, place) => (place === 0 ? rack : [])),
    scores: fromSeat(scores, seat ?? 0),
    scorelessTurns,
  };
}

/** What the player to move sees, for bots and analysis. The others hold all that they can. */
export function viewOfPosition(tileSet: TileSet, position: CrosswordPosition): CrosswordView {
  const { board, racks, scores, scorelessTurns } = position;
  const rack = at(racks, 0);
  const unseen = tilesLeft(tileSet, board, rack);
  const othersHold = racks
    .slice(1)
    .map((_, place) => Math.min(Math.max(unseen.length - place * RACK_SIZE, 0), RACK_SIZE));
  return {
    seat: 0,
    challenge: 'void',
    board,
    rack,
    rackSizes: [rack.length, ...othersHold],
    bagSize: unseen.length - sum(othersHold),
    unseen,
    scores,
    scorelessTurns,
    history: [],
    openPlay: null,
  };
}
