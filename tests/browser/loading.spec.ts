import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { expect } from '@playwright/test';
import { sum } from '../../src/core/lists.ts';
import { test } from './support/fixtures.ts';
import { CARE_AND_DOG } from './support/grid-page.ts';
import { expectAccessible } from './support/looks.ts';
import { goHome } from './support/places.ts';

test.use({ serviceWorkers: 'allow' });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('a broken link says why, and leads home', async ({ grid, page }) => {
  const reasons = {
    '#/chess': /no page "chess"/,
    '#/grid?board=CAT': /this has 3 tiles/,
    '#/grid?board=CATDOG<b>': /no "<"/,
    '#/grid?bord=CATDOGSEA': /no field "bord"/,
  };
  for (const [link, reason] of Object.entries(reasons)) {
    await page.goto(`/${link}`);
    await expect(grid.alert).toHaveText(reason);
  }
  await expectAccessible(page);
  await goHome(page);
  await expect(page.getByRole('link', { name: /^Sprint/ })).toBeVisible();
});

test('a changed link opens its board, of any size, without a reload', async ({ grid, page }) => {
  await grid.open();
  await page.evaluate(() => (window.isSameLoad = true));
  for (const size of [3, 4, 5, 6, 7, 8]) {
    await grid.open('sea'.padEnd(size * size, 'v'));
    await expect(grid.tiles).toHaveCount(size * size);
    await grid.click(0, 1, 2);
    await expect(grid.word).toHaveText('SEA');
  }
  expect(await page.evaluate(() => window.isSameLoad)).toBe(true);
});

test('a word list that fails to load can be tried again', async ({ grid, page, complaints }) => {
  await page.route('**/*.lexicon', (route) => route.fulfill({ status: 503 }));
  await page.goto('/#/grid');
  await expect(page.getByRole('heading')).toHaveText('This page did not load');
  await page.unrouteAll();
  await grid.button('Try again').click();
  await expect(grid.tiles).toHaveCount(36);
  for (const complaint of complaints.splice(0)) expect(complaint).toContain('503');
});

test('plays offline after the first visit, with definitions and bots', async ({
  grid,
  page,
  context,
}) => {
  await grid.open();
  await grid.play('care');
  await grid.expectSaved(1);
  await controlled(page);
  await context.setOffline(true);
  await page.reload();
  await grid.expectScore(24);
  await grid.button('CARE 24').click();
  await expect(page.getByRole('dialog', { name: 'CARE' })).toContainText(/attention|concern/);
  await page.keyboard.press('Escape');
  await grid.play('dog');
  await expect(grid.ending).toBeVisible();

  await goHome(page);
  await page.getByRole('link', { name: /^Versus/ }).click();
  await grid.button('Pass').click();
  await expect(page.getByRole('list', { name: 'Medium bot' })).toBeVisible();
});

// The headless shell finds no fault with any page.
test('can be installed', { tag: '@whole-browser' }, async ({ page, context }) => {
  await page.goto('/');
  await controlled(page);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  // Every context that Playwright opens is private, and nothing can be installed from one.
  expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(['in-incognito']);
});

/** A new release, in which every asset has another name and the page another revision. */
function renamed(text) {
  return text.replaceAll('assets/', 'renamed/').replace(/(index\.html",revision:")/, '$1new');
}

/** Serves the app under a sub-path, noting what truly crosses the network. */
const testWithHost = test.extend({
  // oxlint-disable-next-line no-empty-pattern -- how Playwright is told that a fixture needs no other
  host: async ({}, use, { project }) => {
    const host = { downloads: [], isUpdated: false };
    const server = serve({
      hostname: '127.0.0.1',
      port: 0,
      overrideGlobalObjects: false,
      async fetch(request) {
        const path = new URL(request.url).pathname.replace(/^\/games\//, '');
        if (host.isUpdated && path.startsWith('assets/')) return new Response('', { status: 404 });
        const source = `${project.use.baseURL}/${path.replace('renamed/', 'assets/')}`;
        // On a busy machine, the server may close an idle connection just as it is used again.
        const asked = { ...Object.fromEntries(request.headers), connection: 'close' };
        // The upstream's validators describe the old release, so they must not produce a 304.
        delete asked['if-none-match'];
        delete asked['if-modified-since'];
        const answer = await fetch(source, { headers: asked });
        host.downloads.push({ path, bytes: Number(answer.headers.get('content-length')) });
        const isRenamed = host.isUpdated && /^(sw\.js|index\.html|)$/.test(path);
        const body = isRenamed ? renamed(await answer.text()) : await answer.blob();
        const isKept = ([name]) => !/^content-(length|encoding)$/.test(name);
        const headers = [...answer.headers].filter(isKept);
        return new Response(body, { status: answer.status, headers });
      },
    });
    await once(server, 'listening');
    host.url = `http://127.0.0.1:${server.address().port}/games/`;
    await use(host);
    server.close();
    server.closeAllConnections();
  },
  baseURL: ({ host }, use) => use(host.url),
});

testWithHost('a first visit downloads the lexicon once', async ({ page, host }) => {
  await page.goto('./#/grid');
  await controlled(page);
  expect(host.downloads.filter(({ path }) => path.endsWith('.lexicon'))).toHaveLength(1);
});

testWithHost.describe('leaving aside what is kept for offline play afterwards', () => {
  testWithHost.use({ serviceWorkers: 'block' });

  testWithHost('the way to a first game is within budget', async ({ grid, page, host }) => {
    await page.goto('./');
    await page
      .getByRole('link', { name: /^Classic/ })
      .first()
      .click();
    await expect(grid.tiles).toHaveCount(36);
    const matching = (pattern) => host.downloads.filter(({ path }) => pattern.test(path));
    const bytes = (pattern) => sum(matching(pattern).map((download) => download.bytes));
    expect(bytes(/\.js$/)).toBeLessThan(100_000);
    expect(bytes(/.*/)).toBeLessThan(1_000_000);
  });
});

function expectWaitingUpdate(page) {
  const hasWaitingWorker = async () => (await navigator.serviceWorker.ready).waiting !== null;
  return expect.poll(() => page.evaluate(hasWaitingWorker)).toBe(true);
}

testWithHost('a tab that stays open checks for an update every hour', async ({ page, host }) => {
  await page.clock.install();
  await page.goto('./');
  await controlled(page);
  host.isUpdated = true;
  await page.clock.fastForward('01:00:00');
  await expectWaitingUpdate(page);
});

testWithHost('an update waits until no tab is in a game', async ({ grid, page, context, host }) => {
  await page.goto(`./#/grid?board=${CARE_AND_DOG}`);
  await controlled(page);
  await page.evaluate(() => (window.isSameLoad = true));
  host.isUpdated = true;
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectWaitingUpdate(page);

  // Sharing is fetched on its first use, from a release that the host no longer has.
  await grid.play('care', 'dog');
  await grid.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('39 points');
  await page.keyboard.press('Escape');

  const other = await context.newPage();
  await other.goto('./#/duel');
  const tabs = () => page.evaluate(async () => (await navigator.locks.query()).held.length);
  await expect.poll(tabs).toBe(2);
  await goHome(page);
  expect(await page.evaluate(() => window.isSameLoad)).toBe(true);

  await other.close();
  await expect.poll(tabs).toBe(1);
  // On a busy machine, the takeover may be too slow for one change of screen.
  let visits = 0;
  await expect(async () => {
    await page.evaluate((link) => (location.hash = link), `#/stats?${++visits}`);
    await expect(page.locator('script')).toHaveAttribute('src', /renamed/, { timeout: 4000 });
  }).toPass();
  await expect(page.getByRole('region', { name: 'History' })).toContainText('39');
});
