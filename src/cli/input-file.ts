import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { fail, systemReason } from './failure.ts';

/** In place of a file's name, standard input. */
export const STANDARD_INPUT = '-';
const MEGABYTE = 1_000_000;

/** A file that the user named. `kind` starts the message about its size, as in "A word list". */
export async function readInputFile(path: string, kind: string, maxBytes: number): Promise<Buffer> {
  const bytes = await readUpTo(path, maxBytes).catch((error: unknown) =>
    fail(`${path} cannot be read: ${systemReason(error)}.`),
  );
  const limit = maxBytes < MEGABYTE ? `${maxBytes / 1000} KB` : `${maxBytes / MEGABYTE} MB`;
  return bytes ?? fail(`${path}: ${kind} may be at most ${limit}.`);
}

async function readUpTo(path: string, maxBytes: number): Promise<Buffer | null> {
  const isPiped = path === STANDARD_INPUT;
  if (!isPiped && (await stat(path)).size > maxBytes) return null;
  const stream = isPiped ? process.stdin : createReadStream(path, { highWaterMark: MEGABYTE });
  // A pipe has no size to ask for, so the bytes are counted as they come.
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > maxBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
