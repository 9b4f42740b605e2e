import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { GridPage } from './support/grid-page.ts';

test('a reload resumes the game, finished or not', async ({ grid, page }) => {
  await grid.open();
  await grid.play('care');
  await grid.expectSaved(1);
  await page.reload();
  await expect(grid.played).toHaveText(['CARE 24']);

  await grid.play('dog');
  await expect(grid.ending).toBeVisible();
  await page.reload();
  await expect(grid.ending).toHaveText('No words left');
  await grid.expectScore(39);
  const keys = await grid.store('getAllKeys');
  expect(keys.map((key) => key.split('/')[0])).toEqual(['best', 'finished']);
});

test('a new tab resumes the unfinished game that its link matches', async ({ grid, context }) => {
  await grid.open('');
  await grid.expectSaved(0);
  const dealt = await grid.letters();
  await grid.open();
  await expect.poll(() => grid.letters()).not.toEqual(dealt);

  const other = new GridPage(await context.newPage());
  await other.page.goto('/#/grid');
  await expect.poll(() => other.letters()).toEqual(dealt);
});

test('two tabs that play on from one game each keep their own', async ({ grid, context }) => {
  await grid.open();
  await grid.expectSaved(0);
  const other = new GridPage(await context.newPage());
  await other.open();
  await Promise.all([grid.play('care'), other.play('dog')]);
  // Until the slower tab has saved, its history still names the save that the other has just written.
  const saveIds = () =>
    Promise.all([grid, other].map(({ page }) => page.evaluate(() => history.state.saveId)));
  await expect.poll(async () => new Set(await saveIds()).size).toBe(2);
  for (const [tab, score] of [
    [grid, 24],
    [other, 15],
  ]) {
    await tab.expectSaved(1);
    await tab.page.reload();
    await tab.expectScore(score);
  }
});

test('New game discards a game with no moves, and keeps one with moves', async ({ grid, page }) => {
  await grid.open();
  await grid.play('care');
  await grid.button('New game').click();
  await grid.button('Start one').click();
  await grid.expectScore(0);
  await expect(page).toHaveURL('/#/grid?mode=classic');

  const untouched = await grid.letters();
  await grid.button('New game').click();
  await expect.poll(() => grid.letters()).not.toEqual(untouched);
  await grid.expectSaved(0);
  await expect.poll(() => grid.store('count')).toBe(2);
  await page.goBack();
  await grid.expectScore(24);
});

test('play goes on when storage is turned off', async ({ grid, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await grid.open();
  await expect(grid.alert).toHaveText(/not being saved/);
  await grid.button('Dismiss').click();
  await grid.play('care');
  await grid.button('New game').click();
  await expect(page.getByRole('dialog')).toContainText('it will be lost');
  await grid.button('Keep playing').click();
  await page.reload();
  await grid.expectScore(24);
  await grid.button('Dismiss').click();
  await grid.play('dog');
  await expect(grid.ending).toBeVisible();
  await expect(grid.alert).toHaveCount(0);
});

test('a full store is reported, and saving catches up once there is room', async ({
  grid,
  page,
}) => {
  await grid.open('CAT/DOG/SEA');
  await grid.expectSaved(0);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // A store that is full takes the request, and aborts the transaction.
    IDBObjectStore.prototype.put = function () {
      IDBObjectStore.prototype.put = put;
      queueMicrotask(() => this.transaction.abort());
    };
  });
  await grid.play('cat');
  await expect(grid.alert).toHaveText(/not being saved/);
  await page.reload();
  await grid.expectScore(15);
  await grid.play('dog');
  await grid.expectSaved(2);
  expect(await grid.store('count')).toBe(1);
  await expect(grid.alert).toHaveCount(0);
});

const DAMAGE = {
  'is cut short': [(text) => text.slice(0, 50), /not valid JSON/],
  'has an illegal move': [(text) => text.replace('a1 b1', 'a1 f6'), /Move 1 is illegal/],
};
for (const [fault, [damage, reason]] of Object.entries(DAMAGE)) {
  test(`a save that ${fault} is reported and left alone`, async ({ grid, page }) => {
    await grid.open();
    await grid.play('care');
    await grid.expectSaved(1);
    const [key] = await grid.store('getAllKeys');
    const damaged = damage(await grid.store('get', key));
    await grid.store('put', damaged, key);

    await page.reload();
    await expect(grid.alert).toHaveText(reason);
    await grid.play('dog');
    // The tab's history names the damaged save until the new game has one of its own.
    await page.waitForFunction((old) => !old.endsWith(history.state.saveId), key);
    await grid.expectSaved(1);
    expect(await grid.store('get', key)).toBe(damaged);
  });
}

test('a seed that was played before deals a game that sets no best', async ({ grid, page }) => {
  for (const badges of [0, 1]) {
    await page.goto('/#/');
    await page.goto('/#/grid?seed=again&size=3');
    await grid.finish();
    await expect(page.getByText('With help')).toHaveCount(badges);
  }
});
