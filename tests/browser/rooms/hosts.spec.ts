// The app as other hosts than the usual one serve it.

import { expect } from '@playwright/test';
import { freePort, LOOPBACK } from '../../../scripts/free-port.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { newLog } from '../../../src/server/log.ts';
import { startServer } from '../../../src/server/server.ts';
import { openBackend } from '../../../src/server/storage/backend.ts';
import { DUEL } from './games.ts';
import { test as base } from './visitor.ts';

/** The browser finds it on loopback, but trusts it no more than another machine on a home network. */
const NAME = 'tilewright.test';

const test = base.extend({
  hasRooms: [true, { option: true }],
  launchOptions: [
    ({ launchOptions }, use) => {
      const rule = `--host-resolver-rules=MAP ${NAME} ${LOOPBACK}`;
      return use({ ...launchOptions, args: [...launchOptions.args, rule, '--no-proxy-server'] });
    },
    { scope: 'worker' },
  ],
  baseURL: async ({ hasRooms }, use, testInfo) => {
    const log = newLog('silent', process.stderr);
    const port = await freePort();
    const url = new URL(`http://${NAME}:${port}`);
    const rooms = hasRooms && {
      backend: await openBackend({ file: testInfo.outputPath('rooms.db') }, log),
      lexicon: await loadLexicon(),
    };
    const server = await startServer({ host: LOOPBACK, port, url, log, rooms: rooms || undefined });
    await use(url.origin);
    await server.close();
  },
});

test('a room works over plain HTTP, with no secure context', async ({ ash, birch, page }) => {
  await page.goto('/#/friends');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const link = await ash.host(DUEL.kind, DUEL.options);
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await ash.press('Copy');
  await expect(page.getByText('The text is selected')).toBeVisible();
  expect(await page.evaluate(() => getSelection().toString().trim())).toBe(link);

  await birch.join(link);
  for (const player of [ash, birch, ash, birch, ash, birch]) await player.playWord(DUEL);
  await birch.press('Review');
  await birch.openHistory();
  await expect(birch.history).toHaveText([/Ash v Birch/]);
});

test.describe('a host of files alone', () => {
  test.use({ hasRooms: false });

  test('offers no rooms, and says so to a room’s link', async ({ page }) => {
    await page.goto('/');
    await expect(page.getByRole('link', { name: /^Sprint/ })).toBeVisible();
    await expect(page.getByRole('link', { name: /^Play with friends/ })).toBeHidden();
    await page.goto('/#/room/k7m2p0xq1a');
    await expect(page.getByRole('heading')).toHaveText('There are no rooms here');
  });
});
