// Each command loads its work only when it runs, so that none pays for another's start-up.

import { createRequire } from 'node:module';
import { Command } from 'commander';
import { printable } from '../core/text.ts';
import { addBackup } from './commands/backup.ts';
import { addGcg, addReview, addStats } from './commands/history.ts';
import { addMatch } from './commands/match.ts';
import { addPlay } from './commands/play.ts';
import { addServe } from './commands/serve.ts';
import { examples } from './commands/shared.ts';
import { addSolve } from './commands/solve.ts';
import { addWords } from './commands/words.ts';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
const OWN_FLAGS = ['-h', '--help', '-V', '--version'];

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command('tilewright')
    .description('Word-tile games. With no command, it serves the app and opens it.')
    .version(version)
    .addHelpText('after', examples('', 'play grid', 'play duel --players human,expert'))
    .exitOverride()
    .configureOutput({
      outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`),
    });
  for (const add of [
    addServe,
    addPlay,
    addSolve,
    addMatch,
    addReview,
    addGcg,
    addStats,
    addWords,
    addBackup,
  ])
    add(program);

  // As commander's default command, `serve` would also be handed every mistyped command.
  const [first = '-'] = args;
  const meansServe = first.startsWith('-') && !OWN_FLAGS.includes(first);
  await program.parseAsync(meansServe ? ['serve', ...args] : args, { from: 'user' });
}
