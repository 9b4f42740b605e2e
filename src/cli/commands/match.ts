import type { Command } from 'commander';
import type { GameCommand } from '../game-flags.ts';
import type { MatchFlags } from '../match/match.ts';
import { names } from '../values.ts';
import {
  modeOption,
  withCrosswordOptions,
  withDuelOptions,
  withGridOptions,
  withStripOptions,
} from './games.ts';
import { botsOf, countUpTo, examples, withJsonFlag, withLexiconFlags } from './shared.ts';

const MAX_GAMES = 100_000_000;
const MAX_CORES = 256;

const GAMES: Record<GameCommand, (command: Command) => Command> = {
  grid: (command) =>
    withGridOptions(
      command.description('In Grid Versus').addOption(modeOption('versus', 'cascade', 'hunt')),
    ),
  strip: (command) =>
    withStripOptions(command.description('In Strip Words').addOption(modeOption('words'))),
  duel: (command) => withDuelOptions(command.description('In Duel')),
  crossword: (command) => withCrosswordOptions(command.description('In Crossword')),
};

export function addMatch(program: Command): void {
  const example = (game: string) => examples(`match ${game} --bots expert,greedy --games 1000`);
  const match = program
    .command('match')
    .description('Play two bots against each other, each deal from both seats')
    .addHelpText('after', example('duel'));
  for (const [game, describe] of Object.entries(GAMES)) {
    withJsonFlag(withLexiconFlags(describe(match.command(game))))
      .option('--bots <a,b>', `two of ${botsOf(game)}`, names, ['expert', 'greedy'])
      .option('--games <count>', 'how many to play', countUpTo(MAX_GAMES), 200)
      .option('--seed <text>', 'the same seed gives the same result, on any number of cores')
      .option('--cores <count>', 'how many to use (default: all)', countUpTo(MAX_CORES))
      .addHelpText('after', example(game))
      .action(async (flags: MatchFlags) =>
        (await import('../match/match.ts')).match(game as GameCommand, flags),
      );
  }
}
