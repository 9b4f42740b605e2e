import { at } from '../core/lists.ts';
import { ok, type Refusal, type Result, refuse, unwrap } from '../core/result.ts';
import { check } from '../core/schema.ts';
import { quote } from '../core/text.ts';
import { BUILT_IN_NAME, type Lexicon } from '../lexicon/lexicon.ts';
import { plainName } from '../lexicon/recorded-name.ts';
import { freshSeed, Random } from '../tiles/random.ts';
import type { Tile } from '../tiles/tile-set.ts';
import type { Game, GameTypes, Hint, Seat, Supplies } from './game.ts';
import { chanceAt, type Entry, type GameRecord, HUMAN, RECORD } from './record.ts';
import {
  applyEntry,
  checkSetup,
  GAME_OVER,
  type GameReplay,
  lastState,
  lexiconFor,
  replay,
} from './replay.ts';
import { leaders } from './scores.ts';

/** A day. No single wait counts for more, which keeps a clock in overtime finite. */
const LONGEST_WAIT_MS = 86_400_000;

/** What `Session.start` deals a game from. */
export interface StartOptions<T extends GameTypes> {
  /** Judges the words, and brings the tile set. */
  readonly lexicon: Lexicon;
  readonly options?: Partial<T['options']>;
  /** By seat, `human` or a bot's name. By default, people fill the fewest seats allowed. */
  readonly players?: readonly string[];
  readonly seed?: string;
}

/** A game in play. It never changes: each move gives a new session, or a refusal. */
export class Session<T extends GameTypes = GameTypes> implements GameReplay<T> {
  readonly game: Game<T>;
  readonly record: GameRecord;
  readonly states: readonly T['state'][];
  readonly lexicon: Lexicon;

  private constructor({ game, record, states }: GameReplay<T>, lexicon: Lexicon) {
    this.game = game;
    this.record = record;
    this.states = states;
    this.lexicon = lexicon;
  }

  /** Deals a new game. */
  static start<T extends GameTypes>(game: Game<T>, given: StartOptions<T>): Result<Session<T>> {
    const { lexicon, options = {}, seed = freshSeed() } = given;
    const { tileSet } = lexicon;
    const players = given.players ?? Array<string>(game.seats.min).fill(HUMAN);
    const setup = refuseStranger(game, players) ?? checkSetup(game, { options, players, tileSet });
    if (!setup.ok) return setup;
    const deal = game.deal(setup.value, { lexicon, random: new Random(seed) });
    if (!deal.ok) return deal;
    const record: GameRecord = {
      ...RECORD.stamp,
      game: game.id,
      options: setup.value.options,
      players,
      tileSet,
      lexicon: lexicon.name,
      seed,
      deal: deal.value,
      moves: [],
      clocks: players.map(() => 0),
      assisted: false,
    };
    return Session.resume(game, record, lexicon);
  }

  /** Carries on from a record. The lexicon judges only the moves still to come. */
  static resume<T extends GameTypes>(
    game: Game<T>,
    record: GameRecord,
    lexicon: Lexicon,
  ): Result<Session<T>> {
    const replayed = refuseStranger(game, record.players) ?? replay(game, record);
    if (!replayed.ok) return replayed;
    const played = { ...replayed.value, game };
    return ok(new Session(played, lexiconFor(played, lexicon)).#withRulings());
  }

  /** The whole truth. Show a player `view` instead. */
  get state(): T['state'] {
    return lastState(this);
  }

  /** Whose move it is, or null once the game is over. */
  get turn(): Seat | null {
    return this.game.turn(this.state);
  }

  get isOver(): boolean {
    return this.turn === null;
  }

  get scores(): readonly number[] {
    return this.game.scores(this.state);
  }

  /** Nobody until the game is over, and more than one seat on a tie. */
  get winners(): Seat[] {
    return this.isOver ? leaders(this.scores) : [];
  }

  /** The milliseconds that the seat to move has left, or null if no clock is running. */
  get timeLeft(): number | null {
    const left = this.turn === null ? null : this.clockOf(this.turn);
    return left === null ? null : Math.max(0, left);
  }

  /** The milliseconds on a seat's clock, which are below zero in overtime, or null with no clock. */
  clockOf(seat: Seat): number | null {
    const limit = this.game.timeLimit?.(this.record.options) ?? null;
    return limit === null ? null : limit - (this.record.clocks[seat] ?? 0);
  }

  isHuman(seat: Seat): boolean {
    return this.record.players[seat] === HUMAN;
  }

  /** What a seat may see. An onlooker is null. */
  view(seat: Seat | null): T['view'] {
    return this.game.view(this.state, seat);
  }

  /** Makes a move, as a value or in the game's notation, for the seat whose turn it is. */
  play(given: T['move'] | string): Result<Session<T>> {
    const { game, state, turn: seat } = this;
    if (seat === null) return GAME_OVER;
    const move =
      typeof given === 'string'
        ? game.readMove(state, given)
        : check(game.moveSchema(this.record.tileSet), given, 'bad-notation');
    if (!move.ok) return move;
    const next = game.apply(state, move.value);
    if (!next.ok) return next;
    const unknown = game.wordsFormed(state, move.value).find((word) => !this.lexicon.has(word));
    if (unknown) return refuseWord(this.lexicon, unknown);
    const entry = { seat, move: game.writeMove(state, move.value) };
    return ok(this.#with(entry, next.value).#withRulings());
  }

  /** Goes on with entries from another copy of this game, which it takes on trust as replay does. */
  continued(entries: readonly Entry[], clocks: readonly number[]): Result<Session<T>> {
    let session = this.#withRecord({ clocks });
    for (const entry of entries) {
      const next = applyEntry(this.game, session.state, entry);
      if (!next.ok) return next;
      session = session.#with(entry, next.value);
    }
    return ok(session);
  }

  /** The move of the bot whose turn it is, or null if it is no bot's turn. */
  botMove(): T['move'] | null {
    const seat = this.turn;
    const bot = seat === null ? undefined : this.game.bots[at(this.record.players, seat)];
    return bot?.move(this.view(seat), this.#supplies('bot')) ?? null;
  }

  /** Takes back the last move that a person made, and all that followed it. */
  undo(): Result<Session<T>> {
    const { game, record, states } = this;
    const kept = record.moves.findLastIndex((entry) => 'seat' in entry && this.isHuman(entry.seat));
    if (kept < 0) return refuse('nothing-to-undo', 'There is no move to take back.');
    const shorter = { ...record, moves: record.moves.slice(0, kept), assisted: true };
    const earlier = { game, record: shorter, states: states.slice(0, kept + 1) };
    return ok(new Session(earlier, this.lexicon).#withRulings());
  }

  /** Runs the clock of the seat to move. The session reads no clock itself, so to pause is not to call this. */
  spend(milliseconds: number): Session<T> {
    const { turn, timeLeft } = this;
    if (turn === null || timeLeft === null) return this;
    const most = this.game.allowsOvertime ? LONGEST_WAIT_MS : timeLeft;
    const spent = Math.min(Math.max(0, Math.round(milliseconds) || 0), most);
    const clocks = this.record.players.map(
      (_, seat) => (this.record.clocks[seat] ?? 0) + (seat === turn ? spent : 0),
    );
    return this.#withRecord({ clocks }).#withRulings();
  }

  /** A hint for the seat to move, and the game marked as having had one. */
  hint(): Result<{ readonly hint: Hint<T>; readonly session: Session<T> }> {
    if (this.turn === null) return GAME_OVER;
    const hint = this.game.coach.hint(this.view(this.turn), this.#supplies('bot'));
    return ok({ hint, session: this.assisted() });
  }

  /** The game marked as having had help, so that it sets no personal best. */
  assisted(): Session<T> {
    return this.#withRecord({ assisted: true });
  }

  /** Returns this session with `lexicon` judging the moves to come. The record and states are unchanged. */
  withLexicon(lexicon: Lexicon): Session<T> {
    return new Session(this, lexiconFor(this, lexicon));
  }

  #withRecord(changes: Partial<GameRecord>): Session<T> {
    const { game, states, lexicon } = this;
    return new Session({ game, record: { ...this.record, ...changes }, states }, lexicon);
  }

  #with(entry: Entry, state: T['state']): Session<T> {
    const record = { ...this.record, moves: [...this.record.moves, entry] };
    return new Session({ game: this.game, record, states: [...this.states, state] }, this.lexicon);
  }

  #withRulings(): Session<T> {
    const { referee } = this.game;
    if (!referee || this.isOver) return this;
    const ruling = referee.rule(this.state, {
      ...this.#supplies('referee'),
      isOutOfTime: this.timeLeft === 0,
      overtime: this.record.players.map((_, seat) => Math.max(0, -(this.clockOf(seat) ?? 0))),
    });
    if (ruling === null) return this;
    return this.#with({ ruling }, unwrap(referee.apply(this.state, ruling))).#withRulings();
  }

  #supplies(user: 'bot' | 'referee'): Supplies {
    return { lexicon: this.lexicon, random: chanceAt(this.record, this.record.moves.length, user) };
  }
}

/** Says why a word that the lexicon lacks is not allowed. */
export function refuseWord({ tileSet, name, unamended }: Lexicon, tiles: readonly Tile[]): Refusal {
  const word = tileSet.spell(tiles);
  const joined = tileSet.readWord(word)?.find((tile, index) => tile !== tiles[index]);
  if (joined !== undefined) {
    return refuse(
      'unknown-word',
      `${tileSet.face(joined)} is a tile of its own, and cannot be made from others.`,
    );
  }
  if (unamended.has(tiles))
    return refuse('unknown-word', `${word} is a word that you have banned.`);
  const list = name === BUILT_IN_NAME ? '' : ` ${quote(plainName(name))}`;
  return refuse('unknown-word', `${word} is not in the word list${list}.`);
}

/** Replay takes any name for a player, but a game can go on only with bots that exist. */
function refuseStranger(game: Game, players: readonly string[]): Refusal | null {
  const kinds = [HUMAN, ...Object.keys(game.bots)];
  const stranger = players.find((player) => !kinds.includes(player));
  if (stranger === undefined) return null;
  return refuse(
    'bad-options',
    `${game.title} has no player ${quote(stranger)}. Choose from: ${kinds.join(', ')}.`,
  );
}
