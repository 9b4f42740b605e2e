import { expect } from '@playwright/test';
import { writeRecord } from '../../../src/play/record.ts';
import { news } from './places.ts';

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Asks for each step of a hint, and holds it to what it should say. */
export async function askForHints(page, ...steps) {
  for (const step of steps) {
    await page.keyboard.press('?');
    await expect(news(page)).toHaveText(step);
  }
}

/** As when the player turns to another tab. */
export function hide(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

/** Opens the review as the table does for a game that could not be saved. */
export async function openReview(page, record) {
  await page.goto('/#/nowhere');
  await expect(page.getByRole('alert')).toHaveText(/no page "nowhere"/);
  await page.evaluate((record) => {
    history.pushState({ record }, '', '#/review');
    dispatchEvent(new PopStateEvent('popstate'));
  }, writeRecord(record));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Review');
}
