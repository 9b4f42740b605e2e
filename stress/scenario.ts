// One scenario from start to end: a steady window that is measured, the outages, and the audit.

import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, sum } from '../src/core/lists.ts';
import { counted } from '../src/core/text.ts';
import { audit } from './audit.ts';
import { Load, TURN_MS } from './load.ts';
import { openSite, type Site, type Storage } from './site.ts';
import { Tally, type Window } from './tally.ts';

/** The shortest games last this many turns. */
const MOST_JOINING_TURNS = 10;
const JOINING_SHARE = 1 / 3;
const PATIENCE_MS = 60_000;
const LOOP_SAMPLE_MS = 1;

const OUTAGES = {
  SIGKILL: ({ servers }: Site) => at(servers, 0).killAndRestart(),
  'a database crash': ({ postgres }: Site) => postgres?.restart('immediate'),
};

export interface Scenario {
  readonly storage: Storage;
  readonly processes: number;
  readonly outages: readonly (keyof typeof OUTAGES)[];
  readonly games: number;
  /** The length of the steady window. */
  readonly seconds: number;
}

/** Times are in milliseconds, and CPU in cores kept busy. */
interface Steady {
  readonly window: Window;
  readonly elapsed: number;
  /** Of the largest process. */
  readonly serverBytes: number;
  /** Of all the server processes together, without PostgreSQL. */
  readonly serverCpu: number;
  readonly driverCpu: number;
  readonly driverDelayP99: number;
}

interface Recovery {
  readonly outage: string;
  /** Moves that were on their way when it struck. */
  readonly unanswered: number;
  /** The milliseconds from then until it was back, and until every game had moved again. */
  readonly back: number;
  readonly resumed: number;
}

export interface Outcome {
  readonly scenario: Scenario;
  readonly steady: Steady;
  readonly recoveries: readonly Recovery[];
  readonly movesChecked: number;
  readonly faults: readonly string[];
}

/** The milliseconds after which a scenario is taken to have hung. */
export function timeLimit({ seconds, outages }: Scenario): number {
  return seconds * 1000 * (1 + JOINING_SHARE) + (3 + 2 * outages.length) * PATIENCE_MS;
}

export async function runScenario(scenario: Scenario): Promise<Outcome> {
  const { storage, processes, games, seconds } = scenario;
  const site = await openSite(storage, processes);
  const tally = new Tally();
  const turns = Math.ceil((JOINING_SHARE * seconds * 1000) / TURN_MS);
  const servers = site.servers.map(({ address }) => address);
  const load = new Load(games, Math.min(turns, MOST_JOINING_TURNS), { servers, tally });
  expectNone(tally, await load.untilMoved(1, turns * TURN_MS + PATIENCE_MS), 'never began');

  const steady = await measure(site, tally, seconds);
  const recoveries = [];
  for (const outage of scenario.outages) recoveries.push(await survive(outage, site, load, tally));
  expectNone(tally, await load.stop(PATIENCE_MS), 'never had a last answer');

  const answered = [...tally.answered];
  const faults = [...tally.faults];
  const log = await site.close();
  const acknowledged = new Set(answered.filter(({ seq }) => seq !== null).map(({ id }) => id));
  return {
    scenario,
    steady,
    recoveries,
    movesChecked: acknowledged.size,
    faults: [...audit(answered, log), ...faults],
  };
}

async function measure({ servers }: Site, tally: Tally, seconds: number): Promise<Steady> {
  const usages = () => Promise.all(servers.map((server) => server.usage()));
  const before = await usages();
  const [start, driverBefore] = [performance.now(), process.cpuUsage()];
  const loop = monitorEventLoopDelay({ resolution: LOOP_SAMPLE_MS });
  loop.enable();
  tally.nextWindow();

  await sleep(seconds * 1000);

  const window = tally.nextWindow();
  loop.disable();
  const [elapsed, driver] = [performance.now() - start, process.cpuUsage(driverBefore)];
  const after = await usages();
  const cores = ({ user, system }: NodeJS.CpuUsage) => (user + system) / 1000 / elapsed;
  return {
    window,
    elapsed,
    serverBytes: Math.max(...after.map(({ peakBytes }) => peakBytes)),
    serverCpu: sum(after.map(({ cpu }, index) => cores(cpu) - cores(at(before, index).cpu))),
    driverCpu: cores(driver),
    driverDelayP99: loop.percentile(99) / 1e6 - LOOP_SAMPLE_MS,
  };
}

async function survive(
  outage: keyof typeof OUTAGES,
  site: Site,
  load: Load,
  tally: Tally,
): Promise<Recovery> {
  await load.rush();
  const [start, { unanswered }] = [performance.now(), tally];
  await OUTAGES[outage](site);
  const back = performance.now() - start;

  // A second move shows that the other seat, a person's or a bot's, is playing too.
  const [first, second] = [load.untilMoved(1, PATIENCE_MS), load.untilMoved(2, PATIENCE_MS)];
  await first;
  const resumed = performance.now() - start;
  expectNone(tally, await second, `did not carry on after ${outage}`);
  return { outage, unanswered, back, resumed };
}

function expectNone(tally: Tally, games: number, what: string): void {
  if (games > 0) tally.faults.push(`${counted(games, 'game')} ${what}.`);
}
