import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import { readWith } from '../../core/schema.ts';
import type { Game } from '../../play/game.ts';
import { Board } from './board.ts';
import { classicCoach } from './classic-coach.ts';
import { dealHand, readCharacter, readHand, viewSlot } from './classic-hand.ts';
import { readMove, writeMove } from './classic-notation.ts';
import type { StripClassicState, StripClassicTypes } from './classic-types.ts';
import { multipliersOption } from './multipliers.ts';

export const SQUARE_TAKEN = refuse('square-taken', 'That square is taken.');

/** Lay a hand of letters on the multipliers, one at a time. They need not spell anything. */
export const stripClassicGame: Game<StripClassicTypes> = {
  id: 'strip-classic',
  title: 'Strip Classic',
  seats: { min: 1, max: 1 },
  judgesWords: false,
  bots: {},
  coach: classicCoach,
  optionsSchema: (tileSet) =>
    v.strictObject({
      multipliers: multipliersOption,
      hand: v.optional(
        v.pipe(
          v.string(),
          readWith((text: string) => readHand(tileSet, text)),
          v.transform(String),
        ),
      ),
    }),
  dealSchema: v.object({ hand: v.string() }),
  moveSchema: () =>
    v.variant('kind', [
      v.object({ kind: v.literal('place'), letter: v.string(), square: v.number() }),
      v.object({ kind: v.literal('quit') }),
    ]),

  deal: ({ options, tileSet }, { random }) =>
    ok({ hand: options.hand ?? dealHand(tileSet, random).toString() }),

  start({ options, tileSet }, deal) {
    const hand = readHand(tileSet, deal.hand);
    if (!hand.ok) return hand;
    const board = new Board(options.multipliers);
    return ok({ options, tileSet, dealt: hand.value, hand: hand.value, board, hasQuit: false });
  },

  turn: ({ hand, board, hasQuit }) =>
    !hasQuit && board.squares.includes(null) && hand.slots.some(Boolean) ? 0 : null,
  apply: (state, move) =>
    move.kind === 'quit' ? ok({ ...state, hasQuit: true }) : place(state, move.letter, move.square),
  wordsFormed: () => [],
  wordsMade: () => [],
  scores: ({ board }) => [board.getBoardScore()],
  view: ({ options, dealt, hand, board, hasQuit }) => ({
    multipliers: options.multipliers,
    squares: board.squares.map(viewSlot),
    hand: hand.slots.map(viewSlot),
    dealt: dealt.slots.map(viewSlot),
    score: board.getBoardScore(),
    hasQuit,
  }),

  writeMove: ({ tileSet }, move) => writeMove(tileSet, move),
  readMove: (_, text) => readMove(text),
};

function place(state: StripClassicState, typed: string, square: number): Result<StripClassicState> {
  const hand = state.hand.copy();
  const board = state.board.copy();
  const letter = hand.remove(hand.indexOf(readCharacter(state.tileSet, typed) ?? ''));
  if (letter === null) return refuse('not-in-hand', "That letter isn't in your hand!");
  if (board.play(letter, square)) return ok({ ...state, hand, board });
  return board.getLetter(square)
    ? SQUARE_TAKEN
    : refuse('no-such-square', 'The strip has no such square.');
}
