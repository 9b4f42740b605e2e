import { getSystemErrorMap } from 'node:util';
import { RefusalError, type Result, refuse } from '../core/result.ts';

/** Exit codes. */
export const FAILED = 1;
export const BAD_INPUT = 2;
export const INTERRUPTED = 130;

/** Ends the command with this message, and the exit code for bad input. */
export function fail(message: string): never {
  throw new RefusalError(refuse('bad-options', message));
}

/** The result's value. Otherwise ends the command, saying what `subject` was refused for. */
export function orFail<T>(result: Result<T>, subject: string): T {
  return result.ok ? result.value : fail(`${subject}: ${result.message}`);
}

/** Whether the operating system refused something, as when a disk is full. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return (
    error instanceof Error && ('syscall' in error || ('code' in error && error.code === 'ELOCKED'))
  );
}

/** A system error in plain words: `no such file or directory`. Any other error is thrown on. */
export function systemReason(error: unknown): string {
  if (!isSystemError(error)) throw error;
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

/** The disk refused a file, which is therefore as it was. */
export class WriteError extends Error {
  constructor(path: string, cause: unknown) {
    super(`${path} cannot be written: ${systemReason(cause)}.`, { cause });
  }
}

/** One sentence for whatever the disk refused. Any other error is thrown on. */
export function describeDiskError(error: unknown): string {
  if (error instanceof WriteError) return error.message;
  const path = isSystemError(error) ? error.path : undefined;
  return `${path ?? 'A file'} cannot be used: ${systemReason(error)}.`;
}
