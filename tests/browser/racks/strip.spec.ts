import { expect } from '@playwright/test';
import { expectAccessible, expectFits } from '../support/looks.ts';
import { test } from '../support/rack-page.ts';

/** It deals EOOEOCDE on 2 1 3 3 1 1 1 2, and after DECO holds TOFU for 1 2 3 3 1 1 2 1. */
const WORDS = 'strip?seed=a';
const CLASSIC = 'strip-classic?hand=g:1,a:2,g:3,a:2&multipliers=3,1,2';

test.describe('Strip Words', () => {
  test.describe('with a finger', () => {
    test.use({ hasTouch: true });

    test('tiles go on any squares, and a word slides', async ({ game, page }) => {
      await game.open(WORDS);
      const letGo = await game.carry(game.tile('D'), game.squares.nth(1));
      await expect(page.locator('.lifted-tile')).toHaveText('D 2');
      await expect(game.squares.nth(1)).toHaveAttribute('data-over');
      await letGo();
      await game.tap(game.tile('E'), game.squares.nth(4), game.tile('C'), game.button('Submit'));
      await expect(game.alert).toHaveText(/Close the gap/);
      await expect(game.word).toHaveText('DE·C8');
      await game.drag(game.squares.nth(4), game.squares.nth(3));
      await game.tap(game.tile('O'), game.button('Slide Left'), game.button('Slide Left'));
      await expect(game.alert).toHaveText(/end of the strip/);
      await game.tap(game.button('Submit'));
      await expect(game.score).toHaveText('Score 17');
      await game.expectRack('EOEOEFUT');

      const offered = game.row('Tiles to exchange').getByRole('button');
      await game.tap(game.button('Exchange'), offered.nth(4), offered.nth(5));
      await game.tap(game.button('Exchange 2 tiles'));
      for (let round = 3; round <= 5; round++) {
        await game.tap(game.button('Exchange'), game.button('Pass instead'));
      }
      await game.expectEnding();
      await expect(game.turns).toHaveText([
        'DECO 17',
        'Exchanged 2 tiles',
        'Passed',
        'Passed',
        'Passed',
      ]);
    });
  });

  test('is played by keyboard against a bot, and hints lay their words out', async ({
    game,
    page,
  }) => {
    await game.open(`${WORDS}&players=human,easy`);
    await page.keyboard.type('deco>>,');
    await expect(game.word).toHaveText('DECO15');
    await game.press('Escape', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'Space');
    await page.keyboard.type('code');
    await expect(game.squares.nth(2)).toHaveAccessibleName('Square 3, ×3, C, 3 points');
    await game.press('ArrowDown');
    await expect(game.tiles.nth(2)).toBeFocused();
    await game.press('Enter');
    for (let round = 2; round <= 5; round++) {
      await expect(game.turns).toHaveCount(2 * round - 2);
      await game.hint(/starts with/, /tiles long/, /^It is [A-Z]+\.$/, /^Start it on square/);
      await game.press('Enter');
    }
    await game.expectEnding();
    await expect(game.turns).toHaveCount(10);
  });

  test('fifteen squares and four people fit every screen, and axe finds nothing', async ({
    game,
    page,
  }) => {
    await game.open(
      `${WORDS}&players=human,human,human,human&multipliers=${'3,1,2,'.repeat(4)}1,1,9`,
    );
    await game.button('Show tiles').press('Enter');
    await game.expectMyTurn();
    await page.keyboard.type('doc\n');
    await expect(game.rack).toHaveCount(0);
    await expect(game.squares.first()).toHaveAccessibleName(/D, 2 points/);
    await game.button('Show tiles').press('Enter');
    await game.tap(game.tiles.first());
    await expectFits(page, game.row('Strip'), game.rack, game.button('Submit'));
    await expectAccessible(page);

    const looks = await game.squares.evaluateAll((squares) =>
      squares.map((square) => {
        const { backgroundColor, boxShadow } = getComputedStyle(square);
        const isDark = backgroundColor.match(/\d+/g)[1] > 64;
        return `${isDark} ${boxShadow.replace(/rgba?\(.*?\)/g, '')}`;
      }),
    );
    expect(new Set(looks).size).toBe(3);
  });
});

test.describe('Strip Classic', () => {
  test('the tile that is touched is the tile that is played', async ({ game, page }) => {
    await game.open(CLASSIC);
    await game.drag(game.tiles.nth(2), game.squares.first());
    await expect(game.alert).toHaveText(/^The g worth 1 point was dealt first/);
    await expectFits(page, game.row('Strip'), game.rack, game.button('Hint'));
    await expectAccessible(page);
    await game.drag(game.tiles.last(), game.squares.last());
    await game.expectRack('gag');
    await game.tap(game.tiles.first(), game.squares.last());
    await expect(game.alert).toHaveText('That square is taken.');
    await game.tap(game.squares.nth(1), game.squares.first(), game.tile('g'));
    await game.expectEnding('The strip is full');
    await expect(page.getByText(/^Perfect: /)).toBeVisible();
    await expect(game.score).toHaveText('Score 14');
  });

  test('is played by keyboard, and a hint lays its move out', async ({ game }) => {
    await game.open(CLASSIC);
    await game.press('z');
    await expect(game.alert).toHaveText('Your hand has no z.');
    await game.press('g', 'ArrowRight', 'Enter');
    await expect(game.squares.nth(1)).toHaveAccessibleName('Square 2, ×1, g, 1 point');
    await game.hint('Play a next.', /×2 square/, 'Put it on square 3.');
    await game.press('Enter', 'g', 'Enter');
    await game.expectEnding('The strip is full');
    await expect(game.score).toHaveText('Score 14');
  });
});
