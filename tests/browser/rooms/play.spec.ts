import { expect } from '@playwright/test';
import { withCommas } from '../../../src/core/text.ts';
import { Lexicon } from '../../../src/lexicon/lexicon.ts';
import { DUEL, GAMES, RACE } from './games.ts';
import { test, until, Visitor } from './visitor.ts';

/** Each gives up every turn that is left. */
async function playOut(game, ...players) {
  const mover = () => players.find((player) => player.mayMove);
  const areLevel = () => players.every(({ room }) => room.seq === players[0].room.seq);
  for (;;) {
    await until(areLevel);
    const player = mover();
    if (!player) return;
    await player.takeTurn(() => player.press(...game.giveUp));
  }
}

/** Where one player sees another's score. */
function scoreOf({ name, room }, { page }) {
  return room.race
    ? page.getByRole('listitem').filter({ hasText: name }).locator('b')
    : page.locator(`[data-score-of="${room.seat}"]`);
}

function pointsOf({ room: { seat, position, race } }) {
  return withCommas(position.scores[race ? 0 : seat]);
}

for (const game of GAMES) {
  test(`${game.kind} is played to its end, through a reload and a lost connection`, async ({
    ash,
    birch,
  }) => {
    await ash.page.goto('/#/friends');
    await birch.join(await ash.host(game.kind, game.options));
    if (game === RACE) await ash.press('Start the race');
    await ash.playWord(game);
    if (game === RACE) await expect(birch.page).toHaveTitle(/^Grid race/);
    await birch.page.reload();
    await birch.playWord(game);

    await birch.cutConnection();
    await expect(birch.offline).toBeVisible();
    const lastSeen = birch.room.seq;
    await ash.playWord(game);
    expect(birch.room.seq).toBe(lastSeen);
    birch.mendConnection();
    await expect(birch.offline).toBeHidden();
    await expect(scoreOf(ash, birch)).toHaveText(new RegExp(`^${pointsOf(ash)}\\b`));
    await birch.playWord(game);

    await playOut(game, ash, birch);
    expect(ash.room.isOver).toBe(true);
    expect(ash.wordsPlayed + birch.wordsPlayed).toBeGreaterThan(0);
    for (const player of [ash, birch]) {
      await player.press('Review');
      const result = player.page.getByRole('region', { name: 'Result' });
      await expect(
        result.getByRole('definition').filter({ hasText: pointsOf(player) }),
      ).not.toHaveCount(0);
      await expect(result).toContainText(player.name);
      await player.openHistory();
      await expect(player.history).toHaveText([game === RACE ? /Grid Sprint/ : /Ash v Birch/]);
      await expect(player.page.getByRole('region', { name: 'Best words' })).toBeVisible({
        visible: player.wordsPlayed > 0,
      });
    }
  });
}

test('a player who was away finds the game in their history once, and a rematch waiting', async ({
  ash,
  birch,
  context,
  grid,
}) => {
  await ash.page.goto('/#/friends');
  await birch.join(await ash.host(DUEL.kind, DUEL.options));
  for (const player of [ash, birch, ash]) await player.playWord(DUEL);
  await ash.page.goto('/');
  await expect(ash.rooms.last()).toContainText('Birch to play');
  await birch.playWord(DUEL);
  await ash.rooms.filter({ hasText: 'Your turn' }).click();
  await ash.playWord(DUEL);
  await ash.page.goto('about:blank');
  await birch.playWord(DUEL);

  const otherTab = await context.newPage();
  await Promise.all([ash.page, otherTab].map((tab) => tab.goto('/')));
  await expect
    .poll(() => grid.store('getAllKeys'))
    .toContainEqual(expect.stringMatching(/^finished/));
  await otherTab.close();

  await birch.press('Rematch');
  await ash.rooms.filter({ hasText: 'A rematch is waiting' }).click();
  await ash.press('Join the rematch');
  await birch.playWord(DUEL);
  await ash.openHistory();
  await expect(ash.history).toHaveCount(1);
  await expect(ash.page.getByRole('region', { name: 'Wins against friends' })).toHaveText(
    /Birch.* of 1/,
  );
  await expect(ash.page.getByRole('region', { name: 'Wins against bots' })).toBeHidden();

  // Its table could not be played at, and its tiles could not be sent as a challenge.
  const review = await ash.history.getAttribute('href');
  await ash.page.goto(`/${review.replace('review', 'game')}`);
  await ash.press('Share');
  await expect(ash.page.getByRole('dialog')).toHaveText(/Ash \d+.*Birch \d+/);
  await expect(ash.page.getByRole('dialog')).not.toContainText('challenge');
  await ash.press('Close', 'Try again from the start');
  await expect(ash.button('Show tiles')).toBeVisible();
});

test('a teacher runs a race on a short list, which the racer’s review keeps', async ({
  page,
  birch,
}) => {
  const words = ['zorp', 'blick', 'wug', 'snarf'];
  const teacher = await Visitor.at(page);
  await teacher.chooseList('week-3', words);
  await expect(page.getByText('Words: week-3 (4 words)')).toBeVisible();

  await birch.join(await teacher.host(RACE.kind, RACE.options));
  await expect(birch.page.getByRole('region', { name: 'Game' })).toContainText('week-3');
  await teacher.press('Remove Birch');
  await expect(birch.page.getByText('You no longer have a seat.')).toBeVisible();
  await birch.press('Join');
  await teacher.press('Start the race');
  await expect(birch.page.getByRole('status').filter({ hasText: 'has begun' })).toBeAttached();
  const bestWords = page.getByRole('region', { name: 'Best words in the grid' });
  await expect(page.getByRole('timer')).toBeVisible();
  await expect(bestWords).toBeHidden();
  await birch.playWord(RACE, Lexicon.fromWords(words));
  await expect(scoreOf(birch, teacher)).toHaveText(`${pointsOf(birch)} points`);
  await page.getByRole('switch', { name: 'Hide names' }).check();
  await teacher.press('Remove a racer');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Racer 1' })).toBeVisible();
  await teacher.press('Close');
  await playOut(RACE, birch);
  await expect(bestWords).toContainText(birch.room.position.view.plays[0].word);
  await expect(page.getByRole('list', { name: 'Standings' })).toContainText('Racer 1');
  await expect(page.getByRole('main')).not.toContainText('Birch');
  await birch.press('Review');
  await expect(birch.page.getByRole('region', { name: 'Result' })).toContainText('words week-3');

  await birch.page.context().route('**/rooms/**', (route) => route.abort());
  await birch.page.reload();
  await expect(birch.page.getByRole('region', { name: 'Result' })).toBeVisible();
  await expect(birch.page.getByText('is not in this browser')).toBeHidden();
});

test('someone who comes late to a race is offered the time that is left, and can be removed', async ({
  ash,
  birch,
}) => {
  await ash.page.goto('/#/friends');
  const link = await ash.host(RACE.kind, RACE.options);
  await ash.press('Start the race');
  await ash.playWord(RACE);
  await birch.join(link);
  await birch.playWord(RACE);
  await expect(scoreOf(birch, ash)).toHaveText(`${pointsOf(birch)} points`);

  await ash.press('Remove a racer', 'Birch');
  await expect(birch.page.getByRole('alert')).toHaveText('The host has taken you out of the race.');
  await expect(scoreOf(birch, ash)).toBeHidden();
});

test('a move made offline outlasts a reload', async ({ ash, birch }) => {
  await ash.page.goto('/#/friends');
  await birch.join(await ash.host(DUEL.kind, DUEL.options));
  await ash.takeTurn(async () => {
    await ash.cutConnection();
    await ash.press('Draw');
    await expect(ash.page.getByText('Sending your move…')).toBeVisible();
    await ash.page.reload();
    ash.mendConnection();
  });
  await expect(ash.page.getByRole('status', { name: 'Scores' })).toContainText(/Birch.*to play/);
});

test('on a small phone, Crossword names its bots, and the banner is clear of the scores', async ({
  ash,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('/#/friends');
  await page.getByLabel('Your name').fill(ash.name);
  await ash.press('Crossword options');
  await page.getByLabel('Player 2').selectOption('Easy bot');
  await page.getByLabel('Player 3').selectOption('Medium bot');
  await page.getByLabel('Player 4').selectOption('Champion bot');
  await ash.press('Open the room');
  await expect(page.getByRole('columnheader').last()).toHaveText('Champion bot');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await ash.cutConnection();
  const banner = await ash.offline.boundingBox();
  const scores = await page.getByRole('status', { name: 'Scores' }).boundingBox();
  expect(banner.y).toBeGreaterThanOrEqual(scores.y + scores.height);
});
