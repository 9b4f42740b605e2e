// `npm run stress` plays real games against the built server on loopback, kills it, and checks that
// no acknowledged move was lost. However this process ends, all that it started ends with it.

import { Argument, InvalidArgumentError, program } from 'commander';
import { counted } from '../src/core/text.ts';
import { printFaults, printFigures, titleOf } from './report.ts';
import { type Outcome, runScenario, type Scenario, timeLimit } from './scenario.ts';

/** Long enough for a crossword to go from an empty board to a full one. */
const FULL = { games: 1000, seconds: 150 };
const QUICK = { games: 100, seconds: 15 };
const MOST = { games: 5000, seconds: 3600 };

const SCENARIOS = {
  sqlite: { storage: 'SQLite', processes: 1, outages: ['SIGKILL'], ...FULL },
  postgres: { storage: 'PostgreSQL', processes: 1, outages: ['SIGKILL'], ...FULL },
  // Each move is sent twice, and one machine runs both servers, the database and the players.
  cluster: {
    storage: 'PostgreSQL',
    processes: 2,
    outages: ['SIGKILL', 'a database crash'],
    games: 400,
    seconds: 60,
  },
} satisfies Record<string, Scenario>;

type Name = keyof typeof SCENARIOS;
const NAMES = Object.keys(SCENARIOS) as Name[];

program
  .name('npm run stress --')
  .addArgument(new Argument('[scenario...]', 'those to run (default: all)').choices(NAMES))
  .option('--quick', 'a small run, of sqlite unless others are named')
  .option('--games <count>', 'live games', upTo(MOST.games))
  .option('--seconds <count>', 'how long to measure for', upTo(MOST.seconds))
  .parse();

const { quick, ...sizes } = program.opts<{ quick?: true; games?: number; seconds?: number }>();
const byDefault: Name[] = quick ? ['sqlite'] : NAMES;
const names = program.args.length > 0 ? new Set(program.args as Name[]) : byDefault;

const outcomes: Outcome[] = [];
process.on('uncaughtException', (error) => {
  console.error(error);
  finish(false);
});
for (const name of names) {
  const scenario = { ...SCENARIOS[name], ...(quick && QUICK), ...sizes };
  console.error(`${titleOf(scenario)}: playing ${counted(scenario.games, 'game')}…`);
  const deadline = setTimeout(() => {
    throw new Error(`The ${name} scenario did not end in time.`);
  }, timeLimit(scenario));
  const outcome = await runScenario(scenario);
  clearTimeout(deadline);
  printFaults(outcome.faults);
  outcomes.push(outcome);
}
finish(outcomes.every(({ faults }) => faults.length === 0));

function finish(hasPassed: boolean): never {
  if (outcomes.length > 0) printFigures(outcomes);
  process.exit(hasPassed ? 0 : 1);
}

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}
