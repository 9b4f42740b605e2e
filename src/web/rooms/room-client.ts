import { effect, type Signal, signal } from '@preact/signals';
import { ok, type Refusal, type Result } from '../../core/result.ts';
import type { RoomSetup, RoomView } from '../../rooms/answers.ts';
import { navigate, type Visit } from '../app/navigation.ts';
import { linkToRoom } from './code.ts';
import type { Connection } from './connection.ts';
import { type FinishedGame, fileGame } from './finished-game.ts';
import { Follower } from './follower.ts';
import { titleOf } from './kinds.ts';
import {
  forgetRoom,
  type KnownRoom,
  noteRoom,
  noteUnsent,
  type UnsentMove,
} from './known-rooms.ts';
import { requestLeave } from './leaving.ts';
import { whenOver, whenShown } from './page-connection.ts';

/** A room that a screen follows, and what this browser keeps of it. */
export class RoomClient {
  readonly known: KnownRoom;
  readonly follower: Follower;
  /** Null until the server has said. */
  readonly setup = signal<RoomSetup | null>(null);
  /** Whether the last try at putting the finished game in the history failed. */
  readonly isUnfiled = signal(false);
  /** The stage as this client last read or wrote it. */
  readonly stage: Signal<KnownRoom['stage']>;
  /** Whether the visitor has left the room, which is then unlisted. False while that is pending. */
  readonly hasLeft: Signal<boolean>;
  /** Why the server kept the seat after the visitor chose Leave. */
  readonly leaveRefusal = signal<Refusal | null>(null);

  #unsent: readonly UnsentMove[];
  /** The last view of the room in which the visitor had a seat. */
  #lastSeated: RoomView | undefined;
  #isDescribing = false;
  #filing: Promise<Result<FinishedGame>> | undefined;

  constructor(connection: Connection, known: KnownRoom, stay: AbortSignal) {
    this.known = known;
    this.stage = signal(known.stage);
    this.hasLeft = signal(known.stage === 'hidden');
    this.#unsent = known.unsent ?? [];
    this.follower = new Follower(connection, known.id, known.token);
    const stop = effect(() => {
      const room = this.follower.room.value;
      if (room && room.seat !== null) this.#lastSeated = room;
      if (this.isGone) void forgetRoom(known.id);
      else if (room) void this.#keepUp(room);
    });
    whenShown(stay, () => this.follower.checkAfresh());
    whenOver(stay, () => {
      stop();
      this.follower.leave();
    });
    if (known.stage === 'leaving') void this.#completeLeave();
  }

  /** Whether the server has no such room, as once it has expired. */
  get isGone(): boolean {
    return this.follower.refusal.value?.code === 'no-such-room';
  }

  /** Whether the visitor's seat has gone. One that went in the lobby is no news in the game. */
  get hasLostSeat(): boolean {
    const [now, before] = [this.follower.room.value, this.#lastSeated];
    return now?.seat === null && before !== undefined && hasBegun(now) === hasBegun(before);
  }

  /** Whether the game is over and this browser has no record left to collect. */
  get isGameSettled(): boolean {
    return this.stage.value === 'finished' || this.stage.value === 'hosted';
  }

  /** The moves on their way to the room. They are stored, so that they outlast the tab. */
  get unsent(): readonly UnsentMove[] {
    return this.#unsent;
  }

  set unsent(unsent: readonly UnsentMove[]) {
    void noteUnsent(this.known, this.#unsent, unsent);
    this.#unsent = unsent;
  }

  async sit(name: string): Promise<Result<unknown>> {
    // If the answer is lost with the tab, the home screen still knows to ask after this room.
    await this.#saveStage('playing');
    return this.follower.ask('sit', { name });
  }

  /**
   * Unlists the room until its link is opened. In a lobby, that waits for the server to free the seat.
   * A game that has begun keeps the seat, and is still added to the history when it ends.
   */
  async leave(): Promise<void> {
    const room = this.follower.room.peek();
    if (this.isGameSettled || (room && hasBegun(room))) {
      this.hasLeft.value = true;
      const needsRecord = !this.isGameSettled && room?.seat !== null;
      await this.#saveStage(needsRecord ? 'hidden' : 'watching');
    } else {
      await this.#saveStage('leaving');
      await this.#completeLeave();
    }
  }

  /** Puts the player's finished game in their history. One that did not get there is tried again. */
  file(): Promise<Result<FinishedGame>> {
    return (this.#filing ??= fileGame(this.follower, this.known.id).then(async (game) => {
      this.isUnfiled.value = game.ok && game.value.saveId === undefined;
      if (!game.ok || this.isUnfiled.peek()) this.#filing = undefined;
      else await this.#reach(this.hasLeft.peek() ? 'watching' : 'finished');
      return game;
    }));
  }

  /** Takes a seat in the next room, which the same token holds, and gives its id. */
  async rematch(): Promise<Result<string>> {
    const next = await this.follower.ask('rematch', {});
    if (!next.ok) return next;
    const { token, title } = this.known;
    await noteRoom({ id: next.value.room, token }, { token, title, stage: 'playing' });
    return ok(next.value.room);
  }

  async #keepUp(room: RoomView): Promise<void> {
    const { seat, isHost, isOver } = room;
    const stage = this.stage.peek();
    void this.#describe();
    if (stage === 'hidden') return this.#updateHiddenRoom(room);
    if (stage === 'leaving' || this.hasLeft.peek()) return;
    if (seat === null && !isHost) await this.#reach('watching');
    else if (!isOver) await this.#reach('playing');
    else if (seat === null) await this.#reach('hosted');
    else if (stage !== 'finished') await this.file();
  }

  async #updateHiddenRoom(room: RoomView): Promise<void> {
    // Versions 1 and 2 of the entry hid a lobby without waiting for the server to free the seat.
    if (!hasBegun(room)) await this.leave();
    else if (room.seat === null) await this.#reach('watching');
    else if (room.isOver) await this.file();
  }

  async #completeLeave(): Promise<void> {
    const { stage, refusal } = await requestLeave(this.known);
    this.hasLeft.value = stage === 'watching';
    this.leaveRefusal.value = refusal;
    this.stage.value = stage;
    // The views that arrived while the request was pending were not acted on.
    const room = this.follower.room.peek();
    if (room && refusal) await this.#keepUp(room);
  }

  async #describe(): Promise<void> {
    if (this.#isDescribing || this.setup.peek()) return;
    this.#isDescribing = true;
    const setup = await this.follower.ask('describe', {});
    this.#isDescribing = false;
    if (!setup.ok) return;
    this.setup.value = setup.value;
    const title = titleOf(setup.value);
    if (title !== this.known.title) await noteRoom(this.known, { title });
  }

  async #reach(stage: KnownRoom['stage']): Promise<void> {
    if (stage !== this.stage.peek()) await this.#saveStage(stage);
  }

  async #saveStage(stage: KnownRoom['stage']): Promise<void> {
    this.stage.value = stage;
    await noteRoom(this.known, { stage });
  }
}

/** Goes on to a room, unless the player has gone elsewhere in the meantime. */
export function goToRoom(visit: Visit, id: string): void {
  if (visit.isCurrent) navigate(linkToRoom(id));
}

function hasBegun({ position }: RoomView): boolean {
  return position !== null;
}
