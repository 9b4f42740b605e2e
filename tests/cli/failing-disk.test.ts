import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newUser } from '../support/command-line.ts';

const GRID = 'play grid --board CARE/VVVV/TOTV/VVVV';
const SAMPLE = resolve('tests/stored/backup-v1/tilewright.zip');
const FAILING_DISK = new URL('../support/failing-disk.js', import.meta.url);
const TERMINAL = new URL('../support/pretend-terminal.js', import.meta.url);
const LEFTOVER = /\.tmp-|\.lock$/;

function userWithFailingDisk(...preloads) {
  const user = newUser();
  user.env.NODE_OPTIONS = [FAILING_DISK, ...preloads]
    .map(({ href }) => `--import ${href}`)
    .join(' ');
  user.env.FULL_WHILE = join(user.cwd, 'full');
  user.write('new.txt', 'cat\ndog\n');
  return user;
}

const pathsOf = ({ cwd }) => readdirSync(cwd, { recursive: true }).map((path) => join(cwd, path));
const leftoversOf = (user) => pathsOf(user).filter((path) => LEFTOVER.test(path));

function filesOf(user) {
  const files = pathsOf(user).filter((path) => statSync(path).isFile() && !LEFTOVER.test(path));
  return new Map(files.map((path) => [path, readFileSync(path, 'base64')]));
}

function kill(user, atRename, args, input = '') {
  user.env.KILL_AT_RENAME = String(atRename);
  expect(user.run(args, input).signal).toBe('SIGKILL');
  user.env.KILL_AT_RENAME = undefined;
  expect(leftoversOf(user)).not.toEqual([]);
}

function ageLeftovers(user, seconds) {
  const then = Date.now() / 1000 - seconds;
  for (const path of leftoversOf(user)) utimesSync(path, then, then);
}

describe.each([
  [
    'words import',
    'words import new.txt --name club',
    'words import new.txt --name club --replace',
  ],
  ['words ban', 'words ban cat', 'words ban dog'],
  ['export', 'export all.zip', 'export all.zip --replace'],
])('%s', (_, first, again) => {
  test('changes nothing on a full disk or when killed, and leaves nothing behind', () => {
    const user = userWithFailingDisk();
    user.output(first);
    user.write('new.txt', 'emu\n');
    const before = filesOf(user);

    user.write('full', '');
    expect(user.run(again)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: \S+ cannot be written: no space left on device\.\n$/),
    });
    rmSync(user.env.FULL_WHILE);
    expect([filesOf(user), leftoversOf(user)]).toEqual([before, []]);

    kill(user, 1, again);
    expect(filesOf(user)).toEqual(before);
    ageLeftovers(user, 100);
    user.output(again);
    expect(leftoversOf(user)).toEqual([]);
  });
});

test('a game that is killed in mid-save resumes from the move before, past its stale lock', () => {
  const user = userWithFailingDisk();
  kill(user, 3, GRID, 'care\ntot\n');
  ageLeftovers(user, 5);
  expect(user.output('play grid --resume', 'tot\n')).toMatch(/Score: 24[^]*Final score: 33/);
});

test('an import that is killed half-way is finished by another', () => {
  const user = userWithFailingDisk();
  kill(user, 7, ['import', SAMPLE]);
  ageLeftovers(user, 100);
  user.output(['import', SAMPLE]);
  expect(user.output('export all.zip')).toContain('7 games and 1 word list');
  expect(leftoversOf(user)).toEqual([]);
});

test("another's half-written files are left alone", () => {
  const user = userWithFailingDisk();
  user.write('all.zip.tmp-0123456789abcdef', 'still being written');
  user.write('notes.txt.tmp-0123456789abcdef', 'not ours');
  utimesSync(join(user.cwd, 'notes.txt.tmp-0123456789abcdef'), 0, 0);
  user.output('export all.zip');
  expect(leftoversOf(user)).toHaveLength(2);
});

test('a game on a full disk keeps its last save, says so at each turn, and waits for room', async () => {
  const user = userWithFailingDisk(TERMINAL);
  const game = user.start(GRID);
  await game.sees(/Score: 0/);
  user.write('full', '');
  const before = filesOf(user);
  game.child.stdin.write('care\r');
  await game.sees(/Score: 24[^]*This game is not being saved/);
  game.child.stdin.write('/quit\r');
  await game.sees(/Press Enter to try again/);
  expect(filesOf(user)).toEqual(before);

  rmSync(user.env.FULL_WHILE);
  game.child.stdin.write('\r');
  expect(await game.exited).toBe(0);
  expect(user.output('play grid --resume')).toContain('Score: 24');
});

test('output that a file has no room for is not cut short in silence', () => {
  const { cwd, env } = newUser();
  const script = 'ulimit -f 1; "$0" "$1" solve rack retains > words.txt';
  const args = ['-c', script, process.execPath, resolve('dist/cli/main.js')];
  expect(spawnSync('sh', args, { cwd, env, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: 'error: The output cannot be written: file too large.\n',
  });
});
