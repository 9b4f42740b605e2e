import { type Command, InvalidArgumentError } from 'commander';
import { withCommas } from '../../core/text.ts';
import { digits } from '../values.ts';

/** The help's closing section. Each example is what follows `tilewright`. */
export function examples(...commands: readonly string[]): string {
  const lines = commands.map((command) => `  tilewright ${command}`.trimEnd());
  return `\nExamples:\n${lines.join('\n')}`;
}

export function withLexiconFlags(command: Command): Command {
  return command
    .option('--words <file-or-name>', 'a word list, or the name of an imported one')
    .option('--tiles <set-or-file>', 'a tile set, such as spanish, or a file that holds one');
}

export function withJsonFlag(command: Command): Command {
  return command.option('--json', 'print one JSON object a line');
}

/** For help. The games themselves say which bots they have. */
export function botsOf(game: string): string {
  return `easy, medium, greedy${game === 'crossword' ? ', expert or champion' : ' or expert'}`;
}

export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    if (digits(text) >= 1 && digits(text) <= most) return digits(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${withCommas(most)}.`);
  };
}
