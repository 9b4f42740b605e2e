import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { type Browser, chromium, type Page } from '@playwright/test';
import config, { launchOptions } from '../playwright.config.ts';
import { scratchPath } from './inputs.ts';
import { TILEWRIGHT } from './measure.ts';

/** Chromium keeps two cores busy for most of a second with a new window's own toolbars. */
const WINDOW_OPENING_MS = 2000;

/** Serves the built page on loopback, and opens a browser for as long as `use` runs. */
export async function withBrowser(use: (browser: Browser, address: string) => Promise<void>) {
  const browser = await chromium.launch(launchOptions);
  const server = spawn(process.execPath, [TILEWRIGHT, 'serve', '--port', '0', '--no-open'], {
    env: { TILEWRIGHT_HOME: scratchPath('server-home') },
  });
  try {
    await use(browser, await addressFrom(server.stdout));
  } finally {
    server.kill();
    await browser.close();
  }
}

/** A phone-sized page with nothing stored or cached, on a processor this many times slower. */
export async function newPhone(browser: Browser, slowdown: number): Promise<Page> {
  const page = await browser.newPage({ viewport: config.use?.viewport });
  await page.waitForTimeout(WINDOW_OPENING_MS);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

async function addressFrom(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const [address] = /http:\/\/[\w.]+:\d+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('The server did not start.');
}
