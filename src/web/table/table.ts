import { type Signal, signal } from '@preact/signals';
import { at } from '../../core/lists.ts';
import type { Refusal } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { GameTypes, Hint, Seat } from '../../play/game.ts';
import { leaders } from '../../play/scores.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { cue } from '../parts/cues.ts';
import type { Message } from '../parts/message-line.tsx';
import type { Narration, Narrator, Turn } from './narrator.ts';

/** A hint, and how many of its steps have been given away. */
export interface GivenHint<T extends GameTypes> extends Hint<T> {
  readonly given: number;
}

type Setting = Pick<Table, 'key' | 'lexicon' | 'tileSet' | 'names' | 'shortNames'>;

/** Any game in play, as its screen knows it, whether it is judged in this tab or in a room. */
export abstract class Table<T extends GameTypes = GameTypes> {
  readonly message = signal<Message | null>(null);
  readonly lastTurn = signal<(Narration & { readonly seat: Seat }) | null>(null);
  /** For this turn. */
  readonly hint = signal<GivenHint<T> | null>(null);

  /** Tells this game from any other that the tab has seen. */
  readonly key: string;
  readonly tileSet: TileSet;
  /** By seat, as in a sentence: `You`, `Player 2`, `Expert bot`. */
  readonly names: readonly string[];
  /** For where there is little room. */
  readonly shortNames: readonly string[];

  protected readonly narrator: Narrator<T>;
  protected readonly currentLexicon: Signal<Lexicon>;

  constructor(narrator: Narrator<T>, setting: Setting) {
    this.narrator = narrator;
    this.key = setting.key;
    this.currentLexicon = signal(setting.lexicon);
    this.tileSet = setting.tileSet;
    this.names = setting.names;
    this.shortNames = setting.shortNames;
  }

  /** The seat whose hand may be on the screen, if any. */
  abstract get viewer(): Seat | null;

  /** What the viewer may see. It is the same object until a move changes it. */
  abstract get view(): T['view'];

  /** Whose move it is, or null once the game is over. */
  abstract get turn(): Seat | null;

  abstract get scores(): readonly number[];

  /** Whether the viewer may touch their tiles, if only to plan a move. */
  abstract get isLive(): boolean;

  /** Whether a move of the viewer's is still on its way to be judged. */
  abstract get isSending(): boolean;

  /** The person who must take the device before play goes on, if any. */
  abstract get nextHolder(): Seat | null;

  /** The milliseconds on a seat's clock, below zero in overtime, or null if it plays without one. */
  abstract clockOf(seat: Seat): number | null;

  /** What a seat sees, if anyone here may see it too. */
  abstract openViewOf(seat: Seat): T['view'] | null;

  /** Whether the viewer can move. One who tries to out of turn is told to wait. */
  abstract checkTurn(): boolean;

  /** Makes the viewer's move, now or in a moment. Or else it says why not, and calls back. */
  abstract play(move: T['move'], onRefused?: () => void): void;

  /** Calls back now, and whenever a move, an undo or a change of viewer outdates a draft. */
  abstract onNewPosition(listener: () => void): void;

  /** What is said on a seat's turn, if that seat can be addressed as `you`. */
  protected abstract invitation(seat: Seat, howToMove: string | undefined): string | null;

  /** Changes during a local game when the player allows or bans a word. */
  get lexicon(): Lexicon {
    return this.currentLexicon.value;
  }

  get isOver(): boolean {
    return this.turn === null;
  }

  /** Nobody until the game is over, and more than one seat on a tie. */
  get winners(): Seat[] {
    return this.isOver ? leaders(this.scores) : [];
  }

  get canMove(): boolean {
    return !this.isOver && this.turn === this.viewer && this.isLive;
  }

  /** Whether the viewer's draft belongs on the stage: while they make it, and while it is sent. */
  get showsDraft(): boolean {
    return this.canMove || this.isSending;
  }

  /** Whether the message reports the viewer's last move, which an empty Submit must not replace. */
  get isAnnouncingOwnMove(): boolean {
    return this.message.value?.kind === 'news' && this.lastTurn.value?.seat === this.viewer;
  }

  /** Says whose turn it is, and to the viewer alone how to move. */
  prompt(howToMove?: string): string {
    const { turn } = this;
    if (turn === null) return '';
    return this.invitation(turn, howToMove) ?? `${at(this.names, turn)} to play`;
  }

  /** Calls back when a hint has given its whole move away, so that it can be laid out. */
  onWholeHint(listener: (move: T['move']) => void): void {
    this.hint.subscribe((hint) => hint && hint.given === hint.steps.length && listener(hint.move));
  }

  /** The viewer has chosen or given back a tile, and now has this many chosen. */
  noteDraft(length: number): void {
    this.message.value = null;
    cue('tile', length);
  }

  refuse({ message }: Refusal): void {
    this.message.value = { kind: 'refusal', text: message };
    cue('refusal');
  }

  /** Tells of a turn. One that nobody here made may follow too fast for the last to have been read. */
  protected tell(turn: Omit<Turn<T>, 'name' | 'tileSet'>, wasMadeHere: boolean): void {
    const { seat } = turn;
    const { names, tileSet } = this;
    const narration = this.narrator.narrate({ ...turn, name: at(names, seat), tileSet });
    const last = this.lastTurn.peek();
    const isSequel = last?.lingers && last.seat === seat && !wasMadeHere;
    this.lastTurn.value = { ...narration, seat };
    this.say(isSequel ? `${last.text} ${narration.text}` : narration.text);
  }

  protected say(text: string): void {
    this.message.value = { kind: 'news', text };
  }
}
