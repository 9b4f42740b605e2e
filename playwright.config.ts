import { defineConfig } from '@playwright/test';
import { findChromium, findHeadlessShell } from './scripts/find-chromium.ts';
import { ENGINES } from './scripts/find-engines.ts';

// The server under test must not keep its rooms in the developer's own database.
delete process.env.DATABASE_URL;

/** The tag of a test that asks for something which the headless shell lacks. */
const NEEDS_WHOLE_BROWSER = /@whole-browser/;

const ENGINE_TESTS = 'engines/*.spec.ts';

/** Chromium's, which the benchmarks use too. */
export const launchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ],
};

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/engines/report-missing.ts',
  fullyParallel: true,
  // More than there are cores, since a test spends much of its time waiting for a frame or a bot.
  workers: '150%',
  forbidOnly: true,
  reporter: 'list',
  // Generous, since these only catch a hang.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  webServer: {
    command: 'node dist/cli/main.js serve --port 0 --no-open --log-level warn',
    env: { TILEWRIGHT_HOME: 'test-results/server-home' },
    // Playwright puts the named group in the environment, where each worker finds it below.
    wait: { stdout: /(?<tilewright_test_origin>http:\/\/[\w.]+:\d+)/ },
  },
  use: {
    baseURL: process.env.TILEWRIGHT_TEST_ORIGIN,
    viewport: { width: 360, height: 640 },
    // Keeping the app for offline play is most of a first visit's work. The tests of it allow it.
    serviceWorkers: 'block',
  },
  projects: [
    ...ENGINES.filter(({ findExecutable }) => findExecutable()).map(({ name }) => ({
      name,
      testMatch: ENGINE_TESTS,
      // The timeout includes the browser's first start, with no profile or font cache.
      timeout: 240_000,
      expect: { timeout: 60_000 },
      use: { viewport: { width: 1000, height: 800 }, serviceWorkers: 'allow' as const },
    })),
    { name: 'whole browser', grep: NEEDS_WHOLE_BROWSER, use: { launchOptions } },
    {
      name: 'page',
      testIgnore: ENGINE_TESTS,
      grepInvert: NEEDS_WHOLE_BROWSER,
      use: {
        launchOptions: {
          ...launchOptions,
          executablePath: findHeadlessShell() ?? launchOptions.executablePath,
        },
      },
    },
  ],
});
