import type { Command } from 'commander';
import type { Verdict } from '../../lexicon/own-words.ts';
import type { JsonFlag } from '../output.ts';
import type { ExportFlags, LookupFlags } from '../words/look-up.ts';
import type { ImportFlags } from '../words/manage.ts';
import { examples, withJsonFlag, withLexiconFlags } from './shared.ts';

const lookups = () => import('../words/look-up.ts');
const lists = () => import('../words/manage.ts');

const VERDICTS: readonly (readonly [Verdict, string])[] = [
  ['allow', 'Accept these words, whichever list is in use'],
  ['ban', 'Refuse these words, whichever list is in use'],
  ['forget', 'Stop allowing or banning these words'],
];

export function addWords(program: Command): void {
  const words = program
    .command('words')
    .description('Look words up, and manage word lists')
    .addHelpText('after', examples('words check qi', 'words import club.txt', 'words ban zzz'));
  addLookups(words);
  addLists(words);
  for (const [verdict, description] of VERDICTS) {
    const command = words
      .command(`${verdict} <words...>`)
      .description(description)
      .addHelpText('after', examples(`words ${verdict} doggo doggos`))
      .action(async (typed: string[], { tiles }: { tiles?: string }) =>
        (await lists()).judge(typed, verdict, tiles),
      );
    if (verdict === 'allow') {
      command.option(
        '--tiles <set-or-file>',
        "the tiles that must spell them (default: english, or an imported list's)",
      );
    }
  }
}

function addLookups(words: Command): void {
  withJsonFlag(withLexiconFlags(words.command('check [words...]')))
    .description('Say whether each word, or each line of input, is playable. Exits 1 if one is not')
    .addHelpText('after', examples('words check qi xiv', 'words check --words club zen'))
    .action(async (typed: string[], flags: LookupFlags) => (await lookups()).check(typed, flags));

  withJsonFlag(withLexiconFlags(words.command('define [words...]')))
    .description('Say what each word, or each line of input, means. Exits 1 if one is not known')
    .addHelpText('after', examples('words define geese'))
    .action(async (typed: string[], flags: LookupFlags) => (await lookups()).explain(typed, flags));

  withLexiconFlags(words.command('export'))
    .description('Print every playable word, one a line')
    .option('--familiar', 'only the familiar words')
    .addHelpText('after', examples('words export > english.txt', 'words export --words club'))
    .action(async (flags: ExportFlags) => (await lookups()).print(flags));
}

function addLists(words: Command): void {
  withJsonFlag(words.command('import <file>'))
    .description('Keep a word list under a name, ready for --words. A file of - is standard input')
    .option('--name <name>', "what to call it (default: the file's name)")
    .option('--tiles <set-or-file>', 'the tiles that it is for (default: english)')
    .option('--keep-capitals', 'take words such as February, which are otherwise skipped as names')
    .option('--replace', 'replace a list that already has the name')
    .addHelpText('after', examples('words import club.txt', 'words import mots.txt --tiles french'))
    .action(async (file: string, flags: ImportFlags) => (await lists()).importList(file, flags));

  withJsonFlag(words.command('list'))
    .description('Show the word lists, and the words that you allow and ban')
    .addHelpText('after', examples('words list'))
    .action(async (flags: JsonFlag) => (await lists()).showLists(flags));

  words
    .command('remove <name>')
    .description('Remove an imported list. Games that were started with it carry on')
    .addHelpText('after', examples('words remove club'))
    .action(async (name: string) => (await lists()).removeList(name));
}
