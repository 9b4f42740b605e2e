import { expect } from '@playwright/test';
import { test } from '../support/fixtures.ts';
import { POINTERS } from '../support/pointers.ts';

for (const [name, attach] of Object.entries(POINTERS)) {
  test.describe(`with a ${name}`, () => {
    test.use({ hasTouch: name === 'finger' });

    /** Presses at the first place, given in cells, moves through the rest, and gives the lift. */
    async function press(grid, ...places) {
      const send = await attach(grid.page);
      for (const [index, place] of places.entries()) {
        await send(index === 0 ? 'down' : 'move', await grid.pixelAt(...place));
      }
      return () => send('up');
    }
    const stroke = async (grid, ...places) => (await press(grid, ...places))();

    test('a fast swipe skips no tile, and submits when lifted', async ({ grid }) => {
      await grid.open();
      const lift = await press(grid, [0.5, 0.5], [3.5, 0.5]);
      await grid.expectSelected(0, 1, 2, 3);
      await lift();
      await grid.expectScore(24);
      await grid.expectSelected();
    });

    test('a diagonal may clip a corner, and dragging back undoes a tile', async ({ grid }) => {
      await grid.open();
      await press(grid, [0.5, 0.5], [1.12, 0.88], [1.5, 1.5], [2.5, 1.5], [1.5, 1.5]);
      await grid.expectSelected(0, 7);
    });

    test('a tap that wobbles over an edge is still one tap', async ({ grid }) => {
      await grid.open();
      await stroke(grid, [0.9, 0.5], [1.25, 0.5]);
      await stroke(grid, [1.5, 0.5]);
      await grid.expectSelected(0, 1);
      await stroke(grid, [1.5, 0.5], [1.6, 0.6]);
      await grid.expectSelected(0);
    });

    test('a drag carries on from taps and typing', async ({ grid, page }) => {
      await grid.open();
      await stroke(grid, [0.5, 0.5]);
      await page.keyboard.type('a');
      await stroke(grid, [1.5, 0.5], [3.5, 0.5]);
      await grid.expectScore(24);
    });

    test('a drag that is taken back or refused submits nothing', async ({ grid }) => {
      await grid.open();
      await stroke(grid, [1.5, 0.5], [2.5, 0.5], [1.5, 0.5]);
      await stroke(grid, [3.5, 5.5], [5.5, 5.5]);
      await expect(grid.alert).toHaveText(/does not touch/);
      await grid.expectSelected(1);
      await grid.expectScore(0);
    });

    test('a drag past an illegal tile plays nothing, unless it returns', async ({ grid }) => {
      await grid.open('CARTS/XXXOX/QQQNQ/DOGSZ/ZZZZA');
      await stroke(grid, [3.5, 0.5], [3.5, 1.5]);
      await expect(grid.used).toHaveCount(2);
      const endings = [
        [[4.5, 0.5]],
        [[3.5, 0.5]],
        [
          [3.5, 0.5],
          [2.5, 1.5],
        ],
      ];
      for (const ending of endings) {
        await stroke(grid, [0.5, 0.5], [2.5, 0.5], ...ending);
        await expect(grid.alert).toHaveText(/used/);
        await grid.expectSelected();
        await expect(grid.used).toHaveCount(2);
      }
      await stroke(grid, [0.5, 0.5], [4.5, 0.5], [2.5, 0.5]);
      await expect(grid.used).toHaveCount(5);
    });

    test('a drag that is lifted off the board still submits', async ({ grid }) => {
      await grid.open();
      await stroke(grid, [3.5, 5.5], [5.5, 5.5], [5.5, 6.6]);
      await grid.expectScore(15);
    });
  });
}

test('a click with no press, as from a screen reader, chooses once', async ({ grid }) => {
  await grid.open();
  await grid.click(0);
  await grid.tiles.nth(1).dispatchEvent('click', { detail: 1 });
  await grid.expectSelected(0, 1);
});
