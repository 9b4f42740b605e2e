import { ok } from '../../../core/result.ts';
import { gridGame } from '../../../games/grid/game.ts';
import { playsOf, startGrid, withPlay } from '../../../games/grid/rules.ts';
import type { GridTypes } from '../../../games/grid/types.ts';
import { refuseWord } from '../../../play/session.ts';
import type { Foresight } from '../game-page.ts';

/** Only the bag is hidden from a lone player, so the cells that it will fill are left empty. */
export const foresight: Foresight<GridTypes> = {
  foresee(view, move, lexicon) {
    if (move.kind !== 'play') return null;
    const { options, grid, plays, bagSize } = view;
    const round = { grid, bag: [], targets: view };
    const state = plays.reduce(withPlay, startGrid(options, lexicon.tileSet, [round]));
    const next = gridGame.apply(state, move);
    if (!next.ok) return next;
    const unknown = gridGame.wordsFormed(state, move).find((word) => !lexicon.has(word));
    if (unknown) return refuseWord(lexicon, unknown);

    const scores = gridGame.scores(next.value);
    const drawn = options.afterWord === 'refill' ? Math.min(move.path.length, bagSize) : 0;
    const changes = { grid: next.value.grid, plays: playsOf(next.value), bagSize: bagSize - drawn };
    return ok({ view: { ...view, ...changes, scores }, scores });
  },
};
