import { expect } from '@playwright/test';
import { expectAccessible, expectFits } from '../support/looks.ts';
import { DUEL } from './games.ts';
import { builtIn, test } from './visitor.ts';

const seatsOf = ({ page }) => page.getByRole('region', { name: 'Seats' }).getByRole('listitem');
const alertOf = ({ page }) => page.getByRole('alert').filter({ hasText: /\w/ });

test('seats are taken, left and given to a bot, and whoever is left out watches', async ({
  ash,
  birch,
  page,
}) => {
  await page.goto('/');
  await ash.rooms.click();
  await page.getByRole('button', { name: /^Duel Play/ }).click();
  await expect(alertOf(ash)).toHaveText('Type a name.');
  await expect(page.getByLabel('Your name')).toBeFocused();
  await expectAccessible(page);
  ash.name = '<b>x</b>';
  await ash.host('Strip Words', { 'Player 3': 'A person' });

  await birch.page.goto('/#/friends');
  await birch.page.getByLabel('Room code').fill(await page.locator('.room-code b').textContent());
  await birch.press('Join');
  await expect(seatsOf(birch)).toHaveCount(3);
  await birch.page.getByLabel('Your name').fill('<B>X</B>');
  await birch.press('Sit down');
  await expect(alertOf(birch)).toContainText('Someone here is called "<B>X</B>"');
  await expectFits(birch.page, birch.button('Sit down'));
  await birch.page.getByLabel('Your name').fill('Birch');
  await birch.press('Sit down');
  await expect(seatsOf(birch)).toHaveText(['<b>x</b>', /^Birch You/, 'Empty seat']);
  await expect(ash.button('Remove Birch')).toBeVisible();
  await expectAccessible(page);

  await birch.press('Stand up');
  for (const empty of [2, 1]) {
    await expect(ash.button('Add a bot')).toHaveCount(empty);
    await ash.button('Add a bot').first().click();
    await ash.press('Easy bot');
  }
  await expect(birch.page.getByText('so you are watching')).toBeVisible();
  await expect(birch.page.getByRole('status', { name: 'Scores' })).toContainText('<b>x</b> 0');
  await ash.takeTurn(() => ash.press('Exchange', 'Pass instead'));
  await expect(birch.page.getByText('Round 2 of 5')).toBeVisible();
  await expect(birch.button('Submit')).toBeHidden();
  await expect(birch.page.getByRole('toolbar', { name: 'Your tiles' })).toBeHidden();
});

test('a link that leads to no room says why, and a silent server is waited for', async ({
  ash,
  page,
}) => {
  const heading = page.getByRole('heading', { level: 1 });
  await page.goto('/#/room/k7m2p');
  await expect(heading).toHaveText('That is not a room’s link');
  await ash.cutConnection();
  await page.getByLabel('Room code').fill('K7M2P 0XQ1A');
  await ash.press('Join');
  await expect(heading).toHaveText('The room cannot be reached');
  ash.mendConnection();
  await expect(heading).toHaveText('There is no such room');
  await expect(page.getByLabel('Room code')).toHaveValue('K7M2P 0XQ1A');
});

test('the home screen lists a room until it is left or has expired', async ({
  ash,
  grid,
  page,
}) => {
  await page.goto('/#/friends');
  const link = await ash.host(DUEL.kind);
  const known = JSON.parse(await grid.store('get', `rooms/${ash.room.id}`));
  expect(link).not.toContain(known.token);
  await grid.store('put', JSON.stringify({ ...known, id: 'k7m2p0xq1a' }), 'rooms/k7m2p0xq1a');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(ash.rooms).toHaveText([/^Play with friends/, 'Duel Not begun']);
  await expect.poll(() => grid.store('get', 'rooms/k7m2p0xq1a')).toBeUndefined();

  await ash.press('Leave Duel', 'Leave');
  await expect.poll(() => ash.room.seats).toEqual([null, null]);
  await page.reload();
  await expect(ash.rooms).toHaveText([/^Play with friends/]);
});

test('with storage refused, the tab holds its seat through a reload', async ({ ash, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await page.goto('/#/friends');
  await ash.host(DUEL.kind);
  await page.reload();
  await expect(seatsOf(ash).first()).toContainText('Ash You');
  await expect(alertOf(ash)).toContainText('only this tab holds your seat');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(ash.rooms.last()).toHaveText('Duel Not begun');
});

test('a list that is too large to send gives way to the server’s', async ({ ash, page }) => {
  await ash.chooseList('club', builtIn.words().slice(0, 2000));
  await expect(page.getByText(/^Words:/)).toHaveText(
    /^Words: Built-in English.*club, is too large.*tilewright serve --words/,
  );
  await ash.host(DUEL.kind);
  await expect(page.getByRole('region', { name: 'Game' })).toContainText('Built-in English');
});

test('playing alone loads none of the code for rooms', async ({ grid, page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  const hasClient = async () =>
    (await Promise.all(scripts)).some((text) => text.includes('/engine.io'));
  await page.goto('/');
  await page.getByRole('link', { name: /^Sprint/ }).click();
  await expect(grid.tiles).toHaveCount(36);
  await page.getByRole('link', { name: 'Home' }).click();
  const friends = page.getByRole('link', { name: /^Play with friends/ });
  await expect(friends).toBeVisible();
  expect(await hasClient()).toBe(false);
  await friends.click();
  await expect.poll(hasClient).toBe(true);
  // A body that is still being read when the page closes would reject, and fail the test.
  page.removeAllListeners('response');
  await Promise.all(scripts);
});
