// Locates Firefox and WebKitGTK for the smoke test in tests/browser/engines.

import which from 'which';
import { runs } from './programs.ts';

interface Engine {
  readonly name: 'Firefox' | 'WebKit';
  readonly debianPackages: string;
  /** Returns the path of the executable that the test starts, or undefined if it cannot run. */
  readonly findExecutable: () => string | undefined;
}

export const ENGINES: readonly Engine[] = [
  { name: 'Firefox', debianPackages: 'firefox-esr', findExecutable: findFirefox },
  { name: 'WebKit', debianPackages: 'webkit2gtk-driver xvfb', findExecutable: findWebKitDriver },
];

function findOnPath(command: string): string | undefined {
  return which.sync(command, { nothrow: true }) ?? undefined;
}

/** Returns `TILEWRIGHT_FIREFOX` if it is set, and otherwise a Firefox on PATH. */
function findFirefox(): string | undefined {
  const configured = process.env.TILEWRIGHT_FIREFOX;
  if (configured) return which.sync(configured);
  return ['firefox-esr', 'firefox'].flatMap((command) => findOnPath(command) ?? []).find(runs);
}

/** WebKitGTK has no headless mode, so its driver is usable only together with Xvfb. */
function findWebKitDriver(): string | undefined {
  return findOnPath('Xvfb') && findOnPath('WebKitWebDriver');
}

/** Returns a line for each engine that is not installed. With `CI` set, throws them instead. */
export function checkEngines(): string[] {
  const messages = ENGINES.filter(({ findExecutable }) => !findExecutable()).map(
    ({ name, debianPackages }) =>
      `NOT RUN: the smoke test in ${name}, which is not installed (on Debian: apt install ${debianPackages}).`,
  );
  if (process.env.CI && messages.length > 0) throw new Error(messages.join('\n'));
  return messages;
}
