import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import which from 'which';
import { debianInstaller, findOrInstall, IS_ROOT, runs } from './programs.ts';

const POSTGRES_SETTING = 'TILEWRIGHT_POSTGRES';
const PROGRAMS = ['initdb', 'pg_ctl', 'postgres'];
const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const DEBIAN_SETTINGS = '/etc/postgresql-common/createcluster.d';
/** Root runs it as another user, who may not be able to read root's checkout. */
const CONDA_PREFIX = IS_ROOT ? '/opt/tilewright-postgres' : 'node_modules/.cache/postgres';

/** Left to itself, the package would make a cluster and run it as a service. */
const DEBIAN_PACKAGE = [
  `mkdir -p ${DEBIAN_SETTINGS}`,
  `trap 'rm ${DEBIAN_SETTINGS}/tilewright.conf' EXIT`,
  `echo 'create_main_cluster = false' > ${DEBIAN_SETTINGS}/tilewright.conf`,
  debianInstaller('postgresql'),
].join(' && ');
const CONDA_PACKAGE = `micromamba create -y -p ${CONDA_PREFIX} --override-channels -c conda-forge postgresql`;

/** The folder of PostgreSQL's programs, which are installed if there are none. */
export function postgresFolder(): string {
  const named = process.env[POSTGRES_SETTING];
  if (named && holdsPostgres(named)) return resolve(named);
  if (named) throw new Error(`${POSTGRES_SETTING} must name a folder with ${PROGRAMS.join(', ')}.`);

  const found = findOrInstall('PostgreSQL', findPostgres, [
    ...(IS_ROOT && locate('apt-get') ? [DEBIAN_PACKAGE] : []),
    ...(locate('micromamba') ? [CONDA_PACKAGE] : []),
  ]);
  if (found) return found;
  throw new Error(
    'PostgreSQL is needed. Install it (`apt install postgresql`, `brew install postgresql`), ' +
      `then put initdb on PATH or name its folder in ${POSTGRES_SETTING}.`,
  );
}

function findPostgres(): string | undefined {
  const initdb = locate('initdb');
  const onPath = initdb ? [dirname(realpathSync(initdb))] : [];
  return [...onPath, ...debianFolders(), resolve(CONDA_PREFIX, 'bin')].find(holdsPostgres);
}

/** Newest first. */
function debianFolders(): string[] {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  return versions
    .toSorted((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_VERSIONS, version, 'bin'));
}

/** A package of the client alone may have `initdb` and no server. */
function holdsPostgres(folder: string): boolean {
  return PROGRAMS.every((program) => runs(join(folder, program)));
}

function locate(command: string): string | null {
  return which.sync(command, { nothrow: true });
}
