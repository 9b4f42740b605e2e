import type { VNode } from 'preact';
import type { Result } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Game, GameTypes } from '../../play/game.ts';
import type { Narrator } from '../table/narrator.ts';
import type { Table } from '../table/table.ts';

/** A game's options as a link gives them, before the game has checked them. */
type Wishes = Readonly<Record<string, unknown>>;

/** How a game stands, as one seat sees it. */
export interface Outlook<T extends GameTypes> {
  readonly view: T['view'];
  readonly scores: readonly number[];
}

/** Judges a lone player's moves from their view, so that a racer never waits for the server. */
export interface Foresight<T extends GameTypes> {
  /** What will come of a move, or why it will be refused, or null if the view cannot tell. */
  foresee(view: T['view'], move: T['move'], lexicon: Lexicon): Result<Outlook<T>> | null;
}

/** All that the page needs to play one game. */
export interface GamePage<T extends GameTypes = GameTypes> extends Narrator<T> {
  readonly game: Game<T>;
  draw(table: Table<T>): VNode;
  /** For a game that can be raced. */
  loadForesight?(): Promise<Foresight<T>>;
  /** Who plays, unless the link says. */
  players(options: Wishes): readonly string[];
  /** Fills in what a link may leave out but the game needs, such as today's date. */
  complete?(options: Wishes): Wishes;
  /** The options for another game like one with these, but on tiles that are dealt afresh. */
  afresh(options: Wishes): Wishes;
}
