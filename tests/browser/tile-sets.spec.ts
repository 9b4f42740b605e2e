import { expect } from '@playwright/test';
import { CATALAN_FILE, CATALAN_WORDS } from '../support/tile-sets.ts';
import { pickFile } from './support/files.ts';
import { button, scores, square } from './support/places.ts';
import { test } from './support/rack-page.ts';

const PLAYERS = 'players=human,easy';

async function importList(page, fileName, words) {
  await pickFile(page, 'Import a list', fileName, words.replaceAll(' ', '\n'));
  await button(page, 'Import').click();
  await expect(page.getByText(/^Took \d+ words/)).toBeVisible();
}

/** Playwright has no key for the middle dot, so its keydown is dispatched as a Spanish layout sends it. */
async function typeText(page, text) {
  for (const key of text) {
    if (key === '·') await page.locator('body').dispatchEvent('keydown', { key, shiftKey: true });
    else await page.keyboard.press(key);
  }
}

test("Macondo's Catalan file is imported, and L·L is typed in each game", async ({
  game,
  grid,
  page,
}) => {
  await page.goto('/#/words');
  await pickFile(page, 'Import a tile set', 'catalan', CATALAN_FILE);
  await expect(page.getByText('L·L, 10 points, 2 tiles')).toBeAttached();
  await importList(page, 'catalan.txt', CATALAN_WORDS);
  await expect(page.getByText('import a word list for them')).toBeHidden();

  await grid.open('CEL·L/QUSA/ANYS');
  await typeText(page, 'cel·la');
  await expect(grid.word).toHaveText('CEL·LA');
  await page.keyboard.press('Enter');
  await grid.expectScore(56);

  await game.open(`crossword?drawOrder=ACEL·LNYQU%3FAAEESSLNNUUEEAA&${PLAYERS}`);
  await expect(game.rack.getByRole('button', { name: /^L·L,/ })).toBeVisible();
  await typeText(page, 'cel·la');
  await expect(square(page, 'J8')).toHaveAccessibleName('J8, L·L, not yet played');
  await page.keyboard.press('Enter');
  await expect(scores(page)).toContainText('28');
  await grid.expectSaved(1);
  await page.reload();
  await expect(square(page, 'J8')).toHaveAccessibleName('J8, L·L');

  await game.open('strip-classic?hand=l:1,l·l:3');
  await game.expectRack(['l', 'l·l']);
  await typeText(page, 'l·l');
  await expect(game.rack.getByRole('button', { pressed: true })).toHaveAccessibleName(/^l·l,/);
});

test('a blank plays the Swedish W, which is not among the unseen tiles', async ({ game, page }) => {
  await page.goto('/#/words');
  await importList(page, 'swedish.txt', 'webb sol');
  await expect(page.getByText('Only a blank can play Q or W.')).toBeVisible();

  await game.open(`crossword?drawOrder=%3FEBBSOLAAAARRRTTTSSNN&${PLAYERS}`);
  await page.getByRole('button', { name: /unseen|bag/i }).click();
  await expect(page.getByRole('dialog')).toContainText('V: ');
  await expect(page.getByRole('dialog')).not.toContainText('W: ');
  await page.keyboard.press('Escape');
  await game.tap(square(page, 'H8'), game.tile('Blank'));
  await game.tap(game.row('Letters').getByRole('button', { name: /^W,/ }));
  await game.tap(game.tile('E'), game.tile('B'), game.tile('B'), game.button('Submit'));
  await expect(scores(page)).toContainText('18');
});
