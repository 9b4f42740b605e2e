import { useRef, useState } from 'preact/hooks';
import type { Refusal, Result } from '../../core/result.ts';

/** Asks things of the server one at a time, so that a double tap asks once. */
export function useErrand() {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const isRunning = useRef(false);
  const run = async (errand: () => Promise<Result<unknown>>) => {
    if (isRunning.current) return;
    setBusy((isRunning.current = true));
    setRefusal(null);
    const result = await errand();
    setBusy((isRunning.current = false));
    if (!result.ok) setRefusal(result);
  };
  const start = (errand: () => Promise<Result<unknown>>) => void run(errand);
  return { start, isBusy, refusal, dismiss: () => setRefusal(null) };
}
