// The games that are played, and how their players choose moves.

import assert from 'node:assert/strict';
import { crosswordGame, duelGame, type Game, gridGame, Random, stripWordsGame } from 'tilewright';
import { builtIn } from '../bench/inputs.ts';
import type { Position } from '../src/rooms/answers.ts';
import type { Wish } from '../src/rooms/requests.ts';

export interface Kind {
  readonly game: Game;
  readonly options: Wish['options'];
  readonly players: Wish['players'];
}

export interface Choice {
  readonly move: object;
  /** As the room's log should have it. */
  readonly text: string;
}

const FOR_TWO = [gridGame, stripWordsGame, duelGame, crosswordGame].map((game) => ({
  game,
  options: {},
  players: ['human', 'human'],
}));

/** Of every ten rooms. */
export const LINE_UP: readonly Kind[] = [
  { game: crosswordGame, options: {}, players: ['human', 'expert'] },
  { game: gridGame, options: { mode: 'sprint' }, players: 'race' },
  ...FOR_TWO,
  ...FOR_TWO,
];

const supplies = { lexicon: builtIn, random: new Random('stress') };

export function choose(game: Game, level: 'greedy' | 'easy', { view, scores }: Position): Choice {
  const move = game.bots[level]?.move(view, supplies);
  assert(move);
  // Notation reads little of a state that is not in a view: the tiles, and Grid's round per seat.
  const state = { ...view, tileSet: builtIn.tileSet, rounds: scores };
  return { move, text: game.writeMove(state, move) };
}
