import { batch, signal } from '@preact/signals';
import type { Refusal, RefusalCode } from '../../../core/result.ts';
import type { GameTypes } from '../../../play/game.ts';
import type { Follower } from '../follower.ts';
import type { UnsentMove } from '../known-rooms.ts';

/** A move that is answered sooner than this is not worth a word on the screen. */
const LATE_MS = 600;
/** These say nothing of the move itself, whose fate the room's next position will show. */
const UNSETTLED: readonly RefusalCode[] = ['stale-move', 'game-over', 'unavailable'];

export interface Outgoing<T extends GameTypes> extends UnsentMove<T['move']> {
  readonly onRefused: (refusal: Refusal) => void;
}
/** Gives those of some moves that can still be made, one after another. */
type Sieve<T extends GameTypes> = (moves: readonly Outgoing<T>[]) => Outgoing<T>[];

/** The viewer's moves on their way to a room. Each is sent once the one before it has been made. */
export class Outbox<T extends GameTypes> {
  /** The first has been sent. */
  readonly moves = signal<readonly Outgoing<T>[]>([]);
  /** Whether the first has been on its way for long enough to notice. */
  readonly isLate = signal(false);
  /** How many moves the game has gone on without, as when time ran out before they arrived. */
  readonly missed = signal(0);

  readonly #follower: Follower<T>;
  readonly #playable: Sieve<T>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Goes up whenever the answer to the last move sent stops mattering. */
  #round = 0;

  constructor(follower: Follower<T>, playable: Sieve<T>) {
    this.#follower = follower;
    this.#playable = playable;
  }

  add(outgoing: Outgoing<T>): void {
    const earlier = this.moves.peek();
    if (earlier.length > 0) this.moves.value = [...earlier, outgoing];
    else this.#startOn([outgoing]);
  }

  /** Goes on from the room's latest position, and gives the move that led there, if it is one of these. */
  advance(moves = this.moves.peek()): Outgoing<T> | undefined {
    const lastMoveId = this.#follower.room.peek()?.lastMoveId;
    const made = moves.findIndex(({ id }) => id === lastMoveId);
    this.#goOnWith(moves.slice(made + 1));
    return moves[made];
  }

  #goOnWith(moves: readonly Outgoing<T>[]): void {
    const playable = this.#playable(moves);
    this.missed.value += moves.length - playable.length;
    this.#startOn(playable);
  }

  #startOn(moves: readonly Outgoing<T>[]): void {
    clearTimeout(this.#timer);
    this.#round += 1;
    this.moves.value = moves;
    this.isLate.value = false;
    const [first] = moves;
    if (!first) return;
    this.#timer = setTimeout(() => (this.isLate.value = true), LATE_MS);
    void this.#send(first, this.#round);
  }

  async #send({ move, id, onRefused }: Outgoing<T>, round: number): Promise<void> {
    const answer = await this.#follower.play(move, id);
    if (round !== this.#round) return;
    if (answer.ok || UNSETTLED.includes(answer.code)) await this.#follower.check();
    else {
      batch(() => {
        this.#goOnWith(this.moves.peek().slice(1));
        onRefused(answer);
      });
    }
  }
}
