import { expect } from '@playwright/test';
import { unwrap } from '../../src/core/result.ts';
import { readChallenge, writeChallenge } from '../../src/play/challenge-code.ts';
import { pickFile } from './support/files.ts';
import { test } from './support/fixtures.ts';
import { expectAccessible, expectFits } from './support/looks.ts';
import { goHome } from './support/places.ts';

const DAILY = '/#/grid?date=2027-01-02';
const sharedOn = (page) => page.getByRole('dialog').getByText(/^Tilewright/);
const linkTo = (challenge) => `/#/challenge/${writeChallenge(challenge)}`;

/** Plays a game to its end, and gives the challenge that its result offers. */
async function send(grid, link, ...words) {
  await grid.page.goto(link);
  await expect(grid.tiles.first()).toBeVisible();
  const letters = await grid.letters();
  await grid.play(...words);
  await grid.finish();
  await grid.button('Share').click();
  const url = /http\S+/.exec(await sharedOn(grid.page).textContent())[0];
  return { url, letters, challenge: unwrap(readChallenge(url.split('/').at(-1))) };
}

test.beforeEach(({ page }) => page.clock.setFixedTime('2027-01-02T12:00'));

test('a result goes to the share sheet, the clipboard or the selection', async ({
  grid,
  page,
  context,
}) => {
  const result =
    'Tilewright Daily 2027-01-02\n🟩🟩🟩⬜⬜⬜⬜⬜⬜⬜\nApprentice · 72 points · 30% of par';
  const status = page.getByRole('dialog').getByRole('status');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => (navigator.share = async (data) => (window.sent = data)));
  const { url } = await send(grid, DAILY, 'napkin');
  const withLink = `${result}\nCan you beat it?\n${url}`;
  await expectAccessible(page);
  await expectFits(page);
  await grid.button('Send').click();
  expect(await page.evaluate(() => window.sent)).toEqual({ text: withLink });

  await page.getByRole('switch').uncheck();
  await grid.button('Copy').click();
  await expect(status).toHaveText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(result);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole('switch').check();
  await grid.button('Copy').click();
  await expect(status).toHaveText(/selected/);
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe(withLink);
});

test('a friend plays the very tiles, and the link returns them to that game', async ({
  grid,
  friend,
}) => {
  const { url, letters } = await send(grid, '/#/grid?mode=cascade&size=5&seed=friends', 'hood');
  const fallen = await grid.letters();
  const { page } = friend;
  await page.goto(url);
  await expect(page.getByText('To beat 32')).toBeVisible();
  expect(await friend.letters()).toEqual(letters);
  await friend.play('hood');
  await friend.expectSaved(1);
  await page.reload();
  await friend.expectScore(32);
  expect(await friend.letters()).toEqual(fallen);

  await goHome(page);
  await expect(friend.tiles).toHaveCount(0);
  await page.goto(url);
  await friend.expectScore(32);
  await friend.finish();
  await expect(page.getByText('Matched')).toBeVisible();
});

test('a challenge on an imported list waits for its words, under any name', async ({
  grid,
  friend,
}) => {
  const importList = async (player, name) => {
    await player.page.goto('/#/words');
    await pickFile(player.page, 'Import a list', name, 'zorp\ncat\n');
    await player.button('Import').click();
    await expect(player.page.getByText('Took 2 words.')).toBeVisible();
  };
  await importList(grid, 'club.txt');
  const { url, challenge } = await send(grid, '/#/grid?board=ZORP/CATV/VVVV/VVVV', 'zorp');
  await friend.page.goto(url);
  await expect(friend.alert).toHaveText(/"club" is not in this browser/);

  await importList(friend, 'theirs.txt');
  await friend.page.goto(url);
  await expect(friend.page.getByText(`To beat ${challenge.toBeat}`)).toBeVisible();
  await friend.play('zorp');
  await friend.expectScore(challenge.toBeat);
});

test('a Daily that comes as a challenge is the player’s one Daily', async ({ grid, page }) => {
  const { challenge } = await send(grid, DAILY, 'napkin');
  await page.goto(linkTo({ ...challenge, toBeat: 60 }));
  await expect(page.getByText('Beaten by 12')).toBeVisible();
  await page.goto(DAILY);
  await page.reload();
  await grid.expectScore(72);
  expect((await grid.store('getAllKeys')).map((key) => key.split('/')[0])).toEqual([
    'best',
    'digests',
    'finished',
    'rewritten',
  ]);
});

test('a link that is broken, forged or known says so, and sets no best', async ({ grid, page }) => {
  const { url, challenge } = await send(grid, '/#/grid?size=3&seed=friends');
  const rounds = (grid) => [{ ...challenge.deal.rounds[0], grid }];
  const daily = { options: { date: '2027-01-02' }, deal: { rounds: rounds('QUIZ'.repeat(9)) } };
  const reasons = [
    [url.slice(0, -9), /cut short/],
    [url.replace('/1.', '/7.'), /newer Tilewright/],
    [linkTo({ ...challenge, lexicon: 'club@0123456789abcdef' }), /word list.*club/],
    [linkTo({ ...challenge, game: 'chess' }), /no game "chess"/],
    [linkTo({ ...challenge, deal: { rounds: [] } }), /no game that can be played/],
    [linkTo({ ...challenge, ...daily }), /claims to be a Daily/],
  ];
  for (const [link, reason] of reasons) {
    await page.goto(link);
    await expect(grid.alert).toHaveText(reason);
  }
  await page.goto(url);
  await expect(page.getByText('You have played these tiles before.')).toBeVisible();

  await page.goto(linkTo({ ...challenge, deal: { rounds: rounds('QUI/VVZ/VVV') } }));
  await expect(page.getByText('These are not the tiles')).toBeVisible();
  await expectAccessible(page);
  await expectFits(page);
  await grid.button('Play anyway').click();
  await expect(grid.tiles).toHaveCount(9);
  await grid.play('quiz');
  await expect(page.getByText('With help')).toBeVisible();
  expect((await grid.store('getAllKeys')).join()).not.toContain('best/');
});
