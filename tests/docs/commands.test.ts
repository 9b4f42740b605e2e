// Types each `tilewright` command in the docs into a shell. Installing and serving have their own
// tests, in tests/package and tests/cli.

import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, newUser } from '../support/command-line.ts';
import { codeBlocks } from '../support/docs.ts';

const COMMAND = /^tilewright (?!serve|-)[a-z].*$/gm;
const ALIAS = `tilewright() { "${process.execPath}" "${resolve('dist/cli/main.js')}" "$@"; }`;

/** Someone who has a finished game, and each file and list that the docs name. */
function reader() {
  const user = newUser();
  const words = 'casa cosa casas cosas mesa mesas rosa rosas sol sal mar mares'.replaceAll(
    ' ',
    '\n',
  );
  for (const list of ['french', 'spanish', 'tournament']) user.write(list, words);
  user.write('grids.txt', 'CARE/TONS/DIAL/PLOT\n');
  user.output('words import tournament');
  user.output('play crossword --players human,greedy --seed docs', '/pass\n'.repeat(40));
  user.output('export tilewright-2027-01-31.zip');
  const [{ file }] = jsonLines(user.output('stats --json'))[0].history;
  cpSync(file, join(user.cwd, 'game.json'));
  return user;
}

/** With a short match, and small lists in place of the system's. */
const scaledDown = (command) =>
  command.replace(/--games \d+/, '--games 2').replace('/usr/share/dict/', './');

test('every command in the docs succeeds', () => {
  const { cwd, env } = reader();
  const commands = new Set(codeBlocks('sh').flatMap(({ code }) => code.match(COMMAND) ?? []));
  expect(commands.size).toBeGreaterThan(20);
  for (const command of commands) {
    const script = `${ALIAS}\n${scaledDown(command)}`;
    const { status, stderr } = spawnSync('sh', ['-c', script], { cwd, env, input: '' });
    expect.soft(status, `${command}\n${stderr}`).toBe(0);
  }
});
