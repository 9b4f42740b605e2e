import { availableParallelism } from 'node:os';
import { range } from '../../src/core/lists.ts';
import { draws } from '../inputs.ts';
import {
  duration,
  figure,
  medianRun,
  printTable,
  ratio,
  size,
  timeCommand,
  timeNode,
} from '../measure.ts';

const START_UP_RUNS = 9;
const BATCHES = [
  { command: 'grid --show count', tiles: 36, lines: 3000 },
  { command: 'grid --show words', tiles: 36, lines: 100 },
  { command: 'grid --show best', tiles: 36, lines: 50 },
  { command: 'rack --show words', tiles: 7, lines: 2000 },
  { command: 'rack --show best', tiles: 7, lines: 2000 },
  { command: 'strip --show best', tiles: 8, lines: 2000 },
];
const MATCHES = [
  { game: 'grid', games: 100 },
  { game: 'strip', games: 1000 },
  { game: 'duel', games: 3000 },
];

// They take turns, so that a busy moment slows both.
const rounds = range(START_UP_RUNS).map(() => ({
  bare: timeNode(['-e', ''], { runs: 1 }),
  check: timeCommand(['words', 'check', 'cat'], { runs: 1 }),
}));
const bare = medianRun(rounds.map((round) => round.bare));
const check = medianRun(rounds.map((round) => round.check));
printTable('Start-up', `The median of ${START_UP_RUNS} runs.`, [
  { Command: '`node -e ""`', Time: duration(bare.milliseconds), Memory: size(bare.peakBytes) },
  {
    Command: '`tilewright words check cat`',
    Time: `${duration(check.milliseconds)} (${ratio(check.milliseconds, bare.milliseconds)})`,
    Memory: size(check.peakBytes),
    Budget: '4×, 100 MB',
  },
]);

function timeBatch(command: string, tiles: number, lines: number) {
  const input = draws(lines, tiles).join('\n');
  const run = timeCommand(['solve', ...command.split(' '), '--json'], { input, runs: 1 });
  return {
    Command: `\`solve ${command}\``,
    Lines: figure(lines),
    Time: duration(run.milliseconds),
    'Time a line': duration(run.milliseconds / lines),
    'Peak memory': size(run.peakBytes),
  };
}

printTable(
  'Batches',
  'Lines of 6×6 grids, racks or hands, piped in and out with `--json`. Start-up is included.',
  BATCHES.flatMap(({ command, tiles, lines }) =>
    [lines, 10 * lines].map((count) => timeBatch(command, tiles, count)),
  ),
);

function timeMatch(game: string, games: number, cores: number): number {
  const command = `match ${game} --bots greedy,medium --seed bench --games ${games} --cores ${cores}`;
  return timeCommand(command.split(' '), { runs: 1 }).milliseconds;
}

printTable(
  'Matches',
  '`greedy` against `medium`. Start-up is included.',
  MATCHES.map(({ game, games }) => {
    const [one, all] = [timeMatch(game, games, 1), timeMatch(game, games, availableParallelism())];
    return {
      Command: `\`match ${game}\``,
      Games: figure(games),
      'One core': duration(one),
      'All cores': duration(all),
      'Speed-up': ratio(one, all),
    };
  }),
);
