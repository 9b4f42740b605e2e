import { type Command, Option } from 'commander';
import { MODE_NAMES } from '../../games/grid/modes.ts';
import type { GameCommand } from '../game-flags.ts';
import type { PlayFlags } from '../play/opening.ts';
import { digits, names } from '../values.ts';
import {
  modeOption,
  withCrosswordOptions,
  withDuelOptions,
  withGridOptions,
  withStripOptions,
} from './games.ts';
import { botsOf, examples, withLexiconFlags } from './shared.ts';

const GAMES: Record<GameCommand, (command: Command) => Command> = { grid, strip, duel, crossword };

export function addPlay(program: Command): void {
  const play = program
    .command('play')
    .description('Play a game in the terminal')
    .addHelpText('after', examples('play grid', 'play strip --mode words', 'play duel --resume'));
  for (const [game, describe] of Object.entries(GAMES)) {
    withLexiconFlags(describe(play.command(game)))
      .option('--seed <text>', 'the same seed and options give the same game')
      .option('--resume', 'carry on the last unfinished game that fits the other options')
      .action(async (flags: PlayFlags) =>
        (await import('../play/launch.ts')).launch(game as GameCommand, flags),
      );
  }
}

function grid(command: Command): Command {
  return withGridOptions(command.addOption(modeOption(...MODE_NAMES)))
    .description('Spell words along touching tiles')
    .option('--clock <time>', "each player's time, as 90 or 1:30, or 0 for no limit", seconds)
    .option('--date <day>', 'the Daily of another day, such as 2027-01-31')
    .addOption(playersOption(command, 'human, and in versus human,medium'))
    .addHelpText('after', examples('play grid --mode daily', 'play grid --players human,expert'));
}

function strip(command: Command): Command {
  return withStripOptions(command.addOption(modeOption('classic', 'words')))
    .description('Lay letters on one row of multipliers')
    .option('--hand <letters>', 'in classic, the hand to play, such as y:1,n:3,g:1')
    .addOption(playersOption(command, 'human'))
    .addHelpText('after', examples('play strip', 'play strip --mode words --players human,easy'));
}

function duel(command: Command): Command {
  return withDuelOptions(command)
    .description('Play words from a hand of tiles, or draw for better ones')
    .addOption(playersOption(command, 'human,medium'))
    .addHelpText('after', examples('play duel', 'play duel --players human,human --refill'));
}

function crossword(command: Command): Command {
  return withCrosswordOptions(command)
    .description('Lay crossing words on a board of premium squares, with two to four players')
    .option(
      '--minutes <count>',
      "each player's clock. A minute begun over it costs 10 points",
      digits,
    )
    .addOption(playersOption(command, 'human,medium'))
    .addHelpText(
      'after',
      examples(
        'play crossword',
        'play crossword --players human,champion --challenge double --minutes 25',
      ),
    );
}

function playersOption(command: Command, usual: string): Option {
  const description = `who sits in each seat: human, ${botsOf(command.name())} (default: ${usual})`;
  return new Option('--players <list>', description).argParser(names);
}

function seconds(text: string): number {
  const [, minutes, rest] = /^(\d+):([0-5]\d)$/.exec(text) ?? [];
  return rest === undefined ? digits(text) : 60 * Number(minutes) + Number(rest);
}
