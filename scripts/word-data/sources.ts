// Reads what the word data is made from: npm packages, and the text files in `lists`.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const LISTS = new URL('lists/', import.meta.url);
const require = createRequire(import.meta.url);

export function readPackageFile(path: string): string {
  return readFileSync(require.resolve(path), 'utf8');
}

export function readPackageWords(path: string): string[] {
  return JSON.parse(readPackageFile(path)) as string[];
}

/** The lines of a list, less its comments and blank lines. */
export function readListLines(name: string): string[] {
  return readFileSync(new URL(`${name}.txt`, LISTS), 'utf8')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
}

export function readListWords(name: string): string[] {
  return readListLines(name).flatMap((line) => line.split(/\s+/));
}
