import { expect, test } from '@playwright/test';
import { build, preview } from 'vite';

test('the example bot plays its match in a bundled page', async ({ page }, testInfo) => {
  const config = {
    root: 'examples/bot',
    configFile: false,
    logLevel: 'error',
    build: { outDir: testInfo.outputPath('site') },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.getByRole('status')).toHaveText(
      /^Thrifty won \d of 10 games, averaging \d{3}/,
    );
  } finally {
    await server.close();
  }
});
