// Each game's options as flags, for `play`, `match` and `solve` to share.

import { type Command, Option } from 'commander';
import { digits, readMultipliers } from '../values.ts';

export function withGridScoring(command: Command): Command {
  return command
    .option('--min-length <tiles>', 'the shortest word, 1 to 5 (default: 1)', digits)
    .option('--scoring <rule>', 'length, letters or steps (default: length)');
}

export function withGridOptions(command: Command): Command {
  return withGridScoring(command)
    .option('--size <tiles>', 'tiles along a side, 3 to 8 (default: 6)', digits)
    .option('--after-word <rule>', 'consume, refill or keep its tiles (default: consume)')
    .option('--board <letters>', 'the grid to play, row by row');
}

export function withStripOptions(command: Command): Command {
  const description = 'one for each square (default: 3,1,2,1,1,2,1,3)';
  return command.option('--multipliers <digits>', description, readMultipliers);
}

export function withDuelOptions(command: Command): Command {
  return command
    .option('--turns <count>', 'turns for each player (default: 5)', digits)
    .option('--refill', 'fill a hand back to seven after a play')
    .option('--draw-order <letters>', 'the whole bag, in the order that it is drawn');
}

export function withCrosswordOptions(command: Command): Command {
  return command
    .option(
      '--challenge <rule>',
      'void refuses non-words. Otherwise a wrong challenge costs nothing (single), points (five-point) or the turn (double) (default: void)',
    )
    .option(
      '--draw-order <tiles>',
      'the whole bag, in the order that it is drawn, with ? for a blank',
    );
}

export function modeOption(...modes: readonly [string, ...string[]]): Option {
  return new Option('--mode <name>', `which rules to play by, ${modes[0]} unless given`).choices(
    modes,
  );
}
