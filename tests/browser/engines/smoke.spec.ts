import { expect } from '@playwright/test';
import { CARE_AND_DOG } from '../support/grid-page.ts';
import { test } from './drivers.ts';

const SCORE = '[role=status][aria-label=Score]';

/** Waits until the first element that matches `selector` has text that matches `pattern`. */
function expectText(driver, selector, pattern) {
  const getText = (selector) => document.querySelector(selector)?.textContent ?? '';
  return expect.poll(() => driver.evaluate(getText, selector)).toMatch(pattern);
}

/** Runs in the page. Returns the centre of the tile at `index`, in viewport pixels. */
function getTileCentre(index) {
  const { x, y, width } = document.querySelectorAll('.board-cell')[index].getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + width / 2) };
}

/** Runs in the page. Returns the number of moves in the current history entry's saved game. */
async function countSavedMoves() {
  const getResult = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await getResult(indexedDB.open('tilewright'));
  const store = database.transaction('saves').objectStore('saves');
  const record = await getResult(store.get(`playing/${history.state?.saveId}`));
  return record ? JSON.parse(record).moves.length : 0;
}

// One test, because starting the browser costs more than all of its steps.
test('plays Grid by drag, resumes it, and gets a Crossword bot’s reply', async ({
  driver,
  baseURL,
}) => {
  await test.step('a drag plays a word', async () => {
    await driver.open(`${baseURL}/#/grid?board=${CARE_AND_DOG}`);
    await expectText(driver, SCORE, /^Score 0$/);
    const from = await driver.evaluate(getTileCentre, 0);
    await driver.drag(from, await driver.evaluate(getTileCentre, 3));
    await expectText(driver, SCORE, /^Score 24$/);
  });

  await test.step('a reload resumes the game from IndexedDB', async () => {
    await expect.poll(() => driver.evaluate(countSavedMoves)).toBe(1);
    await driver.reload();
    await expectText(driver, SCORE, /^Score 24$/);
    await driver.type('dog\n');
    await expectText(driver, SCORE, /^Score 39$/);
  });

  await test.step('the worker returns a bot’s move', async () => {
    const drawOrder = 'CARETODSLINGERAEIOUTNRSLDM';
    await driver.open(`${baseURL}/#/crossword?drawOrder=${drawOrder}&players=human,expert`);
    await expectText(driver, '.rack [aria-live]', /C, A, R, E, T, O, D/);
    await driver.type('care\n');
    await expectText(driver, '.message', /^Expert bot played \w+ at \w+ for \d+\.$/);
  });
});
