import { signal } from '@preact/signals';
import type { Refusal, Result } from '../../core/result.ts';
import type { GameTypes } from '../../play/game.ts';
import type { Answers, RoomView } from '../../rooms/answers.ts';
import type { Request } from '../../rooms/requests.ts';
import { freshSeed } from '../../tiles/random.ts';
import type { Connection } from './connection.ts';

/** How soon a missed message, or a connection that has died in silence, is noticed. */
const CHECK_MS = 5000;

type RoomRequest = Extract<Request, { room: string }>;
type Details<Kind> = Omit<Extract<RoomRequest, { kind: Kind }>, 'kind' | 'room' | 'token'>;

/** Keeps one visitor's view of a room up to date, through any break in the connection. */
export class Follower<T extends GameTypes = GameTypes> {
  /** Null until the room has first arrived. */
  readonly room = signal<RoomView<T> | null>(null);
  /** Why the room cannot be followed, as when it has expired. */
  readonly refusal = signal<Refusal | null>(null);
  readonly connection: Connection;

  readonly #identity: { readonly room: string; readonly token: string };
  readonly #timer: ReturnType<typeof setInterval>;
  #isChecking = false;
  /** After a break the room is wanted even if nothing has happened in it, since its clocks have run. */
  #wantsWholeRoom = true;

  constructor(connection: Connection, room: string, token: string) {
    this.connection = connection;
    this.#identity = { room, token };
    connection.socket.on('room', this.#receive).on('connect', this.checkAfresh);
    this.#timer = setInterval(() => void this.check(), CHECK_MS);
    if (connection.socket.connected) this.checkAfresh();
  }

  /** Whatever it changes is in `room` when it is answered, unless the connection dropped. */
  ask<Kind extends RoomRequest['kind']>(
    kind: Kind,
    details: Details<Kind>,
  ): Promise<Result<Answers[Kind]>> {
    const request = { kind, ...this.#identity, ...details } as RoomRequest & { kind: Kind };
    return this.connection.ask(request);
  }

  /** Makes a move, as a value or in the game's notation, in the position last received. */
  play(move: T['move'] | string, id = freshSeed()): Promise<Result<Answers['move']>> {
    const step = this.room.peek()?.position?.step ?? 0;
    return this.ask('move', { step, id, move });
  }

  /** Catches up, if anything has been missed. */
  async check(): Promise<void> {
    if (this.#isChecking) return;
    this.#isChecking = true;
    do {
      const seq = this.#wantsWholeRoom ? null : (this.room.peek()?.seq ?? null);
      this.#wantsWholeRoom = false;
      const answer = await this.ask('follow', { seq });
      // Only a connection that has been closed gives up, and that is no fault of the room's.
      this.refusal.value = answer.ok || answer.code === 'unavailable' ? null : answer;
    } while (this.#wantsWholeRoom as boolean);
    this.#isChecking = false;
  }

  leave(): void {
    clearInterval(this.#timer);
    this.connection.socket.off('room', this.#receive).off('connect', this.checkAfresh);
  }

  readonly #receive = (room: RoomView): void => {
    if (room.id === this.#identity.room) this.room.value = room as RoomView<T>;
  };

  /** Asks for the whole room, as a page should when it is shown again. */
  readonly checkAfresh = (): void => {
    this.#wantsWholeRoom = true;
    void this.check();
  };
}
