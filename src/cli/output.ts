// Results go to standard output, and everything else to standard error.

import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import picocolors from 'picocolors';
import { printable } from '../core/text.ts';
import { WriteError } from './failure.ts';

// Node's own test honours NO_COLOR and TERM. That of picocolors would colour a pipe under CI.
const hasColours = (stream: Partial<NodeJS.WriteStream>) => stream.hasColors?.() ?? false;

export const isColoured = hasColours(process.stdout);
/** Colours for standard output. They change nothing when it is not a terminal. */
export const paint = picocolors.createColors(isColoured);
const paintAside = picocolors.createColors(hasColours(process.stderr));

const STANDARD_OUTPUT = 1;
const isToFile = fstatSync(STANDARD_OUTPUT).isFile();

/** False if the reader is behind. */
function writeLines(lines: readonly string[]): boolean {
  const text = `${lines.join('\n')}\n`;
  if (!isToFile) return process.stdout.write(text);
  // Node's own stream does not notice when a full disk takes only part of what it is given.
  try {
    writeFileSync(STANDARD_OUTPUT, text);
    return true;
  } catch (error) {
    throw new WriteError('The output', error);
  }
}

export function say(...lines: readonly string[]): void {
  if (lines.length > 0) writeLines(lines);
}

/** Waits while the reader is behind, so that a long run's output never piles up in memory. */
export async function sayAll(lines: readonly string[]): Promise<void> {
  if (lines.length === 0 || writeLines(lines)) return;
  await once(process.stdout, 'drain');
}

export interface JsonFlag {
  readonly json?: boolean;
}

/** One line of JSON. It also escapes the control characters that JSON itself lets through. */
export function toJson(value: object): string {
  const escape = (character: string) =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f]/g, escape);
}

export function notice(message: string): void {
  process.stderr.write(`${paintAside.dim(printable(message))}\n`);
}

export function complain(message: string): void {
  process.stderr.write(`${paintAside.red('error:')} ${printable(message)}\n`);
}

type TableCell = string | number;

/** Rows as lines, with each column as wide as its widest cell, and one of numbers set right. */
export function columns(rows: readonly (readonly TableCell[])[]): string[] {
  const widths: number[] = [];
  const hasNumbers: boolean[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, getDisplayWidth(cell));
      hasNumbers[column] ||= typeof cell === 'number';
    });
  }
  const align = (cell: TableCell, column: number) => {
    const padding = ' '.repeat((widths[column] ?? 0) - getDisplayWidth(cell));
    return hasNumbers[column] ? `${padding}${cell}` : `${cell}${padding}`;
  };
  return rows.map((row) => row.map(align).join('  ').trimEnd());
}

/** Direction marks and isolates take no column. */
function getDisplayWidth(cell: TableCell): number {
  return String(cell).replace(/\p{Bidi_Control}/gu, '').length;
}
