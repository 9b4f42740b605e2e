// Loaded into each server process, to say what it has used and to end it when the run ends.

import { isMainThread } from 'node:worker_threads';

const SAMPLE_MS = 100;

if (isMainThread) {
  // The system's own peak would not do: on Linux it starts from the parent's size.
  let peakBytes = 0;
  setInterval(
    () => (peakBytes = Math.max(peakBytes, process.memoryUsage.rss())),
    SAMPLE_MS,
  ).unref();

  process.on('message', () => process.send?.({ peakBytes, cpu: process.cpuUsage() }));
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.channel?.unref();
}
