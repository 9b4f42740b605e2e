// Apart from the reader, so that a file can be refused by its size before either is loaded.

import { type Refusal, refuse } from '../../core/result.ts';
import { withCommas } from '../../core/text.ts';

/** Both as it is, and unpacked. */
export const MAX_BACKUP_BYTES = 500_000_000;
export const MAX_BACKUP_FILES = 200_000;

export function backupTooLarge(): Refusal {
  const limits = `${MAX_BACKUP_BYTES / 1e6} MB and ${withCommas(MAX_BACKUP_FILES)} files`;
  return refuse('over-limit', `A backup may hold at most ${limits}.`);
}
