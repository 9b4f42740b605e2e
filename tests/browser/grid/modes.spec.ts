import { expect } from '@playwright/test';
import { hide } from '../support/actions.ts';
import { test } from '../support/fixtures.ts';
import { CARE_AND_DOG } from '../support/grid-page.ts';
import { expectAccessible, expectFits } from '../support/looks.ts';
import { goHome, news, scores } from '../support/places.ts';

/** Plays each hinted word until the game is over. */
async function playOut(grid) {
  const isOver = () => grid.ending.isVisible();
  while (!(await isOver())) {
    const words = await grid.played.count();
    await grid.takeHint();
    await grid.page.keyboard.press('Enter');
    await expect(grid.played).toHaveCount(words + 1);
    await expect(
      grid.ending.or(grid.button('Submit').and(grid.page.locator(':not([aria-disabled])'))),
    ).toBeVisible();
  }
}

test('the Daily is played to its end, and opens on its result from then on', async ({
  grid,
  page,
}) => {
  await page.goto('/#/grid?mode=daily&date=2027-01-01');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Friday 1 January');
  await playOut(grid);
  const score = await grid.score.textContent();
  await expect(page.getByText('With help')).toBeVisible();

  await goHome(page);
  await page.goto('/#/grid?mode=daily&date=2027-01-01');
  await expect(grid.ending).toBeVisible();
  await expect(grid.score).toHaveText(score);
});

test('in Cascade, tiles fall into the gaps until the bag is empty', async ({ grid, page }) => {
  await page.goto('/#/grid?mode=cascade&board=DOG/VVV/CAT&seed=fall');
  await expect(grid.tiles).toHaveCount(9);
  await grid.play('cat');
  await expect.poll(async () => (await grid.letters()).slice(3).join('')).toBe('DOGVVV');
  await expect(grid.used).toHaveCount(0);
  await playOut(grid);
  await expect(grid.ending).toHaveText('No words left');
});

test('in Hunt, tiles stay, a word counts once, and the clock ends the game', async ({
  grid,
  page,
}) => {
  await page.clock.install();
  await page.goto('/#/grid?mode=hunt&board=CATS/VVVV/VVVV/DOGS');
  await expect(grid.tiles.first()).toHaveAccessibleName('C');
  await expect(grid.tiles).toHaveCount(16);
  await grid.play('cat', 'cats', 'cat');
  await expect(grid.alert).toHaveText('CAT has already been played.');
  await grid.play('at');
  await expect(grid.alert).toHaveText(/at least 3 letters/);
  await page.clock.fastForward('03:00');
  await expect(grid.ending).toHaveText('Time is up');
  await grid.expectScore(2);
  await expect(grid.button('Undo')).toHaveCount(0);
});

test.describe('in Sprint', () => {
  const timer = (page) => page.getByRole('timer');
  test.beforeEach(async ({ grid, page }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.goto(`/#/grid?mode=sprint&board=${CARE_AND_DOG}`);
    await expect(timer(page)).toHaveText('2:00');
    await grid.play('care');
    await page.clock.fastForward('01:18');
    await expect(timer(page)).toHaveText('0:42');
  });

  test('a pause hides the tiles, and outlasts a reload five minutes later', async ({
    grid,
    page,
  }) => {
    await grid.button('Pause').click();
    await expect(grid.tiles).toHaveCount(0);
    await grid.play('dog');
    await page.clock.fastForward('05:00');
    await expect.poll(async () => (await grid.saved()).clocks).toEqual([78_000]);
    await page.reload();
    await expect(timer(page)).toHaveText('0:42');
    await page.clock.resume();
    await expectAccessible(page);
    await expectFits(page, grid.button('Resume'), timer(page));

    await grid.button('Resume').click();
    await page.clock.fastForward('00:42');
    await expect(grid.ending).toHaveText('Time is up');
    await grid.expectScore(24);
  });

  test('a hidden page pauses', async ({ grid, page }) => {
    await hide(page);
    await page.clock.fastForward('05:00');
    await expect(grid.button('Resume')).toBeVisible();
    await expect(timer(page)).toHaveText('0:42');
  });

  test('a word that comes after the last second does not count', async ({ grid, page }) => {
    await page.keyboard.type('dog');
    // A busy page runs its timers late, so the word is submitted before the clock has been read.
    await page.evaluate(() => {
      const late = performance.now() + 43_000;
      performance.now = () => late;
    });
    await page.keyboard.press('Enter');
    await expect(grid.ending).toHaveText('Time is up');
    await grid.expectScore(24);
  });
});

test.describe('in Versus', () => {
  test.use({ hasTouch: true });

  test('a bot replies, and each player starts a grid', async ({ grid, page }) => {
    await page.goto('/#/grid?mode=versus&board=CAT/VVV/DOG&minLength=3');
    for (const cell of [0, 1, 2]) await grid.tiles.nth(cell).tap();
    await grid.button('Submit').tap();
    await expect(news(page)).toHaveText('Medium bot played DOG for 15. On to grid 2.');
    await expect(page.getByRole('list', { name: 'Medium bot' })).toHaveText(/VAT 18.*DOG 15/);
    await expect(scores(page)).toHaveText(/You 15, to play.*Medium bot 33/);
    await expectFits(page, scores(page), page.getByRole('grid'), grid.button('Submit'));
    await expectAccessible(page);
    await grid.play('dog');
    await expect(page.getByText('Medium bot won')).toBeVisible();
  });

  test('four people share a device, and pass', async ({ grid, page }) => {
    await page.goto('/#/grid?players=human,human,human,human&size=3');
    await expectFits(page, scores(page), grid.button('Pass'), grid.button('Submit'));
    // Clicks, because taps in quick succession on one button are a double tap.
    for (let pass = 0; pass < 16; pass++) await grid.button('Pass').click();
    await expect(page.getByText('It’s a tie!')).toBeVisible();
  });

  test('an undo takes back the reply too, even one that is still to come', async ({
    grid,
    page,
  }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.goto(`/#/grid?mode=versus&board=${CARE_AND_DOG}`);
    await expect(grid.tiles).toHaveCount(36);
    await grid.play('dog');
    await grid.click(0);
    await expect(news(page)).toHaveText('Medium bot is thinking.');
    await grid.button('Undo').tap();
    await grid.play('care');
    await page.clock.resume();
    await expect(scores(page)).toHaveText(/You 24, to play/);
    await expect(page.getByRole('list', { name: 'You' })).toHaveText('CARE 24');
  });
});

test('a hint marks a tile, then selects its word, and the result sets no best', async ({
  grid,
  page,
}) => {
  await grid.open('CAT/VVV/VVV');
  await grid.button('Hint').click();
  await expect(news(page)).toHaveText('A good word starts from the marked V.');
  await expect(grid.tiles.nth(3)).toHaveAccessibleDescription('a2, marked');
  await grid.button('Hint').click();
  await grid.button('Hint').click();
  await expect(grid.word).toHaveText('VAT');
  await grid.button('Submit').click();
  await expect(page.getByText('With help')).toBeVisible();
  await expect(page.getByText(/^(New )?best/i)).toHaveCount(0);
});

test('when only rare words are left, it says so and offers to finish', async ({ grid }) => {
  await grid.open('CUT/VVV/XUV');
  await grid.play('cut');
  await expect(grid.alert).toHaveText('Only rare words are left.');
  await grid.button('Finish here').click();
  await expect(grid.ending).toHaveText('Game finished');
});

test('par and the way to the next rank are in view', async ({ grid, page }) => {
  await grid.open();
  await expect(page.locator('.par-meter')).toHaveText('Novice 13 to Apprentice Par 65');
  await grid.play('care');
  await expect(page.locator('.par-meter')).toHaveText('Apprentice 2 to Artisan Par 65');
});

for (const [reducedMotion, isMoving] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with motion set to ${reducedMotion}, words and tiles ${isMoving ? 'move' : 'keep still'}`, async ({
    grid,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      window.moved = new Set();
      Element.prototype.animate = function (...how) {
        window.moved.add(this.classList[0]);
        return animate.apply(this, how);
      };
    });
    await page.goto('/#/grid?mode=cascade&board=DOG/VVV/CAT');
    await expect(grid.tiles).toHaveCount(9);
    await grid.play('cat');
    await grid.expectSaved(1);
    // An effect runs after the next frame.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))),
    );
    const moved = () => page.evaluate(() => [...window.moved].sort());
    await expect.poll(moved).toEqual(isMoving ? ['flier', 'tile'] : []);
  });
}
