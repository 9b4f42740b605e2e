import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { unwrap } from '../../../src/core/result.ts';
import { crosswordGame } from '../../../src/games/crossword/game.ts';
import { readGcg } from '../../../src/games/crossword/gcg/read.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { lastState } from '../../../src/play/replay.ts';
import { Session } from '../../../src/play/session.ts';
import { openReview } from '../support/actions.ts';
import { test } from '../support/fixtures.ts';
import { expectAccessible, expectFits, expectInReach, SIZES } from '../support/looks.ts';
import { button, goHome, square } from '../support/places.ts';

const GCG = `#player1 north Nörth
#player2 south South
#lexicon CSW21
>north: AEINRST 8H AT +4 4
#note A <b>timid</b> start.
>south: S 8H ..S +9 9
`;

const ranked = (page) => page.getByRole('list', { name: 'Ranked moves' }).getByRole('button');
const picture = (page) => page.getByRole('img', { name: /^The board/ });
const pick = (page, buffer) =>
  page.locator('[type=file]').setInputFiles({ name: 'game.gcg', mimeType: 'text/plain', buffer });

async function openEditor(page) {
  await page.goto('/#/analyse');
  await expect(page.getByRole('grid')).toBeVisible();
}

test('steps through a game of three, saves it as GCG and tries a turn again', async ({ page }) => {
  const wish = { lexicon: await loadLexicon(), players: ['easy', 'greedy', 'easy'], seed: 'r' };
  let session = unwrap(Session.start(crosswordGame, { ...wish, options: {} }));
  while (!session.isOver) session = unwrap(session.play(session.botMove()));
  await page.setViewportSize(SIZES[0]);
  await openReview(page, session.record);

  await button(page, 'Next turn').click();
  await page.keyboard.press('ArrowRight');
  await expect(picture(page)).toHaveAccessibleName(
    `The board at turn 3, with ${session.record.moves[2].move}`,
  );
  await expect(page.getByText(/It gave up about \d+ points/)).toBeVisible();
  const best = await ranked(page).first().locator('b').innerText();
  await ranked(page).first().click();
  await expect(picture(page)).toHaveAccessibleName(`The board at turn 3, with ${best}`);
  await page.getByRole('list', { name: 'Turns' }).getByRole('button').nth(12).click();
  await expectInReach(page, picture(page), button(page, 'Next turn'));
  await page.reload();
  await expect(picture(page)).toHaveAccessibleName(/turn 13,/);
  await expect(ranked(page).first()).toBeVisible();
  await expectFits(page);

  const saving = page.waitForEvent('download');
  await button(page, 'Save GCG').click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe('tilewright-crossword.gcg');
  const { played } = unwrap(readGcg(await readFile(await file.path(), 'utf8')));
  expect(lastState(played).board).toEqual(session.state.board);

  await button(page, 'Try again from here').click();
  await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
});

test('imports a file, says what is wrong with it, and keeps it to review only', async ({
  page,
}) => {
  await openEditor(page);
  await button(page, 'Import').click();
  const dialog = page.getByRole('dialog');
  await pick(page, Buffer.alloc(1_000_001));
  await expect(dialog.getByRole('alert')).toHaveText('A GCG file may be at most 1 MB.');
  await dialog.getByRole('textbox').fill(GCG.replace('8H AT', '8O AT'));
  await button(page, 'Review it').click();
  await expect(dialog.getByRole('alert')).toHaveText(/Line 4: .*runs off the board/);
  await pick(page, Buffer.from(GCG, 'latin1'));

  const main = page.getByRole('main');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(/Unfinished.*Nörth/);
  await expect(main).toContainText('Line 6: 8H ATS scores 3, not 9.');
  await expect(main).toContainText(/judged by the built-in word list, since .CSW21. is not here/);
  await expect(main).toContainText('A <b>timid</b> start.');
  await expect(ranked(page).last()).toContainText('8H AT Played');
  await expect(page.getByRole('button', { name: /Try again|New game|Share/ })).toHaveCount(0);
  await expectAccessible(page);
  const review = page.url();
  await page.keyboard.press('End');
  await expect(main).toContainText('The rack is not known beyond 1 tile');

  await page.getByRole('link', { name: 'Analyse this position' }).click();
  await expect(square(page, 'I8')).toHaveAccessibleName('I8, T');
  await expect(page.getByRole('region', { name: 'Imported games' })).toContainText('Nörth v South');
  await button(page, 'Import').click();
  await dialog.getByRole('textbox').fill(GCG);
  await button(page, 'Review it').click();
  await expect(page).toHaveURL(review);
  await page.goto(review.replace('review', 'game'));
  await expect(page).toHaveURL(review);
  await page.goto('/#/stats');
  await expect(main).toContainText('Nothing to count yet');
  await goHome(page);
  await expect(page.getByRole('link', { name: /^Analyse/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Resume' })).toHaveCount(0);
});

test('deletes an imported game, once that is confirmed', async ({ page }) => {
  await page.setViewportSize(SIZES[0]);
  await openEditor(page);
  await button(page, 'Import').click();
  await pick(page, Buffer.from(GCG));
  await expect(page).toHaveURL(/#\/review\//);
  await expect(picture(page)).toBeVisible();
  await button(page, 'Delete').click();
  const review = page.url();
  await button(page, 'Keep it').click();
  await page.reload();
  await button(page, 'Delete').click();
  await expectFits(page);
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page).toHaveURL(/#\/analyse$/);
  await page.goto(review);
  await expect(page.getByRole('alert')).toBeVisible();
});

test('sets up a position by keyboard, solves it, and keeps it in the link', async ({ page }) => {
  await page.setViewportSize(SIZES[0]);
  await openEditor(page);
  await page.evaluate(() => scrollTo(0, 200));
  await page.keyboard.type('qaq');
  await expect(page.getByRole('alert')).toContainText('has 1 Q tile');
  // The message comes out from under the board.
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(100);
  await expect(page.getByText('Not in the word list: 8H QA')).toBeVisible();
  await page.keyboard.press('Shift+T');
  await expect(square(page, 'J8')).toHaveAccessibleName('J8, blank as T');
  await page.keyboard.press('Escape');
  await page.keyboard.type('retain?');
  await expect(page).toHaveURL(/7QAt5.*RETAIN%3F/);
  await page.reload();

  await page.getByRole('radio', { name: 'By score' }).check();
  await ranked(page).first().click();
  await expect(page.getByRole('gridcell', { name: /not yet played/ })).toHaveCount(7);
  await expectFits(page);
  await button(page, 'Put on board').click();
  await expect(page.getByRole('toolbar', { name: 'Rack tiles' })).toHaveText('No tiles yet');
  await page.keyboard.press('Control+z');
  await expect(page).toHaveURL(/7QAt5.*RETAIN%3F/);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: SIZES[2] });

  test('sets up a position by taps, or from CGP', async ({ page }) => {
    const letter = (face, name = 'Alphabet') =>
      page.getByRole('toolbar', { name }).getByRole('button', { name: new RegExp(`^${face},`) });
    await openEditor(page);
    await square(page, 'H8').tap();
    await letter('G').tap();
    await button(page, 'Blank').tap();
    await letter('O', 'Letters').tap();
    await letter('X').tap();
    await button(page, 'Delete').tap();
    await button(page, 'Rack').tap();
    await letter('D').tap();
    await letter('V').tap();
    await letter('V', 'Rack tiles').tap();
    await expect(ranked(page).filter({ hasText: 'H8 GoD' })).toHaveCount(1);
    await page.evaluate(() => scrollTo(0, 0));
    await expectAccessible(page);

    await button(page, 'CGP').tap();
    const box = page.getByRole('textbox');
    await expect(box).toHaveValue(/\/7G7\/7o7\/.* D\/ 0\/0 0$/);
    const cgp = await box.inputValue();
    await box.fill(cgp.replace('7G7', '7G8'));
    await button(page, 'Set up').tap();
    await expect(page.getByRole('dialog')).toContainText('Row 8 has 16 squares');
    await box.fill(cgp.replace('7G7', '7N7'));
    await button(page, 'Set up').tap();
    await expect(square(page, 'H8')).toHaveAccessibleName('H8, N');
    await button(page, 'Clear').tap();
    await expect(page).toHaveURL('/#/analyse');
    await page.goto('/#/analyse?cgp=15/15');
    await expect(page.getByRole('alert')).toContainText('15 rows joined by /, not 2');
  });
});

test('the editor and the review open with the whole board and its controls in view', async ({
  page,
}) => {
  await openEditor(page);
  await expectFits(page, page.getByRole('grid'), button(page, 'Undo'));
  await button(page, 'Import').click();
  await pick(page, Buffer.from(GCG.replace(/>north.*/s, '>north: AEINRST 8B RETAINS +66 66')));
  await expect(page.getByRole('list', { name: 'Words formed' })).toHaveText(/RETAINS.*16.*\+50/);
  await expectFits(page, picture(page), button(page, 'Next turn'));
});
