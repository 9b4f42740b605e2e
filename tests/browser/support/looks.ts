import { expect } from '@playwright/test';
import axeCore from 'axe-core';

export const SIZES = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
];

const THEMES = [
  ['light', 'no-preference'],
  ['dark', 'no-preference'],
  ['light', 'more'],
  ['dark', 'more'],
];

/** Has axe go over the screen as it stands, in every theme. */
export async function expectAccessible(page) {
  await expect(page.locator('.flier')).toHaveCount(0);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeCore.source);
  for (const [colorScheme, contrast] of THEMES) {
    // Colours are then never measured half-way through an animation.
    await page.emulateMedia({ colorScheme, contrast, reducedMotion: 'reduce' });
    const theme = contrast === 'more' ? 'contrast' : 'system';
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    // Themes differ only in colour, so one pass serves for the other rules.
    const isFirst = colorScheme === 'light' && theme === 'system';
    const rules = isFirst
      ? { rules: { 'target-size': { enabled: true } } }
      : { runOnly: ['color-contrast', 'link-in-text-block'] };
    expect(await page.evaluate(violationsOf, rules), `${colorScheme}, ${theme}`).toEqual([]);
  }
}

/** Runs in the page. Describing each element that passes would be much of axe's work. */
async function violationsOf(rules) {
  const options = { preload: false, resultTypes: ['violations'], ...rules };
  const { violations } = await window.axe.run(options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Nothing scrolls sideways, and each of these can be seen without scrolling down. */
export async function expectInReach(page, ...locators) {
  for (const locator of locators) await expect(locator).toBeInViewport({ ratio: 0.99 });
  const { width } = page.viewportSize();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    width,
  );
}

/** `expectInReach` on each size of screen in turn. */
export async function expectFits(page, ...locators) {
  const before = page.viewportSize();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    await expectInReach(page, ...locators);
  }
  await page.setViewportSize(before);
}
