import type { Browser, Request } from '@playwright/test';
import { sum } from '../../src/core/lists.ts';
import { newPhone, withBrowser } from '../browser.ts';
import { duration, medianRun, printTable, size } from '../measure.ts';

const VISITS = 5;
const CPU_SLOWDOWN = 4;
/**
 * Runs in the page, and taps Classic as soon as a home screen offers it. A timer set in a frame's
 * callback fires once that frame has been painted.
 */
const WATCH_FOR_TILE = `window.firstTile = new Promise((resolve) => {
  const look = () => {
    if (!location.hash) document.querySelector('a[href="#/grid?mode=classic"]')?.click();
    if (document.querySelector('[role=grid] button')) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
})`;

async function bytesOf(requests: readonly Request[]): Promise<number> {
  const responses = await Promise.all(requests.map((request) => request.response()));
  return sum(responses.map((response) => Number(response?.headers()['content-length'] ?? 0)));
}

async function firstVisit(browser: Browser, link: string) {
  const page = await newPhone(browser, CPU_SLOWDOWN);
  await page.addInitScript(WATCH_FOR_TILE);
  const requests: Request[] = [];
  // The worker asks again for what it shares with the page, and is answered from the cache.
  page.on(
    'request',
    (request) => requests.some((old) => old.url() === request.url()) || requests.push(request),
  );

  await page.goto(link);
  const milliseconds = await page.evaluate<number>('window.firstTile');
  const allBytes = await bytesOf(requests);
  const scriptBytes = await bytesOf(requests.filter((request) => request.url().endsWith('.js')));
  await page.close();
  return { milliseconds, allBytes, scriptBytes };
}

await withBrowser(async (browser, address) => {
  const rows = [];
  for (const [way, link] of Object.entries({
    'A link to Grid': '#/grid',
    'Home, then Classic': '',
  })) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await firstVisit(browser, `${address}/${link}`));
    const { milliseconds, allBytes, scriptBytes } = medianRun(visits);
    rows.push({
      'First visit': way,
      'Download (1 MB)': size(allBytes),
      'Script (100 KB)': size(scriptBytes),
      'First tile playable (1 s)': duration(milliseconds),
    });
  }
  printTable(
    'Loading the page',
    `The median of ${VISITS} first visits to a local server, in Chromium ${browser.version()} with the CPU slowed ${CPU_SLOWDOWN}×. Budgets are in brackets.`,
    rows,
  );
});
