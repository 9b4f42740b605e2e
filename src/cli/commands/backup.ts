import type { Command } from 'commander';
import type { JsonFlag } from '../output.ts';
import type { ExportFlags } from '../storage/backup.ts';
import { examples, withJsonFlag } from './shared.ts';

const backup = () => import('../storage/backup.ts');

export function addBackup(program: Command): void {
  program
    .command('export <file>')
    .description(
      'Save your games, word lists and own words in one zip file, which the page reads too',
    )
    .option('--replace', 'replace the file if it exists')
    .addHelpText('after', examples('export tilewright.zip'))
    .action(async (file: string, flags: ExportFlags) => (await backup()).exportTo(file, flags));

  withJsonFlag(program.command('import <file>'))
    .description(
      "Add a backup, or one game's record, to what you have. Exits 1 if a part is left out",
    )
    .addHelpText('after', examples('import tilewright.zip', 'import game.json'))
    .action(async (file: string, flags: JsonFlag) => (await backup()).importFrom(file, flags));
}
