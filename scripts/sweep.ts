import { type SpawnSyncOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const SWEEPER = fileURLToPath(new URL('sweeper.js', import.meta.url));

export interface Sweeping {
  readonly folder: string;
  /** What to run before the folder is removed. */
  readonly first?: [program: string, args: string[], options: SpawnSyncOptions];
}

/**
 * Removes a folder when this process ends, or sooner if the function that it gives is called.
 * Another process does it, since no handler in this one would run after a SIGKILL.
 */
export function sweepAtEnd(sweeping: Sweeping): () => Promise<void> {
  const sweeper = spawn(process.execPath, [SWEEPER], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const swept = once(sweeper, 'exit');
  sweeper.stdin.write(JSON.stringify(sweeping));
  sweeper.unref();
  return async () => {
    sweeper.ref();
    sweeper.stdin.end();
    await swept;
  };
}
