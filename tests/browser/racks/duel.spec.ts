import { expect } from '@playwright/test';
import { expectAccessible, expectFits } from '../support/looks.ts';
import { test } from '../support/rack-page.ts';

/** The first player holds HIKESTE, and the second DOGVVVV. */
const DUEL = 'duel?drawOrder=HIKESTEDOGVVVVAB';

for (const hasTouch of [true, false]) {
  test.describe(hasTouch ? 'with a finger' : 'with a mouse', () => {
    test.use({ hasTouch });

    test('tiles are tapped and dragged, and keep the order they are put in', async ({
      game,
      page,
    }) => {
      await game.open(`${DUEL}&turns=2`);
      await game.drag(game.tile('T'), game.tile('H'));
      await game.expectRack('THIKESE');
      await game.tap(game.button('Arrange'), game.tile('S'), game.tile('T'), game.button('Done'));
      await game.expectRack('STHIKEE');

      const laid = game.row('Your word').getByRole('button');
      await game.tap(game.tile('I'), game.tile('S'), game.tile('E'));
      await game.drag(game.tile('H'), laid.first());
      await game.drag(laid.nth(2), game.rack);
      await game.drag(game.tile('K'), laid.last());
      await game.drag(game.tile('T'), page.getByRole('heading', { level: 1 }));
      await expect(game.word).toHaveText('HIKE11');
      await game.tap(game.button('Draw'));
      await expect(game.alert).toHaveText('Submit your word or clear it first.');
      await game.tap(game.button('Submit'));

      await expect(game.turns).toHaveCount(2);
      await game.expectRack('STE');
      await page.reload();
      await game.expectRack('STE');
      await game.tap(game.button('Draw'));
      await game.expectEnding();
    });
  });
}

test('two people play by keyboard, and neither’s tiles are on the page for the other', async ({
  game,
  page,
}) => {
  const takeDevice = async () => {
    await expect(page.getByRole('heading', { name: /^Pass to/ })).toBeFocused();
    await expect(page.locator('.rack .tile-face, .far-hand .tile-face')).toHaveCount(0);
    expect(await page.content()).not.toMatch(/V, |K, E, S/);
    await game.press('Tab', 'Enter');
    await game.expectMyTurn();
  };
  await game.open(`${DUEL}&turns=2&players=human,human`);
  await page.getByRole('heading', { name: /^Pass to/ }).focus();
  await takeDevice();
  await game.press('ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowRight');
  await game.expectRack('IKHESTE');
  await game.press('Space', 'Home', 'Space', 't', 's', 'Backspace');
  await expect(game.word).toHaveText('HIT6');
  await game.press('Enter');

  await takeDevice();
  for (const [keys, reason] of [
    ['d\n', 'A word needs at least 2 letters.'],
    ['dogs\n', 'Your hand has no S.'],
    ['vv\n', 'VV is not in the word list.'],
  ]) {
    await page.keyboard.type(keys);
    await expect(game.alert).toHaveText(reason);
  }
  await game.press('+');

  await takeDevice();
  await game.expectRack('KESE');
  await game.hint(/starts with/, /tiles long/, /^It is [EKS]{4}\.$/);
  await game.press('Enter');
  await takeDevice();
  await page.keyboard.type('dog\n');
  await expect(game.score).toHaveText(/Player 1 14\. Player 2 5\./);
  await game.expectEnding();
  await game.button('DOG 5').click();
  await expect(page.getByRole('dialog', { name: 'DOG' })).toContainText(/\w+ \w+ \w+/);
});

test('a watcher sees both hands, and steps and speeds the bots', async ({ game, page }) => {
  await page.clock.install();
  await page.goto('/');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('link', { name: /^Watch/ }).click();
  await game.button('Pause').click();
  await page.clock.resume();
  await expect(page.getByRole('img', { name: /bot’s tiles: (\w, ){6}\w$/ })).toHaveCount(2);
  await game.button('Step').click();
  await expect(game.turns).toHaveCount(1);
  await game.tap(game.button('Speed 1×'), game.button('Speed 2×'), game.button('Resume'));
  await game.expectEnding();
  await expect(game.turns).toHaveCount(10);
});

test('a large hand fits every screen, and axe finds nothing', async ({ game, page }) => {
  await game.open('duel?seed=a&turns=20&players=human,human');
  for (let turn = 0; turn <= 20; turn++) {
    if (turn > 0) await game.press('+');
    await game.button('Show tiles').press('Enter');
    await game.expectMyTurn();
  }
  await expect(game.tiles).toHaveCount(17);
  await expect(
    page.getByRole('img', { name: 'Player 2’s tiles: 17 tiles, face down' }),
  ).toBeVisible();
  await game.tap(game.tiles.first());
  await expectFits(page, game.rack, game.button('Submit'), game.turns.last());
  await expectAccessible(page);
});
