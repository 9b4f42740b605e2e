import type * as v from 'valibot';
import type { Result } from '../core/result.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Random } from '../tiles/random.ts';
import type { Tile, TileSet } from '../tiles/tile-set.ts';

/** A place at the table, counted from 0. */
export type Seat = number;

/** The types that one game is written in. */
export interface GameTypes {
  /** Plain JSON, with every default filled in. */
  readonly options: object;
  /** Plain JSON: the tiles as dealt, which is all the chance that a game starts with. */
  readonly deal: object;
  /** The whole truth, hidden tiles included. It is never changed, only replaced. */
  readonly state: object;
  readonly move: object;
  /** What one seat may know. */
  readonly view: object;
}

/** What a game is played with. */
export interface Setup<T extends GameTypes> {
  readonly options: T['options'];
  readonly tileSet: TileSet;
  readonly seats: number;
}

/** The words and the chance. Replay has neither, so the rules never see them. */
export interface Supplies {
  readonly lexicon: Lexicon;
  readonly random: Random;
}

/** A player made of code. `withBots` adds your own to a game. */
export interface Bot<T extends GameTypes> {
  /** Chooses a move from a seat's view, which is all that a bot is ever shown. */
  move(view: T['view'], supplies: Supplies): T['move'];
}

/** What a referee is told of the clocks. */
interface Timing {
  /** Whether the seat to move has used all its time. */
  readonly isOutOfTime: boolean;
  /** By seat, the milliseconds used beyond the limit. */
  readonly overtime: readonly number[];
}

/** Applies the rulings of a record, which replay takes on trust. */
interface Rulings<State> {
  apply(state: State, ruling: string): Result<State>;
}

/**
 * Makes the decisions that need the lexicon, chance or the clock once a game is under way, such as
 * ending a grid that has no word left. Each is recorded as one line of text.
 */
export interface Referee<State> extends Rulings<State> {
  /** The ruling that is due before anyone moves, if any. */
  rule(state: State, supplies: Supplies & Timing): string | null;
}

/** A good move, given away a little at a time. */
export interface Hint<T extends GameTypes> {
  readonly move: T['move'];
  /** Sentences that each tell more: where a word starts, how long it is, the word. */
  readonly steps: readonly string[];
}

/** How a move compares with the best that its player could have known of. */
export interface Assessment<T extends GameTypes> {
  /** The move itself, if none was better. */
  readonly best: T['move'];
  /** The points that the move gave up against the best one. */
  readonly cost: number;
  /** False where the cost is an estimate, as when it depends on tiles yet to be drawn. */
  readonly exact: boolean;
  /** Set where too little is known to judge the move, as when an imported game omits a rack. */
  readonly unjudged?: true;
}

/** Set by `review` on a suggested move. */
export interface OffensiveFlags {
  /** The move forms an offensive word that was not played, and a proven optimum needs it. */
  readonly offensive?: true;
  /** The move's word is replaced by asterisks, so its notation cannot be parsed. */
  readonly masked?: true;
}

/** A whole game to measure the one played against, such as the perfect one. */
export interface Ideal {
  readonly title: string;
  readonly score: number;
  /** Whether no better one exists. */
  readonly proven: boolean;
  /** Whether no move affects another, so that those missed make sense alone. */
  readonly separable: boolean;
  /** In the game's notation, each with what it scores. */
  readonly moves: readonly (OffensiveFlags & { readonly move: string; readonly score: number })[];
}

/** Judges moves for a review. Like a bot, it sees only a seat's view, so it has no hindsight. */
interface Reviewer<T extends GameTypes> {
  /** The move is legal, though its word may not be in this lexicon. */
  assess(view: T['view'], move: T['move'], supplies: Supplies): Assessment<T>;
  /** What a review ends with, from an onlooker's view of the last position. */
  ideals?(view: T['view'], supplies: Supplies): Ideal[];
}

export interface Coach<T extends GameTypes> extends Reviewer<T> {
  /** Keeps to familiar words wherever there is one, and never suggests an offensive word. */
  hint(view: T['view'], supplies: Supplies): Hint<T>;
}

/** A word that was played and not withdrawn, with what its move scored. */
export interface MadeWord {
  readonly seat: Seat;
  readonly word: string;
  readonly score: number;
}

/** What a word must satisfy to be the first one played in a game. */
interface WordConstraints {
  readonly minLength: number;
  readonly maxLength: number;
  /** How many of its tiles may be missing from the bag's lettered tiles. */
  readonly maxMissingTiles: number;
}

export interface Summary {
  /** The preset that the options are most like. The options' schema takes it as `mode`. */
  readonly mode: string;
  readonly par?: number;
  readonly rank?: string;
}

/** All that it takes to replay, save and review a record, even of a game that was played elsewhere. */
export interface Ruleset<T extends GameTypes = GameTypes> {
  /** Names the game in records, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly seats: { readonly min: number; readonly max: number };
  /** False for a game that never consults its lexicon. */
  readonly judgesWords: boolean;
  readonly coach: Reviewer<T>;
  readonly referee?: Rulings<T['state']>;

  /** Checks options, fills in the defaults and gives each one spelling. */
  optionsSchema(tileSet: TileSet): v.GenericSchema<unknown, T['options']>;
  readonly dealSchema: v.GenericSchema<unknown, T['deal']>;
  start(setup: Setup<T>, deal: T['deal']): Result<T['state']>;

  /**
   * For a puzzle that everyone shares, such as the Daily: the name of its series, which has one
   * personal best. Such a game is played without the words that the player allows and bans.
   */
  series?(options: T['options']): string | null;

  /** Whose move it is, or null once the game is over. */
  turn(state: T['state']): Seat | null;
  /** Makes a move for the seat whose turn it is. It checks every rule but the lexicon. */
  apply(state: T['state'], move: T['move']): Result<T['state']>;
  /** The words that a move which `apply` accepts stands or falls by. */
  wordsFormed(state: T['state'], move: T['move']): readonly (readonly Tile[])[];
  /** Returns every word that `move` spells. Needed only where `wordsFormed` can omit some. */
  getSpelledWords?(state: T['state'], move: T['move']): readonly (readonly Tile[])[];
  /** The words made so far, one for each play that stands, whether or not they were judged. */
  wordsMade(state: T['state']): readonly MadeWord[];
  /** By seat. The highest wins. */
  scores(state: T['state']): readonly number[];
  /** What a seat may see. An onlooker, who may see no hand, is null. */
  view(state: T['state'], seat: Seat | null): T['view'];

  /** What a list of games shows beside the scores. */
  summarise?(view: T['view']): Summary;

  /** One line of text that `readMove` turns back into the move. */
  writeMove(state: T['state'], move: T['move']): string;
  readMove(state: T['state'], text: string): Result<T['move']>;
}

/** A game that can be dealt and played. Sessions, matches, rooms and screens are written against it. */
export interface Game<T extends GameTypes = GameTypes> extends Ruleset<T> {
  /** With a shorter word list the game is hardly playable, and its player is told so. */
  readonly fewestWords?: number;
  /** Lets a room refuse a lexicon in which no word could be played. */
  getWordConstraints?(options: T['options'], tileSet: TileSet): WordConstraints;
  readonly bots: Readonly<Record<string, Bot<T>>>;
  readonly coach: Coach<T>;
  readonly referee?: Referee<T['state']>;

  deal(setup: Setup<T>, supplies: Supplies): Result<T['deal']>;
  /** Returns the deal of `initialState` with the fields that depend on a lexicon, such as par, recomputed. */
  recomputeDeal?(initialState: T['state'], lexicon: Lexicon): T['deal'];
  /** The options that settle the tiles in place of chance. Whoever sets one knows every hand. */
  readonly dealOptions?: readonly string[];
  /** The shape of a move given as a value. `apply` checks it against the rules. */
  moveSchema(tileSet: TileSet): v.GenericSchema<unknown, T['move']>;

  /** Each seat's milliseconds for the whole game, or null. The referee rules on running out. */
  timeLimit?(options: T['options']): number | null;
  /** Whether a clock runs on past the limit, for the referee to charge for. */
  readonly allowsOvertime?: boolean;
}
