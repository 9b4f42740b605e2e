import { at } from '../../../core/lists.ts';
import { duelGame } from '../../../games/duel/game.ts';
import type { DuelTypes } from '../../../games/duel/types.ts';
import type { GameReview } from '../../review/game-review.ts';

export const duelReview: GameReview<DuelTypes> = {
  game: duelGame,

  nameMove({ state: { tileSet, bag }, move }) {
    if (move.kind === 'play') return { text: tileSet.spell(move.word), isWord: true };
    return { text: bag.remaining > 0 ? 'Draw' : 'Pass' };
  },

  handOf: ({ state: { tileSet, hands }, seat }) =>
    at(hands, seat).tiles.map((tile) => at(tileSet.letters, tile)),
};
