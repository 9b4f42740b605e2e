// The moves. What needs the lexicon, chance or the clock is left for the referee.

import { at, range, without } from '../../core/lists.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import type { Seat } from '../../play/game.ts';
import { tilesLacking } from '../../play/rack-rules.ts';
import { GAME_OVER } from '../../play/replay.ts';
import type { TileBag } from '../../tiles/tile-bag.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import {
  BLANK,
  EMPTY_BOARD,
  type Placement,
  type RackTile,
  rackTilesOf,
  withPlacement,
} from './board.ts';
import { RACK_SIZE } from './layout.ts';
import { scorePlacement } from './scoring.ts';
import { lastPlay, scorelessTurns, seatAfter, withEvent } from './sheet.ts';
import {
  type CrosswordMove,
  type CrosswordOptions,
  type CrosswordState,
  type CrosswordView,
  FEWEST_TO_EXCHANGE,
  MAX_SCORELESS_TURNS,
} from './types.ts';

export const SEATS = { min: 2, max: 4 };

export function startCrossword(
  options: CrosswordOptions,
  seats: number,
  bag: TileBag,
): Result<CrosswordState> {
  const needed = seats * RACK_SIZE;
  if (bag.remaining < needed) {
    const message = `${seats} players need at least ${needed} tiles, not ${bag.remaining}.`;
    return refuse('bag-too-small', message);
  }
  return ok({
    options,
    tileSet: bag.tileSet,
    board: EMPTY_BOARD,
    racks: range(seats).map(() => bag.draw(RACK_SIZE)),
    bag,
    lines: [],
    turn: 0,
    isShuffleDue: false,
    challenged: [],
  });
}

export function openPlay(state: CrosswordState): CrosswordView['openPlay'] {
  const play = state.options.challenge === 'void' ? null : lastPlay(state);
  return play && { ...play, endsGame: hasReachedEnd(state) };
}

function hasReachedEnd(state: CrosswordState): boolean {
  const isAnyoneOut = state.racks.some((rack) => rack.length === 0);
  return isAnyoneOut || scorelessTurns(state) >= MAX_SCORELESS_TURNS;
}

/** What the referee must do before anyone moves. */
export function rulingDue(state: CrosswordState): 'verdict' | 'shuffle' | 'end' | null {
  if (state.challenged.length > 0) return 'verdict';
  if (state.isShuffleDue) return 'shuffle';
  return !openPlay(state) && hasReachedEnd(state) ? 'end' : null;
}

export function applyMove(state: CrosswordState, move: CrosswordMove): Result<CrosswordState> {
  const seat = state.turn;
  if (seat === null) return GAME_OVER;
  if (rulingDue(state)) return refuse('bad-record', "The referee's ruling is missing.");
  if (move.kind === 'challenge') return challenge(state, move.words);

  const passedOn = { ...state, turn: seatAfter(state, seat) };
  if (move.kind === 'pass') return ok(withEvent(passedOn, { kind: 'pass', seat, score: 0 }));
  if (openPlay(state)?.endsGame) {
    return refuse('game-over', 'The last play ends the game. Challenge it, or pass.');
  }
  return move.kind === 'play'
    ? play(passedOn, seat, move.placement)
    : exchange(passedOn, seat, move.tiles);
}

/** The tiles that a move puts on the board. */
export function placementOf(move: CrosswordMove | undefined): Placement {
  return move?.kind === 'play' ? move.placement : [];
}

/** The tiles that a move takes from its player's rack. */
export function tilesSpent(move: CrosswordMove): readonly RackTile[] {
  return move.kind === 'exchange' ? move.tiles : rackTilesOf(placementOf(move));
}

/** Why a rack cannot give up these tiles, or null if it can. */
export function refuseLacking(
  tileSet: TileSet,
  rack: readonly RackTile[],
  tiles: readonly RackTile[],
): Refusal | null {
  const [missing] = tilesLacking(rack, tiles);
  if (missing === undefined) return null;
  const face = missing === BLANK ? 'blank' : tileSet.face(missing);
  const tooFew = missing === BLANK ? 'too few blanks' : `too few of the letter ${face}`;
  return refuse('not-in-hand', `Your rack has ${rack.includes(missing) ? tooFew : `no ${face}`}.`);
}

function play(state: CrosswordState, seat: Seat, placement: Placement): Result<CrosswordState> {
  const scored = scorePlacement(state.tileSet, state.board, placement);
  if (!scored.ok) return scored;
  const board = withPlacement(state.board, placement);
  const played = withEvent({ ...state, board }, { kind: 'play', seat, ...scored.value });
  return replaceTiles(played, seat, rackTilesOf(placement));
}

function exchange(
  state: CrosswordState,
  seat: Seat,
  tiles: readonly RackTile[],
): Result<CrosswordState> {
  if (tiles.length === 0) return refuse('too-short', 'Choose at least one tile to exchange.');
  if (state.bag.remaining < FEWEST_TO_EXCHANGE) {
    const held = counted(state.bag.remaining, 'tile');
    const message = `The bag holds ${held}, and an exchange needs ${FEWEST_TO_EXCHANGE}.`;
    return refuse('bag-too-small', message);
  }
  const event = { kind: 'exchange', seat, score: 0, count: tiles.length } as const;
  const drawn = replaceTiles(withEvent(state, event, { exchanged: tiles }), seat, tiles);
  return drawn.ok ? ok(returnToBag(drawn.value, tiles)) : drawn;
}

/** The tiles kept stay in their order, and those drawn go last. */
function replaceTiles(
  state: CrosswordState,
  seat: Seat,
  tiles: readonly RackTile[],
): Result<CrosswordState> {
  const rack = at(state.racks, seat);
  const lacking = refuseLacking(state.tileSet, rack, tiles);
  if (lacking) return lacking;
  const bag = state.bag.copy();
  const refilled = [...(without(rack, tiles) ?? []), ...bag.draw(tiles.length)];
  return ok({ ...state, bag, racks: state.racks.with(seat, refilled) });
}

export function returnToBag(state: CrosswordState, tiles: readonly RackTile[]): CrosswordState {
  const bag = state.bag.copy();
  bag.putBack(tiles);
  return { ...state, bag, isShuffleDue: tiles.length > 0 };
}

function challenge(
  state: CrosswordState,
  named: readonly (readonly Tile[])[] = [],
): Result<CrosswordState> {
  const formed = openPlay(state)?.words.map(({ tiles }) => tiles);
  if (!formed) {
    const message =
      state.options.challenge === 'void'
        ? 'There are no challenges in this game: each word is checked as it is played.'
        : 'Only a play that has just been made can be challenged.';
    return refuse('nothing-to-challenge', message);
  }
  const isAmong = (words: typeof named, word: readonly Tile[]) =>
    words.some((other) => other.join() === word.join());
  const stranger = named.find((word) => !isAmong(formed, word));
  if (stranger) {
    const message = `The last play did not form ${state.tileSet.spell(stranger)}.`;
    return refuse('nothing-to-challenge', message);
  }
  const challenged = named.length > 0 ? formed.filter((word) => isAmong(named, word)) : formed;
  return ok({ ...state, challenged });
}
