import { expect } from '@playwright/test';
import { test } from './rooms/visitor.ts';
import { expectAccessible } from './support/looks.ts';
import { button, goHome, section } from './support/places.ts';

const getOffer = (page) => page.getByRole('complementary', { name: 'Keeping your games' });
const countRequests = (page) => page.evaluate(() => window.persistCallCount);

function stubPersistence(page, isGranted) {
  return page.addInitScript((isGranted) => {
    window.persistCallCount = 0;
    navigator.storage.persisted = async () => isGranted && window.persistCallCount > 0;
    navigator.storage.persist = async () => ++window.persistCallCount > 0 && isGranted;
  }, isGranted);
}

test('the first saved move requests persistence, once', async ({ grid, page }) => {
  await stubPersistence(page, true);
  await grid.open('CAT/DOG/SEA');
  await grid.expectSaved(0);
  expect(await countRequests(page)).toBe(0);
  await grid.play('cat', 'dog');
  await grid.expectSaved(2);
  expect(await countRequests(page)).toBe(1);
  await goHome(page);
  await expect(getOffer(page)).toBeHidden();
});

test('taking a seat requests persistence', async ({ ash, birch, page }) => {
  await stubPersistence(birch.page, true);
  await page.goto('/#/friends');
  await birch.join(await ash.host('Duel'));
  await expect.poll(() => countRequests(birch.page)).toBe(1);
});

test('a denial offers installation or a backup, until it is dismissed', async ({ grid, page }) => {
  await stubPersistence(page, false);
  await page.goto('/');
  await expect(section(page, 'Daily')).toBeVisible();
  await expect(getOffer(page)).toBeHidden();
  await grid.open();
  await grid.play('care');
  await grid.expectSaved(1);
  await expect(getOffer(page)).toBeHidden();

  await goHome(page);
  await expect(getOffer(page).getByRole('link')).toHaveAttribute('href', '#/settings');
  await page.evaluate(() => {
    const prompt = async () => (window.wasPrompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await expectAccessible(page);
  await button(page, 'Install').click();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);

  await button(page, 'No thanks').click();
  await expect(getOffer(page)).toBeHidden();
  await page.reload();
  await expect(section(page, 'Daily')).toBeVisible();
  await expect(getOffer(page)).toBeHidden();
});

test('a move is saved after the connection is lost with no close event', async ({ grid, page }) => {
  await grid.open('CAT/DOG/SEA');
  await grid.expectSaved(0);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...args);
    };
  });
  await grid.play('cat');
  await page.waitForFunction(() => IDBDatabase.prototype.transaction.name === 'transaction');
  await grid.expectSaved(1);
  await expect(grid.alert).toHaveCount(0);
});
