import { Presets, SingleBar } from 'cli-progress';

/** Work that is over sooner than this shows no bar. */
const PATIENCE_MS = 300;

/** Runs `work` with a progress bar on standard error, if that is a terminal. */
export async function withProgress<T>(
  label: string,
  work: (report: (share: number) => void) => T | Promise<T>,
): Promise<T> {
  // With line wrapping left alone, Ctrl-C has nothing to put back.
  const options = { format: `${label} {bar} {percentage}%`, clearOnComplete: true, linewrap: true };
  const bar = new SingleBar(options, Presets.shades_classic);
  const showFrom = performance.now() + PATIENCE_MS;
  try {
    return await work((share) => {
      if (bar.isActive) bar.update(share);
      else if (performance.now() > showFrom) bar.start(1, share);
    });
  } finally {
    bar.stop();
  }
}
