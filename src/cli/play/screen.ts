import type { Refusal } from '../../core/result.ts';
import type { Game, GameTypes, Seat } from '../../play/game.ts';
import type { Session } from '../../play/session.ts';
import type { TileSet } from '../../tiles/tile-set.ts';

/** Something to ask a player, and what their answer means. */
export interface Question<T extends GameTypes> {
  readonly text: string;
  read(answer: string): Reply<T>;
}

/**
 * A move, as a value or in the game's notation; a further question; lines to show before the same
 * question is asked again; or why the answer is no use.
 */
export type Reply<T extends GameTypes> =
  | { readonly move: T['move'] | string }
  | { readonly question: Question<T> }
  | { readonly lines: readonly string[] }
  | Refusal;

/** Pairs of what to type and what it does. */
export type Commands = readonly (readonly [string, string])[];

/** A move that has just been made. */
export interface Turn<T extends GameTypes> {
  readonly seat: Seat;
  readonly before: Session<T>;
  readonly after: Session<T>;
}

/** How one game looks in the terminal. Each method that draws gives lines of text. */
export interface Screen<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** Who plays unless `--players` says. */
  players(mode: string | undefined): readonly string[];
  /** Whether people who share the terminal must not see each other's view. */
  readonly hasSecrets: boolean;
  /** The rules, in one line. */
  rules(session: Session<T>): string;
  /** Besides those that every game has. */
  readonly commands: Commands;
  readonly banner?: string;

  /** What a person sees before their turn. */
  position(session: Session<T>, seat: Seat): string[];
  question(session: Session<T>, seat: Seat): Question<T>;
  /** Where the game has words of its own for a refusal. */
  explain?(refusal: Refusal): string;
  /** What everyone present may know of a move. */
  narrate(turn: Turn<T>): string[];
  /** For a review: the board that a turn was played on, and what its player held. */
  recap?(view: T['view'], tileSet: TileSet): { readonly board?: string[]; readonly held?: string };
  /** `personalBest` has the line that says how a game played alone compares, if there is one. */
  result(session: Session<T>, personalBest: readonly string[]): string[];
}
