import { capitalised } from '../../core/text.ts';
import type { Overview } from '../../play/describe.ts';
import { dailyDate } from '../../play/streaks.ts';
import { shortDate } from './dates.ts';

/** The engine names an option and then its value. These read better. */
const PHRASES = [
  [/^(board|hand|draw order) .*/, 'given tiles'],
  [/^multipliers .*/, 'own multipliers'],
  [/^size (\d)/, '$1×$1'],
  [/^min length (\d)/, '$1+ letters'],
  [/^clock 0/, 'no clock'],
  [/^clock (\d+)/, '$1 s'],
  [/^(turns|minutes|scoring|challenge) (.*)/, '$2 $1'],
] as const;

/** `Grid Sprint`, `Duel`. */
export function gameName({ title, mode }: Pick<Overview, 'title' | 'mode'>): string {
  return mode === undefined ? title : `${title} ${capitalised(mode)}`;
}

/** What was unusual about a game, in few words: `5×5`, `given tiles`, `for 31 Jan`. */
export function gameDetails({ options, details }: Overview): string[] {
  const date = dailyDate(options);
  if (date !== undefined) return [`for ${shortDate(`${date}T12:00`)}`];
  return details.map((detail) =>
    PHRASES.reduce((text, [from, to]) => text.replace(from, to), detail),
  );
}
