// Writing that survives a full disk, a second terminal, and being killed at any moment.

import { existsSync } from 'node:fs';
import { access, constants, lstat, mkdir, readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeFile } from 'atomically';
import { lock } from 'proper-lockfile';
import { isSystemError, WriteError } from '../failure.ts';

/** The lock of a process that was killed is taken over after this long. */
const STALE_MS = 2000;
const LONGEST_WAIT_MS = 4 * STALE_MS;
const RETRY_MS = 20;

/** How `atomically` names a file until it is whole. */
const HALF_WRITTEN = /\.tmp-\d{10}[0-9a-f]{6}$/;
const LOCK = /\.json\.lock$/;
/** No write takes this long, so whatever is older belongs to a process that is gone. */
const ABANDONED_MS = 60_000;

const sweptFolders = new Set<string>();

/** Writes a file of the data folder, all or nothing. */
export async function writeWhole(path: string, contents: Uint8Array): Promise<void> {
  const folder = dirname(path);
  if (!sweptFolders.has(folder)) {
    sweptFolders.add(folder);
    await sweep(folder, (name) => HALF_WRITTEN.test(name) || LOCK.test(name));
  }
  await replace(path, contents);
}

/** Writes a file among the user's own, where only earlier tries at the same one are cleared away. */
export async function writeOutside(path: string, contents: Uint8Array): Promise<void> {
  const isEarlierTry = (name: string) =>
    HALF_WRITTEN.test(name) && name.replace(HALF_WRITTEN, '') === basename(path);
  await sweep(dirname(path), isEarlierTry);
  await replace(path, contents);
}

async function replace(path: string, contents: Uint8Array): Promise<void> {
  try {
    await createDirectory(dirname(path));
    // Given bytes, `atomically` takes a write that a full disk cut short for a whole one.
    await writeFile(path, Readable.from([contents]));
  } catch (error) {
    throw new WriteError(path, error);
  }
}

/** Creates `path` and its parents. Node's `recursive` option reports EROFS and ENOSPC as ENOENT. */
async function createDirectory(path: string): Promise<void> {
  if (existsSync(path)) return;
  if (dirname(path) !== path) await createDirectory(dirname(path));
  await mkdir(path).catch((error: unknown) => {
    if (!isSystemError(error) || error.code !== 'EEXIST') throw error;
  });
}

/** Creates the directory `path`, and throws the system error, such as EROFS, if it is not writable. */
export async function ensureWritableDirectory(path: string): Promise<void> {
  await createDirectory(path);
  await access(path, constants.W_OK);
}

/** What cannot be cleared away does no harm, so this never fails. */
async function sweep(folder: string, isLeftover: (name: string) => boolean): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  const removals = names.filter(isLeftover).map(async (name) => {
    const path = join(folder, name);
    if ((await lstat(path)).mtimeMs < Date.now() - ABANDONED_MS)
      await rm(path, { recursive: true });
  });
  await Promise.allSettled(removals);
}

export async function whileLocked<T>(path: string, work: () => Promise<T>): Promise<T> {
  const release = await acquire(path).catch((error: unknown) => {
    throw new WriteError(path, error);
  });
  // A process that was suspended may find its lock taken over, and then has none to release.
  return work().finally(() => release().catch(() => null));
}

/** The library's own retries would also wait out a full or read-only disk, at every move. */
async function acquire(path: string): Promise<() => Promise<void>> {
  await createDirectory(dirname(path));
  const giveUpAt = performance.now() + LONGEST_WAIT_MS;
  for (;;) {
    try {
      return await lock(path, { realpath: false, stale: STALE_MS, onCompromised: () => null });
    } catch (error) {
      const isHeld = isSystemError(error) && error.code === 'ELOCKED';
      if (!isHeld || performance.now() > giveUpAt) throw error;
      await sleep(RETRY_MS);
    }
  }
}
