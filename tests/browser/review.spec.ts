import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { unwrap } from '../../src/core/result.ts';
import { gameCalled, replayRecord } from '../../src/games/catalogue.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { readRecord } from '../../src/play/record.ts';
import { Session } from '../../src/play/session.ts';
import { openReview } from './support/actions.ts';
import { test } from './support/fixtures.ts';
import { expectAccessible, expectFits } from './support/looks.ts';

const lexicon = await loadLexicon();
/** The perfect game is CARE for 24 and DOG for 15. */
const BOARD = `CARE${'Q'.repeat(29)}DOG`;

/** The record of a game in which these moves are made, and then bots play to the end. */
function recordOf(id, options, players, ...moves) {
  const game = unwrap(gameCalled(id));
  let session = unwrap(Session.start(game, { lexicon, options, players, seed: 'review' }));
  for (let move; (move = moves.shift() ?? session.botMove()); ) {
    session = unwrap(session.play(move));
  }
  return session.record;
}

const region = (page, name) => page.getByRole('region', { name });
const turnsOn = (page) => page.getByRole('list', { name: 'Turns' }).getByRole('listitem');
const radio = (page, name) => page.getByRole('radio', { name });

test('shows the perfect game word by word, and where the points went', async ({ grid, page }) => {
  await grid.open(BOARD);
  await grid.play('car', 'dog');
  await grid.button('Review').click();
  const result = region(page, 'Result');
  await expect(result).toContainText(/30 points.*76% of perfect/);

  const games = region(page, 'Word by word');
  await expect(radio(page, 'Perfect 39')).toBeChecked();
  await expect(games.getByRole('img')).toHaveAccessibleName(/covering 7 of its 36 tiles/);
  await grid.button('Next word').click();
  await expect(games.getByRole('img')).toHaveAccessibleName(/a1 b1 c1 d1$/);
  await expect(games).toContainText(/attention|concern/);
  await radio(page, 'CARE 24').press('ArrowRight');
  await expect(radio(page, /^[DG]O[DG] 15/)).toBeChecked();
  await radio(page, 'Played 30').check();
  await radio(page, 'CAR 15').check();
  await expect(games.getByRole('img')).toHaveAccessibleName(/a1 b1 c1$/);

  await expect(page.getByText('9 points in 1 turn. That is the whole gap to 39.')).toBeVisible();
  await expect(turnsOn(page).first().getByRole('button', { expanded: true })).toHaveAccessibleName(
    /^Turn 1 CAR best:\sCARE scored 15 gave up 9$/,
  );
  await expectAccessible(page);
  await expectFits(page, result);
  await region(page, 'Best familiar words missed').getByRole('button', { name: 'CARE 24' }).click();
  await expect(page.getByRole('dialog', { name: 'CARE' })).toContainText(/attention|concern/);
});

test('tries again in a new game, and leaves the original to be saved as a file', async ({
  grid,
  page,
}) => {
  await grid.open(BOARD);
  await grid.play('dog', 'car');
  await grid.button('Review').click();
  await expect(page).toHaveURL(/#\/review\/./);
  const link = page.url();
  await grid.button('Try again from here').click();
  await grid.expectScore(15);
  await grid.play('care');
  await expect(page.getByText('With help')).toBeVisible();
  await expect.poll(() => grid.store('getAllKeys')).toHaveLength(3);

  await page.goto(link);
  await expect(region(page, 'Result')).toContainText('30 points');
  const download = page.waitForEvent('download');
  await grid.button('Save record').click();
  const record = unwrap(readRecord(await readFile(await (await download).path(), 'utf8')));
  const { game, states } = unwrap(replayRecord(record));
  expect(game.wordsMade(states.at(-1))).toMatchObject([{ word: 'DOG' }, { word: 'CAR' }]);
  await grid.button('New game').click();
  await grid.expectScore(0);
});

test('keeps the answers of an unfinished game to itself', async ({ grid, page }) => {
  await grid.open(BOARD);
  await grid.play('dog');
  await grid.expectSaved(1);
  await page.goto(`/#/review/${await page.evaluate(() => history.state.saveId)}`);
  await expect(page.getByRole('heading', { name: 'This game is not over' })).toBeVisible();
  await expect(page.getByText('CARE')).toHaveCount(0);
  await grid.button('Resume').click();
  await grid.expectScore(15);
  await page.goto('/#/review/lost');
  await expect(grid.alert).toHaveText(/not saved in this browser/);
});

test('shows what was played when the word list is missing', async ({ grid, page }) => {
  const record = recordOf('grid', { size: 4 }, ['medium']);
  await openReview(page, { ...record, lexicon: 'club@0123456789abcdef' });
  await expect(page.getByText(/club.*is not in this browser/)).toBeVisible();
  await expect(region(page, 'Word by word')).toContainText('The game as it was played');
  await expect(turnsOn(page)).toHaveCount(record.moves.filter(({ move }) => move).length);
  await expect(grid.button('Try again from the start')).toHaveCount(0);
});

test('says so when a new game cannot be fetched', async ({ grid, page, complaints }) => {
  await openReview(page, recordOf('duel', { turns: 1 }, ['human', 'easy'], 'draw'));
  await page.route('**/assets/page-*.js', (route) => route.abort());
  await grid.button('New game').click();
  await expect(grid.alert).toHaveText(/The game did not load/);
  expect(complaints.splice(0)).toEqual([expect.stringContaining('Failed to load resource')]);
});

test('fits itself to Hunt, Cascade and Versus', async ({ grid, page }) => {
  await openReview(page, recordOf('grid', { mode: 'hunt', size: 6 }, ['human'], 'finish'));
  const words = page.getByRole('radiogroup', { name: 'Word to show' }).getByRole('radio');
  await expect(words).toHaveCount(60);
  await grid.button(/^Show more/).click();
  await expect(words).toHaveCount(120);

  await openReview(page, recordOf('grid', { mode: 'cascade', size: 4 }, ['human'], 'finish'));
  await expect(radio(page, /^Par /)).toBeChecked();
  await expect(region(page, 'Result')).not.toContainText('Perfect');

  await openReview(page, recordOf('grid', { size: 4 }, ['easy', 'expert']));
  await radio(page, 'Grid 2').check();
  await radio(page, /^Played/).check();
  await grid.button('Next word').click();
  await expect(region(page, 'Word by word')).toContainText('Expert bot');
  await page.getByLabel('Turns of').selectOption('Easy bot');
  await expect(turnsOn(page).filter({ hasText: 'Expert bot' })).toHaveCount(0);
});

test('shows the hand, the move and the best one in the other games', async ({ grid, page }) => {
  const duel = { turns: 1, drawOrder: `QUIZ${'V'.repeat(20)}` };
  await openReview(page, recordOf('duel', duel, ['human', 'easy'], 'draw'));
  await expect(page.getByRole('img', { name: 'Tiles: Q, U, I, Z, V, V, V' })).toBeVisible();
  await expect(page.getByRole('figure', { name: /^Best QUIZ/ })).toBeVisible();

  const classic = { hand: 'a:1,b:5', multipliers: [3, 1] };
  await openReview(page, recordOf('strip-classic', classic, ['human'], 'place a 0', 'place b 1'));
  await expect(
    region(page, 'The best arrangement: 16 points').getByRole('img'),
  ).toHaveAccessibleName('The strip: b ×3, a ×1');
  await expect(page.getByText('That is the whole gap to 16.')).toBeVisible();

  const passes = Array(5).fill('pass');
  await openReview(page, recordOf('strip-words', {}, ['human'], ...passes));
  await expect(page.getByRole('figure', { name: /^Best/ }).getByRole('img')).toBeVisible();
  await expectAccessible(page);
  await expectFits(page, region(page, 'Result'));
  await grid.button('Try again from the start').click();
  await expect(page.getByRole('toolbar', { name: 'Strip' })).toBeVisible();
});
