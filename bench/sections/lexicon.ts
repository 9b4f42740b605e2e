import { range } from '../../src/core/lists.ts';
import { builtIn, LIST_WORDS, scratchPath, wordListFile } from '../inputs.ts';
import { figure, printTable, timeAndMemory, timeCommand, timeNode } from '../measure.ts';

const OWN_WORDS = 100;

/** A whole program that uses the library, as `tw`, and finds the given path in `file`. */
function program(code: string, file = ''): string[] {
  const start = `import * as tw from 'tilewright'; import { readFileSync } from 'node:fs';
    const file = ${JSON.stringify(file)};`;
  return ['--input-type=module', '--eval', `${start} ${code}`];
}

function compare(
  work: string,
  library: string[],
  command: string[],
  { runs = 3, home = 'home' } = {},
) {
  return {
    Work: work,
    Library: timeAndMemory(timeNode(library, { runs })),
    'Command line': timeAndMemory(timeCommand(command, { runs, home })),
  };
}

function importAndOpen(count: number, runs: number, budget: string) {
  const file = wordListFile(count);
  const name = `list-${count}`;
  const imported = compare(
    `Read and pack ${figure(count)} words`,
    program('tw.unwrap(await tw.readWordList(readFileSync(file))).lexicon.pack()', file),
    ['words', 'import', file, '--name', name, '--replace'],
    { runs },
  );
  const opened = compare(
    'Open them, once imported',
    program(
      "tw.unwrap(tw.Lexicon.unpack(readFileSync(file))).has('cat')",
      scratchPath('home', 'lists', `${name}.lexicon`),
    ),
    ['words', 'check', 'cat', '--words', name],
  );
  return [{ ...imported, Budget: budget }, opened];
}

function withOwnWords(count: number) {
  const home = `home-${count}-own-words`;
  const words = builtIn.words().filter((word) => word !== 'CAT');
  const step = Math.floor(words.length / (count / 2));
  const banned = range(count / 2).flatMap((index) => words[index * step] ?? []);
  const allowed = banned.map((word) => `${word}Q`);
  timeCommand(['words', 'ban', ...banned], { home, runs: 1 });
  timeCommand(['words', 'allow', ...allowed], { home, runs: 1 });
  return compare(
    `Load it with ${figure(count)} words allowed or banned`,
    program(
      "(await tw.loadLexicon()).amended(JSON.parse(readFileSync(file)).words).has('cat')",
      scratchPath(home, 'own-words.json'),
    ),
    ['words', 'check', 'cat'],
    { home },
  );
}

printTable('Word lists', 'Time and peak memory of a whole process, start-up included.', [
  compare(
    `Load the built-in list of ${figure(builtIn.size)} words`,
    program("(await tw.loadLexicon()).has('cat')"),
    ['words', 'check', 'cat'],
  ),
  withOwnWords(OWN_WORDS),
  withOwnWords(10 * OWN_WORDS),
  compare('Define a word', program("await tw.define('cats')"), ['words', 'define', 'cats']),
  ...importAndOpen(LIST_WORDS, 3, '1 s'),
  ...importAndOpen(10 * LIST_WORDS, 1, '12× the time, 1.5 GB'),
]);
