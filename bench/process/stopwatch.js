// Runs Node with the given arguments, and prints the time and peak memory as JSON.
// On Linux a child's peak memory starts from its parent's size, so the parent is this small script.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

/** @import { Readable } from 'node:stream' */

const REPORTER = fileURLToPath(new URL('report-memory.cjs', import.meta.url));

const start = performance.now();
const child = spawn(process.execPath, ['--require', REPORTER, ...process.argv.slice(2)], {
  stdio: ['inherit', 'pipe', 'pipe', 'pipe'],
});
child.stdout?.resume();
const [errors, report] = await Promise.all([
  text(/** @type {Readable} */ (child.stderr)),
  text(/** @type {Readable} */ (child.stdio[3])),
  once(child, 'close'),
]);
const milliseconds = performance.now() - start;

if (child.exitCode !== 0) throw new Error(`The timed process failed: ${errors}`);
console.log(JSON.stringify({ milliseconds, peakBytes: Number(report) }));
