import { expect } from '@playwright/test';
import { pickFile } from './support/files.ts';
import { test } from './support/fixtures.ts';

test('the detector loads when a file is read, and folded accents are reported', async ({
  context,
  page,
}) => {
  const detectorRequests = [];
  context.on('request', (request) => {
    if (/\/decode-[^/]*\.js$/.test(request.url())) detectorRequests.push(request.url());
  });
  await page.goto('/#/words');
  await pickFile(page, 'Import a list', 'week.txt', Buffer.from('Because, café, naïve.', 'latin1'));
  const importButton = page.getByRole('button', { name: 'Import', exact: true });
  await expect(importButton).toBeVisible();
  expect(detectorRequests).toEqual([]);

  await importButton.click();
  await expect(page.getByText('Took 3 words.')).toBeVisible();
  await expect(page.getByText(/Removed accents .* 2 entries: "café" \(line 1\)/)).toBeVisible();
  expect(detectorRequests).toHaveLength(1);
});
