// Timing a function or a whole process, and printing the figures.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Bench } from 'tinybench';
import { at, range } from '../src/core/lists.ts';
import { scratchPath } from './inputs.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const STOPWATCH = fileURLToPath(new URL('process/stopwatch.js', import.meta.url));
export const TILEWRIGHT = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const WARM_UP_SHARE = 0.2;

/** In milliseconds. */
export interface Timing<Answer> {
  readonly mean: number;
  readonly p50: number;
  readonly p99: number;
  /** One for each input that was timed. */
  readonly answers: readonly Answer[];
}

/**
 * Warms up on the first fifth of the inputs, and then times each of the rest once, so that no cache
 * has seen it. The answers are kept, so they should be small.
 */
export function timeEach<Input, Answer>(
  inputs: readonly Input[],
  work: (input: Input) => Answer,
): Timing<Answer> {
  const warmUps = Math.ceil(WARM_UP_SHARE * inputs.length);
  const answers: Answer[] = [];
  const next = () => void answers.push(work(at(inputs, answers.length)));
  const bench = new Bench({
    warmupIterations: warmUps,
    warmupTime: 0,
    iterations: inputs.length - warmUps,
    time: 0,
    throws: true,
  });
  const { result } = at(bench.add('work', next, { async: false }).runSync(), 0);
  assert(result.state === 'completed');
  const { mean, p50, p99 } = result.latency;
  return { mean, p50, p99, answers: answers.slice(warmUps) };
}

export interface Run {
  readonly milliseconds: number;
  readonly peakBytes: number;
}

interface RunOptions {
  readonly input?: string;
  /** The data folder, by its name in the scratch folder. */
  readonly home?: string;
  readonly runs?: number;
}

/** Runs Node with these arguments from start to exit, and gives the run of median time. */
export function timeNode(args: readonly string[], options: RunOptions = {}): Run {
  const { input = '', home = 'home', runs = 3 } = options;
  // Extra certificates slow the start of any Node process, which would flatter a ratio of two.
  const env = {
    ...process.env,
    NODE_EXTRA_CA_CERTS: undefined,
    TILEWRIGHT_HOME: scratchPath(home),
  };
  const run = () =>
    execFileSync(process.execPath, [STOPWATCH, ...args], { cwd: ROOT, env, input }).toString();
  return medianRun(range(runs).map(() => JSON.parse(run()) as Run));
}

export function timeCommand(args: readonly string[], options?: RunOptions): Run {
  return timeNode([TILEWRIGHT, ...args], options);
}

export function medianRun<T extends { readonly milliseconds: number }>(runs: readonly T[]): T {
  const byTime = runs.toSorted((a, b) => a.milliseconds - b.milliseconds);
  return at(byTime, Math.floor(runs.length / 2));
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function duration(milliseconds: number): string {
  if (milliseconds < 1) return `${figure(milliseconds * 1000)} µs`;
  return milliseconds < 1000 ? `${figure(milliseconds)} ms` : `${figure(milliseconds / 1000)} s`;
}

export function size(bytes: number): string {
  return bytes < 1e6 ? `${figure(bytes / 1e3)} KB` : `${figure(bytes / 1e6)} MB`;
}

export function ratio(value: number, base: number): string {
  return `${figure(value / base)}×`;
}

export function timeAndMemory({ milliseconds, peakBytes }: Run): string {
  return `${duration(milliseconds)}, ${size(peakBytes)}`;
}

/** A heading, how the figures were taken, and their table. A row's keys name the columns. */
export function printTable(
  title: string,
  method: string,
  rows: readonly Readonly<Record<string, string | number>>[],
): void {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cells = rows.map((row) => columns.map((column) => row[column] ?? ''));
  const lines = [columns, columns.map(() => '---'), ...cells].map(
    (row) => `| ${row.join(' | ')} |`,
  );
  console.log(['', `## ${title}`, '', method, '', ...lines].join('\n'));
}
