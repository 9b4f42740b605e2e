import { AnagramSearch } from '../../lexicon/anagrams.ts';
import { keptAfter, mostPromising } from '../../play/foresight.ts';
import type { Game, Supplies } from '../../play/game.ts';
import { chooseWord, createBot, levelBots, topScoring } from '../../play/levels.ts';
import { effectOf, exchangeOf, layOrExchange, nextRound } from './words-foresight.ts';
import type { StripWordsMove } from './words-rules.ts';
import { findPlays, solveStrip } from './words-solver.ts';
import type { StripWordsTypes } from './words-types.ts';
import type { StripWordsView } from './words-view.ts';

/** Each lays its word on the best square. All but `expert` exchange only when they have no word. */
export const wordsBots: Game<StripWordsTypes>['bots'] = {
  ...levelBots<StripWordsTypes>((level, view, supplies) => {
    const { plays } = solveStrip(supplies.lexicon, { tiles: view.hand }, view.multipliers);
    return layOrExchange(view, chooseWord(level, plays, supplies));
  }),
  expert: createBot<StripWordsTypes>(expertMove),
};

/** Weighs the tiles that each word or exchange keeps, until the last round, when only points count. */
function expertMove(view: StripWordsView, { lexicon, random }: Supplies): StripWordsMove {
  const { hand, multipliers } = view;
  const search = new AnagramSearch(lexicon);
  const plays = findPlays(search, { tiles: hand }, multipliers);
  const next = nextRound(view, search, random);
  if (next === null) return layOrExchange(view, topScoring(plays));

  const swaps = [hand, ...hand.map((tile) => keptAfter(hand, [tile]))];
  const moves = [
    ...plays.map((play) => layOrExchange(view, play)),
    ...swaps.map((tiles) => exchangeOf(view, tiles)),
  ];
  const effects = moves.map((move) => effectOf(lexicon.tileSet, view, move));
  return mostPromising(effects, next, random);
}
