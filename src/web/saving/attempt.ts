import { type Result, refuse } from '../../core/result.ts';

const CAUSES = new Map([
  ['NotReadableError', 'The file cannot be read. It may have been moved or changed.'],
  ['NotFoundError', 'The file cannot be read. It may have been moved or changed.'],
  ['QuotaExceededError', 'The browser’s storage is full.'],
]);
const OTHER_CAUSE = 'That did not work. The browser’s storage may be full or turned off.';

/** A job that uses the browser's storage or a picked file, with a failure of either as a refusal. */
export function attempt<T>(job: Promise<Result<T>>): Promise<Result<T>> {
  return job.catch((error: unknown) =>
    refuse('not-stored', (error instanceof Error && CAUSES.get(error.name)) || OTHER_CAUSE),
  );
}
