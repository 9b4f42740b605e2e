import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { pickFile } from './support/files.ts';
import { test } from './support/fixtures.ts';
import { expectAccessible, expectFits } from './support/looks.ts';
import { goHome } from './support/places.ts';

const SAMPLE = 'tests/stored/backup-v1/tilewright.zip';

test('settings are kept, and every credit leads to its notice', async ({ page, request }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('switch')).toHaveAccessibleName('Sound');
  await expectAccessible(page);
  await expectFits(page, page.getByRole('radio', { name: 'Dark' }));
  await page.getByRole('radio', { name: 'High contrast' }).check();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'contrast');

  await expect(page.getByRole('link', { name: /licence/ })).toHaveCount(7);
  let notices = '';
  for (const link of await page.getByRole('link', { name: /licence/ }).all()) {
    notices += await (
      await request.get(await link.getAttribute('href'), { failOnStatusCode: true })
    ).text();
  }
  for (const owner of ['Princeton', 'Atkinson', 'Nunito', 'Lucide', 'fflate', 'papaparse']) {
    expect(notices).toContain(owner);
  }
});

test('games move from the terminal to the page and back', async ({ grid, page }, info) => {
  await page.goto('/#/settings');
  await pickFile(page, 'Import', 'notes.txt', 'cat\ndog\n');
  await expect(grid.alert).toContainText('notes.txt: It is neither');
  await pickFile(page, 'Import', SAMPLE);
  await expect(page.getByText(/^Added 7 games, 1 word list/)).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await pickFile(page, 'Import', SAMPLE);
  await expect(page.getByText('There was nothing new.')).toBeVisible();

  await goHome(page);
  await expect(page.getByText('Word list: club · Spanish tiles')).toBeVisible();
  await page.getByRole('link', { name: /words club/ }).click();
  await grid.expectScore(21);
  await grid.store('put', '{"format":', 'playing/torn');
  await grid.finish();

  await page.goto('/#/settings');
  const downloading = page.waitForEvent('download');
  await grid.button('Export').click();
  const env = { TILEWRIGHT_HOME: info.outputPath('home') };
  const run = (...args) => spawnSync(process.execPath, ['dist/cli/main.js', ...args], { env });
  run('import', SAMPLE);
  expect(
    JSON.parse(run('import', await (await downloading).path(), '--json').stdout),
  ).toMatchObject({
    added: { games: 0, lists: 0, tileSets: 0, ownWords: 0, settings: 0 },
    continued: 1,
    faults: [{ path: 'games/playing/torn.json' }],
  });
});

test('one record from the terminal is imported, and needs no list if it judges no words', async ({
  page,
}, info) => {
  const env = { TILEWRIGHT_HOME: info.outputPath('home') };
  spawnSync(
    process.execPath,
    ['dist/cli/main.js', 'play', 'strip', '--mode', 'classic', '--hand', 'y:1,n:3'],
    { env, input: '0\ny\n' },
  );
  const [file] = readdirSync(info.outputPath('home/games/playing'));
  await page.goto('/#/settings');
  await pickFile(page, 'Import', info.outputPath('home/games/playing', file));
  await expect(page.getByText('Added 1 game.')).toBeVisible();
  await page.goto(`/#/game/${file.replace('.json', '')}`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Strip');
});

test('with storage refused, words are looked up and the rest says why not', async ({
  grid,
  page,
  context,
}) => {
  // A worker has globals of its own, so each script is given the refusal as it is served.
  const refusal =
    'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") };';
  await context.route('**/assets/*.js', async (route) => {
    const body = refusal + readFileSync(`dist/web${new URL(route.request().url()).pathname}`);
    await route.fulfill({ body, contentType: 'text/javascript' });
  });
  await page.goto('/#/words');
  await expect(page.getByText(/storage is turned off/)).toBeVisible();
  await page.getByLabel('Word to look up').fill('zorp');
  await expect(page.locator('.entry')).toContainText('Not in the word list');
  await page.goto('/#/settings');
  await grid.button('Export').click();
  await expect(grid.alert).toContainText('storage may be full or turned off');
});
