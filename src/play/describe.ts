// What a list of games says about each.

import { at } from '../core/lists.ts';
import { printable } from '../core/text.ts';
import { BUILT_IN_NAME } from '../lexicon/lexicon.ts';
import { plainName } from '../lexicon/recorded-name.ts';
import { english } from '../tiles/tile-sets.ts';
import type { Seat } from './game.ts';
import { type GameRecord, HUMAN, isAssisted } from './record.ts';
import { lastState, type Replay, readOptions, summaryOf } from './replay.ts';
import { leaders } from './scores.ts';

/** Explains a result whose `saved.isRepeat` is set. */
export const REPEAT_MESSAGE =
  'You had already finished this game or had help with it, so this result sets no best.';

/** A game as plain data, for a list or a statistic. */
export type Overview = ReturnType<typeof overviewOf>;

export function overviewOf(played: Replay) {
  const { game, options, players, names } = played.record;
  return {
    game,
    title: played.game.title,
    details: detailsOf(played),
    options,
    players,
    names,
    scores: played.game.scores(lastState(played)),
    ...summaryOf(played),
    assisted: isAssisted(played.record),
  };
}

/** The seat of the only person at the table, or null if there are none or several. */
export function personsSeat({ players }: Pick<GameRecord, 'players'>): Seat | null {
  const seat = players.indexOf(HUMAN);
  return seat >= 0 && seat === players.lastIndexOf(HUMAN) ? seat : null;
}

/** `Expert bot won`, or null for a tie. Both lists are by seat. */
export function whoWon(scores: readonly number[], names: readonly string[]): string | null {
  const top = leaders(scores);
  return top.length > 1 ? null : `${at(names, at(top, 0))} won`;
}

/** The score as a whole percentage of par, if the game has one. Only reaching par makes 100. */
export function shareOfPar({ scores: [score = 0], par }: Overview): number | null {
  return par ? Math.floor((100 * score) / par) : null;
}

/** The fewest options that ask for a game like this one: its mode, and what that does not settle. */
export function briefOptions(played: Replay): Record<string, unknown> {
  const { game, record } = played;
  const mode = summaryOf(played)?.mode;
  const settle = (options: object) => readOptions(game, record.tileSet, options);
  const [usual] = [settle({ mode }), settle({})].flatMap((options) =>
    options.ok ? [options.value] : [],
  );
  const usualValues = new Map(Object.entries(usual ?? {}));
  const unusual = Object.entries(record.options).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(usualValues.get(name)),
  );
  return { ...(mode !== undefined && { mode }), ...Object.fromEntries(unusual) };
}

/** The game and its mode, then whatever was not as usual: `Grid sprint, size 5`. */
export function describeSetup(played: Replay): string {
  const { title } = played.game;
  const mode = summaryOf(played)?.mode;
  return [mode === undefined ? title : `${title} ${mode}`, ...detailsOf(played)].join(', ');
}

/** Whatever was not as usual: `size 5`, `spanish tiles`. */
function detailsOf(played: Replay): string[] {
  const { game, record } = played;
  const details = Object.entries(briefOptions(played))
    .filter(([name]) => name !== 'mode')
    .map(([name, value]) => inWords(name) + (value === true ? '' : ` ${String(value)}`));
  if (record.tileSet.name !== english.name) details.push(`${record.tileSet.name} tiles`);
  const list = plainName(record.lexicon);
  if (game.judgesWords && list !== BUILT_IN_NAME) details.push(`words ${list}`);
  return details.map(printable);
}

/** `minLength` gives `min length`. */
function inWords(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
