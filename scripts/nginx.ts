// Finds or installs nginx, and runs a temporary instance for the tests.

import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { findOrInstall, IS_ROOT } from './programs.ts';
import { sweepAtEnd } from './sweep.ts';

const PATH_VARIABLE = 'TILEWRIGHT_NGINX';
const DEBIAN_DIRECTORY = 'node_modules/.cache/nginx-debian';
const CONDA_PREFIX = 'node_modules/.cache/nginx-conda';
/** The package is only unpacked, because installing it would start a service on port 80. */
const DEBIAN_INSTALLER = [
  ...(IS_ROOT ? ['apt-get update'] : []),
  `mkdir -p ${DEBIAN_DIRECTORY}`,
  `cd ${DEBIAN_DIRECTORY}`,
  'apt-get download nginx',
  'dpkg-deb --extract nginx_*.deb .',
].join(' && ');
const CONDA_INSTALLER = `micromamba create -y -p ./${CONDA_PREFIX} --override-channels -c conda-forge nginx`;
/** The built-in defaults of these paths are system directories. */
const TEMP_PATH_DIRECTIVES = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
  .map((module) => `${module}_temp_path ${module};`)
  .join('\n');

/** Returns the path of an nginx executable, and installs one if there is none. */
export function findOrInstallNginx(): string {
  const configuredPath = process.env[PATH_VARIABLE];
  if (configuredPath && isNginx(configuredPath)) return resolve(configuredPath);
  if (configuredPath) throw new Error(`${PATH_VARIABLE}=${configuredPath} is not nginx.`);

  const executable = findOrInstall('nginx', findNginx, [
    ...(which.sync('apt-get', { nothrow: true }) ? [DEBIAN_INSTALLER] : []),
    ...(which.sync('micromamba', { nothrow: true }) ? [CONDA_INSTALLER] : []),
  ]);
  if (executable) return executable;
  throw new Error(
    'nginx is required. Install it (`apt install nginx`, `brew install nginx`), ' +
      `then put it on PATH or set ${PATH_VARIABLE} to its path.`,
  );
}

/**
 * Starts `executable` with `httpDirectives` in its `http` block. Resolves, once it is listening, with
 * a function that stops it and deletes its files, which also happens when this process exits.
 */
export async function startNginx(
  executable: string,
  httpDirectives: string,
): Promise<() => Promise<void>> {
  const directory = mkdtempSync(join(tmpdir(), 'tilewright-nginx-'));
  const configPath = join(directory, 'nginx.conf');
  // As root, nginx looks up its default user and group, which the system may not have.
  const userDirective = IS_ROOT
    ? `user root ${execFileSync('id', ['-gn'], { encoding: 'utf8' })};`
    : '';
  writeFileSync(
    configPath,
    `${userDirective} master_process off; pid nginx.pid; error_log error.log; events {}
    http { access_log off; ${TEMP_PATH_DIRECTIVES} ${httpDirectives} }`,
  );
  const args = ['-p', directory, '-c', configPath];
  const stop = sweepAtEnd({ folder: directory, first: [executable, [...args, '-s', 'stop'], {}] });
  await promisify(execFile)(executable, args);
  return stop;
}

function findNginx(): string | undefined {
  return [
    which.sync('nginx', { nothrow: true }) ?? '/usr/sbin/nginx',
    resolve(DEBIAN_DIRECTORY, 'usr/sbin/nginx'),
    resolve(CONDA_PREFIX, 'sbin/nginx'),
  ].find(isNginx);
}

function isNginx(path: string): boolean {
  return spawnSync(path, ['-v']).status === 0;
}
