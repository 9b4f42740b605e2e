import * as v from 'valibot';
import { range } from '../../core/lists.ts';
import { ok, type Result } from '../../core/result.ts';
import { MIN_RACK_WORD } from '../../lexicon/anagrams.ts';
import type { Game } from '../../play/game.ts';
import { badNotation, readBag, readPlayedWord, splitVerb } from '../../play/notation.ts';
import { FEWEST_FOR_A_RACK } from '../../play/rack-rules.ts';
import { scoresBySeat } from '../../play/scores.ts';
import { TileBag } from '../../tiles/tile-bag.ts';
import { tilesSchema } from '../../tiles/tile-set-schema.ts';
import { Hand } from './hand.ts';
import { multipliersOption, multipliersSchema } from './multipliers.ts';
import { wordsBots } from './words-bots.ts';
import { wordsCoach } from './words-coach.ts';
import {
  applyMove,
  applyShuffle,
  ROUNDS,
  type StripWordsMove,
  type StripWordsState,
  seatToMove,
  startWords,
} from './words-rules.ts';
import type { StripWordsTypes } from './words-types.ts';
import { viewWords } from './words-view.ts';

/** Five rounds of one word each, laid where the multipliers pay best. */
export const stripWordsGame: Game<StripWordsTypes> = {
  id: 'strip-words',
  title: 'Strip Words',
  seats: { min: 1, max: 4 },
  judgesWords: true,
  fewestWords: FEWEST_FOR_A_RACK,
  getWordConstraints: ({ multipliers }) => ({
    minLength: MIN_RACK_WORD,
    maxLength: Math.min(Hand.MAX_SIZE, multipliers.length),
    maxMissingTiles: 0,
  }),
  bots: wordsBots,
  coach: wordsCoach,
  optionsSchema: () => v.strictObject({ multipliers: multipliersOption }),
  dealSchema: v.object({
    bag: v.string(),
    strips: v.pipe(v.array(multipliersSchema), v.length(ROUNDS)),
  }),
  moveSchema: (tileSet) =>
    v.variant('kind', [
      v.object({ kind: v.literal('play'), word: tilesSchema(tileSet), square: v.number() }),
      v.object({ kind: v.literal('exchange'), tiles: tilesSchema(tileSet) }),
    ]),

  deal: ({ options, tileSet }, { random }) =>
    ok({
      bag: tileSet.writeTiles(new TileBag(tileSet, random).tiles),
      strips: range(ROUNDS).map(() => random.shuffled(options.multipliers)),
    }),

  start({ seats, tileSet }, deal) {
    const bag = readBag(tileSet, deal.bag);
    return bag.ok ? startWords(seats, deal.strips, bag.value) : bag;
  },

  referee: {
    rule: ({ isShuffleDue, tileSet, bag }, { random }) =>
      isShuffleDue ? `shuffle ${tileSet.writeTiles(random.shuffled(bag.tiles))}` : null,
    apply(state, ruling) {
      const [verb, tiles = ''] = splitVerb(ruling);
      if (verb !== 'shuffle') return badNotation(ruling, '"shuffle TILES"');
      const order = state.tileSet.readTiles(tiles);
      return order.ok ? applyShuffle(state, order.value) : order;
    },
  },

  turn: seatToMove,
  apply: applyMove,
  wordsFormed: (_, move) => (move.kind === 'play' ? [move.word] : []),
  wordsMade: ({ tileSet, history }) =>
    history
      .filter((turn) => turn.kind === 'play')
      .map(({ seat, word, score }) => ({ seat, word: tileSet.spell(word), score })),
  scores: ({ hands, history }) => scoresBySeat(hands.length, history),
  view: viewWords,
  writeMove,
  readMove,
};

/** `play WING 2`, `exchange QVV`, or `pass`. */
function writeMove({ tileSet }: StripWordsState, move: StripWordsMove): string {
  if (move.kind === 'play') return `play ${tileSet.spell(move.word)} ${move.square}`;
  return move.tiles.length > 0 ? `exchange ${tileSet.writeTiles(move.tiles)}` : 'pass';
}

function readMove({ tileSet }: StripWordsState, text: string): Result<StripWordsMove> {
  const [verb, ...operands] = splitVerb(text);
  const [typed = '', square = ''] = operands;
  if (verb === 'play' && operands.length === 2 && /^\d+$/.test(square)) {
    const word = readPlayedWord(tileSet, typed);
    return word.ok ? ok({ kind: verb, word: word.value, square: Number(square) }) : word;
  }
  if (verb === (operands.length > 0 ? 'exchange' : 'pass')) {
    const tiles = tileSet.readTiles(operands.join(' '));
    return tiles.ok ? ok({ kind: 'exchange', tiles: tiles.value }) : tiles;
  }
  return badNotation(text, '"play WING 2", "exchange QVV" or "pass"');
}
