import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

const COMMAND = resolve('dist/cli/main.js');

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built command, for a user who has never run it. Arguments are an array, or words. */
export function newUser() {
  const cwd = scratchFolder();
  const home = join(cwd, 'home');
  const env = { PATH: process.env.PATH, TILEWRIGHT_HOME: home, CI: 'true', TERM: 'xterm-256color' };
  const argv = (args) => [COMMAND, ...(Array.isArray(args) ? args : args.split(' '))];

  function run(args, input = '') {
    return spawnSync(process.execPath, argv(args), {
      cwd,
      env,
      input,
      encoding: 'utf8',
      maxBuffer: 1e8,
    });
  }

  return {
    cwd,
    env,
    home,
    run,
    write: (name, content) => writeFileSync(join(cwd, name), content),
    start: (args) => watch(spawn(process.execPath, argv(args), { cwd, env })),

    /** Standard output, from a run that must succeed. */
    output(args, input = '') {
      const { status, stdout, stderr } = run(args, input);
      expect(status, stderr).toBe(0);
      return stdout;
    },

    /** The one line of a run that must be refused as bad input. */
    complaint(args, input = '') {
      const { status, stdout, stderr } = run(args, input);
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
      expect(stderr).toMatch(/^error: .+\n$/);
      return stderr;
    },
  };
}

/** A running process, which is ended with the test. */
export function watch(child) {
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = new Promise((done) => child.on('close', done));
  onTestFinished(() => child.kill());
  return {
    child,
    exited,
    /** Waits for the pattern, and gives all that was printed since the last wait. */
    async sees(pattern) {
      await expect.poll(() => output, { timeout: 20_000, interval: 20 }).toMatch(pattern);
      const seen = output;
      output = '';
      return seen;
    },
  };
}

export function jsonLines(text) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
