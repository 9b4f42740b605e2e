import { expect } from '@playwright/test';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { dealt } from '../support/crossword-games.ts';
import { play } from '../support/games.ts';
import { openReview } from './support/actions.ts';
import { test } from './support/fixtures.ts';
import { expectAccessible } from './support/looks.ts';

test('a Grid review masks an offensive word of the perfect game until asked', async ({
  grid,
  page,
}) => {
  await grid.open(`JIZ${'V'.repeat(30)}DOG`);
  await grid.play('dog');
  await grid.button('Finish').click();
  await grid.button('Finish now').click();
  await grid.button('Review').click();
  await page.getByRole('radio', { name: '*** 57' }).check();
  await expect(page.getByRole('button', { name: /best:\s\*\*\*/ })).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/\bJIZ\b/);
  await expect(page.getByRole('img', { name: /a1 b1 c1/ })).toHaveCount(0);
  await expectAccessible(page);

  await grid.button('Show it').first().click();
  await expect(page.getByRole('radio', { name: 'JIZ 57' })).toBeChecked();
  await expect(page.getByRole('button', { name: /best:\sJIZ/ })).toBeVisible();
});

test('a Crossword review masks an offensive endgame move until asked', async ({ page }) => {
  const session = dealt(['JIZVVCC', 'BBFFKWW'], '', {}, await loadLexicon());
  await openReview(page, play(session, ...Array(6).fill('pass')).record);
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText(/\*\*\* ends \d+ points better/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Ranked moves' })).not.toContainText('JIZ');

  await page.getByRole('button', { name: 'Show it' }).click();
  await expect(page.getByText(/JIZ ends \d+ points better/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Ranked moves' })).toContainText('JIZ');
});
