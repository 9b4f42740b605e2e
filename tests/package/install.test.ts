// Installs the package as a user would, outside the checkout, and uses each of its three faces.

import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { scratchFolder, watch } from '../support/command-line.ts';

const INSTALL_TIMEOUT = 480_000;
const PROGRAM = `
  import { duelGame, loadLexicon, Session, unwrap } from 'tilewright';

  const lexicon = await loadLexicon();
  const session = unwrap(Session.start(duelGame, { lexicon, options: { turns: 3 } }));
  // @ts-expect-error: were the types missing, this would pass.
  const wrong: string = session.view(0).bagSize;
  console.log(lexicon.has('tile'), wrong);
`;

/** Runs a command with none of the settings that `npm test` passes down. */
function run(cwd, command, ...args) {
  const inherited = Object.entries(process.env).filter(
    ([key]) => !/^npm_(package|lifecycle|config_local)/.test(key),
  );
  const env = { ...Object.fromEntries(inherited), TILEWRIGHT_HOME: join(cwd, 'home') };
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

async function expectWorkingCommand(folder, command) {
  expect(run(folder, command, 'play', 'duel', '--players', 'greedy,greedy')).toContain(
    'Final score',
  );
  expect(run(folder, command, 'words', 'define', 'geese')).toContain('GOOSE');
  const printed = await watch(spawn(command, ['serve', '--port', '0', '--no-open'])).sees(
    /http:\S+\n/,
  );
  expect(await (await fetch(printed.match(/http:\S+/)[0])).text()).toContain('<title>Tilewright');
}

/** The files of the checkout as a new repository, so that uncommitted changes are tested too. */
function snapshotRepository(folder) {
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(folder, file));
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  const identity = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  run(folder, 'git', ...identity.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Snapshot');
}

test('from its tarball', { timeout: INSTALL_TIMEOUT }, async () => {
  const folder = scratchFolder();
  run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--prefer-offline', `./${tarball}`);
  await expectWorkingCommand(folder, join(folder, 'node_modules/.bin/tilewright'));

  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  run(folder, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'program.ts');
  expect(run(folder, 'node', 'program.js')).toBe('true 84\n');

  writeFileSync(join(folder, 'index.html'), '<script type="module" src="program.ts"></script>');
  await build({ root: folder, configFile: false, logLevel: 'error' });
  expect(readdirSync(join(folder, 'dist/assets')).join()).toMatch(/english-.*\.lexicon/);
});

test('globally, from a git address', { timeout: INSTALL_TIMEOUT }, async () => {
  const folder = scratchFolder();
  const [repository, prefix] = [join(folder, 'repository'), join(folder, 'prefix')];
  mkdirSync(repository);
  snapshotRepository(repository);
  const address = `git+${pathToFileURL(repository).href}`;
  run(
    folder,
    'npm',
    'install',
    '--global',
    '--install-links',
    `--allow-scripts=${address}`,
    '--prefer-offline',
    '--prefix',
    prefix,
    address,
  );
  await expectWorkingCommand(folder, join(prefix, 'bin/tilewright'));
});
