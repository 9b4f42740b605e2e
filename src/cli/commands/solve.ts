import { type Command, InvalidArgumentError, Option } from 'commander';
import type { CrosswordFlags } from '../solve/crossword.ts';
import type { GridFlags } from '../solve/grid.ts';
import type { RackFlags } from '../solve/rack.ts';
import type { StripFlags } from '../solve/strip.ts';
import { withGridScoring, withStripOptions } from './games.ts';
import { countUpTo, examples, withJsonFlag, withLexiconFlags } from './shared.ts';

const MAX_TOP = 1000;

export function addSolve(program: Command): void {
  const solve = program
    .command('solve')
    .description('Solve a position, or one for each line of standard input')
    .addHelpText('after', examples('solve grid CARE/TONS/DIME/PLUG', 'solve rack "retain?"'));
  const solver = (name: string, description: string, ...shows: [string, ...string[]]) =>
    withJsonFlag(withLexiconFlags(solve.command(`${name} [position...]`)))
      .description(description)
      .addOption(new Option('--show <what>', 'what to print').choices(shows).default(shows[0]));

  withGridScoring(
    solver(
      'grid',
      "A grid's perfect game, or its words. A dot is a used tile",
      'best',
      'words',
      'count',
    ),
  )
    .option('--familiar', 'keep to familiar words')
    .option(
      '--time-limit <seconds>',
      'for each grid (default: none up to 6×6, and then 5)',
      seconds,
    )
    .addHelpText(
      'after',
      examples('solve grid CARE/TONS/DI../PL..', 'solve grid --show count --json < grids.txt'),
    )
    .action(async (position: string[], flags: GridFlags) =>
      (await import('../solve/grid.ts')).solveGrids(position, flags),
    );

  solver('rack', "A rack's words, and the best of them. A ? is a blank", 'words', 'best')
    .addHelpText(
      'after',
      examples('solve rack "retain?"', 'solve rack --show best --json < racks.txt'),
    )
    .action(async (position: string[], flags: RackFlags) =>
      (await import('../solve/rack.ts')).solveRacks(position, flags),
    );

  withStripOptions(
    solver(
      'strip',
      'The best word and square for a hand, or the best arrangement of a Classic one. Multipliers after the hand override --multipliers',
      'best',
      'words',
    ),
  )
    .addHelpText('after', examples('solve strip wingsyve', 'solve strip y:1,n:3,g:1 312'))
    .action(async (position: string[], flags: StripFlags) =>
      (await import('../solve/strip.ts')).solveStrips(position, flags),
    );

  solver('crossword', "A CGP position's best moves, or all its plays", 'best', 'plays', 'count')
    .option(
      '--top <count>',
      'how many to list (default: the best 10, or all the plays)',
      countUpTo(MAX_TOP),
    )
    .addHelpText(
      'after',
      examples(
        'solve crossword "15/15/15/15/15/15/15/3CURVE7/15/15/15/15/15/15/15 RETAIN?/ 0/26 0"',
        'solve crossword --show count --json < positions.cgp',
      ),
    )
    .action(async (position: string[], flags: CrosswordFlags) =>
      (await import('../solve/crossword.ts')).solveCrosswords(position, flags),
    );
}

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds, such as 0.5.');
}
