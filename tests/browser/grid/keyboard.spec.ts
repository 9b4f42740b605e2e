import { expect } from '@playwright/test';
import { askForHints, press } from '../support/actions.ts';
import { test } from '../support/fixtures.ts';

test('typing finds a path, Backspace steps back and Escape clears', async ({ grid, page }) => {
  await grid.open();
  await page.keyboard.type('cAr');
  await grid.expectSelected(0, 1, 2);
  await press(page, 'Backspace', 'Control+c');
  await grid.expectSelected(0, 1);
  await press(page, 'Escape');
  await grid.expectSelected();
});

test('a word with a letter out of reach is refused whole', async ({ grid, page }) => {
  await grid.open();
  await page.keyboard.type('cared');
  await expect(grid.word).toHaveText('CARED');
  await press(page, 'Enter');
  await expect(grid.alert).toHaveText(/CARED do not touch/);
  await grid.expectScore(0);

  await page.keyboard.type('carex');
  await expect(grid.alert).toHaveText('The grid has no X.');
  await press(page, 'Backspace', 'Enter');
  await grid.expectScore(24);
  await page.keyboard.type('a');
  await expect(grid.alert).toHaveText(/already used/);
});

test('a typed word switches between its paths', async ({ grid, page }) => {
  await grid.open('CAT/VVT/DOG');
  await page.keyboard.type('cat');
  await grid.expectSelected(0, 1, 2);
  await press(page, '/');
  await grid.expectSelected(0, 1, 5);
  await grid.button('Switch path: 2 of 2').click();
  await grid.expectSelected(0, 1, 2);
  await press(page, '/', 'Enter');
  await expect(grid.tiles.nth(5)).toBeDisabled();
  await expect(grid.tiles.nth(2)).toBeEnabled();
});

test('arrows and Space play a whole game', async ({ grid, page }) => {
  await grid.open('CVV/VAT/VVV');
  await press(page, 'ArrowDown', 'ArrowLeft', 'ArrowUp');
  await expect(grid.tiles.first()).toBeFocused();
  await press(
    page,
    'Space',
    'ArrowDown',
    'ArrowRight',
    'Space',
    'ArrowRight',
    'ArrowRight',
    'Space',
  );
  await grid.expectSelected(0, 4, 5);
  await press(page, 'Enter');
  await expect(grid.ending).toBeFocused();
  await press(page, 'Tab');
  await expect(grid.button('New game')).toBeFocused();
  await press(page, 'Enter');
  await expect(grid.tiles).toHaveCount(9);
});

test('Enter presses a focused button, unless a word has been typed since', async ({
  grid,
  page,
}) => {
  await grid.open();
  await grid.play('dog');
  await press(page, 'Tab', 'Tab');
  await expect(grid.button('Undo')).toBeFocused();
  await press(page, 'Enter');
  await grid.expectScore(0);
  await grid.play('care');
  await grid.expectScore(24);
});

test('Enter plays the word of a hint that was asked for from a button', async ({ grid, page }) => {
  await grid.open();
  await grid.button('Undo').focus();
  await askForHints(page, /starts from/, /tiles long/, /^It is [A-Z]+\./);
  await press(page, 'Enter');
  await grid.expectSaved(1);
});
