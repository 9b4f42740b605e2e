import { AnagramSearch } from '../../lexicon/anagrams.ts';
import type { Game } from '../../play/game.ts';
import { chooseWord, createBot, levelBots } from '../../play/levels.ts';
import { expertMove } from './expert.ts';
import { playOrDraw, positionOf } from './position.ts';
import type { DuelTypes } from './types.ts';

/** All but `expert` draw only when they have no word. */
export const duelBots: Game<DuelTypes>['bots'] = {
  ...levelBots<DuelTypes>((level, { hand }, supplies) => {
    const words = new AnagramSearch(supplies.lexicon).all({ tiles: hand });
    return playOrDraw(chooseWord(level, words, supplies));
  }),
  expert: createBot<DuelTypes>((view, { lexicon, random }) =>
    expertMove(positionOf(view, new AnagramSearch(lexicon)), random),
  ),
};
