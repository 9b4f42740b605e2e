// How quickly the page answers, from a trace of whole games.

import type { Browser, Page } from '@playwright/test';
import { at } from '../../src/core/lists.ts';
import { newPhone, withBrowser } from '../browser.ts';
import { duration, printTable } from '../measure.ts';

const GAMES = {
  'Grid Classic': '#/grid?mode=classic',
  'Grid Cascade, 8×8': '#/grid?mode=cascade&size=8',
  'Grid Versus, against expert': '#/grid?mode=versus&size=4&players=human,expert',
  'Strip Words': '#/strip?players=human,expert',
  Duel: '#/duel?players=human,expert',
  'Crossword, against champion': '#/crossword?players=human,champion',
};
/** As quick as a fast typist. Any quicker, and each key would wait for the one before. */
const HELD = { delay: 60 };
const MOST_TURNS = 60;
const TRACED = ['disabled-by-default-devtools.timeline', 'devtools.timeline'];
/** Runs in the page. A timer set in a frame's callback fires once that frame has been painted. */
const TIME_STEPS = `window.delays = [];
for (const type of ['pointerdown', 'pointermove', 'pointerup', 'keydown']) {
  const painted = ({ timeStamp }) => delays.push(performance.now() - timeStamp);
  addEventListener(type, (event) => requestAnimationFrame(() => setTimeout(painted, 0, event)), true);
}`;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly dur?: number;
  /** The part of that in which its thread had a core. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** Drags across the stage and types a letter, takes both back, and makes the hinted move. */
async function takeTurn(page: Page): Promise<void> {
  const tiles = page.locator('.stage button.tile:not([aria-disabled=true])');
  if ((await tiles.count()) > 0) {
    await tiles.first().hover();
    await page.mouse.down();
    await tiles.last().hover();
    await page.keyboard.press('Escape', HELD);
    await page.mouse.up();
  }
  await page.keyboard.press('e', HELD);
  await page.keyboard.press('Escape', HELD);
  await page.keyboard.press('?', HELD);
  await page.locator('.message.is-news').waitFor();
  for (let step = 0; step < 3; step++) await page.keyboard.press('?', HELD);
  const [advice, dialog] = [await page.locator('.message').innerText(), page.getByRole('dialog')];
  if (await dialog.isVisible()) await dialog.getByRole('button', { name: /^Exchange/ }).click();
  else if (/exchange|pass/i.test(advice)) await giveUpTurn(page);
  else await page.keyboard.press(/draw/i.test(advice) ? '+' : 'Enter', HELD);
}

async function giveUpTurn(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^(Exchange|Pass)$/ }).click();
  const agree = page.getByRole('button', { name: /^Pass (instead|turn)/ });
  if (await agree.isVisible()) await agree.click();
}

async function playAndReview(page: Page): Promise<void> {
  const review = page.getByRole('button', { name: 'Review' });
  const hint = page.getByRole('button', { name: 'Hint', disabled: false });
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    await review.or(hint).waitFor();
    if (await review.isVisible()) break;
    await takeTurn(page);
  }
  await review.click();
  await page
    .getByRole('button', { name: /Try again/ })
    .first()
    .waitFor({ state: 'attached' });
}

async function measure(browser: Browser, link: string) {
  const page = await newPhone(browser, 1);
  await page.goto(link);
  await page.locator('.stage').waitFor();
  await page.evaluate(TIME_STEPS);
  await browser.startTracing(page, { categories: TRACED });
  await playAndReview(page);
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const delays = await page.evaluate<number[]>('window.delays');
  await page.close();
  return { delays: delays.sort((a, b) => a - b), tasks: mainThreadTasks(trace.traceEvents) };
}

function mainThreadTasks(events: readonly TraceEvent[]): TraceEvent[] {
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  return events.filter((event) => event.name === 'RunTask' && main.has(threadOf(event)));
}

await withBrowser(async (browser, address) => {
  const rows = [];
  for (const [game, link] of Object.entries(GAMES)) {
    const { delays, tasks } = await measure(browser, `${address}/${link}`);
    const longest = (lengthOf: (task: TraceEvent) => number) =>
      duration(Math.max(...tasks.map(lengthOf)) / 1000);
    rows.push({
      Game: game,
      Steps: delays.length,
      'Input to paint, median': duration(at(delays, Math.floor(delays.length / 2))),
      '99th percentile': duration(at(delays, Math.floor(delays.length * 0.99))),
      'Longest task (50 ms)': longest(({ dur = 0 }) => dur),
      'In CPU time': longest(({ tdur = 0 }) => tdur),
    });
  }
  printTable(
    'Touching the page',
    'One game of each, by presses, drags and keys, and then its review.',
    rows,
  );
});
