import { type Command, Option } from 'commander';
import type { GameFileFlags } from '../history/game-file.ts';
import type { ReviewFlags } from '../history/review.ts';
import type { StatsFlags } from '../history/stats.ts';
import { countUpTo, examples, withJsonFlag } from './shared.ts';

const MAX_LISTED = 1_000_000;

export function addReview(program: Command): void {
  withJsonFlag(program.command('review [file]'))
    .description(
      'Go over a record or a GCG file, or else your last finished game, with the best move at each turn',
    )
    .option('--words <file-or-name>', "a word list to use in place of the game's own")
    .addOption(tilesOption())
    .option(
      '--turn <number>',
      'one turn of a crossword, with its position as CGP',
      countUpTo(MAX_LISTED),
    )
    .option('--show-offensive', 'spell out an offensive word that the best game needs')
    .addHelpText(
      'after',
      examples('review', 'review game.json --json', 'review final.gcg --turn 12'),
    )
    .action(async (file: string | undefined, flags: ReviewFlags) =>
      (await import('../history/review.ts')).showReview(file, flags),
    );
}

export function addGcg(program: Command): void {
  program
    .command('gcg [file]')
    .description("Print a crossword's record, or else your last finished crossword, as GCG")
    .addOption(tilesOption())
    .addHelpText('after', examples('gcg > game.gcg', 'gcg game.json'))
    .action(async (file: string | undefined, flags: GameFileFlags) =>
      (await import('../history/gcg.ts')).printGcg(file, flags),
    );
}

function tilesOption(): Option {
  return new Option('--tiles <set-or-file>', 'the tile set of a GCG file that does not name it');
}

export function addStats(program: Command): void {
  withJsonFlag(program.command('stats'))
    .description('Show your personal bests and finished games')
    .option('--last <count>', 'how many games to list', countUpTo(MAX_LISTED), 10)
    .addHelpText('after', examples('stats', 'stats --last 100 --json'))
    .action(async (flags: StatsFlags) => (await import('../history/stats.ts')).showStats(flags));
}
