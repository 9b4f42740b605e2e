import type { GameTypes, Hint, Seat } from '../../play/game.ts';
import type { TileSet } from '../../tiles/tile-set.ts';

/** A move, or a clock running out, as the viewer saw it. Only what everyone saw is told. */
export interface Turn<T extends GameTypes> {
  readonly seat: Seat;
  /** What the seat is called: `You`, `Player 2`, `Expert bot`. The past tense suits them all. */
  readonly name: string;
  readonly tileSet: TileSet;
  readonly before: T['view'];
  readonly after: T['view'];
  /** False if the seat made no move, but ran out of time. */
  readonly hasMoved: boolean;
}

export interface Narration {
  /** Shown, and spoken by a screen reader. */
  readonly text: string;
  /** Flies to the seat's score. */
  readonly word?: string;
  /** Set where the same bot may move again at once, and this must not be lost behind that. */
  readonly lingers?: boolean;
}

/** What a table needs to know to tell a game's story without giving anything away. */
export interface Narrator<T extends GameTypes> {
  /** Whether people who share a device must hide their hands from each other. */
  readonly hasSecrets: boolean;
  /** A hint's steps, for a game whose screen shows where the move goes better than words can. */
  retell?(hint: Hint<T>, view: T['view'], tileSet: TileSet): readonly string[];
  narrate(turn: Turn<T>): Narration;
}
