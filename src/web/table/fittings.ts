import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Table } from './table.ts';

/** Each key with what it does. */
export type KeyList = readonly (readonly [key: string, does: string])[];

export interface Help {
  readonly rules: readonly string[];
  readonly keys: KeyList;
}

/** A way to end a game before it ends by itself. */
interface EarlyFinish {
  /** What would be given up. */
  readonly warning: string;
  readonly onFinish: () => void;
}

/** What a game has to say once it is over. */
export interface ResultText {
  /** How it ended: `No words left`. */
  readonly ending: string;
  readonly detail: string;
  /** Something to celebrate: `Perfect game`. */
  readonly feat?: string;
}

/** The parts of the screen that are a game's own. */
export interface GameParts {
  readonly table: Table;
  readonly title: string;
  /** How far the game has got: `Round 2 of 5`. */
  readonly subtitle: string;
  /** A class for the whole screen, by which a game may adjust the layout. */
  readonly class?: string;
  /** How one person alone is doing. Several players have the scoreboard instead. */
  readonly progress?: ComponentChildren;
  /** Between the scores and the word, for a game whose stage leaves room. */
  readonly overview?: ComponentChildren;
  /** Above the stage: the word being made. */
  readonly prompt: ComponentChildren;
  /** The stage: the board and the hand. */
  readonly children: ComponentChildren;
  /** Shown while there is no message or hint: the rules in a line, or advice. */
  readonly remark?: ComponentChildren;
  /** The buttons that make moves. */
  readonly tools: ComponentChildren;
  readonly earlyFinish?: EarlyFinish;
  readonly result: ResultText;
  /** Beside or below the game: the moves so far, and how to play. */
  readonly notes: ComponentChildren;
}

/** What a kind of table puts round any game. */
export interface Fittings {
  /** The whole screen. */
  frame(game: GameParts): VNode;
  /** A game's own help, as it applies at this table. */
  help(own: Help): Help;
  /** What a key does whatever the game, or null if nothing. */
  shortcut?(event: KeyboardEvent): (() => void) | null;
}

export const Fitted = createContext<Fittings | null>(null);

export function useFittings(): Fittings {
  const fittings = useContext(Fitted);
  if (!fittings) throw new Error('A game was drawn away from any table.');
  return fittings;
}
