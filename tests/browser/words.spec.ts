import { truncateSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { pickFile } from './support/files.ts';
import { test } from './support/fixtures.ts';
import { GridPage } from './support/grid-page.ts';
import { expectAccessible, expectFits } from './support/looks.ts';
import { goHome } from './support/places.ts';

const BOARD = 'CATV/DOGV/ZORP/VVVV';

async function paste(page, name, words) {
  await page.getByRole('button', { name: 'Paste words' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Words', { exact: true }).fill(words);
  await dialog.getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
}

test('a word is looked up, and own words reach another tab', async ({ grid, page, context }) => {
  const other = new GridPage(await context.newPage());
  await other.open();
  await page.goto('/#/words');
  await page.getByLabel('Word to look up').fill('geese');
  await expect(page.locator('.entry')).toContainText(/GEESE\s*A familiar word.*GOOSE/);
  await page.getByLabel('Word to look up').fill('cat');
  await expect(page.locator('.entry-word')).toHaveText('CAT');
  await grid.button('Ban it').click();
  await expect(page.locator('.entry')).toContainText('You have banned this word');
  await page.getByLabel('Words to allow or ban').fill('zorp, doggoz');
  await grid.button('Allow').click();
  await grid.button('Forget DOGGOZ').click();
  await expect(page.getByRole('list', { name: 'Allowed' })).toHaveText('ZORP');
  await expectAccessible(page);
  await expectFits(page, page.getByLabel('Word to look up'));

  await other.open(BOARD);
  await expect(other.tiles).toHaveCount(16);
  await other.play('zorp', 'cat');
  await expect(other.played).toHaveText([/ZORP/]);
  await expect(other.alert).toContainText('CAT is a word that you have banned.');
});

test('pasted words are reported and played, and a game outlasts its list', async ({
  grid,
  page,
}) => {
  await page.goto('/#/words');
  await paste(page, 'Week 3', "1. cat\n2. zorp\n3. can't");
  await expect(page.getByText('Took 2 words.')).toBeVisible();
  await expect(page.getByText(/cannot spell: "can't" \(line 3\)/)).toBeVisible();
  await goHome(page);
  await expect(page.getByText('Word list: week-3')).toBeVisible();
  // The Daily would be refused on any list but the built-in one.
  await page.goto('/#/grid?mode=daily');
  await expect(grid.tiles.first()).toBeVisible();
  await grid.open(BOARD);
  await expect(grid.tiles).toHaveCount(16);
  await grid.play('cat');
  await grid.expectSaved(1);

  await page.goto('/#/words');
  await paste(page, 'week-3', 'dog');
  await expect(page.getByText('Took 1 word.')).toBeVisible();
  await grid.button('Remove week-3').click();
  await grid.button('Remove').click();
  await expect(page.getByRole('radio', { name: /Built-in/ })).toBeChecked();
  await page.goto('/');
  await page.getByRole('link', { name: /words week-3/ }).click();
  await expect(grid.played).toHaveCount(1);
  await grid.play('zorp');
  await expect(grid.ending).toHaveText(/No words left/);
  await grid.button('Review').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Review');
  await page.reload();
  await expect(page.getByText('You gave up no points on any turn.')).toBeVisible();
  await expect(page.getByRole('radiogroup', { name: 'Word to show' })).toContainText('ZORP');
});

test('tiles need a list in their language, and a file of tiles is played with', async ({
  grid,
  page,
}) => {
  await page.goto('/#/words');
  await page.getByLabel('Tile set').selectOption('Spanish');
  await expect(grid.alert).toContainText('import a word list');
  await expect(page.getByText('Ñ, 8 points, 1 tile')).toBeAttached();
  await pickFile(page, 'Import a list', 'palabras.txt', Buffer.from('año\nocho\n', 'latin1'));
  await expectAccessible(page);
  await grid.button('Import').click();
  await expect(page.getByRole('radio', { name: /palabras.*Spanish tiles/ })).toBeChecked();
  await page.getByLabel('Word to look up').fill('AÑO');
  await expect(page.locator('.entry')).toContainText('A familiar word');

  await pickFile(page, 'Import a tile set', 'tiny.csv', 'A;7;9\nC;7;9\nT;many;9');
  await expect(grid.alert).toContainText(/tiny.csv: Line 3/);
  await pickFile(page, 'Import a tile set', 'tiny.csv', 'A;7;9\nC;7;9\nT;7;9');
  await expect(page.getByRole('radio', { name: /Built-in/ })).toBeChecked();
  await grid.open('CAT/CCC/CCC');
  await expect(grid.tiles.first()).toHaveAccessibleName('C, 7 points');
});

test('a bad or huge file is refused, and a cancelled one is not kept', async ({
  grid,
  page,
  context,
}, info) => {
  await page.goto('/#/words');
  const huge = info.outputPath('huge.txt');
  writeFileSync(huge, '');
  truncateSync(huge, 100_000_001);
  await pickFile(page, 'Import a list', huge);
  await expect(grid.alert).toContainText('at most 100 MB');

  // The reader is held back, so that it is still at work when it is cancelled.
  await context.route('**/reader-*.js', () => {});
  await pickFile(page, 'Import a list', 'slow.txt', 'cat\ndog\n');
  await grid.button('Import').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await grid.button('Cancel').click();
  await context.unrouteAll();

  await pickFile(page, 'Import a list', 'essay.pdf', '%PDF-1.7\n');
  await grid.button('Import').click();
  await expect(grid.alert).toContainText('PDF');
  await grid.button('Cancel').click();
  await expect(page.getByRole('radio')).toHaveCount(1);
});

test('words with capitals are kept on request, from a file as from a paste', async ({
  grid,
  page,
}) => {
  await page.goto('/#/words');
  await paste(page, 'months', 'cat - a pet\nFebruary - follows January\ndog - a pet\neel - a fish');
  await expect(page.getByRole('dialog')).toContainText(/Took 3 words.*February/);
  await grid.button('Keep them').click();
  await expect(page.getByText(/^Took 4 words/)).toBeVisible();
  await page.getByLabel('Word to look up').fill('february');
  await expect(page.locator('.entry')).toContainText('follows January');

  await pickFile(page, 'Import a list', 'days.txt', 'cat\nWednesday\ndog\n');
  await grid.button('Import').click();
  await grid.button('Keep them').click();
  await expect(page.getByText('Took 3 words.')).toBeVisible();
});
