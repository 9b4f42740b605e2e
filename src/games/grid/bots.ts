import { highest } from '../../core/lists.ts';
import type { Bot, Supplies } from '../../play/game.ts';
import { chooseWord, createBot, levelBots } from '../../play/levels.ts';
import { type Worth, worthOfPlays } from './lookahead.ts';
import type { GridMove, GridPlay } from './rules.ts';
import { planFor } from './targets.ts';
import type { GridTypes } from './types.ts';
import type { GridView } from './view.ts';
import { wordsLeft } from './words-left.ts';

/** How many of the top-scoring words are weighed. Each costs whole searches where tiles fall. */
const WORDS_WEIGHED = { consume: 300, refill: 12, keep: 1 };

export const gridBots: Record<string, Bot<GridTypes>> = {
  ...levelBots<GridTypes>((level, view, supplies) =>
    moveOf(chooseWord(level, wordsLeft(supplies.lexicon, view), supplies)),
  ),
  expert: createBot<GridTypes>((view, supplies) => {
    const plan = planFor(supplies.lexicon, view);
    return moveOf(
      plan ? plan.plays[0] : worthiestPlay(view, supplies, worthOfPlays(view, supplies)),
    );
  }),
};

export function worthiestPlay(
  view: GridView,
  { lexicon }: Supplies,
  worth: Worth,
): GridPlay | null {
  const bestFirst = wordsLeft(lexicon, view).sort((a, b) => b.score - a.score);
  return highest(bestFirst.slice(0, WORDS_WEIGHED[view.options.afterWord]), worth);
}

export function moveOf(play: GridPlay | null | undefined): GridMove {
  return play ? { kind: 'play', path: play.path } : { kind: 'pass' };
}
