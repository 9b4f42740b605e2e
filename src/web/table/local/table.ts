import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { at } from '../../../core/lists.ts';
import { unwrap } from '../../../core/result.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import type { GameTypes, Hint, Seat } from '../../../play/game.ts';
import { type GameRecord, HUMAN, isAssisted, writeRecord } from '../../../play/record.ts';
import { isFinalResult } from '../../../play/save-slot.ts';
import type { Session } from '../../../play/session.ts';
import { cue } from '../../parts/cues.ts';
import { delay } from '../../parts/delay.ts';
import { think, thinker } from '../../thinking/thinker.ts';
import type { Narrator } from '../narrator.ts';
import { seatNames, shortSeatNames, YOU } from '../seat-names.ts';
import { Stopwatch } from '../stopwatch.ts';
import { Table } from '../table.ts';
import { Device } from './device.ts';
import type { Keeper } from './keeper.ts';

/** Long enough to take in one move before a bot makes the next. */
const BOT_MILLISECONDS = 900;
const NO_WORKER = 'The bots and hints did not load. Reload the page to carry on with this game.';
const UNDONE = 'Taken back. This game will set no personal best.';

interface Answers<T extends GameTypes> {
  readonly hint: Hint<T>;
  readonly botMove: T['move'] | null;
}

/** A game that is judged in this tab: it takes people's moves, runs their clocks and asks the bots. */
export class LocalTable<T extends GameTypes = GameTypes> extends Table<T> {
  readonly isSending = false;

  readonly session: Signal<Session<T>>;
  readonly keeper: Keeper;
  /** Leads to another game with the same players and options. */
  readonly newGameLink: string;
  /** Whether every seat is a bot's. */
  readonly isWatched: boolean;
  /** Stops the clock and the bots. */
  readonly isPaused = signal(false);
  /** How many times faster than usual the bots move. */
  readonly speed = signal(1);
  /** Whether an undo of the finished game is waiting for confirmation. */
  readonly isConfirmingUndo = signal(false);

  readonly #stopwatch = new Stopwatch();
  readonly #device: Device;
  readonly #state: ReadonlySignal<T['state']> = computed(() => this.session.value.state);
  readonly #view = computed(() => this.session.peek().game.view(this.#state.value, this.viewer));
  #isOpen = false;
  /** Stands for the bot's move that is awaited. Any other comes too late. */
  #awaited: object | null = null;

  constructor(session: Session<T>, narrator: Narrator<T>, keeper: Keeper, newGameLink: string) {
    const { record, lexicon } = session;
    super(narrator, {
      key: `${record.game}/${record.seed}`,
      lexicon,
      tileSet: record.tileSet,
      names: seatNames(record),
      shortNames: shortSeatNames(record),
    });
    this.session = signal(session);
    this.keeper = keeper;
    this.newGameLink = newGameLink;
    this.isWatched = !record.players.includes(HUMAN);
    this.#device = new Device(this.session, narrator.hasSecrets);
  }

  get viewer(): Seat | null {
    return this.#device.viewer.value;
  }

  get view(): T['view'] {
    return this.#view.value;
  }

  get turn(): Seat | null {
    return this.session.value.turn;
  }

  get scores(): readonly number[] {
    return this.session.value.scores;
  }

  get isLive(): boolean {
    return !this.isPaused.value && this.#isOpen;
  }

  /** The milliseconds on the clock of the seat to move, below zero in overtime, if one is running. */
  get clock(): number | null {
    const session = this.session.value;
    return session.turn === null ? null : session.clockOf(session.turn);
  }

  /** The record of the finished game, with the metadata that saving it added. */
  get finishedRecord(): GameRecord {
    return this.keeper.outcome.value?.record ?? this.session.value.record;
  }

  /** Whether an undo would reopen the finished game. After a timeout it would only remove a word. */
  get canReopen(): boolean {
    const earlier = this.session.value.undo();
    return earlier.ok && !earlier.value.isOver;
  }

  get nextHolder(): Seat | null {
    return this.#device.nextHolder;
  }

  clockOf(seat: Seat): number | null {
    const session = this.session.value;
    return session.isHuman(seat) ? session.clockOf(seat) : null;
  }

  onNewPosition(listener: () => void): void {
    this.#view.subscribe(listener);
  }

  /** Sets the clock and the bots going, until the player leaves. */
  open(stay: AbortSignal): void {
    if (stay.aborted) return;
    const pauseIf = (isAway: boolean) => isAway && this.clock !== null && this.pause();
    document.addEventListener('visibilitychange', () => pauseIf(document.hidden), { signal: stay });
    pauseIf(document.hidden || this.session.value.record.clocks.some((spent) => spent > 0));
    stay.addEventListener('abort', () => {
      this.#isOpen = false;
      this.#halt();
      thinker.cancel();
    });
    this.#isOpen = true;
    this.#carryOn();
  }

  /** A watcher sees every hand, and so does everyone once the game is over. */
  openViewOf(seat: Seat): T['view'] | null {
    const session = this.session.value;
    return this.isWatched || session.isOver ? session.view(seat) : null;
  }

  checkTurn(): boolean {
    const session = this.session.value;
    const { turn } = session;
    if (turn !== null && !session.isHuman(turn) && !this.isWatched) {
      this.say(`${at(this.names, turn)} is thinking.`);
    }
    return this.canMove;
  }

  play(move: T['move'], onRefused?: () => void): void {
    const next = this.checkTurn() && this.#chargeClock() ? this.session.value.play(move) : null;
    if (next?.ok) this.#endTurn(next.value);
    else {
      if (next) this.refuse(next);
      onRefused?.();
    }
  }

  /** Takes back a move. A result that counts in the statistics needs `confirmUndo` as well. */
  readonly undo = (): void => {
    const { isOver } = this.session.value;
    if (isOver && !this.canReopen) return;
    const record = this.finishedRecord;
    if (isOver && (isFinalResult(record) || !isAssisted(record)))
      this.isConfirmingUndo.value = true;
    else this.confirmUndo();
  };

  readonly confirmUndo = (): void => {
    if (!this.#isOpen || !this.#chargeClock()) return;
    const earlier = this.session.value.undo();
    this.lastTurn.value = null;
    if (earlier.ok) this.#moveOn(earlier.value, () => this.say(UNDONE));
    else this.refuse(earlier);
  };

  /** Gives away one more step of this turn's hint. */
  readonly askHint = async (): Promise<void> => {
    if (!this.canMove) return;
    const { state, lexicon } = this.session.value;
    const asked = this.hint.value ?? (await this.#consult('hint'));
    if (asked === null || this.session.value.state !== state || this.lexicon !== lexicon) return;
    const steps = this.narrator.retell?.(asked, this.view, this.tileSet) ?? asked.steps;
    const given = Math.min((this.hint.value?.given ?? 0) + 1, steps.length);
    batch(() => {
      this.#keep(this.session.value.assisted());
      this.message.value = null;
      this.hint.value = { move: asked.move, steps, given };
    });
  };

  /** Judges later moves by `lexicon`. Discards any hint or bot move that the previous one produced. */
  readonly setLexicon = (lexicon: Lexicon): void => {
    if (!this.#isOpen || lexicon === this.lexicon) return;
    this.#chargeClock();
    batch(() => {
      this.session.value = this.session.value.withLexicon(lexicon);
      this.currentLexicon.value = this.session.value.lexicon;
      this.hint.value = null;
    });
    this.#carryOn();
  };

  readonly takeDevice = (): void => {
    this.#device.handOver();
    this.#carryOn();
  };

  readonly pause = (): void => {
    this.isPaused.value = true;
    this.#halt();
  };

  readonly resume = (): void => {
    this.isPaused.value = false;
    this.#carryOn();
  };

  /** Pauses, and has the bot whose turn it is make one move. */
  readonly step = (): void => {
    this.pause();
    void this.#askBot(0);
  };

  protected invitation(seat: Seat, howToMove = 'Your turn'): string | null {
    return this.names[seat] === YOU ? howToMove : null;
  }

  #halt(): void {
    this.#chargeClock();
    this.#awaited = null;
  }

  /** Takes the time used so far off the clock. False if that ended the turn. */
  #chargeClock(): boolean {
    const before = this.session.value;
    const after = before.spend(this.#stopwatch.stop());
    const isTimeUp = after.record.moves.length > before.record.moves.length;
    if (isTimeUp) this.#endTurn(after);
    else if (before.timeLeft !== null) this.#keep(after);
    if (!isTimeUp) this.#runClock();
    return !isTimeUp;
  }

  #endTurn(after: Session<T>): void {
    const before = this.session.value;
    const seat = before.turn ?? 0;
    const turn = {
      seat,
      before: before.view(null),
      after: after.view(null),
      hasMoved: 'move' in at(after.record.moves, before.record.moves.length),
    };
    this.#moveOn(after, () => this.tell(turn, before.isHuman(seat)));
    cue(after.isOver ? 'end' : 'move');
  }

  #moveOn(session: Session<T>, announce: () => void): void {
    batch(() => {
      this.#keep(session);
      announce();
      this.hint.value = null;
    });
    this.#carryOn();
  }

  #keep(session: Session<T>): void {
    this.session.value = session;
    this.keeper.keep(session);
  }

  #carryOn(): void {
    this.#awaited = null;
    this.#runClock();
    if (this.isLive) void this.#askBot(BOT_MILLISECONDS / this.speed.value);
  }

  #runClock(): void {
    this.#stopwatch.stop();
    const { clock } = this;
    if (clock !== null && this.canMove) this.#stopwatch.start(clock, () => this.#chargeClock());
  }

  /** Asks the worker about the game as it stands. If that fails, it says so and gives null. */
  async #consult<Job extends 'hint' | 'botMove'>(job: Job): Promise<Answers<T>[Job] | null> {
    const text = writeRecord(this.session.value.record);
    try {
      return (await think(this.lexicon, (jobs) => jobs[job](text))) as Answers<T>[Job];
    } catch {
      this.keeper.trouble.value = NO_WORKER;
      return null;
    }
  }

  async #askBot(milliseconds: number): Promise<void> {
    const { turn } = this.session.value;
    if (turn === null || this.session.value.isHuman(turn)) return;
    const awaited = (this.#awaited = {});
    const [move] = await Promise.all([this.#consult('botMove'), delay(milliseconds)]);
    if (move && awaited === this.#awaited) this.#endTurn(unwrap(this.session.value.play(move)));
  }
}
