import { expect } from '@playwright/test';
import { hide } from '../support/actions.ts';
import { expectAccessible, expectFits } from '../support/looks.ts';
import { news, scores, square } from '../support/places.ts';
import { test } from '../support/rack-page.ts';

const SPARE = 'OOOOIIIIUUEEEEAAAA';

/** Opens a game whose racks, and then whose bag, are these tiles. */
function deal(game, tiles, options = 'players=human,human') {
  return game.open(`crossword?drawOrder=${tiles.replaceAll(' ', '')}&${options}`);
}
const preview = (page) => page.locator('.play-preview > p');

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'with a finger' : 'with a mouse', () => {
    test.use({ hasTouch });

    test('tiles are dragged on, about and off the board', async ({ game, page }) => {
      await deal(game, `CATDOG? VVWWYYZ ${SPARE}`, 'players=human,easy');
      await game.drag(game.tile('C'), square(page, 'H8'));
      await game.drag(game.tile('A'), square(page, 'I9'));
      await expect(preview(page)).toHaveText('The tiles must lie in one row or column.');
      await game.drag(square(page, 'I9'), square(page, 'I8'));
      await game.drag(game.tile('Blank'), square(page, 'J8'));
      await game.tap(game.row('Letters').getByRole('button', { name: /^B,/ }));
      await expect(preview(page)).toHaveText('CAB 8');

      await game.drag(square(page, 'J8'), game.tiles.first());
      await game.expectRack(['', ...'CATDOG']);
      await game.drag(game.tile('T'), square(page, 'J8'));
      await game.tap(game.button('Submit'));
      await expect(scores(page)).toContainText('You 10');
    });

    test('a game is tapped out to its end', async ({ game, page }) => {
      await deal(game, 'RETAINS QEVVUU?', 'players=human,easy');
      // A tile and then its square, or a square and then the tiles that follow from it.
      await game.tap(game.tile('R'), square(page, 'H8'), square(page, 'H9'), square(page, 'H9'));
      await game.tap(...[...'ETAINS'].map((letter) => game.tile(letter)));
      await expect(preview(page)).toHaveText('RETAINS 66');
      await game.tap(square(page, 'H11'));
      await expect(preview(page)).toHaveText(/without a gap/);
      await game.tap(game.tile('A'), game.button('Submit'));
      await game.expectEnding();
      await expect(scores(page)).toHaveText(/You 87.*Easy bot -21/);
      await expectFits(page, page.getByRole('grid'), game.button('Review'));
    });
  });
}

test('a whole game against a bot is played by keyboard', async ({ game, page }) => {
  await deal(game, 'CARETOD SLINGER AEIOUTNRSLDM', 'players=human,expert');
  await game.press('ArrowDown', 'ArrowLeft', 'Space');
  await expect(square(page, 'G8')).toHaveAccessibleName('G8, typing down');
  await game.press('Space');
  await page.keyboard.type('cart');
  await game.press('Backspace', 'e', 'Enter');
  await expect(news(page)).toHaveText(/^Expert bot played \w+ at \w+ for \d+\.$/);
  await expectAccessible(page);
  await expectFits(page, page.getByRole('grid'), game.rack, game.button('Submit'));

  const ending = page.getByRole('heading', { name: /Game over|Six scoreless/ });
  const myTurn = page.getByRole('button', { name: 'Submit', disabled: false });
  while (!(await ending.isVisible())) {
    const turns = await game.turns.count();
    await game.hint(/^A good play/, /^It takes/, /^It is/);
    await game.press('Enter');
    await expect.poll(() => game.turns.count()).toBeGreaterThan(turns);
    await expect(ending.or(myTurn)).toBeVisible();
  }
  await expectAccessible(page);
});

test('a non-word is shown, refused and left to be mended', async ({ game, page }) => {
  await deal(game, `CATDOGS VVWWYYZ ${SPARE}`, 'players=human,easy');
  await page.keyboard.type('catd');
  await expect(preview(page)).toContainText('CATD (not a word)');
  await game.press('Enter');
  await expect(game.alert).toHaveText('CATD is not in the word list.');
  await game.press('Backspace', 'x', 'Enter');
  await expect(game.alert).toHaveText('Your rack has no X.');
  await game.press('Backspace', 'Enter');
  await expect(scores(page)).toContainText('You 10');
});

test.describe('tiles put down while a bot thinks', () => {
  async function plan(game, page, name) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await deal(game, `QUIZVVW CATDOG? ${SPARE}`, 'players=greedy,human');
    await game.drag(game.tile('Blank'), square(page, name));
    await game.press('e');
    await expect(square(page, name)).toHaveAccessibleName(/blank as E, not yet played/);
    await page.clock.resume();
    await game.expectMyTurn();
  }

  test('come back if it plays under them, and a blank loses its letter', async ({ game, page }) => {
    await plan(game, page, 'H8');
    await expect(game.rack.getByRole('button', { pressed: false })).toHaveCount(7);
    await game.expectRack([...'CATDOG', '']);
    await expect(square(page, 'H8')).not.toHaveAccessibleName(/blank/);
  });

  test('stay if it plays elsewhere', async ({ game, page }) => {
    await plan(game, page, 'A1');
    await expect(square(page, 'A1')).toHaveAccessibleName(/not yet played/);
  });
});

test('an exchange keeps the order of the other tiles, through a reload', async ({ game, page }) => {
  await deal(game, `CATDOGS VVWWYYZ ${SPARE}`, 'players=human,easy');
  await game.drag(game.tile('S'), game.tiles.first());
  await game.tap(game.button('Exchange'));
  await game.tap(game.row('Tiles to exchange').getByRole('button', { name: /^T,/ }));
  await game.tap(game.button('Exchange 1 tile'));
  await expect(game.turns).toHaveCount(2);
  await page.reload();
  await game.expectRack('SCADOGO');

  await game.tap(game.button('Zoom'));
  await expect(square(page, 'A1')).not.toBeInViewport();
  await expect(square(page, 'H8')).toBeInViewport();
  await game.tap(page.getByRole('button', { name: /^Bag/ }));
  await expect(page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'T:' })).toHaveText(
    /T: 1$/,
  );
  await expectAccessible(page);
});

test('people who share a device challenge, run over time and count leftovers once', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await deal(game, 'RETAINS QEVVUU?', 'players=human,human&challenge=double&minutes=1');
  const takeDevice = async () => {
    await expect(game.rack).toHaveCount(0);
    await game.tap(game.button('Show tiles'));
  };
  await takeDevice();
  await page.keyboard.type('rtn\n');
  await takeDevice();
  await page.clock.fastForward('01:30');
  await expect(page.getByRole('timer', { name: 'Player 2' })).toHaveText(/^−0:3\d$/);
  await game.tap(game.button('Challenge'));
  await expect(game.turns).toHaveText(['RTN withdrawn']);
  await game.tap(game.button('Pass'), game.button('Pass turn'));

  await takeDevice();
  await page.keyboard.type('retains\n');
  await takeDevice();
  await game.tap(game.button('Challenge'));
  await game.expectEnding();
  await page.reload();
  await expect(scores(page)).toHaveText(/Player 1 87.*Player 2 -31/);
  await expect(page.getByText('Player 2: −21 for holding QEVVUU?, −10 for time')).toBeVisible();
});

test('a pause closes a dialog, which would show tiles and block Resume', async ({ game, page }) => {
  await deal(game, `CATDOGS VVWWYYZ ${SPARE}`, 'players=human,easy&minutes=5');
  await game.tap(game.button('Exchange'));
  await hide(page);
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeFocused();
  await game.tap(game.button('Resume'));
  await game.expectMyTurn();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a challenge by a bot is told along with its move, and leaves the rack as it was', async ({
  game,
  page,
}) => {
  await deal(game, `CATDOGS VVWWYYE ${SPARE}`, 'players=human,expert&challenge=single');
  await page.keyboard.type('tca\n');
  await expect(news(page)).toHaveText(/^Expert bot challenged TCA off\. Expert bot /);
  await game.expectRack('CATDOGS');
});

test('under the five-point rule, a player names the words to challenge', async ({ game, page }) => {
  await deal(game, `CATDOGS HEVVWWY ${SPARE}`, 'players=human,human&challenge=five-point');
  await game.tap(game.button('Show tiles'));
  await page.keyboard.type('cat\n');
  await game.tap(game.button('Show tiles'), square(page, 'I9'));
  await page.keyboard.type('he\n');
  await game.tap(game.button('Show tiles'), game.button('Challenge'));
  await game.tap(page.getByRole('switch', { name: 'AH' }), game.button('Challenge these'));
  await expect(game.turns.last()).toHaveText(/^HE \d+\+5$/);
  await expect(page.getByRole('grid')).toBeFocused();
});
