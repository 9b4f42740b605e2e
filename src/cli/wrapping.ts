// Fits text to the terminal, which would itself break a line in the middle of a word.

import { stripVTControlCharacters } from 'node:util';
import { say } from './output.ts';

const USUAL_LINE_WIDTH = 80;

/** The terminal's width, or a usual one where the output goes elsewhere. */
export function lineWidth(): number {
  return process.stdout.columns || USUAL_LINE_WIDTH;
}

/** The columns that text takes, which its colours do not add to. */
export function widthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}

/** Piped output is never refitted, since scripts read it by the line. */
export function isTooWide(columns: number): boolean {
  return process.stdout.isTTY && columns > lineWidth();
}

/** Words set in lines of at most `width` columns. */
export function wrap(words: readonly string[], width = lineWidth()): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last === undefined || widthOf(last) + 1 + widthOf(word) > width) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

/** One line, or as many as the terminal needs. */
export function fitted(words: readonly string[]): string[] {
  const line = words.join(' ');
  return isTooWide(widthOf(line)) ? wrap(words) : [line];
}

/** Says what is for a person to read, as opposed to what they might copy. */
export function tell(...texts: readonly string[]): void {
  say(...texts.flatMap((text) => text.split('\n')).flatMap((line) => fitted(line.split(' '))));
}
