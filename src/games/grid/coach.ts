// For one player, a word costs exactly what it takes off the best total still in reach. Against
// others, or where tiles fall, its cost is the expert's estimate.

import { at } from '../../core/lists.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Assessment, Coach, Ideal, Supplies } from '../../play/game.ts';
import { wordHintSteps } from '../../play/hints.ts';
import { familiarAmong, topScoring } from '../../play/levels.ts';
import { moveOf, worthiestPlay } from './bots.ts';
import { cellName, type Grid, tilesAlong, writePath } from './grid.ts';
import { guessBag, worthOfPlays } from './lookahead.ts';
import { writePlay } from './notation.ts';
import { type GridMove, type GridPlay, layoutAfter, playAlong } from './rules.ts';
import type { PerfectGame } from './solver/perfect.ts';
import { bestGameFrom, findReferenceGame, parOf, planFor } from './targets.ts';
import type { GridTypes } from './types.ts';
import type { GridView } from './view.ts';
import { untouched, wordsLeft } from './words-left.ts';

export const gridCoach: Coach<GridTypes> = {
  hint(view, { lexicon }) {
    const play = playToHint(lexicon.withoutOffensiveWords(), view);
    if (!play) return { move: moveOf(null), steps: ['There is no word left to suggest.'] };
    const { grid } = view;
    const word = tilesAlong(grid, play.path);
    const start = `${lexicon.tileSet.face(at(word, 0))} at ${cellName(grid.size, at(play.path, 0))}`;
    const steps = [
      ...wordHintSteps(lexicon.tileSet, word, `A good word starts from the ${start}.`),
      `It runs ${writePath(grid.size, play.path)}.`,
    ];
    return { move: moveOf(play), steps };
  },

  assess(view, move, supplies) {
    const { lexicon } = supplies;
    const play = move.kind === 'play' ? playAlong(lexicon.tileSet, view, move.path) : null;
    const inReach = planFor(lexicon, view);
    const assessment = inReach
      ? measure(lexicon, view, play, inReach)
      : estimate(view, play, supplies);
    return assessment.cost > 0 ? assessment : withoutCost(move, assessment);
  },

  ideals: (view, { lexicon }) =>
    view.dealt.flatMap((grid, round) => {
      const where = view.scores.length > 1 ? ` on grid ${round + 1}` : '';
      return [
        ...idealOn(lexicon, view, grid, `The perfect game${where}`, false),
        ...idealOn(lexicon, view, grid, `The best game in familiar words${where}`, true),
      ];
    }),
};

function playToHint(lexicon: Lexicon, view: GridView): GridPlay | null {
  const planned = planFor(lexicon, view, { familiarOnly: true })?.plays[0];
  if (planned) return planned;
  const words = wordsLeft(lexicon, view);
  return topScoring(familiarAmong(words)) ?? topScoring(words);
}

function measure(
  lexicon: Lexicon,
  view: GridView,
  play: GridPlay | null,
  before: PerfectGame,
): Assessment<GridTypes> {
  // The plays of a best game can be made in any order.
  const best = moveOf(
    before.plays.find(({ word }) => !lexicon.isOffensive(word)) ?? before.plays[0],
  );
  if (play === null) return { best, cost: before.score, exact: before.proven };
  const { grid } = layoutAfter(view.options, { grid: view.grid, bag: [] }, play.path);
  const plays = [...view.plays, { ...play, seat: 0, round: view.round }];
  const after = bestGameFrom(lexicon, { ...view, grid, plays }) ?? before;
  return {
    best,
    cost: before.score - play.score - after.score,
    exact: before.proven && after.proven,
  };
}

function estimate(
  view: GridView,
  play: GridPlay | null,
  supplies: Supplies,
): Assessment<GridTypes> {
  const worth = worthOfPlays(view, supplies);
  const best = worthiestPlay(view, supplies, worth);
  const parOfTheRest = () =>
    parOf(supplies.lexicon, view.options, { grid: view.grid, bag: guessBag(view, supplies) });
  const finishes = play === null && view.scores.length === 1;
  const cost = finishes ? Math.max(parOfTheRest(), best?.score ?? 0) : worth(best) - worth(play);
  return { best: moveOf(best), cost: Math.round(cost), exact: false };
}

function withoutCost(move: GridMove, { exact }: Assessment<GridTypes>): Assessment<GridTypes> {
  return { best: move, cost: 0, exact };
}

function idealOn(
  lexicon: Lexicon,
  { options }: GridView,
  grid: Grid,
  title: string,
  familiarOnly: boolean,
): Ideal[] {
  const best = findReferenceGame(lexicon, untouched({ options, grid }), familiarOnly);
  if (best === null) return [];
  const moves = best.plays.map((play) => ({ move: writePlay(grid.size, play), score: play.score }));
  return [
    {
      title,
      score: best.score,
      proven: best.proven,
      separable: options.afterWord === 'keep',
      moves,
    },
  ];
}
