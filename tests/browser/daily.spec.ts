import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { expectAccessible, expectFits } from './support/looks.ts';
import { goHome, section } from './support/places.ts';

test.use({ timezoneId: 'Pacific/Auckland' });

test('the card plays the terminal’s Daily, and follows it to midnight', async ({ grid, page }) => {
  const env = { TILEWRIGHT_HOME: test.info().outputPath('home') };
  const terminal = (args, input) =>
    execFileSync(process.execPath, ['dist/cli/main.js', ...args.split(' ')], { env, input });
  terminal('play grid --date 2027-01-02', '/finish\n');
  const [{ file }] = JSON.parse(terminal('stats --json')).history;
  const [dealt] = JSON.parse(readFileSync(file)).deal.rounds;

  // It is still the first in UTC.
  await page.clock.setFixedTime('2027-01-02T08:00+13:00');
  await page.goto('/');
  const card = section(page, 'Daily');
  const today = card.getByRole('link', { name: /^Daily/ });
  await expect(card).toHaveText(/Saturday 2 January.*Play.*Start a streak/);
  const size = await card.boundingBox();
  await today.click();
  await expect(grid.tiles).toHaveCount(36);
  expect((await grid.letters()).join('')).toBe(dealt.grid.replaceAll('/', ''));

  await grid.play('napkin');
  await grid.expectSaved(1);
  await goHome(page);
  await expect(today).toHaveText(/72 points so far Resume/);
  await page.clock.setFixedTime('2027-01-03T00:00+13:00');
  await card.getByRole('link', { name: 'Finish it' }).click();
  await grid.finish();
  await page.clock.setFixedTime('2027-01-02T23:59+13:00');
  await goHome(page);
  await expect(card).toHaveText(/Apprentice · 72 points.*1-day streak/);
  expect(await card.boundingBox()).toEqual(size);

  await page.clock.setFixedTime('2027-01-03T00:00+13:00');
  await expect(card).toHaveText(/Sunday 3 January.*Play.*1-day streak/);
  await page.clock.setFixedTime('2027-01-04T00:00+13:00');
  await expect(card).toHaveText(/Monday 4 January.*Start a streak/);
});

test('a past day can be played, but not for a streak, and a future one waits', async ({
  grid,
  page,
}) => {
  await page.clock.setFixedTime('2027-02-10T12:00+13:00');
  await page.goto('/#/days');
  await expect(page.getByRole('table').getByRole('link')).toHaveCount(10);
  await expect(grid.button('Next month')).toBeDisabled();
  await grid.button('Previous month').click();
  const day = page.getByRole('table').getByRole('link', { name: /^Saturday 2 January/ });
  await day.click();
  await expect(grid.tiles).toHaveCount(36);
  await grid.play('napkin');
  await grid.finish();
  await page.goBack();
  await expect(day).toHaveAccessibleName(/72 points, Apprentice, 30% of par, played late/);
  await expect(page.getByRole('definition')).toHaveText(['0', '0', '1']);
  await expectAccessible(page);
  await expectFits(page);

  await page.goto('/#/grid?mode=daily&date=2027-02-11');
  await expect(page.getByRole('heading')).toHaveText('Not out yet');
  await expect(grid.alert).toHaveText(/Thursday 11 February/);
});
