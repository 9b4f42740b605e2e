import { at } from '../core/lists.ts';
import { fail } from './failure.ts';

const MAX_LINE_LENGTH = 16 * 1024;
/** A carriage return at the end of a chunk waits, in case a line feed follows it. */
const LINE_END = /\r\n|\n|\r(?!$)/;

/**
 * The lines of standard input, in the batches that they arrive in. Unlike `readline`, it refuses
 * an endless line at once, and costs no promise for each line.
 */
export async function* inputBatches(): AsyncGenerator<string[], undefined> {
  let linesRead = 0;
  let unfinished = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = (unfinished + chunk).split(LINE_END);
    const bad = lines.findIndex(faultIn);
    if (bad >= 0) {
      yield lines.slice(0, bad);
      fail(`Line ${linesRead + bad + 1} of the input ${faultIn(at(lines, bad)) ?? ''}.`);
    }
    unfinished = lines.pop() ?? '';
    linesRead += lines.length;
    yield lines;
  }
  if (unfinished !== '') yield [unfinished];
}

function faultIn(line: string): string | null {
  if (line.length > MAX_LINE_LENGTH) return 'is over the limit of 16 KB';
  // Windows PowerShell saves text as UTF-16, in which every other byte is zero.
  return line.includes('\0') ? 'is not UTF-8 text. Save it as that, and try again' : null;
}
