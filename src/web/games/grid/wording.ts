// What the Grid screen says about a game, whatever its options.

import { capitalised, counted, minutesAndSeconds, withCommas } from '../../../core/text.ts';
import { type GridOptions, modeOf } from '../../../games/grid/modes.ts';
import type { GridView } from '../../../games/grid/view.ts';
import { dayName } from '../../parts/dates.ts';
import type { ResultText } from '../../table/fittings.ts';

const AFTER_WORD: Record<GridOptions['afterWord'], string> = {
  consume: 'Each tile is used once.',
  refill: 'New tiles fall in until the bag is empty.',
  keep: 'Tiles stay, and each word counts once.',
};
const TIPS = {
  consume: 'Each tile is used once.',
  refill: 'New ones fall in.',
  keep: 'The tiles stay.',
};
const SCORING: Record<GridOptions['scoring'], string> = {
  length: 'A word scores its points times its length: four tiles worth 6 score 24.',
  letters: 'A word scores the points on its tiles.',
  steps:
    'A word scores 1 up to four letters, then 2, 3 and 5, and 11 from eight, whatever its tiles.',
};
const ENDINGS = {
  finished: 'Game finished',
  'no-words-left': 'No words left',
  'time-up': 'Time is up',
};

export function titleOf({ options, scores }: GridView): string {
  return capitalised(modeOf(options, scores.length));
}

export function subtitleOf({ options, scores, round, bagSize, plays }: GridView): string {
  if (options.date !== undefined) return dayName(options.date);
  const grid = scores.length > 1 ? `Grid ${round + 1} of ${scores.length}` : 'Grid';
  if (options.afterWord === 'keep' && scores.length === 1)
    return `${counted(plays.length, 'word')} found`;
  return options.afterWord === 'refill' ? `${grid} · ${bagSize} to fall` : grid;
}

/** The rules in a line, for before the first move. */
export function tipOf({ options, fair }: GridView): string {
  if (fair === false) return 'No fair grid was found for this word list. This is the best tried.';
  const words = options.minLength > 1 ? `words of ${options.minLength} or more` : 'words';
  return `Join touching tiles into ${words}. ${TIPS[options.afterWord]}`;
}

export function rulesOf({ options, scores }: GridView): string[] {
  const { afterWord, minLength, scoring, clock } = options;
  const length = minLength > 1 ? ` Words need ${minLength} letters or more.` : '';
  const time = clock > 0 ? ` You have ${minutesAndSeconds(clock * 1000)}.` : '';
  return [
    `Spell words along tiles that touch at a side or a corner. ${AFTER_WORD[afterWord]}${length}${time}`,
    SCORING[scoring],
    scores.length > 1
      ? 'Take turns, a word each. Everyone starts one grid, and the highest total wins.'
      : 'Par is what a steady player of everyday words would score.',
  ];
}

export function resultOf({ endings, scores, plays, par, perfect }: GridView): ResultText {
  const words = counted(plays.length, 'word');
  if (scores.length > 1) {
    return { ending: 'Game over', detail: `${words} on ${scores.length} grids.` };
  }
  const ending = ENDINGS[endings[0] ?? 'finished'];
  const best = perfect?.proven ? perfect.score : null;
  if (best === 0) return { ending, detail: 'This grid has no words at all.' };
  if (best === scores[0])
    return { ending, detail: `${words}. Nothing scores more.`, feat: 'Perfect game' };
  const targets = `Par ${withCommas(par)}${best === null ? '' : `, perfect ${withCommas(best)}`}`;
  return { ending, detail: `${words}. ${targets}.` };
}
