import type { ReadonlySignal, Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Result } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { GameTypes, Ruleset, Seat } from '../../play/game.ts';
import type { GameRecord } from '../../play/record.ts';
import type { Replay } from '../../play/replay.ts';
import type { TileKind } from '../../tiles/tile-set.ts';
import type { Answer, Job } from './analyst.ts';

/** The game under review. */
export interface Subject<T extends GameTypes = GameTypes> {
  readonly played: Replay<T>;
  /** By seat. */
  readonly names: readonly string[];
  /** Null if the game's word list is not in this browser, and so nothing can be solved. */
  readonly lexicon: Lexicon | null;
  /** Whether the player has asked to see the offensive words that a proven optimum needs. */
  readonly showsOffensive: Signal<boolean>;
  /** Has the worker do a job on this game, after those already asked for. */
  readonly ask: <Value>(job: Job<Value>) => ReadonlySignal<Answer<Value>>;
}

/** A score to measure the result against. */
export interface Target {
  readonly name: string;
  readonly score: number;
  /** Whether it is proven that no game scores more. */
  readonly isCeiling?: boolean;
}

/** A move that was made, or that could have been. */
export interface MoveInPlace<T extends GameTypes> {
  /** The position before it. */
  readonly state: T['state'];
  readonly seat: Seat;
  readonly move: T['move'];
}

/** A word, which has a definition, or else a deed such as `Pass`. */
export interface MoveName {
  readonly text: string;
  readonly isWord?: boolean;
}

/** What one game adds to the review that all games share. */
interface ReviewParts<T extends GameTypes> {
  readonly game: Ruleset<T>;
  /** The words to judge by, where they may be other than those that the record names. */
  lexiconOf?(record: GameRecord): Promise<Result<Lexicon>>;
  /** Whether a record that is closed still stops before the end of its game. */
  stopsShort?(played: Replay<T>): boolean;
  /** Known without solving, since the result shows at once. */
  targets?(played: Replay<T>): Target[];
  /** More buttons, for the game as a whole. */
  tools?(subject: Subject<T>): VNode | null;
}

/** What every review shows, wherever it puts them. */
export interface SharedParts {
  /** With the buttons for the game as a whole. */
  readonly result: VNode;
  readonly warnings: VNode;
}

/** The review of a game that lays out its screen in a way of its own. */
export interface OwnReview extends ReviewParts<GameTypes> {
  draw(subject: Subject, shared: SharedParts): VNode;
}

/** The review of a game whose turns go in the shared list. */
export interface GameReview<T extends GameTypes = GameTypes> extends ReviewParts<T> {
  /** Sections of the game's own, which go between the result and the turns. */
  study?(subject: Subject<T>): VNode;
  nameMove(shown: MoveInPlace<T>): MoveName;
  /** A picture of the move in its position, with a text equivalent. */
  drawMove?(shown: MoveInPlace<T>): VNode | null;
  /** The tiles that the player held before the move. */
  handOf?(shown: MoveInPlace<T>): readonly Pick<TileKind, 'face' | 'points'>[];
}
