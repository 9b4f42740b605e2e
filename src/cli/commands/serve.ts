import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ServeFlags } from '../serve.ts';
import { digits } from '../values.ts';
import { examples, withLexiconFlags } from './shared.ts';

/** Fixed, because a browser keeps its saved games by address. */
const DEFAULT_PORT = 7411;
const MAX_PORT = 65_535;
const LOG_LEVELS = ['info', 'warn', 'error', 'silent'];

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('Serve the app, with rooms for playing with friends, and open it in a browser')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', readPort, DEFAULT_PORT)
    .option(
      '--host <address>',
      'the address to listen on; 0.0.0.0 lets your network in',
      readHost,
      '127.0.0.1',
    )
    .option('--no-open', 'only print the address')
    .option('--url <address>', 'where visitors find the app, if by another name', readUrl)
    .option('--behind-proxy', 'take each visitor’s address from X-Forwarded-For')
    .addOption(new Option('--log-level <level>', 'what to log').choices(LOG_LEVELS));
  withLexiconFlags(command)
    .addHelpText('after', examples('serve', 'serve --host 0.0.0.0', 'serve --port 8080 --no-open'))
    .action(async (flags: ServeFlags) => (await import('../serve.ts')).serve(flags));
}

function readPort(text: string): number {
  if (digits(text) <= MAX_PORT) return digits(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${MAX_PORT}.`);
}

/** Node would take an empty host to mean every network. */
function readHost(text: string): string {
  if (text.trim() !== '') return text.trim();
  throw new InvalidArgumentError('Give an address, such as 127.0.0.1.');
}

/** The app's links are relative, so its address is that of a folder. */
function readUrl(text: string): URL {
  const url = /^https?:\/\//i.test(text) ? URL.parse(text) : null;
  if (url) return new URL(url.origin + url.pathname.replace(/\/?$/, '/'));
  throw new InvalidArgumentError('Give a whole address, such as https://words.example.org.');
}
