// Chooses among the best few moves by trying each against many deals of the unseen tiles. Everyone
// replies as `expert` would until the mover has played again or, near the end, until the game is
// over, and the result is taken as a chance of winning. All the moves meet the same deals, and the
// worse half are dropped after each round, so that most of the work goes to telling the best apart.

import { at } from '../../../core/lists.ts';
import type { Random } from '../../../tiles/random.ts';
import type { RackTile } from '../board.ts';
import { RACK_SIZE } from '../layout.ts';
import type { Appraisal, Appraiser } from './appraiser.ts';
import { type KnownPosition, Playout } from './playout.ts';

/** What the mover knows, with the seats counted from its own. */
export interface Knowledge extends Omit<KnownPosition, 'racks' | 'bag'> {
  readonly rack: readonly RackTile[];
  readonly otherRackSizes: readonly number[];
  readonly unseen: readonly RackTile[];
  readonly bagSize: number;
}

/** How a choice is made. */
export interface Effort {
  /** In the generator's steps, so that a seed gives the same game on any machine. */
  readonly work: number;
  /** A move's worth without search counts for as much as this many deals, to outweigh mere luck. */
  readonly trust: number;
}

/** About half of a turn's score: what it is worth to be the one to move. */
const TEMPO = 18;
/** How far a lead can yet swing, in points, over the root of the number of tiles to be played. */
const SWING_PER_TILE = 13;
/** So that a game which is as good as won or lost is still played for points. */
const CHANCE_PER_POINT = 0.0003;
/** Besides its searches, of which a move that ends the game needs none. */
const WORK_FOR_A_TRY = 200;

interface Trial {
  readonly appraisal: Appraisal;
  /** The sum of its prospects over the deals so far. */
  total: number;
}

/** The best of some moves, of which there is at least one. */
export function simulate(
  appraiser: Appraiser,
  known: Knowledge,
  appraisals: readonly Appraisal[],
  random: Random,
  { work, trust }: Effort,
): Appraisal {
  const playout = new Playout(appraiser);
  const lead = leadOf(known.scores) - TEMPO;
  let trials: Trial[] = appraisals.map((appraisal) => ({
    appraisal,
    total: trust * prospect(lead + appraisal.worth, known.unseen.length + RACK_SIZE),
  }));
  let tries = 0;
  const workBefore = appraiser.generator.work;
  const spent = () => appraiser.generator.work - workBefore + WORK_FOR_A_TRY * tries;

  const rounds = Math.ceil(Math.log2(trials.length));
  for (let round = 1; round <= rounds; round++) {
    while (spent() < (work * round) / rounds) {
      const start = dealUnseen(known, random);
      for (const trial of trials) trial.total += tryMove(playout, start, trial.appraisal);
      tries += trials.length;
    }
    trials = trials.sort((a, b) => b.total - a.total).slice(0, Math.ceil(trials.length / 2));
  }
  return at(trials, 0).appraisal;
}

function dealUnseen(known: Knowledge, random: Random): KnownPosition {
  const { lanes, scores, scorelessTurns } = known;
  const tiles = random.shuffled(known.unseen);
  const racks = [known.rack, ...known.otherRackSizes.map((size) => tiles.splice(0, size))];
  return { lanes, racks, bag: tiles.slice(0, known.bagSize), scores, scorelessTurns };
}

function tryMove(playout: Playout, start: KnownPosition, appraisal: Appraisal): number {
  const seats = start.racks.length;
  playout.begin(start);
  playout.play(0, appraisal);
  if (start.bag.length <= seats * RACK_SIZE) playout.finish();

  const standings = [...playout.scores];
  for (let turns = 0; turns < seats && playout.turn !== null; turns++) {
    const reply = playout.best(playout.turn);
    standings[playout.turn] = at(standings, playout.turn) + reply.worth;
    if (playout.turn !== 0) playout.play(playout.turn, reply);
  }
  if (playout.turn === null) return prospect(leadOf(playout.scores), 1);
  return prospect(leadOf(standings) - TEMPO, playout.bag.length + seats * RACK_SIZE);
}

function leadOf([own = 0, ...others]: readonly number[]): number {
  return own - Math.max(...others);
}

/** About the chance of winning. The curve uses only arithmetic that every machine rounds alike. */
function prospect(lead: number, tilesLeft: number): number {
  const chance =
    (1 + lead / Math.sqrt(lead * lead + SWING_PER_TILE * SWING_PER_TILE * tilesLeft)) / 2;
  return chance + CHANCE_PER_POINT * lead;
}
