import { test as base, expect } from '@playwright/test';
import { GridPage } from './grid-page.ts';

function listen(context, baseURL, complaints) {
  context.on('weberror', (error) => complaints.push(error.error().message));
  // A breach of the content security policy is logged as an error.
  context.on('console', (message) => {
    const isOurs = !message.text().endsWith('blocked by Playwright');
    if (isOurs && ['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  context.on('request', (request) => {
    if (!request.url().startsWith(baseURL)) complaints.push(request.url());
  });
}

export const test = base.extend({
  /** A test fails if any of its pages throws, logs a complaint or asks anything of another host. */
  complaints: [
    async ({ context, baseURL }, use) => {
      const complaints = [];
      listen(context, baseURL, complaints);
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
  grid: ({ page }, use) => use(new GridPage(page)),
  /** Another player, whose browser shares no storage with the first. */
  friend: async ({ browser, baseURL, complaints }, use) => {
    const context = await browser.newContext();
    listen(context, baseURL, complaints);
    await use(new GridPage(await context.newPage()));
    await context.close();
  },
});
