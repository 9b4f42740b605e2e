// Every way to play, as the home screen offers it.

import type { LucideIcon } from 'lucide-preact';
import type { Choices } from '../parts/fields.tsx';

/** An option that a player may change. Its value goes into the game's link. */
export interface Option {
  readonly name: string;
  readonly label: string;
  readonly choices: Choices<unknown>;
  readonly usual: unknown;
}

/** Who plays unless the player says otherwise, and who else may. */
export interface Seating {
  readonly usual: readonly string[];
  readonly fewest: number;
  readonly most: number;
  readonly bots: readonly string[];
}

export interface Mode {
  readonly name: string;
  readonly blurb: string;
  readonly icon: LucideIcon;
  /** The page that its link leads to, and what the link always asks for. */
  readonly path: string;
  readonly preset?: object;
  readonly seating?: Seating;
  readonly options: readonly Option[];
}

export interface GameMenu {
  readonly title: string;
  readonly blurb: string;
  readonly modes: readonly Mode[];
}

/** The bots of every game, weakest first. */
export const BOTS = ['easy', 'medium', 'greedy', 'expert'];

/** A mode that is its game with these players, in seats that may be filled otherwise. */
export function between(
  { path, options, seats }: Pick<Mode, 'path' | 'options'> & { seats: Omit<Seating, 'usual'> },
  ...players: string[]
): Pick<Mode, 'path' | 'preset' | 'seating' | 'options'> {
  return { path, options, preset: { players }, seating: { ...seats, usual: players } };
}

/** The choice with this value, which may have been stored or sent, and so be only a copy. */
export function choiceOf(
  { choices }: Option,
  value: unknown,
): Choices<unknown>[number] | undefined {
  return choices.find(
    ([choice]) => JSON.stringify(choice ?? null) === JSON.stringify(value ?? null),
  );
}

export function numbers(
  values: readonly number[],
  textOf: (value: number) => string = String,
): Choices<number> {
  return values.map((value) => [value, textOf(value)]);
}
