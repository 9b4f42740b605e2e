import { duration, figure, printTable, size } from '../bench/measure.ts';
import { counted, withCommas } from '../src/core/text.ts';
import { TURN_MS } from './load.ts';
import type { Outcome, Scenario } from './scenario.ts';

const TARGET = { games: 1000, p99: 50, bytes: 500e6 };
const FAULTS_SHOWN = 20;

export function titleOf({ storage, processes }: Scenario): string {
  return `${storage}, ${counted(processes, 'process', 'processes')}`;
}

export function printFaults(faults: readonly string[]): void {
  for (const fault of faults.slice(0, FAULTS_SHOWN)) console.error(fault);
  if (faults.length > FAULTS_SHOWN) console.error(`And ${faults.length - FAULTS_SHOWN} more.`);
}

/** A column for each scenario. */
export function printFigures(outcomes: readonly Outcome[]): void {
  const rows = new Map<string, Record<string, string>>();
  for (const outcome of outcomes) {
    for (const [name, value] of figuresOf(outcome)) {
      rows.set(name, { Figure: name, ...rows.get(name), [titleOf(outcome.scenario)]: value });
    }
  }
  printTable(
    'Rooms under load',
    `Each game has two connections and a move every ${duration(TURN_MS)}. The target for one ` +
      `process is ${counted(TARGET.games, 'game')}, acknowledged within ${duration(TARGET.p99)} ` +
      `at the 99th percentile, in under ${size(TARGET.bytes)}.`,
    [...rows.values()],
  );
}

function figuresOf(outcome: Outcome): [name: string, value: string][] {
  const { scenario, steady, recoveries, movesChecked, faults } = outcome;
  const { acknowledged, delivered, moves, finishedGames, missedTurns } = steady.window;
  return [
    ['Live games', withCommas(scenario.games)],
    ['Measured for', duration(steady.elapsed)],
    ['Moves a second', figure((moves * 1000) / steady.elapsed)],
    ['Turns missed', withCommas(missedTurns)],
    ['Games finished and replaced', withCommas(finishedGames)],
    ['Acknowledged, median', duration(acknowledged.percentile(50))],
    ['Acknowledged, 99th percentile', duration(acknowledged.percentile(99))],
    ['Acknowledged, slowest', duration(acknowledged.percentile(100))],
    ['Seen by the other visitor, 99th percentile', duration(delivered.percentile(99))],
    ['Peak memory of a server', size(steady.serverBytes)],
    ['Servers’ CPU, of one core', percent(steady.serverCpu)],
    ['Driver’s CPU, of one core', percent(steady.driverCpu)],
    ['Driver’s event-loop delay, 99th percentile', duration(steady.driverDelayP99)],
    ['Target', verdict(outcome)],
    ['Acknowledged moves looked for in the log', withCommas(movesChecked)],
    ['Losses, duplicates and other faults', withCommas(faults.length)],
    ...recoveries.flatMap(({ outage, unanswered, back, resumed }): [string, string][] => [
      [`Moves unanswered at ${outage}`, withCommas(unanswered)],
      [`Back up after ${outage}`, duration(back)],
      [`Every game has moved after ${outage}`, duration(resumed)],
    ]),
  ];
}

function verdict({ scenario, steady }: Outcome): string {
  if (scenario.processes > 1 || scenario.games < TARGET.games) return 'not tried';
  const isFast = steady.window.acknowledged.percentile(99) <= TARGET.p99;
  return isFast && steady.serverBytes < TARGET.bytes ? 'met' : 'missed';
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
