import { expect } from '@playwright/test';
import { neighbours, readGrid, useUp } from '../../../src/games/grid/grid.ts';
import { findPaths } from '../../../src/games/grid/paths.ts';
import { loadLexicon, unwrap } from '../../../src/library/node.ts';
import { test } from '../support/fixtures.ts';
import { goHome } from '../support/places.ts';

test('selects touching tiles, and deselects only the last', async ({ grid }) => {
  await grid.open();
  await grid.click(0, 1, 8);
  await grid.expectSelected(0, 1, 8);

  await grid.click(20);
  await expect(grid.alert).toHaveText(/does not touch/);
  await grid.click(1);
  await expect(grid.alert).toHaveText(/already selected/);
  await grid.expectSelected(0, 1, 8);

  await grid.click(8, 1);
  await grid.expectSelected(0);
  await expect(grid.alert).toHaveCount(0);
  await grid.button('Clear').click();
  await grid.expectSelected();
});

test('shows the word as it grows, scores it and uses up its tiles', async ({ grid, page }) => {
  await grid.open();
  await expect(grid.tiles.first()).toHaveAccessibleName('C, 3 points');
  await grid.click(0, 1, 2);
  await expect(grid.word).toHaveText('CAR');
  await expect(page.getByRole('img', { name: '15 points' })).toBeVisible();

  await grid.click(3);
  await grid.button('Submit').click();
  await grid.expectScore(24);
  await expect(grid.played).toHaveText(['CARE 24']);
  await expect(page.locator('[aria-live]', { hasText: 'CARE scores 24 points.' })).toBeVisible();
  await expect(grid.used).toHaveCount(4);

  await grid.click(0);
  await expect(grid.alert).toHaveText(/already used/);
  await grid.expectSelected();
});

test('rejects and deselects anything but a word', async ({ grid }) => {
  await grid.open();
  await grid.button('Submit').click();
  await expect(grid.alert).toHaveText(/at least 1 letter/);
  await grid.click(0, 6);
  await grid.button('Submit').click();
  await expect(grid.alert).toHaveText('CV is not in the word list.');
  await grid.expectSelected();
  await grid.expectScore(0);
});

test('takes a word again on other tiles, and a word of one letter', async ({ grid }) => {
  await grid.open('CAT/CAT/VVI');
  await grid.play('cat', 'cat', 'i');
  await expect(grid.played).toHaveText(['I 1', 'CAT 15', 'CAT 15']);
});

test('ends by itself when no word is left', async ({ grid, page }) => {
  await grid.open();
  await grid.play('care', 'dog');
  await expect(grid.ending).toHaveText('No words left');
  await expect(grid.ending).toBeFocused();
  await expect(grid.ending).toHaveAccessibleDescription(/39 points.*2 words\. Par 65, perfect 76/);
  await grid.click(10);
  await page.keyboard.type('v');
  await grid.expectSelected();
});

test('ends at once on a grid with no word', async ({ grid }) => {
  await grid.open('VVVVVVVVV');
  await expect(grid.ending).toHaveText('No words left');
  await expect(grid.button('Undo')).toHaveCount(0);
});

test('asks before finishing early', async ({ grid, page }) => {
  await grid.open();
  await grid.play('care');
  await grid.button('Finish').click();
  await page.keyboard.type('d\n');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(grid.ending).toHaveCount(0);
  await grid.expectSelected();

  await grid.finish();
  await expect(grid.ending).toHaveText('Game finished');
  await grid.expectScore(24);
});

test('undoes words and endings, and then sets no best', async ({ grid, page }) => {
  await grid.open();
  await grid.button('Undo').click();
  await expect(grid.alert).toHaveText(/no move to take back/);
  await grid.play('care');
  await grid.button('Undo').click();
  await grid.expectScore(0);
  await expect(grid.used).toHaveCount(0);

  await grid.play('care', 'dog');
  await expect(page.getByText('With help')).toBeVisible();
  await expect(page.getByText(/^(New )?best/i)).toHaveCount(0);
  await grid.button('Undo').click();
  await grid.expectScore(24);
  await expect(grid.button('Submit')).toBeVisible();
});

test('keeps a personal best for each given board', async ({ grid, page }) => {
  const playAgain = async (...words) => {
    await goHome(page);
    await grid.open();
    await grid.expectScore(0);
    await grid.play(...words);
  };
  await grid.open();
  await grid.play('care');
  await grid.finish();
  await expect(page.getByText('New best')).toBeVisible();

  await playAgain('care', 'dog');
  await expect(page.getByText('New best')).toBeVisible();
  await playAgain('care', 'dog');
  await expect(page.getByText('Your best is 39')).toBeVisible();
  await playAgain('dog');
  await expect(page.getByText('Best 39')).toBeVisible();

  await grid.open('CATVVVVVV');
  await grid.expectScore(0);
  await grid.play('cat');
  await expect(page.getByText('New best')).toBeVisible();
});

test('plays a dealt game to its end', async ({ grid, page }) => {
  const lexicon = await loadLexicon();
  const { tileSet } = lexicon;
  await grid.open('');
  let left = unwrap(readGrid(tileSet, (await grid.letters()).join('')));
  const pathOf = (word) => findPaths(tileSet, left, tileSet.readWord(word)).value?.[0];

  // Tiles only ever leave, so one pass over the words exhausts the grid.
  let total = 0;
  for (const word of wordsOn(left, lexicon)) {
    for (let path = pathOf(word); path; path = pathOf(word)) {
      await grid.click(...path);
      await page.keyboard.press('Enter');
      total += tileSet.totalPoints(tileSet.readWord(word)) * path.length;
      left = useUp(left, path);
    }
  }
  await expect(grid.ending).toHaveText('No words left');
  await grid.expectScore(total.toLocaleString('en'));
  await expect(page.getByText('New best')).toBeVisible();
});

/** Longest first, the words whose neighbouring letters all touch somewhere on the grid. */
function wordsOn({ size, tiles }, lexicon) {
  const faces = tiles.map((tile) => lexicon.tileSet.face(tile));
  const pairs = new Set(
    neighbours(size).flatMap((near, a) => near.map((b) => faces[a] + faces[b])),
  );
  const isHopeful = (word) =>
    [...word.slice(1)].every((letter, at) => pairs.has(word[at] + letter));
  return lexicon
    .words()
    .filter(isHopeful)
    .sort((a, b) => b.length - a.length);
}
