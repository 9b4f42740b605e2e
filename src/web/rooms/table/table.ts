import { batch, computed, type Signal, signal } from '@preact/signals';
import { at } from '../../../core/lists.ts';
import type { Refusal } from '../../../core/result.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import type { GameTypes, Seat } from '../../../play/game.ts';
import { HUMAN } from '../../../play/record.ts';
import type { Position, RoomView } from '../../../rooms/answers.ts';
import { freshSeed } from '../../../tiles/random.ts';
import type { Foresight, GamePage, Outlook } from '../../games/game-page.ts';
import { cue } from '../../parts/cues.ts';
import { YOU } from '../../table/seat-names.ts';
import { Table } from '../../table/table.ts';
import type { Follower } from '../follower.ts';
import type { RoomClient } from '../room-client.ts';
import { Countdown } from './countdown.ts';
import { type Naming, namingOf } from './names.ts';
import { Outbox, type Outgoing } from './outbox.ts';

const CAUGHT_UP = 'Caught up with the game.';
const RACING_ALONE: Naming = { labels: [YOU], names: [YOU] };

interface Materials<T extends GameTypes> {
  readonly page: GamePage<T>;
  readonly follower: Follower<T>;
  readonly lexicon: Lexicon;
  /** With this, a move is shown as made at once, and the next need not wait for it. */
  readonly foresight?: Foresight<T>;
}

/** A game that a room judges, from one seat or from none. */
export class RoomTable<T extends GameTypes = GameTypes> extends Table<T> {
  readonly viewer: Seat | null;
  readonly nextHolder = null;

  readonly labels: readonly string[];
  /** The room as it last arrived for this seat. */
  readonly room: Signal<RoomView<T>>;
  readonly outbox: Outbox<T>;

  readonly #follower: Follower<T>;
  readonly #foresight: Foresight<T> | undefined;
  readonly #allowsOvertime: boolean;
  readonly #countdown = new Countdown();
  /** Replaced only when its step changes. */
  readonly #position: Signal<Position<T>>;
  readonly #outlook = computed(() => this.#foresee(this.outbox.moves.value).outlook);
  /** Goes up whenever a draft is outdated. */
  readonly #drafts = signal(0);

  constructor({ page, follower, lexicon, foresight }: Materials<T>) {
    const room = follower.room.peek();
    if (!room?.position) throw new Error('The room’s game has not begun.');
    const { labels, names } = room.race ? RACING_ALONE : namingOf(room);
    const { tileSet } = lexicon;
    super(page, { key: `room/${room.id}`, lexicon, tileSet, names, shortNames: names });
    this.labels = labels;
    this.viewer = room.race && room.seat !== null ? 0 : room.seat;
    this.room = signal(room);
    this.outbox = new Outbox(follower, (moves) => this.#foresee(moves).playable);
    this.#follower = follower;
    this.#foresight = foresight;
    this.#allowsOvertime = page.game.allowsOvertime ?? false;
    this.#position = signal(room.position);
  }

  get view(): T['view'] {
    return this.#outlook.value.view;
  }

  get turn(): Seat | null {
    return this.#position.value.turn;
  }

  get scores(): readonly number[] {
    return this.#outlook.value.scores;
  }

  get isLive(): boolean {
    const isOutOfTime = !this.#allowsOvertime && this.viewersClock === 0;
    return !isOutOfTime && this.outbox.moves.value.every(({ word }) => word !== null);
  }

  get isSending(): boolean {
    return this.outbox.moves.value.length > 0;
  }

  /** The viewer's own time, while it is running. */
  get viewersClock(): number | null {
    const { turn } = this;
    return turn !== null && turn === this.viewer ? this.clockOf(turn) : null;
  }

  /** Follows the room until the visitor leaves, starting with any moves left from an earlier visit. */
  open(stay: AbortSignal, store: Pick<RoomClient, 'unsent'>): void {
    if (stay.aborted) return;
    const onRefused = (refusal: Refusal) => this.refuse(refusal);
    this.outbox.advance(store.unsent.map((unsent) => ({ ...unsent, onRefused }) as Outgoing<T>));
    const stopStoring = this.outbox.moves.subscribe((moves) => (store.unsent = moves));
    const unsubscribe = this.#follower.room.subscribe((room) => room && this.#receive(room));
    stay.addEventListener('abort', () => {
      stopStoring();
      unsubscribe();
      this.#countdown.stop();
    });
  }

  /** In a race, seat 0 has the clock that all share. */
  clockOf(seat: Seat): number | null {
    const timeLeft = this.#countdown.clockOf(seat);
    return timeLeft === null || this.#allowsOvertime ? timeLeft : Math.max(0, timeLeft);
  }

  /** A room never shows another's hand. */
  openViewOf(seat: Seat): T['view'] | null {
    return seat === this.viewer ? this.view : null;
  }

  checkTurn(): boolean {
    const { turn, viewer } = this;
    if (viewer !== null && turn !== null && turn !== viewer) {
      this.say(`It is ${at(this.names, turn)}’s turn.`);
    }
    return this.canMove;
  }

  play(move: T['move'], onRefused?: () => void): void {
    if (!this.checkTurn()) {
      // A second tap must leave the draft as the first one sent it.
      if (!this.isSending) onRefused?.();
      return;
    }
    const turnDown = (refusal: Refusal) => {
      this.refuse(refusal);
      onRefused?.();
    };
    const foreseen = this.#foresight?.foresee(this.view, move, this.lexicon) ?? null;
    if (foreseen && !foreseen.ok) turnDown(foreseen);
    else {
      const { step } = this.#position.peek();
      const word = foreseen && this.#wordBetween(this.view, foreseen.value.view);
      batch(() => this.#send({ id: freshSeed(), move, step, word, onRefused: turnDown }));
    }
  }

  onNewPosition(listener: () => void): void {
    this.#drafts.subscribe(listener);
  }

  protected invitation(seat: Seat, howToMove: string | undefined): string | null {
    if (seat !== this.viewer) return null;
    if (howToMove === undefined) return 'Your turn';
    return this.names.length > 1 ? `Your turn. ${howToMove}` : howToMove;
  }

  #send(outgoing: Outgoing<T>): void {
    const before = this.view;
    this.message.value = null;
    this.outbox.add(outgoing);
    if (outgoing.word === null) return;
    this.tell({ seat: 0, before, after: this.view, hasMoved: true }, true);
    this.#drafts.value += 1;
    cue('move');
  }

  /** Which of some moves can be made from the latest position, and how it will then look. */
  #foresee(moves: readonly Outgoing<T>[]) {
    const position = this.#position.value;
    let outlook: Outlook<T> = position;
    const playable = moves.filter(({ move, step, word }) => {
      if (position.turn === null || this.viewer === null) return false;
      if (!this.#foresight) return step === position.step;
      const next = this.#foresight.foresee(outlook.view, move, this.lexicon);
      if (next === null) return true;
      // Once tiles have fallen, the same path may spell another word.
      if (!next.ok || this.#wordBetween(outlook.view, next.value.view) !== word) return false;
      outlook = next.value;
      return true;
    });
    return { playable, outlook };
  }

  #wordBetween(before: T['view'], after: T['view']): string | null {
    const turn = { seat: 0, name: YOU, tileSet: this.tileSet, before, after, hasMoved: true };
    return this.narrator.narrate(turn).word ?? null;
  }

  #receive(room: RoomView<T>): void {
    const { position, race, seats, isOver } = room;
    // Another seat has another table.
    if (!position || room.seat !== this.room.peek().seat) return;
    batch(() => {
      this.room.value = room;
      if (race) this.#countdown.set([race.timeLeft], isOver ? null : 0);
      else {
        const isPerson = (seat: Seat) => seats[seat]?.player === HUMAN;
        const clocks = position.clocks.map((timeLeft, seat) => (isPerson(seat) ? timeLeft : null));
        this.#countdown.set(clocks, position.turn);
      }
      if (position.step !== this.#position.peek().step) this.#moveOn(position);
    });
  }

  #moveOn(position: Position<T>): void {
    const before = this.#position.peek();
    this.#position.value = position;
    const wasForeseen = Boolean(this.outbox.advance()?.word);
    // It has been told already, and the next word may be half made.
    if (wasForeseen && !this.isOver) return;
    if (!wasForeseen) this.#narrate(before, position);
    this.#drafts.value += 1;
    if (this.isOver) cue('end');
    else cue(position.turn === this.viewer && before.turn !== this.viewer ? 'turn' : 'move');
  }

  #narrate(before: Position<T>, { last, view }: Position<T>): void {
    if (last?.from === before.step) {
      const { seat, hasMoved } = last;
      this.tell({ seat, before: before.view, after: view, hasMoved }, seat === this.viewer);
    } else {
      this.lastTurn.value = null;
      this.say(CAUGHT_UP);
    }
  }
}
