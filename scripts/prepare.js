// Installs and builds whatever is missing or out of date, so that `npm start`, `npm test` and an
// install from git each work alone. It runs before any dependency exists, hence plain JavaScript.

import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_INPUTS = [
  'src',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'tsconfig.build.json',
  'vite.config.ts',
];
const BUILD_STAMP = 'node_modules/.tilewright-build';

// npm offers `--allow-scripts` for a global install and passes it down, but `npm ci` refuses it.
delete process.env.npm_config_allow_scripts;

// `npm install --global git+…` runs this without dev dependencies, and passes its flags down.
if (!isInstalled()) {
  run('Installing', 'npm ci --global=false --include=dev --ignore-scripts --no-audit --prefix .');
}

const fingerprint = fingerprintOf(BUILD_INPUTS);
if (!existsSync('dist') || readIfThere(BUILD_STAMP) !== fingerprint) {
  rmSync(BUILD_STAMP, { force: true });
  rmSync('dist', { recursive: true, force: true });
  run('Building', 'npm run --silent --global=false --prefix . build');
  writeFileSync(BUILD_STAMP, fingerprint);
}

/** Whether each direct dependency is there, at the version in the lock file. */
function isInstalled() {
  const { packages } = /** @type {{ packages: Record<string, Manifest> }} */ (
    readJson('package-lock.json')
  );
  const { dependencies, devDependencies } = packages[''] ?? {};
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = /** @type {Manifest} */ (readJson(`node_modules/${name}/package.json`));
    return installed.version === packages[`node_modules/${name}`]?.version;
  });
}

/** @typedef {{ version?: string, dependencies?: object, devDependencies?: object }} Manifest */

/** @param {string[]} paths */
function fingerprintOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** @type {(path: string) => string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** @type {(path: string) => unknown} */
function readJson(path) {
  return JSON.parse(readIfThere(path) ?? '{}');
}

/** @param {string} path */
function readIfThere(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/** @type {(doing: string, command: string) => void} */
function run(doing, command) {
  console.error(`${doing} Tilewright…`);
  // Standard output belongs to the command that comes next, such as `npm pack --json`.
  execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
}
