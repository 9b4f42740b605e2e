import type { Seat } from '../../play/game.ts';
import type { TileBag } from '../../tiles/tile-bag.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import type { CrosswordBoard, Placement, RackTile } from './board.ts';
import type { Square } from './layout.ts';

/** The bag must hold this many tiles for an exchange. */
export const FEWEST_TO_EXCHANGE = 7;
/** So many turns in a row without a score end the game. */
export const MAX_SCORELESS_TURNS = 6;

/**
 * With `void`, a play that forms a non-word is refused. With the others it stands unless it is
 * challenged, and a wrong challenge costs nothing (`single`), five points a word, or the turn (`double`).
 */
export const CHALLENGE_RULES = ['void', 'single', 'five-point', 'double'] as const;
export type ChallengeRule = (typeof CHALLENGE_RULES)[number];

/** How a crossword is set up. */
export interface CrosswordOptions {
  readonly challenge: ChallengeRule;
  /** Each player's time for the whole game, or null for no clock. */
  readonly minutes: number | null;
  /** The whole bag, in drawing order, in place of a shuffled one. */
  readonly drawOrder?: string;
}

/** What a player may do on a crossword's turn. */
export type CrosswordMove =
  | { readonly kind: 'play'; readonly placement: Placement }
  | { readonly kind: 'exchange'; readonly tiles: readonly RackTile[] }
  | { readonly kind: 'pass' }
  /** Of the words named, or else of all that the last play formed. */
  | { readonly kind: 'challenge'; readonly words?: readonly (readonly Tile[])[] };

export interface FormedWord {
  /** Its letters, whether or not blanks stand for them. */
  readonly tiles: readonly Tile[];
  readonly squares: readonly Square[];
  readonly score: number;
}

/** A placement that fits the board, with what it forms and scores. */
export interface ScoredPlay {
  /** In reading order. */
  readonly placement: Placement;
  /** The word along the play first, then those across it. */
  readonly words: readonly FormedWord[];
  /** The words' scores, and the bonus for a whole rack. */
  readonly score: number;
  /** In standard notation: `8D WORD`. */
  readonly notation: string;
}

/** One line of the score sheet. `score` is what it added to the seat's total. */
export type CrosswordEvent = {
  readonly seat: Seat;
  readonly score: number;
  /** An annotator's remark, in an imported game. */
  readonly note?: string;
} & (
  | ({ readonly kind: 'play' } & ScoredPlay)
  | { readonly kind: 'exchange'; readonly count: number }
  | { readonly kind: 'pass' }
  /** The seat's last play was challenged, and taken off the board. */
  | { readonly kind: 'withdrawn' }
  /** The seat's last play was challenged, and stood. */
  | { readonly kind: 'upheld' }
  /** The seat challenged a good play under the `double` rule. */
  | { readonly kind: 'lost-turn' }
  /** The seat went out, and gains for the others' tiles. */
  | { readonly kind: 'went-out'; readonly tiles: readonly RackTile[] }
  | { readonly kind: 'left-with'; readonly tiles: readonly RackTile[] }
  | { readonly kind: 'overtime' }
);

/** What one seat may know of a crossword. */
export interface CrosswordView {
  /** Whose view it is. An onlooker is null. */
  readonly seat: Seat | null;
  readonly challenge: ChallengeRule;
  readonly board: CrosswordBoard;
  /** In the order drawn. An onlooker has none, and an imported game may give only some. */
  readonly rack: readonly RackTile[];
  /** By seat. */
  readonly rackSizes: readonly number[];
  readonly bagSize: number;
  /** The bag and the other racks together, blanks first and then in alphabetical order. */
  readonly unseen: readonly RackTile[];
  readonly scores: readonly number[];
  /** How many turns in a row have scored nothing. */
  readonly scorelessTurns: number;
  readonly history: readonly CrosswordEvent[];
  /**
   * The play that the seat to move may challenge. Any other move accepts it. If it `endsGame`, by
   * going out or as the last scoreless turn, the only other move is to pass.
   */
  readonly openPlay: (ScoredPlay & { readonly seat: Seat; readonly endsGame: boolean }) | null;
}

/** An event together with what only its player saw. */
export interface SheetLine {
  readonly event: CrosswordEvent;
  /** What the player held at the time, as far as it is known. */
  readonly rack: readonly RackTile[];
  readonly exchanged?: readonly RackTile[];
  /** Whether an imported game's own total has replaced the event's score. */
  readonly hasGivenTotal?: true;
}

/** What a game played here and an imported one both have. */
export interface Sheet {
  readonly tileSet: TileSet;
  readonly board: CrosswordBoard;
  /** By seat, as far as they are known. */
  readonly racks: readonly (readonly RackTile[])[];
  readonly lines: readonly SheetLine[];
  /** Null once the game is over. */
  readonly turn: Seat | null;
}

export interface CrosswordState extends Sheet {
  readonly options: CrosswordOptions;
  readonly bag: TileBag;
  /** Whether tiles have gone back into the bag since it was shuffled. */
  readonly isShuffleDue: boolean;
  /** The words that await the referee's verdict. */
  readonly challenged: readonly (readonly Tile[])[];
}

/** The crossword's types, as in `Bot<CrosswordTypes>`. */
export interface CrosswordTypes {
  readonly options: CrosswordOptions;
  readonly deal: { readonly bag: string };
  readonly state: CrosswordState;
  readonly move: CrosswordMove;
  readonly view: CrosswordView;
}
