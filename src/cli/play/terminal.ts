import { createInterface, type Interface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { INTERRUPTED } from '../failure.ts';
import { inputBatches } from '../input-lines.ts';
import { paint, say } from '../output.ts';
import { tell } from '../wrapping.ts';
import { clockFace } from './drawing.ts';

/** Whether a person is at the keyboard and the screen, as opposed to a script. */
export const isInteractive = process.stdin.isTTY && process.stdout.isTTY;

const BOT_PAUSE_MS = 450;
const SECOND = 1000;
const HURRY_MS = 10 * SECOND;
/** Home, erase the screen, erase the scrollback. */
const CLEAR_EVERYTHING = '\x1b[H\x1b[2J\x1b[3J';

export function clearScreen(): void {
  process.stdout.write(CLEAR_EVERYTHING);
}

/** Answers from a line editor or, when piped, from standard input as it comes. */
export class Terminal {
  readonly #editor = isInteractive ? openEditor() : null;
  readonly #lines: AsyncIterator<string, undefined> =
    this.#editor?.[Symbol.asyncIterator]() ?? pipedLines();
  /** A line that was still being waited for when time ran out. */
  #awaited: Promise<IteratorResult<string, undefined>> | null = null;
  #isOpen = true;

  constructor() {
    this.#editor?.on('close', () => (this.#isOpen = false));
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /**
   * Gives the answer; or nothing, once `timeLeft` ms have passed, unless the clock `runsOn`; or
   * null, if input has ended.
   */
  async ask(question: string, timeLeft: number | null, runsOn = false): Promise<string | null> {
    tell(question);
    const answered = new AbortController();
    this.#awaited ??= this.#lines.next();
    if (timeLeft === null) this.#prompt('');
    const timeUp = timeLeft === null ? [] : [this.#countDown(timeLeft, runsOn, answered.signal)];
    const line = await Promise.race([this.#awaited, ...timeUp]).finally(() => answered.abort());
    if (line === null) return '';
    this.#awaited = null;
    if (line.done && this.#editor) say('');
    return line.value?.trim() ?? null;
  }

  /** Waits for Enter. False if the person leaves instead. */
  async confirm(question: string): Promise<boolean> {
    const answer = await this.ask(question, null);
    return answer !== null && answer.toLowerCase() !== '/quit';
  }

  /** Gives a person time to follow a bot's move. False if they have left meanwhile. */
  async pause(): Promise<boolean> {
    if (this.#editor) await sleep(BOT_PAUSE_MS);
    return this.#isOpen;
  }

  close(): void {
    // Cutting the input short is an error to whatever still waits on it.
    this.#awaited?.catch(() => null);
    this.#editor?.close();
    process.stdin.destroy();
  }

  /** Keeps the clock in the prompt up to date. */
  async #countDown(timeLeft: number, runsOn: boolean, signal: AbortSignal): Promise<null> {
    const deadline = performance.now() + timeLeft;
    for (let left = timeLeft; left > 0 || runsOn; left = deadline - performance.now()) {
      this.#prompt((left > HURRY_MS ? paint.dim : paint.red)(`${clockFace(left)} `));
      await sleep((left % SECOND) + (left % SECOND > 0 ? 0 : SECOND), null, { signal });
    }
    // A half-typed word must not become the next player's.
    this.#editor?.write(null, { ctrl: true, name: 'u' });
    if (this.#editor) say('');
    return null;
  }

  #prompt(clock: string): void {
    if (!this.#isOpen) return;
    this.#editor?.setPrompt(clock + paint.bold(paint.yellow('> ')));
    this.#editor?.prompt(true);
  }
}

function openEditor(): Interface {
  // With a history, the up arrow would show the next player what the last one typed.
  const editor = createInterface({ input: process.stdin, output: process.stdout, historySize: 0 });
  return editor.on('SIGINT', () => {
    process.exitCode = INTERRUPTED;
    editor.close();
  });
}

async function* pipedLines(): AsyncGenerator<string, undefined> {
  for await (const batch of inputBatches()) yield* batch;
}
