import { expect } from '@playwright/test';
import { test } from './rooms/visitor.ts';
import { doubleTap } from './support/double-tap.ts';
import { CARE_AND_DOG } from './support/grid-page.ts';
import { button, news } from './support/places.ts';

for (const pointer of ['finger', 'mouse']) {
  test.describe(`a double tap with a ${pointer}`, () => {
    test.use({ hasTouch: pointer === 'finger' });

    test('submits, undoes, hints and passes once', async ({ grid, page }) => {
      await grid.open('CARE/VVVV/SEAV/VDOG');
      await grid.play('dog');
      await page.keyboard.type('care');
      await doubleTap(grid.button('Submit'), pointer, () => grid.expectScore(39));
      await expect(news(page)).toHaveText(/CARE/);
      await doubleTap(grid.button('Undo'), pointer, () => grid.expectScore(15));
      await grid.expectScore(15);
      const expectFirstStep = () => expect(news(page)).toHaveText(/starts from/);
      // Hint is a stepper, so it takes both taps.
      await doubleTap(grid.button('Hint'), pointer, expectFirstStep);
      await expect(news(page)).toHaveText(/tiles long/);

      await grid.open(`${CARE_AND_DOG}&mode=versus&players=human,human`);
      await doubleTap(grid.button('Pass'), pointer);
      await expect(news(page)).toHaveText(/^Player 1 passed/);
    });

    test('draws once, and does not reveal the next hand', async ({ page }) => {
      await page.goto('/#/duel?players=human,human');
      await button(page, 'Show tiles').click();
      const handOver = page.getByRole('heading', { name: 'Pass to Player 2' });
      await doubleTap(button(page, 'Draw'), pointer, () => handOver.waitFor());
      await expect(handOver).toBeVisible();
    });

    test('does not act on the dialog or the screen that it opens', async ({ grid, page }) => {
      await page.goto('/');
      const card = page.getByRole('link', { name: /^Classic/ }).first();
      await doubleTap(card, pointer, () => grid.tiles.first().waitFor());
      await grid.expectSelected();
      const dialog = page.getByRole('dialog');
      await doubleTap(grid.button('Finish'), pointer, () => dialog.waitFor());
      await doubleTap(grid.button('Keep playing'), pointer, () => expect(dialog).toBeHidden());
      await grid.expectSelected();
    });

    test('removes one racer', async ({ ash, birch, page }) => {
      await page.goto('/#/friends');
      await birch.join(await ash.host('Grid race'));
      await ash.press('Add a bot', 'Easy bot');
      const removeButtons = page.getByRole('button', { name: /^Remove / });
      await expect(removeButtons).toHaveCount(2);
      await doubleTap(removeButtons.first(), pointer, () => expect(removeButtons).toHaveCount(1));
      // Requests are answered in order, so a second removal would precede this addition.
      await ash.press('Add a bot', 'Expert bot');
      await expect(removeButtons).toHaveText([/Expert bot/, /Easy bot/]);
    });

    test('counts twice on a tile and on a stepper', async ({ grid, page }) => {
      await grid.open();
      await doubleTap(grid.tiles.first(), pointer, () => grid.expectSelected(0));
      await grid.expectSelected();

      await page.goto('/#/duel?players=easy,easy');
      await doubleTap(page.getByRole('button', { name: /^Speed/ }), pointer);
      await expect(button(page, 'Speed 4×')).toBeVisible();
    });
  });
}

test('a second Enter keeps the score message, and a held one presses once', async ({
  grid,
  page,
}) => {
  await grid.open('CARE/VVVV/SEAV/VDOG');
  await grid.play('dog', 'care', '');
  await expect(news(page)).toHaveText(/CARE/);
  await grid.button('Undo').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await grid.expectScore(15);
  await grid.button('Submit').click();
  await expect(grid.alert).toBeVisible();
});
