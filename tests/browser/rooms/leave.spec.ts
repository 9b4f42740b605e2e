import { expect } from '@playwright/test';
import { expectAccessible } from '../support/looks.ts';
import { DUEL, RACE } from './games.ts';
import { test, until } from './visitor.ts';

const NO_ROOMS = [/^Play with friends/];

/** Seats `guest` in a race that `host` opens, then takes `guest` offline on the home screen. */
async function disconnectInLobby(host, guest) {
  await host.page.goto('/#/friends');
  const link = await host.host(RACE.kind, RACE.options);
  await guest.join(link);
  await guest.page.getByRole('link', { name: 'Home' }).click();
  await expect(guest.rooms.last()).toContainText('Not begun');
  await guest.cutConnection();
  await expect(guest.rooms.last()).toContainText('Offline');
  return link;
}

async function leaveOffline(guest) {
  await guest.press('Leave Grid race');
  await expect(guest.page.getByRole('dialog')).toContainText('you keep your seat for now');
  await guest.press('Leave');
  await expect(guest.rooms.last()).toContainText('Your seat is not freed yet');
}

test('a game that was left unfinished is added to the history when it ends', async ({
  ash,
  birch,
  grid,
}) => {
  await ash.page.goto('/#/friends');
  await birch.join(await ash.host(DUEL.kind, DUEL.options));
  for (const player of [ash, birch, ash, birch, ash]) await player.playWord(DUEL);
  await ash.page.getByRole('link', { name: 'Home' }).click();
  await expect(ash.rooms.last()).toContainText('Birch to play');
  await ash.press('Leave Duel', 'Leave');
  await expect.poll(() => grid.store('get', `rooms/${ash.room.id}`)).toContain('"hidden"');
  await ash.page.goto('about:blank');
  await birch.playWord(DUEL);
  await birch.press('Rematch');

  await ash.page.goto('/');
  await expect.poll(() => grid.store('get', `rooms/${ash.room.id}`)).toContain('"watching"');
  await expect(ash.rooms).toHaveText(NO_ROOMS);
  await ash.page.getByRole('link', { name: 'Statistics' }).click();
  await expect(ash.history).toHaveText([/Ash v Birch/]);
});

test('an offline Leave survives a reload, and frees the seat from any screen', async ({
  ash,
  birch,
}) => {
  await disconnectInLobby(ash, birch);
  await leaveOffline(birch);
  await birch.page.reload();
  await expect(birch.rooms.last()).toContainText('Your seat is not freed yet');
  await expectAccessible(birch.page);
  await birch.page.getByRole('link', { name: 'Statistics' }).click();
  await expect(birch.page).toHaveTitle(/^Statistics/);
  await expect(ash.button('Remove Birch')).toBeVisible();

  birch.mendConnection();
  await expect(ash.button('Remove Birch')).toBeHidden();
  await birch.page.getByRole('link', { name: 'Home' }).click();
  await expect(birch.rooms).toHaveText(NO_ROOMS);
});

test('a game that begins before an offline Leave arrives is listed again', async ({
  ash,
  birch,
}) => {
  await disconnectInLobby(ash, birch);
  await leaveOffline(birch);
  await ash.press('Start the race');
  await until(() => ash.room.race !== null);
  birch.mendConnection();
  await expect(birch.page.getByRole('alert')).toContainText('You still have your seat');
  await birch.rooms.filter({ hasText: 'Racing now' }).click();
  await birch.playWord(RACE);
});

test('opening the room cancels an offline Leave', async ({ ash, birch }) => {
  await disconnectInLobby(ash, birch);
  await leaveOffline(birch);
  await birch.rooms.last().click();
  await expect(
    birch.page.getByRole('heading', { name: 'The room cannot be reached' }),
  ).toBeVisible();
  birch.mendConnection();
  await expect(birch.button('Stand up')).toBeVisible();
  await birch.page.getByRole('link', { name: 'Home' }).click();
  await expect(birch.rooms.last()).toContainText('Not begun');
  await expect(ash.button('Remove Birch')).toBeVisible();
});

test('a lobby seat that version 2 hid without freeing it is freed', async ({
  ash,
  birch,
  friend,
}) => {
  await disconnectInLobby(ash, birch);
  const key = `rooms/${ash.room.id}`;
  const stored = JSON.parse(await friend.store('get', key));
  await friend.store('put', JSON.stringify({ ...stored, version: 2, stage: 'hidden' }), key);
  await birch.page.reload();
  await expect(ash.button('Remove Birch')).toBeVisible();
  birch.mendConnection();
  await expect(ash.button('Remove Birch')).toBeHidden();
  await expect(birch.rooms).toHaveText(NO_ROOMS);
});

test('when the host leaves a race’s lobby, a racer can start it', async ({ ash, birch }) => {
  await ash.page.goto('/#/friends');
  await birch.join(await ash.host(RACE.kind, RACE.options));
  await expect(birch.page.getByText('Waiting for the host to start')).toBeVisible();
  await ash.page.getByRole('link', { name: 'Home' }).click();
  await expect(ash.rooms.last()).toContainText('Not begun');
  await ash.press('Leave Grid race', 'Leave');
  await expect(ash.rooms).toHaveText(NO_ROOMS);
  await birch.press('Start the race');
  await birch.playWord(RACE);
});
