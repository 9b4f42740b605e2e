import { expect } from '@playwright/test';
import { test } from '../support/fixtures.ts';
import { expectAccessible, expectInReach, SIZES } from '../support/looks.ts';

// Measurements are then never taken half-way through an animation.
test.use({ reducedMotion: 'reduce' });

const BIG_SCORER = `QUIZZING${'V'.repeat(8)}PUZZLING${'V'.repeat(8)}BUZZWORD${'V'.repeat(21)}DOG`;

for (const { width, height } of SIZES) {
  test(`at ${width}×${height} the game is in reach and holds still`, async ({ grid, page }) => {
    await page.setViewportSize({ width, height });
    const parts = [page.getByRole('grid'), grid.button('Submit')];
    const places = () => Promise.all(parts.map((part) => part.boundingBox()));

    await grid.open(BIG_SCORER);
    const before = await places();
    await grid.click(0, 1, 0);
    await expectInReach(page, ...parts, grid.alert);
    expect(await places()).toEqual(before);

    await page.keyboard.type('w'.repeat(30));
    await expectInReach(page, grid.word, grid.alert);
    await grid.play('', 'quizzing', 'puzzling', 'buzzword');
    await grid.expectScore(776);
    expect(await places()).toEqual(before);

    await grid.play('dog');
    await expectInReach(page, grid.ending, grid.score, grid.button('Review'));
  });
}

test('axe finds nothing before, during or after a game', async ({ grid, page }) => {
  await grid.open();
  await grid.play('care');
  await grid.click(33, 34, 0);
  await expectAccessible(page);
  await grid.button('Finish').click();
  await expectAccessible(page);
  await grid.button('Finish now').click();
  await expect(grid.ending).toBeVisible();
  await expectAccessible(page);
});

test('the states of a tile differ by more than colour', async ({ grid }) => {
  await grid.open();
  await grid.play('care');
  await grid.click(33, 34);
  const shapes = await grid.tiles.evaluateAll((tiles) =>
    [0, 33, 34, 35].map((cell) => {
      const { boxShadow, scale, fontSize } = getComputedStyle(tiles[cell]);
      return [boxShadow.replace(/rgba?\(.*?\)/g, ''), scale, fontSize].join();
    }),
  );
  expect(new Set(shapes).size).toBe(4);
});
