import * as v from 'valibot';
import { ok } from '../../core/result.ts';
import { check } from '../../core/schema.ts';
import { MIN_RACK_WORD } from '../../lexicon/anagrams.ts';
import type { Game } from '../../play/game.ts';
import { FEWEST_FOR_A_RACK } from '../../play/rack-rules.ts';
import { TileBag } from '../../tiles/tile-bag.ts';
import { fullBag } from './board.ts';
import { crosswordBots } from './bots/bots.ts';
import { crosswordCoach } from './coach.ts';
import { RACK_SIZE } from './layout.ts';
import { readMove, writeMove } from './notation.ts';
import { crosswordReferee, MINUTE_MS } from './referee.ts';
import { applyMove, SEATS, startCrossword } from './rules.ts';
import { bagSchema, moveSchema, optionsSchema } from './schemas.ts';
import { wordsOfMove } from './scoring.ts';
import { scoresOf, wordsMade } from './sheet.ts';
import { writeRackTiles } from './tile-text.ts';
import type { CrosswordTypes } from './types.ts';
import { viewCrossword } from './view.ts';

/** Words that cross on a board of premium squares, for two to four. */
export const crosswordGame: Game<CrosswordTypes> = {
  id: 'crossword',
  title: 'Crossword',
  seats: SEATS,
  judgesWords: true,
  fewestWords: FEWEST_FOR_A_RACK,
  getWordConstraints: (_, { blanks }) => ({
    minLength: MIN_RACK_WORD,
    maxLength: RACK_SIZE,
    maxMissingTiles: blanks,
  }),
  bots: crosswordBots,
  coach: crosswordCoach,
  referee: crosswordReferee,
  optionsSchema,
  dealOptions: ['drawOrder'],
  dealSchema: v.object({ bag: v.string() }),
  moveSchema,

  deal: ({ options, tileSet }, { random }) =>
    ok({ bag: options.drawOrder ?? writeRackTiles(tileSet, random.shuffled(fullBag(tileSet))) }),

  start({ options, tileSet, seats }, deal) {
    const tiles = check(bagSchema(tileSet), deal.bag, 'bad-tiles');
    return tiles.ok ? startCrossword(options, seats, new TileBag(tileSet, tiles.value)) : tiles;
  },

  timeLimit: ({ minutes }) => (minutes === null ? null : minutes * MINUTE_MS),
  allowsOvertime: true,
  turn: ({ turn }) => turn,
  apply: applyMove,
  // Under the other rules a play stands or falls by a challenge.
  wordsFormed: (state, move) =>
    state.options.challenge === 'void' ? wordsOfMove(state, move) : [],
  getSpelledWords: wordsOfMove,
  wordsMade,
  scores: scoresOf,
  view: viewCrossword,
  writeMove,
  readMove: (state, text) => readMove(state, text, state.racks[state.turn ?? 0]),
};
