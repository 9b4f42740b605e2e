// The perfect game as an integer programme for HiGHS, a general solver. The tests use it too.

import highsModule from 'highs';

/** A set of cells that some word covers. */
export interface Choice {
  readonly cells: readonly number[];
  readonly score: number;
}

// Its types describe its CommonJS build, where the loader is one level further down.
const loadHighs = highsModule as unknown as typeof highsModule.default;
const highs = await loadHighs();

/** In LP format: take the choices that score the most, using each cell at most once. */
export function writeProgramme(choices: readonly Choice[]): string {
  const plays = choices.map((choice, index) => ({ ...choice, name: `play${index}` }));
  const limits = [...new Set(plays.flatMap(({ cells }) => cells))]
    .map((cell) => plays.filter(({ cells }) => cells.includes(cell)).map(({ name }) => name))
    .map((names) => `${names.join(' + ')} <= 1`);
  const total = plays.map(({ score, name }) => `${score} ${name}`).join(' + ');
  const names = plays.map(({ name }) => name);
  return ['Maximize', total, 'Subject To', ...limits, 'Binary', ...names, 'End'].join('\n');
}

/** The proven optimum. By default HiGHS would stop just short of a proof. */
export function solveProgramme(programme: string): number {
  return Math.round(highs.solve(programme, { mip_rel_gap: 0 }).ObjectiveValue);
}
