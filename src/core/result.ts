/** Why something was refused. Codes are stable; messages are for people and may change. */
export type RefusalCode =
  // Input from outside
  | 'not-text'
  | 'bad-options'
  | 'bad-tiles'
  | 'bad-tile-set'
  | 'bad-word-list'
  | 'bad-lexicon'
  | 'bad-record'
  | 'bad-backup'
  | 'bad-link'
  | 'bad-position'
  | 'bad-gcg'
  | 'newer-format'
  | 'over-limit'
  | 'not-stored'
  // Moves in any game
  | 'bad-notation'
  | 'game-over'
  | 'nothing-to-undo'
  | 'too-short'
  | 'unknown-word'
  | 'not-in-hand'
  | 'bag-too-small'
  // Moves on a grid or a strip
  | 'no-such-square'
  | 'square-taken'
  | 'tile-used'
  | 'already-played'
  | 'already-selected'
  | 'not-touching'
  | 'not-on-grid'
  | 'wrong-tiles'
  // Moves in a crossword
  | 'not-in-line'
  | 'has-gap'
  | 'off-centre'
  | 'nothing-to-challenge'
  // Requests to a room
  | 'bad-request'
  | 'no-such-room'
  | 'not-allowed'
  | 'no-seat-free'
  | 'name-taken'
  | 'not-your-turn'
  | 'stale-move'
  | 'unavailable';

/** An expected failure. An exception, by contrast, means a bug. */
export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
}

/** A value, or the reason that there is none. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message };
}

/** A refusal that its caller cannot go on from. */
export class RefusalError extends Error {
  readonly code: RefusalCode;

  constructor({ code, message }: Refusal) {
    super(message);
    this.name = 'RefusalError';
    this.code = code;
  }
}

/** The result's value. Throws a `RefusalError` if it is a refusal. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new RefusalError(result);
  return result.value;
}
