import * as v from 'valibot';
import { ok } from '../../core/result.ts';
import { wholeNumber } from '../../core/schema.ts';
import { MIN_RACK_WORD } from '../../lexicon/anagrams.ts';
import type { Game } from '../../play/game.ts';
import { badNotation, readBag, readPlayedWord, splitVerb } from '../../play/notation.ts';
import { FEWEST_FOR_A_RACK } from '../../play/rack-rules.ts';
import { scoresBySeat } from '../../play/scores.ts';
import { TileBag } from '../../tiles/tile-bag.ts';
import { tilesSchema, tileTextSchema } from '../../tiles/tile-set-schema.ts';
import { duelBots } from './bots.ts';
import { duelCoach } from './coach.ts';
import { HAND_SIZE } from './player-hand.ts';
import { applyMove, SEATS, seatToMove, startDuel } from './rules.ts';
import type { DuelTypes } from './types.ts';
import { viewDuel } from './view.ts';

const DEFAULT_TURNS = 5;
const MAX_TURNS = 100;

/** Two hands and no board: play a word, or draw a tile for a better one. */
export const duelGame: Game<DuelTypes> = {
  id: 'duel',
  title: 'Duel',
  seats: { min: SEATS, max: SEATS },
  judgesWords: true,
  fewestWords: FEWEST_FOR_A_RACK,
  // A player can draw a tile on every turn but the last.
  getWordConstraints: ({ turns }) => ({
    minLength: MIN_RACK_WORD,
    maxLength: HAND_SIZE + turns - 1,
    maxMissingTiles: 0,
  }),
  bots: duelBots,
  coach: duelCoach,
  optionsSchema: (tileSet) =>
    v.strictObject({
      turns: v.optional(wholeNumber('The number of turns', 1, MAX_TURNS), DEFAULT_TURNS),
      refill: v.optional(v.boolean(), false),
      drawOrder: v.optional(tileTextSchema(tileSet)),
    }),
  dealOptions: ['drawOrder'],
  dealSchema: v.object({ bag: v.string() }),
  moveSchema: (tileSet) =>
    v.variant('kind', [
      v.object({ kind: v.literal('play'), word: tilesSchema(tileSet) }),
      v.object({ kind: v.literal('draw') }),
    ]),

  deal: ({ options, tileSet }, { random }) =>
    ok({ bag: options.drawOrder ?? tileSet.writeTiles(new TileBag(tileSet, random).tiles) }),

  start({ options, tileSet }, deal) {
    const bag = readBag(tileSet, deal.bag);
    return bag.ok ? startDuel(options, bag.value) : bag;
  },

  turn: seatToMove,
  apply: applyMove,
  wordsFormed: (_, move) => (move.kind === 'play' ? [move.word] : []),
  wordsMade: ({ history }) => history.filter((turn) => turn.kind === 'play'),
  scores: ({ history }) => scoresBySeat(SEATS, history),
  view: viewDuel,

  writeMove: ({ tileSet }, move) =>
    move.kind === 'play' ? `play ${tileSet.spell(move.word)}` : move.kind,

  readMove({ tileSet }, text) {
    const [verb, operand, extra] = splitVerb(text);
    if (verb === 'draw' && operand === undefined) return ok({ kind: verb });
    if (verb !== 'play' || operand === undefined || extra !== undefined) {
      return badNotation(text, '"play HIKE" or "draw"');
    }
    const word = readPlayedWord(tileSet, operand);
    return word.ok ? ok({ kind: verb, word: word.value }) : word;
  },
};
