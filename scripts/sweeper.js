// The process behind sweep.ts. It waits for its input to close, as it does however its parent ends.

import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { json } from 'node:stream/consumers';

/** @import { Sweeping } from './sweep.ts' */

const { folder, first } = /** @type {Sweeping} */ (await json(process.stdin));
if (first) spawnSync(...first);
rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
