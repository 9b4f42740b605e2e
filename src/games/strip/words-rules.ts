import { at, range, without } from '../../core/lists.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import type { Seat } from '../../play/game.ts';
import { refuseRackWord, refuseUnheld } from '../../play/rack-rules.ts';
import { TileBag } from '../../tiles/tile-bag.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { Hand } from './hand.ts';
import { type Laying, letterOf, scoreLaying, tilesIn } from './laying.ts';

export const ROUNDS = 5;

/** To exchange no tiles is to pass. */
export type StripWordsMove =
  | ({ readonly kind: 'play' } & Laying)
  | { readonly kind: 'exchange'; readonly tiles: readonly Tile[] };

/** A turn as every player saw it. */
export type StripWordsTurn = { readonly seat: Seat; readonly score: number } & (
  | ({ readonly kind: 'play' } & Laying)
  | { readonly kind: 'exchange'; readonly count: number }
);

export interface StripWordsState {
  readonly tileSet: TileSet;
  /** Each round's multipliers. */
  readonly strips: readonly (readonly number[])[];
  readonly hands: readonly Hand[];
  readonly bag: TileBag;
  /** Tiles have gone back into the bag, and the referee has yet to shuffle it. */
  readonly isShuffleDue: boolean;
  readonly history: readonly StripWordsTurn[];
}

export function startWords(
  seats: number,
  strips: StripWordsState['strips'],
  bag: TileBag,
): Result<StripWordsState> {
  if (bag.remaining < seats * Hand.MAX_SIZE) {
    return refuse('bag-too-small', `The bag has too few tiles for ${counted(seats, 'hand')}.`);
  }
  const hands = range(seats).map(() => refilled(new Hand(), [], bag));
  return ok({ tileSet: bag.tileSet, strips, hands, bag, isShuffleDue: false, history: [] });
}

/** From 0. It is `ROUNDS` once the game is over. */
export function roundOf({ history, hands }: StripWordsState): number {
  return Math.floor(history.length / hands.length);
}

export function seatToMove(state: StripWordsState): Seat | null {
  return roundOf(state) < ROUNDS ? state.history.length % state.hands.length : null;
}

export function applyMove(state: StripWordsState, move: StripWordsMove): Result<StripWordsState> {
  const seat = state.history.length % state.hands.length;
  const turn =
    move.kind === 'play' ? layWord(state, seat, move) : exchange(state, seat, move.tiles);
  if (!turn.ok) return turn;

  const bag = state.bag.copy();
  const given = move.kind === 'play' ? move.word : move.tiles;
  const hands = state.hands.with(seat, refilled(at(state.hands, seat), given, bag));
  const history = [...state.history, turn.value];
  const endsRound = seat === hands.length - 1;
  const returned = [
    ...(move.kind === 'exchange' ? move.tiles : []),
    ...(endsRound ? tilesLaid(history.slice(-hands.length)) : []),
  ];
  bag.putBack(returned);
  return ok({ ...state, hands, bag, history, isShuffleDue: returned.length > 0 });
}

/** Puts the bag in the order that the referee shuffled it into. */
export function applyShuffle(
  state: StripWordsState,
  order: readonly Tile[],
): Result<StripWordsState> {
  if (!state.isShuffleDue || without(state.bag.tiles, order)?.length !== 0) {
    return refuse('wrong-tiles', 'That is not a shuffle of the bag.');
  }
  return ok({ ...state, bag: new TileBag(state.tileSet, order), isShuffleDue: false });
}

function layWord(state: StripWordsState, seat: Seat, laying: Laying): Result<StripWordsTurn> {
  const { tileSet, strips, hands } = state;
  const { word, square } = laying;
  const refusal = refuseRackWord(tileSet, tilesIn(tileSet, at(hands, seat)), word);
  if (refusal) return refusal;
  const score = scoreLaying(tileSet, at(strips, roundOf(state)), laying);
  return score === null
    ? refuse('no-such-square', `${tileSet.spell(word)} does not fit on the strip there.`)
    : ok({ seat, kind: 'play', word, square, score });
}

function exchange(
  state: StripWordsState,
  seat: Seat,
  tiles: readonly Tile[],
): Result<StripWordsTurn> {
  const { tileSet, hands, bag } = state;
  const refusal = refuseUnheld(tileSet, tilesIn(tileSet, at(hands, seat)), tiles);
  if (refusal) return refusal;
  return tiles.length > bag.remaining
    ? refuse('bag-too-small', `The bag has only ${counted(bag.remaining, 'tile')}.`)
    : ok({ seat, kind: 'exchange', count: tiles.length, score: 0 });
}

export function tilesLaid(turns: readonly StripWordsTurn[]): Tile[] {
  return turns.flatMap((turn) => (turn.kind === 'play' ? turn.word : []));
}

/** The hand once it has given up these tiles and filled its empty slots from the bag. */
function refilled(before: Hand, given: readonly Tile[], bag: TileBag): Hand {
  const hand = before.copy();
  for (const tile of given) hand.remove(hand.indexOf(bag.tileSet.face(tile)));
  for (const [slot, letter] of hand.slots.entries()) {
    const [tile] = letter ? [] : bag.draw();
    if (tile !== undefined) hand.insert(letterOf(bag.tileSet, tile), slot);
  }
  return hand;
}
