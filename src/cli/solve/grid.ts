import { ok, unwrap } from '../../core/result.ts';
import { check } from '../../core/schema.ts';
import { counted } from '../../core/text.ts';
import { countWords } from '../../games/grid/finder.ts';
import { type Grid, readGrid, writeGrid, writePath } from '../../games/grid/grid.ts';
import type { GridOptions } from '../../games/grid/modes.ts';
import { gridOptionsSchema } from '../../games/grid/options.ts';
import { type GridPlay, totalScore } from '../../games/grid/rules.ts';
import { solvePerfect } from '../../games/grid/solver/perfect.ts';
import { untouched, wordsLeft } from '../../games/grid/words-left.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { columns, paint } from '../output.ts';
import { chooseLexicon } from '../words/choose.ts';
import { type SolveFlags, solveEach } from './batch.ts';

export interface GridFlags extends SolveFlags {
  readonly show: 'best' | 'words' | 'count';
  readonly minLength?: number;
  readonly scoring?: string;
  readonly familiar?: boolean;
  readonly timeLimit?: number;
}

interface Solver {
  readonly lexicon: Lexicon;
  readonly options: GridOptions;
  readonly flags: GridFlags;
}

const LARGEST_UNTIMED = 6;
const USUAL_SECONDS = 5;

export async function solveGrids(position: readonly string[], flags: GridFlags): Promise<void> {
  const lexicon = await chooseLexicon(flags);
  const { minLength, scoring } = flags;
  const options = unwrap(
    check(gridOptionsSchema(lexicon.tileSet), { minLength, scoring }, 'bad-options'),
  );
  const solver = { lexicon, options, flags };
  const show = { best: showBest, words: showWords, count: showCount }[flags.show];
  await solveEach(position, (text) => {
    const grid = readGrid(lexicon.tileSet, text);
    return grid.ok ? ok(show(solver, grid.value)) : grid;
  });
}

function showCount(solver: Solver, grid: Grid): string {
  const { lexicon, options, flags } = solver;
  const count = flags.familiar
    ? wordsOn(solver, grid).length
    : countWords(lexicon, grid, options.minLength);
  return flags.json ? JSON.stringify({ count }) : heading(solver, grid, counted(count, 'word'));
}

function showWords(solver: Solver, grid: Grid): string {
  const words = wordsOn(solver, grid).sort((a, b) => b.score - a.score);
  if (solver.flags.json) return JSON.stringify({ count: words.length, words });
  const summary = `${counted(words.length, 'word')}, worth ${totalScore(words)} in all`;
  return [heading(solver, grid, summary), ...listPlays(grid, words)].join('\n');
}

function showBest(solver: Solver, grid: Grid): string {
  const { lexicon, options, flags } = solver;
  const seconds = flags.timeLimit ?? (grid.size > LARGEST_UNTIMED ? USUAL_SECONDS : null);
  const deadline = performance.now() + 1000 * (seconds ?? 0);
  const shouldStop = seconds === null ? undefined : () => performance.now() > deadline;
  const best = solvePerfect(lexicon, grid, {
    ...options,
    familiarOnly: flags.familiar,
    shouldStop,
  });
  if (flags.json) return JSON.stringify({ best });
  const game = flags.familiar ? 'the best game in familiar words' : 'the perfect game';
  const summary = best.proven
    ? `${game} scores ${best.score}`
    : `the best game found scores ${best.score}. It is not proven, but none scores over ${best.bound}`;
  return [heading(solver, grid, summary), ...listPlays(grid, best.plays)].join('\n');
}

function wordsOn({ lexicon, options, flags }: Solver, grid: Grid) {
  return wordsLeft(lexicon, untouched({ options, grid }))
    .filter(({ familiar }) => familiar || !flags.familiar)
    .map(({ word, score, path, familiar }) => ({ word, score, path, familiar }));
}

function heading({ lexicon }: Solver, grid: Grid, summary: string): string {
  return `${writeGrid(lexicon.tileSet, grid)}: ${paint.bold(summary)}`;
}

function listPlays({ size }: Grid, plays: readonly GridPlay[]): string[] {
  return columns(plays.map(({ word, score, path }) => ['', word, score, writePath(size, path)]));
}
