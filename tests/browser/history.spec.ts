// A finished game keeps its date and its result, and an unfinished one can be found again.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unwrap } from '../../src/core/result.ts';
import { readChallenge, writeChallenge } from '../../src/play/challenge-code.ts';
import { pickFile } from './support/files.ts';
import { test } from './support/fixtures.ts';
import { GridPage } from './support/grid-page.ts';
import { expectAccessible, expectFits } from './support/looks.ts';
import { goHome, section } from './support/places.ts';

const DAILY = '/#/grid?date=2027-01-02';
const getHistory = (page) => section(page, 'History').getByRole('link');
const getBests = (page) => section(page, 'Personal bests').getByRole('link');
const getResumable = (page) => section(page, 'Resume').getByRole('link');

test.use({ timezoneId: 'UTC' });
test.beforeEach(({ context }) => context.clock.setFixedTime('2027-01-02T12:00Z'));

async function openGame(grid, link) {
  await grid.page.goto(link);
  await expect(grid.tiles.first()).toBeVisible();
}

async function finishGame(grid, link, ...words) {
  await openGame(grid, link);
  await grid.play(...words);
  await grid.finish();
}

test('a challenge to a finished Daily leaves the history in order', async ({ grid, page }) => {
  await finishGame(grid, DAILY, 'napkin');
  await grid.button('Share').click();
  const link = /http\S+/.exec(
    await page
      .getByRole('dialog')
      .getByText(/^Tilewright/)
      .textContent(),
  );
  await page.clock.setFixedTime('2027-01-03T12:00Z');
  await finishGame(grid, '/#/grid?date=2027-01-03');

  await page.clock.setFixedTime('2027-01-05T12:00Z');
  await page.goto(link[0]);
  await expect(page.getByText('Matched')).toBeVisible();
  await page.goto('/#/stats');
  await expect(getHistory(page)).toHaveText([/3 Jan.*0$/, /2 Jan.*72$/]);
});

test('a Daily that was only opened on its date is late', async ({ grid, page }) => {
  await openGame(grid, DAILY);
  await grid.expectSaved(0);
  await goHome(page);
  await page.clock.setFixedTime('2027-01-04T12:00Z');
  await finishGame(grid, DAILY, 'napkin');
  await page.goto('/#/days');
  await expect(section(page, 'Results').getByRole('link')).toHaveText([/played late/]);
  await expect(page.getByRole('definition')).toHaveText(['0', '0', '1']);
});

test('a Daily finished again in a second tab sets no best', async ({ grid, page, context }) => {
  await openGame(grid, DAILY);
  await grid.expectSaved(0);
  const secondTab = new GridPage(await context.newPage());
  await openGame(secondTab, DAILY);
  await grid.play('nap');
  await grid.finish();
  await expect(page.getByText('New best')).toBeVisible();

  await secondTab.play('napkin');
  await secondTab.finish();
  await expect(secondTab.page.getByText('this result sets no best')).toBeVisible();
  await expect(secondTab.page.getByText('With help')).toBeVisible();
  await expect(secondTab.page.getByText('New best')).toHaveCount(0);
  await page.goto('/#/stats');
  await expect(getBests(page)).toHaveText([/15$/]);
  await goHome(page);
  await expect(section(page, 'Daily')).toContainText('15 points');
});

test('an undo of a finished Daily asks first, and leaves its result', async ({ grid, page }) => {
  await finishGame(grid, DAILY, 'napkin');
  await grid.button('Undo').click();
  await expect(page.getByRole('dialog')).toContainText('Your result stands');
  await expectAccessible(page);
  await expectFits(page);
  await grid.button('Leave it').click();
  await expect(page.getByText('New best')).toBeVisible();

  await page.clock.setFixedTime('2027-01-02T13:00Z');
  await grid.button('Undo').click();
  await grid.button('Take it back').click();
  await grid.expectSaved(1);
  await goHome(page);
  await expect(section(page, 'Daily')).toHaveText(/72 points.*Result.*1-day streak/);
  await getResumable(page).click();
  await grid.finish();
  await page.goto('/#/stats');
  await expect(getHistory(page)).toHaveText([/With help/, /^(?!.*With help)/]);
  await expect(getBests(page)).toHaveText([/^(?!.*With help).*72$/]);
});

test.describe('a game that is left for a new one', () => {
  async function leaveGame(grid, expectedLocation) {
    await grid.button('New game').click();
    await expect(grid.page.getByRole('dialog')).toContainText(`resume it from ${expectedLocation}`);
    await grid.button('Start one').click();
    await expect.poll(async () => (await grid.saved()).assisted).toBe(false);
    await goHome(grid.page);
  }

  test('is on the home screen if it is a retried Daily', async ({ grid, page }) => {
    await finishGame(grid, DAILY, 'nap');
    await grid.button('Review').click();
    await grid.button('Try again from the start').click();
    await grid.expectSaved(0);
    await leaveGame(grid, 'the home screen');
    await expect(getResumable(page)).toHaveText([/Grid Daily.*0 points/]);
    await grid.button('Discard Grid Daily').click();
    await grid.button('Discard').click();
    await expect(getResumable(page)).toHaveCount(0);
    await expect(section(page, 'Daily')).toContainText('15 points');
  });

  test('is on the home screen if it is timed and has no word', async ({ grid, page }) => {
    await openGame(grid, '/#/grid?mode=sprint');
    await page.getByRole('button', { name: /^Pause/ }).click();
    await expect.poll(async () => (await grid.saved()).clocks?.[0]).toBeGreaterThan(0);
    const { id } = (await grid.saved()).saved;
    await leaveGame(grid, 'the home screen');
    await expect(section(page, 'Resume').locator(`[href$="${id}"]`)).toHaveText(/Sprint.*0 points/);
  });

  test('is in the calendar if it is a past Daily', async ({ grid, page }) => {
    await page.clock.setFixedTime('2027-01-09T12:00Z');
    await openGame(grid, DAILY);
    await grid.play('nap');
    await leaveGame(grid, 'Past days');
    await page.getByRole('link', { name: 'Past days' }).click();
    await expect(section(page, 'Results').getByRole('link')).toHaveText([/In progress.*15/]);
  });
});

test('a released link opens with current figures, and a forged one changes nothing', async ({
  grid,
  page,
}) => {
  const code = readFileSync('tests/stored/challenge-v1-daily/code.txt', 'utf8').trim();
  await finishGame(grid, `/#/challenge/${code}`);
  await expect(page.getByText('60 short')).toBeVisible();
  await expect(page.getByText(/Par 252, perfect 314/)).toBeVisible();
  await expect(page.getByText('With help')).toHaveCount(0);

  const challenge = unwrap(readChallenge(code));
  const rounds = [{ ...challenge.deal.rounds[0], par: 1, perfect: { score: 0, proven: true } }];
  await page.goto(`/#/challenge/${writeChallenge({ ...challenge, deal: { rounds }, toBeat: 5 })}`);
  await expect(page.getByText('5 short')).toBeVisible();
  await expect(page.getByText(/Par 252, perfect 314/)).toBeVisible();
});

test.describe('a backup', () => {
  const SAMPLE = 'tests/stored/backup-v1/tilewright.zip';

  async function chooseSize(page, modeName, size) {
    await page.goto('/');
    await page
      .getByRole('button', { name: `${modeName} options` })
      .first()
      .click();
    await page.getByLabel('Size').selectOption(`${size} × ${size}`);
    await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
    await expect(page.getByRole('grid').getByRole('button')).toHaveCount(size * size);
  }

  test('carries each mode’s options, and leaves those chosen here', async ({ page, friend }) => {
    await chooseSize(page, 'Classic', 4);
    await chooseSize(page, 'Cascade', 5);
    await page.goto('/#/settings');
    const downloadEvent = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export' }).click();
    const file = await (await downloadEvent).path();

    await chooseSize(friend.page, 'Cascade', 6);
    await friend.page.goto('/#/settings');
    await pickFile(friend.page, 'Import', file);
    await expect(friend.page.getByText(/ 1 setting\./)).toBeVisible();
    await goHome(friend.page);
    for (const [modeName, expected] of [
      ['Classic', '4 × 4'],
      ['Cascade', '6 × 6'],
    ]) {
      await friend.button(`${modeName} options`).first().click();
      await expect(friend.page.getByLabel('Size').locator(':checked')).toHaveText(expected);
      await friend.page.keyboard.press('Escape');
    }
  });

  test('leaves a theme and a word list that were set back to the default', async ({ page }) => {
    await page.goto('/#/settings');
    await pickFile(page, 'Import', SAMPLE);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await page.getByRole('radio', { name: 'System' }).check();
    await page.goto('/#/words');
    await page.getByRole('radiogroup', { name: 'Word list' }).getByRole('radio').first().check();
    await expect.poll(() => new GridPage(page).store('get', 'choice')).toBeUndefined();

    await page.goto('/#/settings');
    await page.reload();
    await pickFile(page, 'Import', SAMPLE);
    await expect(page.getByText('There was nothing new.')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'system');
    await goHome(page);
    await expect(page.getByText('Word list: club')).toHaveCount(0);
  });
});
