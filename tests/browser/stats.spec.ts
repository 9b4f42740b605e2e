import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { expectAccessible, expectFits } from './support/looks.ts';
import { section } from './support/places.ts';

/** Puts copies of the one finished game on its shelf, each with its own changes. */
function copyFinished(page, changes) {
  return page.evaluate(async (changes) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('tilewright'));
    const store = database.transaction('saves', 'readwrite').objectStore('saves');
    const record = JSON.parse(await done(store.get(IDBKeyRange.lowerBound('finished/'))));
    const copies = changes.map((change, index) => {
      const saved = { id: `copy${index}`, at: new Date(1e12 - index * 1e8).toISOString() };
      return store.put(JSON.stringify({ ...record, saved, ...change }), `finished/${saved.id}`);
    });
    await Promise.all(copies.map(done));
    return record;
  }, changes);
}

test('statistics start empty, and add up the games that can be read', async ({ grid, page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Statistics' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing to count yet' })).toBeVisible();
  await expectAccessible(page);

  await grid.open();
  await grid.play('care', 'dog');
  await expect(grid.ending).toBeVisible();
  const { options, deal, moves } = await copyFinished(page, []);
  const pass = (seat) => ({ seat, move: 'pass' });
  await copyFinished(page, [
    { assisted: true },
    {
      players: ['human', 'easy'],
      deal: { rounds: [...deal.rounds, ...deal.rounds] },
      moves: [moves[0], ...[1, 0, 1, 0].map(pass)],
    },
    { options: { ...options, clock: 120 }, moves: [moves[0], pass(0)] },
    { moves: [pass(3)] },
    { format: 'other' },
    ...Array(41).fill({}),
  ]);
  await page.goto('/#/stats');

  const history = section(page, 'History');
  await expect(history.getByRole('status')).toHaveText('1–10 of 45');
  await expect(history.getByRole('link').nth(1)).toHaveText(/With help/);
  await expect(page.getByText('2 saved games could not be read')).toBeVisible();
  await expect(section(page, 'Personal bests').getByRole('link')).toHaveText([/Classic.*39$/]);
  await expect(section(page, 'Wins against bots')).toHaveText(/Easy bot +Grid 1 of 1/);
  await expect(section(page, 'Best words').getByRole('button')).toHaveText(['CARE 24', 'DOG 15']);

  const plot = section(page, 'Share of par');
  await expect(plot.getByRole('status')).toHaveText(/in 43 games without help/);
  await plot.getByLabel('Mode').selectOption('Grid Sprint');
  await plot.getByText('Show as a table').click();
  const share = Math.floor((100 * 24) / deal.rounds[0].par);
  await expect(plot.getByRole('cell').last()).toHaveText(`${share}%`);
  await expectAccessible(page);
  await expectFits(page);

  await grid.button('CARE 24').click();
  await expect(page.getByRole('dialog', { name: 'CARE' })).toBeVisible();
  await page.keyboard.press('Escape');
  await grid.button('Next page').click();
  await expect(history.getByRole('status')).toHaveText('11–20 of 45');
  await history.getByRole('link').first().click();
  await expect(page).toHaveURL('/#/review/copy11');
});

test('a best leads to its own review, though its game was undone and ended otherwise', async ({
  grid,
  page,
}) => {
  await grid.open();
  await grid.play('care', 'dog');
  await expect(grid.ending).toBeVisible();
  const history = section(page, 'History').getByRole('link');
  await page.goto('/#/stats');
  await expect(history).toHaveText([/39$/]);
  await page.goBack();
  await grid.button('Undo').click();
  await grid.button('Take it back').click();
  await grid.expectSaved(1);
  await grid.finish();
  await page.goto('/#/stats');
  await expect(history).toHaveText([/With help.*24$/, /39$/]);
  await section(page, 'Personal bests').getByRole('link').click();
  await expect(section(page, 'Result').getByRole('heading')).toHaveText('39 points');
});

test('with storage turned off, each screen opens and says what it cannot do', async ({ page }) => {
  await page.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    const refusal = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };';
    await route.fulfill({ response, body: refusal + (await response.text()) });
  });
  await page.goto('/');
  await expect(section(page, 'Daily')).toHaveText(/Play.*Start a streak/);
  for (const [link, title] of [
    ['days', 'Past days'],
    ['stats', 'Statistics'],
  ]) {
    await page.goto(`/#/${link}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.getByRole('status')).toHaveText(/storage may be turned off/);
  }
});

test('coming second of three beats one rival, and is no win', async ({ grid, page }) => {
  await grid.open();
  await grid.play('care', 'dog');
  await expect(grid.ending).toBeVisible();
  const { deal, moves } = await copyFinished(page, []);
  const game = {
    deal: { rounds: Array(3).fill(deal.rounds[0]) },
    moves: [moves[0], { ...moves[1], seat: 1 }, ...Array(3).fill({ ruling: 'no-words-left' })],
  };
  await copyFinished(page, [
    { ...game, players: ['expert', 'human', 'easy'] },
    { ...game, players: ['human', 'expert', 'easy'] },
  ]);
  await page.goto('/#/stats');
  await expect(section(page, 'Wins against bots')).toHaveText(/Easy bot +Grid 2 of 2/);
  await expect(page.getByRole('term').filter({ hasText: 'Wins' }).locator('+ dd')).toHaveText('1');
});
