import { setFlagsFromString } from 'node:v8';
import closeWithGrace from 'close-with-grace';
import open from 'open';
import { renderUnicodeCompact } from 'uqr';
import { type Log, newLog } from '../server/log.ts';
import { type RoomsOptions, type RunningServer, startServer } from '../server/server.ts';
import { openBackend } from '../server/storage/backend.ts';
import { fail, isSystemError, systemReason } from './failure.ts';
import { isColoured, notice, paint, say } from './output.ts';
import { homePath } from './storage/home.ts';
import { ensureWritableDirectory } from './storage/writing.ts';
import { chooseList, type LexiconFlags } from './words/choose.ts';

export interface ServeFlags extends LexiconFlags {
  readonly port: number;
  readonly host: string;
  readonly url?: URL;
  readonly behindProxy?: boolean;
  readonly logLevel?: string;
  readonly open: boolean;
}

const SHUTDOWN_MS = 10_000;
/** With memory to spare, V8 lets the heap grow to four times what is in use before it collects. */
const HEAP_GROWTH = '--heap-growing-percent=100';

export async function serve(flags: ServeFlags): Promise<void> {
  const { host, port } = flags;
  setFlagsFromString(HEAP_GROWTH);
  const log = newLog(flags.logLevel ?? (process.stderr.isTTY ? 'error' : 'info'), process.stderr);
  const rooms = await roomsFor(flags, log);
  const server = await startServer({ ...flags, log, rooms }).catch((error: unknown) => {
    if (isSystemError(error) && error.code === 'EADDRINUSE') {
      fail(
        `Port ${port} is taken, perhaps by a Tilewright that is already running. ` +
          'Stop that, or choose another with --port (saved games stay with their port).',
      );
    }
    fail(`Cannot listen on ${host}, port ${port}: ${systemReason(error)}.`);
  });
  closeWithGrace({ delay: SHUTDOWN_MS, logger: false }, async ({ err }) => {
    if (err) log.fatal({ err }, 'crashed');
    await server.close();
  });
  announce(server);
  if (flags.open) await open(server.url).catch(() => notice('Open that address in a browser.'));
}

/** Playing alone needs no database, so only one that was asked for by name stops the server. */
async function roomsFor(flags: ServeFlags, log: Log): Promise<RoomsOptions | undefined> {
  const lexicon = await chooseList(flags);
  const url = process.env.DATABASE_URL;
  if (url && !/^postgres(ql)?:\/\//.test(url)) {
    fail('DATABASE_URL must start with postgres://. Unset it to keep rooms in the data folder.');
  }
  const file = homePath('rooms.db');
  try {
    if (!url) await ensureWritableDirectory(homePath());
    return { lexicon, backend: await openBackend(url ? { url } : { file }, log) };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const reason = message || code;
    if (url) fail(`Cannot use the database at DATABASE_URL: ${reason}`);
    const cause = isSystemError(error) ? systemReason(error) : reason;
    notice(`There are no rooms, because ${file} cannot be used: ${cause}`);
    return undefined;
  }
}

function announce({ url, sharedUrls: [shared, ...others] }: RunningServer): void {
  say(`Tilewright is at ${paint.underline(url)}`);
  if (shared === undefined) {
    if (process.stderr.isTTY)
      notice('To let other devices on your network join, add --host 0.0.0.0.');
  } else {
    say(
      `Friends can join at ${paint.underline(shared)}`,
      ...others.map((other) => `  or at ${other}`),
    );
    say(...qrCode(shared));
  }
  if (process.stderr.isTTY) notice('Press Ctrl-C to stop.');
}

/** Its blocks are the light squares, so it sets its own colours where it can, for a pale terminal. */
function qrCode(text: string): string[] {
  const lines = renderUnicodeCompact(text, { border: 2 }).split('\n');
  return isColoured ? lines.map((line) => paint.bgBlack(paint.whiteBright(line))) : lines;
}
