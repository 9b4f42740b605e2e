#!/usr/bin/env node
import { CommanderError } from 'commander';
import { RefusalError } from '../core/result.ts';
import { BAD_INPUT, describeDiskError, FAILED, WriteError } from './failure.ts';
import { complain } from './output.ts';
import { runProgram } from './program.ts';

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  process.exit(report(new WriteError('The output', error)));
});

try {
  await runProgram(process.argv.slice(2));
} catch (error) {
  process.exitCode = report(error);
}

/** Gives the exit code. Only a bug gets a stack trace. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  complain(error instanceof RefusalError ? error.message : describeDiskError(error));
  return error instanceof RefusalError ? BAD_INPUT : FAILED;
}
