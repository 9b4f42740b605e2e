import { type Result, unwrap } from '../../core/result.ts';
import { fail } from '../failure.ts';
import { inputBatches } from '../input-lines.ts';
import { type JsonFlag, sayAll } from '../output.ts';
import type { LexiconFlags } from '../words/choose.ts';

export type SolveFlags = LexiconFlags & JsonFlag;

/** Answers are written together, which is far quicker, but none waits longer than this… */
const LONGEST_WAIT_MS = 50;
/** … and no more characters than this are held. */
const MOST_HELD = 1 << 16;

/**
 * Prints the answer to the position in the arguments or, with none, to each line of standard
 * input. It stops at the first bad line, once the answers before that are out.
 */
export async function solveEach(
  position: readonly string[],
  answer: (text: string) => Result<string> | Promise<Result<string>>,
): Promise<void> {
  if (position.length > 0) return sayAll([unwrap(await answer(position.join(' ')))]);
  if (process.stdin.isTTY) fail('Give a position, or pipe in one on each line.');

  let lineNumber = 0;
  for await (const lines of inputBatches()) {
    const answers: string[] = [];
    let held = 0;
    let writeBy = performance.now() + LONGEST_WAIT_MS;
    try {
      for (const line of lines) {
        lineNumber++;
        const text = line.trim();
        if (text === '') continue;
        const result = await answer(text);
        if (!result.ok) fail(`Line ${lineNumber}: ${result.message}`);
        answers.push(result.value);
        held += result.value.length;
        if (held < MOST_HELD && performance.now() < writeBy) continue;
        await sayAll(answers.splice(0));
        held = 0;
        writeBy = performance.now() + LONGEST_WAIT_MS;
      }
    } finally {
      await sayAll(answers);
    }
  }
}
