import { expect } from '@playwright/test';
import { LOOPBACK } from '../../scripts/free-port.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { newLog } from '../../src/server/log.ts';
import { startServer } from '../../src/server/server.ts';
import { openBackend } from '../../src/server/storage/backend.ts';
import { RACE } from './rooms/games.ts';
import { test as base } from './rooms/visitor.ts';

const DOWNTIME_MS = 8 * 3_600_000;

const test = base.extend({
  /** To the server, a jump of `time` is the same as having been suspended. */
  serverClock: { time: Date.now() },
  baseURL: async ({ serverClock }, use, testInfo) => {
    const log = newLog('silent', process.stderr);
    const backend = await openBackend({ file: testInfo.outputPath('rooms.db') }, log);
    const rooms = { backend, lexicon: await loadLexicon(), now: () => serverClock.time };
    const server = await startServer({ host: LOOPBACK, port: 0, log, rooms });
    await use(server.url);
    await server.close();
  },
});

test('a race clock that reached zero during downtime is restored, and play continues', async ({
  ash,
  page,
  serverClock,
}) => {
  await page.clock.install();
  await page.goto('/#/friends');
  await ash.host(RACE.kind, RACE.options);
  await ash.press('Start the race');
  const timer = page.getByRole('timer');
  await expect(timer).toHaveText(/10:00|9:\d\d/);

  await ash.cutConnection();
  await expect(ash.offline).toBeVisible();
  await page.clock.setSystemTime(Date.now() + DOWNTIME_MS);
  await expect(timer).toHaveText(/(?<!\d)0:00/);
  serverClock.time += DOWNTIME_MS;
  ash.mendConnection();
  await expect(timer).toHaveText(/10:00|9:\d\d/);
  await ash.playWord(RACE);
  expect(ash.room.race).toMatchObject({ timeLeft: 600_000, standings: [{ words: 1 }] });
});
