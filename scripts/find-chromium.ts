import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { runs } from './programs.ts';

export const CHROMIUM_SETTING = 'TILEWRIGHT_CHROMIUM';
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser for the tests: the one named in the environment, one on PATH, or Playwright's own. */
export function findChromium(): string | undefined {
  const named = process.env[CHROMIUM_SETTING];
  if (named) return which.sync(named);
  const onPath = COMMANDS.flatMap((command) => which.sync(command, { nothrow: true }) ?? []);
  return onPath.find(runs) ?? [chromium.executablePath()].find((path) => existsSync(path));
}

/** Chromium without its own interface, which does the same tests with about half the work. */
export function findHeadlessShell(): string | undefined {
  if (process.env[CHROMIUM_SETTING]) return undefined;
  return which.sync('chromium-headless-shell', { nothrow: true }) ?? undefined;
}
