import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { expectAccessible, expectFits } from './support/looks.ts';
import { goHome, scores, section } from './support/places.ts';

test('every mode is one tap from play, and tells its rules', async ({ page }) => {
  await page.goto('/');
  const modes = page
    .getByRole('region', { name: /^(Grid|Strip|Duel|Crossword)$/ })
    .getByRole('link')
    .filter({ hasNotText: 'Analyse' });
  await expect(modes.first()).toBeVisible();
  await expectAccessible(page);
  await expectFits(page);
  for (const mode of await modes.all()) {
    await mode.click();
    await expect(section(page, 'How to play')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await goHome(page);
  }
});

test('options wait behind a button, and carry over to the next game', async ({ grid, page }) => {
  await page.goto('/');
  await grid.button('Versus options').click();
  await page.getByLabel('Size').selectOption('4 × 4');
  await page.getByLabel('Player 2').selectOption('A person');
  await page.getByLabel('Player 4').selectOption('Easy bot');
  await expectAccessible(page);
  await grid.button('Play').click();
  await expect(grid.tiles).toHaveCount(16);
  await expect(scores(page)).toHaveText(/Player 1.*Player 2.*Easy bot/);

  await grid.button('New game').click();
  await expect(page).toHaveURL('/#/grid?mode=versus&size=4&players=human,human,easy');
  await expect(grid.tiles).toHaveCount(16);

  await goHome(page);
  await grid.button('Versus options').click();
  await expect(page.getByLabel('Size')).toHaveValue('4 × 4');
  await expect(page.getByLabel('Player 4')).toHaveValue('Easy bot');
  await expectFits(page, grid.button('Play'));
});

test('a game that has begun can be resumed or discarded', async ({ grid, page }) => {
  const unfinished = section(page, 'Resume').getByRole('link');
  await grid.open('');
  await grid.open();
  await expect.poll(async () => (await grid.letters()).join('')).toMatch(/^CAREVV/);
  await grid.play('care');
  await grid.expectSaved(1);
  await goHome(page);
  await expect(unfinished).toHaveText([/Grid Classic 24 points/]);
  await expectAccessible(page);
  await expectFits(page);

  await unfinished.click();
  await grid.expectScore(24);
  await goHome(page);
  await grid.button('Discard Grid Classic').click();
  await grid.button('Discard').click();
  await expect(unfinished).toHaveCount(0);
  await page.goBack();
  await expect(grid.alert).toHaveText('That game is not saved in this browser.');
});

test('a damaged save is reported, and takes no other with it', async ({ grid, page }) => {
  await grid.open();
  await grid.play('care');
  await grid.expectSaved(1);
  await grid.store('put', '{"format":', 'playing/cut-short');
  await grid.store('put', { no: 'text' }, 'playing/not-text');
  await goHome(page);
  await expect(section(page, 'Resume')).toContainText('2 saved games could not be read');
  await expect(section(page, 'Resume').getByRole('link')).toHaveCount(1);
});

test('Back returns to the same place on the home screen', async ({ page }) => {
  await page.goto('/');
  const card = page.getByRole('link', { name: /^Two players/ });
  await card.click();
  await expect(section(page, 'How to play')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect(card).toBeInViewport();
});

test('a large default text size breaks no layout', async ({ grid, page, context }) => {
  const devTools = await context.newCDPSession(page);
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await page.goto('/');
  await expectFits(page, page.getByRole('link', { name: 'Settings' }));
  await grid.open();
  await expectFits(page, grid.score);
});

test('a Daily in play is offered by its own card, and cannot be discarded', async ({
  grid,
  page,
}) => {
  await page.goto('/#/grid?mode=daily');
  await expect(grid.tiles).toHaveCount(36);
  await grid.takeHint();
  await grid.play('');
  await grid.expectSaved(1);
  await goHome(page);
  await expect(section(page, 'Daily')).toContainText('Resume');
  await expect(section(page, 'Resume')).toHaveCount(0);
});
