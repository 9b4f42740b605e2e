import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { CARE_AND_DOG } from './support/grid-page.ts';
import { section } from './support/places.ts';

test.beforeEach(async ({ grid, page }) => {
  await page.goto('/');
  await expect(section(page, 'Daily')).toBeVisible();
  await grid.open(CARE_AND_DOG);
  await grid.play('care');
  await grid.expectSaved(1);
});

const waitForDialogEntryPop = (page) => page.waitForFunction(() => !history.state?.isDialog);

async function expectBackToGoHome(page) {
  await waitForDialogEntryPop(page);
  await page.goBack();
  await expect(section(page, 'Daily')).toBeVisible();
}

test('Back closes a dialog and keeps the draft', async ({ grid, page }) => {
  await grid.click(33);
  for (const opener of ['Finish', 'CARE 24', 'New game']) {
    await grid.button(opener).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await grid.expectSelected(33);
  }
  await expectBackToGoHome(page);
});

test('a dialog closed by Escape or a reload adds no step to Back', async ({ grid, page }) => {
  await grid.button('Finish').click();
  await page.keyboard.press('Escape');
  await waitForDialogEntryPop(page);
  await grid.button('Finish').click();
  await page.reload();
  await grid.expectScore(24);
  await expectBackToGoHome(page);
});

test('Back from a screen that a dialog opened returns to the game', async ({ grid, page }) => {
  await grid.button('New game').click();
  await grid.button('Start one').click();
  await grid.expectScore(0);
  await page.goBack();
  await grid.expectScore(24);
  await expectBackToGoHome(page);
});

test('a move that is saved only in the history survives a dialog', async ({ grid, page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await grid.finish();
  await page.waitForFunction(() => history.state.record && !history.state.isDialog);
  await page.reload();
  await expect(grid.ending).toBeVisible();
});
