// The top-scoring word is never marked down. Another move costs the points that it falls short by,
// less whatever its kept tiles are likely to win back in the next round.

import { AnagramSearch } from '../../lexicon/anagrams.ts';
import { shortfall } from '../../play/foresight.ts';
import type { Coach } from '../../play/game.ts';
import { wordHintSteps } from '../../play/hints.ts';
import { familiarAmong, topScoring } from '../../play/levels.ts';
import { effectOf, layOrExchange, nextRound } from './words-foresight.ts';
import { findPlays, solveStrip } from './words-solver.ts';
import type { StripWordsTypes } from './words-types.ts';

export const wordsCoach: Coach<StripWordsTypes> = {
  hint(view, supplies) {
    const lexicon = supplies.lexicon.withoutOffensiveWords();
    const { plays, best } = solveStrip(lexicon, { tiles: view.hand }, view.multipliers);
    const play = topScoring(familiarAmong(plays)) ?? best;
    const steps = play
      ? [...wordHintSteps(lexicon.tileSet, play.word), `Lay it from square ${play.square}.`]
      : [`There is no word to suggest, so ${view.bagSize > 0 ? 'exchange your tiles' : 'pass'}.`];
    return { move: layOrExchange(view, play), steps };
  },

  assess(view, move, { lexicon, random }) {
    const search = new AnagramSearch(lexicon);
    const plays = findPlays(search, { tiles: view.hand }, view.multipliers);
    const top = effectOf(lexicon.tileSet, view, layOrExchange(view, topScoring(plays)));
    const next = nextRound(view, search, random);
    const cost = shortfall(top, effectOf(lexicon.tileSet, view, move), next, random);
    return { best: cost > 0 ? top.move : move, cost, exact: next === null };
  },
};
