import { readFileSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { DataFolder } from '../../core/data-folder.ts';
import { isSystemError } from '../failure.ts';

/** Most commands only read, and start sooner without it. */
const writing = () => import('./writing.ts');

/** A path in the data folder. docs/formats.md lists what is kept there. */
export function homePath(...parts: readonly string[]): string {
  const home = process.env.TILEWRIGHT_HOME || envPaths('tilewright', { suffix: '' }).data;
  return resolve(home, ...parts);
}

export const dataFolder: DataFolder = {
  async namesIn({ folder, extension }) {
    const files = (await readdir(homePath(folder)).catch(undefinedIfMissing)) ?? [];
    const wanted = files.filter((file) => file.endsWith(extension));
    return wanted.map((file) => file.slice(0, -extension.length)).sort();
  },
  // For thousands of small files, reading in the background costs several times as much.
  read: (path) =>
    new Promise<Buffer>((done) => done(readFileSync(homePath(path)))).catch(undefinedIfMissing),
  write: async (path, contents) => (await writing()).writeWhole(homePath(path), contents),
  remove: (path) => rm(homePath(path), { force: true }),
  change: (path, rewrite) =>
    whileChanging(path, async () => {
      const after = rewrite(await dataFolder.read(path));
      if (after) await dataFolder.write(path, after);
    }),
};

/** Keeps other terminals away from a file of the data folder between reading it and writing it. */
export async function whileChanging<T>(path: string, work: () => Promise<T>): Promise<T> {
  return (await writing()).whileLocked(homePath(path), work);
}

function undefinedIfMissing(error: unknown): undefined {
  if (!(isSystemError(error) && (error.code === 'ENOENT' || error.code === 'ENOTDIR'))) throw error;
}
