// Trains the crossword bots' table of leaves by self-play, and writes it into the source.
//
// A leave is worth what comes of it: the next turn's score and the worth of what that keeps, less
// the same for the opponent's reply. So at each position of a game several good moves are followed
// for those two turns, with the same tiles, and the weights are corrected by how the results differ
// from what was expected. Each round starts from the one before, and the first from the rule of
// thumb. It is seeded, so the same word list gives the same table.

import { writeFileSync } from 'node:fs';
import { at, range } from '../../src/core/lists.ts';
import { BLANK, EMPTY_BOARD, fullBag, type RackTile } from '../../src/games/crossword/board.ts';
import { type Appraisal, Appraiser } from '../../src/games/crossword/bots/appraiser.ts';
import {
  Leaves,
  MIX_ROW,
  ruleOfThumb,
  tileWeightAt,
  WEIGHTS_PER_POINT,
} from '../../src/games/crossword/bots/leaves.ts';
import { type KnownPosition, Playout } from '../../src/games/crossword/bots/playout.ts';
import { Lanes } from '../../src/games/crossword/generator/lanes.ts';
import { RACK_SIZE } from '../../src/games/crossword/layout.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { Random } from '../../src/tiles/random.ts';
import { LeastSquares } from './least-squares.ts';

const GAMES_BY_ROUND = [1000, 2000, 4000, 10_000, 40_000];
/** How many moves are followed, each with a different leave, and from how many of the best. */
const MOVES_TRIED = 4;
const MOVES_RANKED = 12;
const OUTPUT = new URL('../../src/games/crossword/bots/english-weights.ts', import.meta.url);

const lexicon = await loadLexicon();
const { tileSet } = lexicon;
const random = new Random('leaves');
const emptyBoard = new Lanes(lexicon).load(EMPTY_BOARD);

function trainRound(weights: Float64Array, games: number): Float64Array {
  const appraiser = new Appraiser(lexicon, new Leaves(tileSet, weights));
  const [game, trial] = [new Playout(appraiser), new Playout(appraiser)];
  const fit = new LeastSquares(weights.length);
  for (let played = 0; played < games; played++) {
    const bag = random.shuffled(fullBag(tileSet));
    const racks = [bag.splice(0, RACK_SIZE), bag.splice(0, RACK_SIZE)];
    game.begin({ lanes: emptyBoard, racks, bag, scores: [0, 0], scorelessTurns: 0 });
    // With more than two racks in the bag, no trial reaches the endgame.
    for (let seat; (seat = game.turn) !== null && game.bag.length > 2 * RACK_SIZE; ) {
      const rack = at(game.racks, seat);
      const outlook = game.outlook(seat);
      const appraisals = appraiser.rank(game.lanes, rack, outlook, MOVES_RANKED);
      const tiles = random.shuffled(outlook.unseen);
      const start = {
        lanes: game.lanes,
        racks: [rack, tiles.splice(0, RACK_SIZE)],
        bag: tiles,
        scores: [0, 0],
        scorelessTurns: 0,
      };
      fit.add(
        chooseTrials(appraisals).map((appraisal) => ({
          terms: appraiser.leaves.termsOf(appraisal.kept),
          value: outcomeOf(trial, start, appraisal) - appraisal.worth,
        })),
      );
      game.play(seat, at(appraisals, 0));
    }
  }
  return fit.solve().map((correction, place) => at(weights, place) + correction);
}

function chooseTrials(appraisals: readonly Appraisal[]): Appraisal[] {
  const byLeave = new Map(
    appraisals.toReversed().map((appraisal) => [appraisal.kept.join(), appraisal]),
  );
  return random.shuffled([...byLeave.values()]).slice(0, MOVES_TRIED);
}

function outcomeOf(trial: Playout, start: KnownPosition, appraisal: Appraisal): number {
  trial.begin(start);
  trial.play(0, appraisal);
  const reply = trial.best(1);
  trial.play(1, reply);
  return appraisal.score - reply.worth + trial.best(0).worth;
}

function writeTable(weights: Float64Array): string {
  // Only differences were fitted, so the empty leave, which has the first mix alone, is made 0.
  const levelled = weights.map((weight, place) =>
    place < MIX_ROW ** 2 ? weight - at(weights, 0) : weight,
  );
  const row = (from: number, to: number) =>
    Array.from(levelled.subarray(from, to), (weight) =>
      Math.round(weight * WEIGHTS_PER_POINT),
    ).join(' ');
  const tileRow = (tile: RackTile) =>
    `${tile === BLANK ? '?' : tileSet.face(tile)} ${row(tileWeightAt(tile), tileWeightAt(tile + 1))}`;
  return [
    '// Written by `npm run train:leaves`. In tenths of a point, laid out as leaves.ts describes.',
    '',
    'export const ENGLISH_WEIGHTS = `',
    ...range(MIX_ROW).map((vowels) => row(vowels * MIX_ROW, (vowels + 1) * MIX_ROW)),
    ...[BLANK, ...tileSet.letters.keys()].map(tileRow),
    '`;\n',
  ].join('\n');
}

let weights = ruleOfThumb(tileSet);
for (const games of GAMES_BY_ROUND) {
  weights = trainRound(weights, games);
  console.error(`Trained on ${games} games.`);
}
writeFileSync(OUTPUT, writeTable(weights));
