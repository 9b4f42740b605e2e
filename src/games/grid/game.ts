import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Game, Referee, Setup } from '../../play/game.ts';
import { badNotation, readBag } from '../../play/notation.ts';
import { gridBots } from './bots.ts';
import { gridCoach } from './coach.ts';
import { dealRounds, recomputeRounds } from './dealer/deal.ts';
import { readGrid, tilesAlong } from './grid.ts';
import { modeOf } from './modes.ts';
import { readMove, writeMove } from './notation.ts';
import { gridOptionsSchema } from './options.ts';
import { rankOf } from './ranks.ts';
import {
  applyMove,
  endRound,
  type GridState,
  pass,
  playsOf,
  type Round,
  seatToMove,
  startGrid,
} from './rules.ts';
import type { GridTypes } from './types.ts';
import { viewGrid } from './view.ts';
import { hasWordLeft } from './words-left.ts';

const points = v.pipe(v.number(), v.integer(), v.minValue(0));
const roundSchema = v.object({
  grid: v.string(),
  bag: v.string(),
  fair: v.nullable(v.boolean()),
  par: points,
  perfect: v.nullable(v.object({ score: points, proven: v.boolean() })),
});

const referee: Referee<GridState> = {
  rule(state, { lexicon, isOutOfTime }) {
    if (!hasWordLeft(lexicon, viewGrid(state))) return 'no-words-left';
    return isOutOfTime ? 'time-up' : null;
  },
  apply(state, ruling) {
    if (ruling === 'no-words-left') return ok(endRound(state, ruling));
    if (ruling === 'time-up') return ok(pass(state, ruling));
    return badNotation(ruling, '"no-words-left" or "time-up"');
  },
};

/** Spell words along touching tiles. */
export const gridGame: Game<GridTypes> = {
  id: 'grid',
  title: 'Grid',
  seats: { min: 1, max: 4 },
  judgesWords: true,
  // The generator plants a short list's words whatever the bag holds.
  getWordConstraints: ({ minLength, size }) => ({
    minLength,
    maxLength: size * size,
    maxMissingTiles: Infinity,
  }),
  bots: gridBots,
  coach: gridCoach,
  referee,
  optionsSchema: gridOptionsSchema,
  dealOptions: ['board', 'date'],
  dealSchema: v.object({ rounds: v.array(roundSchema) }),
  moveSchema: () =>
    v.variant('kind', [
      v.object({ kind: v.literal('play'), path: v.array(v.number()) }),
      v.object({ kind: v.literal('pass') }),
    ]),
  deal: dealRounds,
  recomputeDeal: recomputeRounds,
  start,
  series: ({ date }) => (date === undefined ? null : 'daily'),
  timeLimit: ({ clock }) => (clock > 0 ? clock * 1000 : null),
  turn: seatToMove,
  apply: applyMove,
  wordsFormed: ({ grid }, move) => (move.kind === 'play' ? [tilesAlong(grid, move.path)] : []),
  wordsMade: playsOf,
  scores: ({ scores }) => scores,
  view: viewGrid,
  writeMove,
  readMove,

  summarise(view) {
    const mode = modeOf(view.options, view.scores.length);
    const rank = rankOf(view);
    return rank ? { mode, par: view.par, rank: rank.name } : { mode };
  },
};

function start(
  { options, tileSet, seats }: Setup<GridTypes>,
  deal: GridTypes['deal'],
): Result<GridState> {
  if (deal.rounds.length !== seats)
    return refuse('bad-record', 'There must be a grid for each seat.');
  const rounds: Round[] = [];
  for (const { grid: gridText, bag: bagText, ...targets } of deal.rounds) {
    const grid = readGrid(tileSet, gridText);
    if (!grid.ok) return grid;
    if (grid.value.size !== options.size) return refuse('bad-record', 'A grid is the wrong size.');
    const bag = readBag(tileSet, bagText);
    if (!bag.ok) return bag;
    rounds.push({ grid: grid.value, bag: bag.value.tiles, targets });
  }
  return ok(startGrid(options, tileSet, rounds));
}
