import { at, range } from '../../core/lists.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { Lexicon } from '../../lexicon/lexicon.ts';
import type { Seat } from '../../play/game.ts';
import { refuseRackWord } from '../../play/rack-rules.ts';
import type { TileBag } from '../../tiles/tile-bag.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { HAND_SIZE, PlayerHand } from './player-hand.ts';
import { ScoreJudge } from './score-judge.ts';

export const SEATS = 2;

/** How a duel is set up. */
export interface DuelOptions {
  /** How many turns each player has. */
  readonly turns: number;
  /** Whether a hand is filled back to seven after a play. */
  readonly refill: boolean;
  /** The whole bag, in drawing order, in place of a shuffled one. */
  readonly drawOrder?: string;
}

/** To draw from an empty bag is to pass. */
export type DuelMove =
  { readonly kind: 'play'; readonly word: readonly Tile[] } | { readonly kind: 'draw' };

/** A turn as both players saw it. */
export type DuelTurn =
  | { readonly seat: Seat; readonly kind: 'play'; readonly word: string; readonly score: number }
  | { readonly seat: Seat; readonly kind: 'draw' | 'pass'; readonly score: 0 };

export interface DuelState {
  readonly options: DuelOptions;
  readonly tileSet: TileSet;
  readonly judge: ScoreJudge;
  readonly bag: TileBag;
  readonly hands: readonly PlayerHand[];
  readonly history: readonly DuelTurn[];
}

export function startDuel(options: DuelOptions, bag: TileBag): Result<DuelState> {
  const needed = SEATS * HAND_SIZE;
  if (bag.remaining < needed) {
    return refuse('bag-too-small', `A duel needs at least ${needed} tiles, not ${bag.remaining}.`);
  }
  const { tileSet } = bag;
  // The rules only score words. The session judges them, so that replay needs no word list.
  const judge = new ScoreJudge(Lexicon.fromWords([], { tileSet }));
  const hands = range(SEATS).map(() => new PlayerHand(judge, bag));
  return ok({ options, tileSet, judge, bag, hands, history: [] });
}

export function seatToMove({ history, options }: DuelState): Seat | null {
  return history.length < SEATS * options.turns ? history.length % SEATS : null;
}

export function applyMove(state: DuelState, move: DuelMove): Result<DuelState> {
  const { options, tileSet, judge, history } = state;
  const seat = history.length % SEATS;
  const hand = at(state.hands, seat).copy();
  const bag = state.bag.copy();
  const after = (turn: DuelTurn) =>
    ok({ ...state, bag, hands: state.hands.with(seat, hand), history: [...history, turn] });

  if (move.kind === 'draw')
    return after({ seat, kind: hand.draw(bag) ? 'draw' : 'pass', score: 0 });

  const refusal = refuseRackWord(tileSet, hand.tiles, move.word);
  if (refusal) return refusal;
  hand.play(move.word);
  while (options.refill && hand.tiles.length < HAND_SIZE && bag.remaining > 0) hand.draw(bag);
  const word = tileSet.spell(move.word);
  return after({ seat, kind: 'play', word, score: judge.scoreWord(word) });
}
