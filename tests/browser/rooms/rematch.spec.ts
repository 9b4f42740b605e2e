import { expect } from '@playwright/test';
import { expectAccessible } from '../support/looks.ts';
import { DUEL, RACE } from './games.ts';
import { test, until, Visitor } from './visitor.ts';

const getHideNamesSwitch = ({ page }) => page.getByRole('switch', { name: 'Hide names' });

/** Opens a race as `host`, seats `racer`, and starts it. */
async function startRace(host, racer) {
  await host.page.goto('/#/friends');
  await racer.join(await host.host(RACE.kind, RACE.options));
  await host.press('Start the race');
}

async function finishRace(...racers) {
  for (const racer of racers) await racer.takeTurn(() => racer.press(...RACE.giveUp));
}

async function finishDuel(first, second) {
  for (const player of [first, second, first, second, first, second]) {
    await player.takeTurn(() => player.press(...DUEL.giveUp));
  }
}

test('a race’s host is also the host of a rematch that a racer asks for', async ({
  ash,
  birch,
}) => {
  await startRace(ash, birch);
  await finishRace(ash, birch);
  await birch.press('Rematch');
  await expect(birch.page.getByText('Waiting for the host to start')).toBeVisible();
  await birch.press('Stand up');

  // A shared link identifies the host, just as the button does.
  await ash.page.goto(birch.page.url());
  await ash.press('Take a seat yourself', 'Join', 'Start the race');
  await ash.playWord(RACE);
});

test('the home screen leads a host with no seat back to the final standings', async ({
  page,
  birch,
}) => {
  const teacher = await Visitor.at(page);
  await startRace(teacher, birch);
  await birch.playWord(RACE);
  await finishRace(birch);
  await expect(page.getByText('Final standings')).toBeVisible();
  await birch.page.getByRole('link', { name: 'Home' }).click();
  await expect(birch.rooms.last()).toContainText(/Final standings · \d+ point/);

  await page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  await page.getByRole('link', { name: 'Home' }).click();
  await teacher.rooms.filter({ hasText: 'Final standings' }).click();
  await expect(page.getByRole('list', { name: 'Standings' })).toContainText('Birch');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(teacher.rooms.last()).toContainText('Final standings');
  await teacher.press('Leave Grid race', 'Leave');
  await expect(teacher.rooms).toHaveText([/^Play with friends/]);
});

test('Hide names lasts through a reload, a rematch and a new tab', async ({
  page,
  birch,
  context,
}) => {
  const teacher = await Visitor.at(page);
  await startRace(teacher, birch);
  await expect(page.getByRole('timer')).toBeVisible();
  await getHideNamesSwitch(teacher).check();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Standings' })).toContainText('Racer 1');

  await finishRace(birch);
  await birch.press('Rematch');
  await teacher.press('Go to the rematch');
  await expect(teacher.button('Remove Racer 1')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Birch');
  await expectAccessible(page);
  await teacher.press('Start the race');
  await expect(page.getByRole('list', { name: 'Standings' })).toContainText('Racer 1');

  // Showing the names in a second tab leaves them hidden in the first.
  const secondTab = await context.newPage();
  await secondTab.goto(page.url());
  await expect(getHideNamesSwitch({ page: secondTab })).toBeChecked();
  await getHideNamesSwitch({ page: secondTab }).uncheck();
  await expect(secondTab.getByRole('list', { name: 'Standings' })).toContainText('Birch');
  await page.reload();
  await expect(page.getByRole('list', { name: 'Standings' })).toContainText('Racer 1');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(teacher.rooms.filter({ hasText: 'Racing now' })).toContainText('with Racer 1');
});

test('a rematch offers its seats only to visitors who may take them', async ({
  ash,
  birch,
  browser,
}) => {
  await ash.page.goto('/#/friends');
  await birch.join(await ash.host(DUEL.kind, DUEL.options));
  await finishDuel(ash, birch);
  await ash.press('Rematch');
  await expect(ash.page.getByText('Kept for the last game’s player')).toBeVisible();
  const link = ash.page.url();

  const context = await browser.newContext();
  const cedar = await Visitor.at(await context.newPage(), 'Cedar');
  await cedar.page.goto(link);
  await expect(cedar.page.getByText('but you can watch')).toBeVisible();
  await expect(cedar.button('Sit down')).toBeHidden();

  await ash.page.getByRole('link', { name: 'Home' }).click();
  await expect(ash.rooms.last()).toContainText('Not begun');
  await ash.press('Leave Duel', 'Leave');
  await cedar.page.getByLabel('Your name').fill(cedar.name);
  await cedar.press('Sit down');
  await expect(cedar.button('Stand up')).toBeVisible();
  await birch.page.goto(link);
  await birch.press('Sit down');
  await until(() => cedar.room.position !== null);
  await context.close();
});

test('a race is not opened on a list with no playable word', async ({ ash, page }) => {
  await ash.chooseList('tiny', ['at', 'be', 'go']);
  await page.getByLabel('Your name').fill(ash.name);
  await page.getByRole('button', { name: /^Hunt race .*most points/ }).click();
  await expect(page.getByRole('alert').filter({ hasText: /\w/ })).toContainText(
    'has no word of 3 to 16 letters',
  );
});
