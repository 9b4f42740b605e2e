// Preloaded into a timed process, to tell the stopwatch its peak memory.
// It is CommonJS so as not to start the module loader in a process that would not.

const { writeSync } = process.getBuiltinModule('node:fs');
const { isMainThread } = process.getBuiltinModule('node:worker_threads');

const REPORT_DESCRIPTOR = 3;

if (isMainThread) {
  process.on('exit', () => {
    writeSync(REPORT_DESCRIPTOR, String(1024 * process.resourceUsage().maxRSS));
  });
}
