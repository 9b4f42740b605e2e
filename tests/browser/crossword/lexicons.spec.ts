// Which word list and tiles judge a game or position, and how own words reach an open tab.

import { expect } from '@playwright/test';
import { press } from '../support/actions.ts';
import { pickFile } from '../support/files.ts';
import { expectAccessible } from '../support/looks.ts';
import { alertOn, button, section, square } from '../support/places.ts';
import { test } from '../support/rack-page.ts';

const HEADER = '#player1 a A\n#player2 b B\n';
const EVENTS = '>a: AEIKRTW 8G WAKE +22 22\n';
const POSITION = `${'15/'.repeat(14)}15 AEWRT/ 0/0 0`;

const getRankedMoves = (page) =>
  page.getByRole('list', { name: 'Ranked moves' }).getByRole('button');
const getNotice = (page) => page.getByText(/^Moves are judged by/);

async function importList(page, name, words, tileSetLabel = 'English') {
  // Navigating to the current route reopens the screen later, which would reset the tile set.
  if (!page.url().endsWith('#/words')) await page.goto('/#/words');
  await page.getByLabel('Tile set').selectOption(tileSetLabel);
  await pickFile(page, 'Import a list', `${name}.txt`, words);
  await button(page, 'Import').click();
  await expect(page.getByRole('radio', { name: new RegExp(name, 'i') })).toBeChecked();
}

async function importGame(page, gcg) {
  await page.goto('/#/analyse');
  await button(page, 'Import').click();
  await page.getByRole('dialog').getByRole('textbox').fill(gcg);
  await button(page, 'Review it').click();
}

async function pastePosition(page, cgp) {
  await button(page, 'CGP').click();
  await page.getByRole('dialog').getByRole('textbox').fill(cgp);
  await button(page, 'Set up').click();
}

async function changeOwnWords(page, action, words) {
  await page.getByLabel('Words to allow or ban').fill(words);
  await button(page, action).click();
}

test('an English game is analysed in English while Spanish is chosen', async ({ page }) => {
  await importList(page, 'palabras', 'año\nocho\n', 'Spanish');
  await importGame(page, HEADER + EVENTS);
  await expect(getNotice(page)).toHaveText('Moves are judged by the built-in word list.');
  await page.getByRole('link', { name: 'Analyse this position' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Analyse');
  await page.reload();
  await expect(getRankedMoves(page).first()).toContainText(/[WK]/);
  await expect(getNotice(page)).toHaveText('Moves are judged by the built-in word list.');

  // The release wrote links with no opcode.
  await page.goto(`/#/analyse?cgp=${POSITION}`);
  await expect(getRankedMoves(page).first()).toContainText('W');
});

test('the declared list judges a game, and a short chosen list does not', async ({ page }) => {
  await importList(page, 'CSW21', 'wake\nwaiter\nwe\n');
  await importList(page, 'week', 'cat\ndog\n');
  await importGame(page, `${HEADER}#lexicon NWL23\n${EVENTS}`);
  await expect(getNotice(page)).toContainText('the built-in word list, since "NWL23" is not here');

  await importGame(page, `${HEADER}#lexicon CSW21\n${EVENTS}`);
  await expect(getNotice(page)).toHaveText('Moves are judged by the word list "csw21".');
  await page.getByRole('link', { name: 'Analyse this position' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Analyse');
  await expect(getNotice(page)).toHaveText('Moves are judged by the word list "csw21".');
  await button(page, 'CGP').click();
  await expect(page.getByRole('textbox')).toHaveValue(/ lex CSW21; ld english;$/);
});

test('a pasted position selects its list and tiles, or is refused by name', async ({ page }) => {
  await importList(page, 'FRA20', 'we\n', 'French');
  await importList(page, 'week', 'cat\n');
  await importGame(page, `${HEADER}#lexicon NSF25\n${EVENTS}`);
  await expect(alertOn(page)).toContainText('"NSF25" is for the norwegian tiles');
  await page.reload();

  await pastePosition(page, `${POSITION} -bb 35`);
  await expect(alertOn(page)).toContainText('"bb 35"');
  await page.reload();
  await pastePosition(page, `${POSITION} -lex FRA20`);
  await expect(getNotice(page)).toContainText('"fra20" on the french tiles');
  await page.getByRole('radio', { name: 'By score' }).check();
  await expect(getRankedMoves(page).first()).toContainText(/WE.*scores 22/);

  await pastePosition(page, `${POSITION} lex RD29;`);
  await expect(page.getByText(/"RD29" is not here/)).toBeVisible();
  await expectAccessible(page);
});

test('a link carries a tile set that this browser does not have', async ({ page, friend }) => {
  await page.goto('/#/words');
  await pickFile(page, 'Import a tile set', 'tiny.csv', 'A;7;9\nC;7;9\nT;7;9');
  await expect(page.getByText('New games use the tiny tiles.')).toBeVisible();
  await page.goto('/#/analyse');
  await expect(page.getByRole('grid')).toBeVisible();
  await press(page, 'Escape', 'c', 'a', 't');
  await expect(page).toHaveURL(/CAT/);
  await friend.page.goto(page.url());
  await expect(getNotice(friend.page)).toContainText('on the tiny tiles');
  await expect(getRankedMoves(friend.page).first()).toContainText('42');
});

test('own words reach the draft, the hint and the Words screen of other tabs', async ({
  game,
  page,
  context,
}) => {
  await game.open(`crossword?drawOrder=ZVVWWYQ${'AEIO'.repeat(5)}&players=human,easy`);
  const [editing, watching] = [await context.newPage(), await context.newPage()];
  await watching.goto('/#/words');
  await editing.goto('/#/words');
  await game.tap(square(page, 'H8'), game.tile('Z'), game.tile('Q'));
  const preview = page.locator('.play-preview > p');
  await expect(preview).toContainText('not a word');

  await changeOwnWords(editing, 'Allow', 'zq zvvwwyq');
  await expect(watching.getByRole('list', { name: 'Allowed' })).toContainText('ZQ');
  await expect(preview).toHaveText('ZQ 40');
  await game.hint(/puts a tile on/, /7 tiles/);

  await changeOwnWords(editing, 'Ban', 'zq');
  await expect(preview).toContainText('not a word');
  await game.tap(game.button('Submit'));
  await expect(alertOn(page)).toContainText('ZQ is not in the word list');
});

test('a word that the chosen tiles cannot spell is not reported as allowed', async ({ page }) => {
  await page.goto('/#/words');
  await changeOwnWords(page, 'Allow', 'kiwiz');
  await expect(page.getByRole('list', { name: 'Allowed' })).toHaveText('KIWIZ');
  await importList(page, 'palabras', 'año\n', 'Spanish');
  await expect(page.getByRole('list', { name: 'Only with other tiles' })).toHaveText('KIWIZ');

  await changeOwnWords(page, 'Allow', 'wok');
  await expect(alertOn(section(page, 'Your own words'))).toContainText(
    'The spanish tiles cannot spell "wok"',
  );
  await page.getByLabel('Word to look up').fill('wok');
  await expect(page.locator('.entry')).toContainText('The tiles cannot spell this word');
  await expect(button(page, 'Allow it')).toHaveCount(0);
  await expect(page.getByRole('list', { name: 'Allowed' })).toHaveCount(0);
});
