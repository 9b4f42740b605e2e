// What several screens have in common, found as a player would find it.

import { expect } from '@playwright/test';

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const section = (page, name) => page.getByRole('region', { name, exact: true });
export const alertOn = (page) => page.getByRole('alert').filter({ hasText: /\w/ });
export const news = (page) => page.locator('.message');
export const scores = (page) => page.getByRole('status', { name: 'Scores' });
export const square = (page, name) =>
  page.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });

/** Waits for the home screen, so that nothing more is read from the screen that was left. */
export async function goHome(page) {
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(section(page, 'Daily')).toBeVisible();
}
