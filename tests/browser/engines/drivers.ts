// One interface over two protocols. Puppeteer drives stock Firefox through WebDriver BiDi, and
// Selenium drives WebKitGTK through classic WebDriver. Neither downloads a browser or a driver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test as base } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { Capabilities, Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { ENGINES } from '../../../scripts/find-engines.ts';
import { freePort, LOOPBACK } from '../../../scripts/free-port.ts';

const START_TIMEOUT_MS = 60_000;

/** Added to Puppeteer's profile, which already disables updates, telemetry and Safe Browsing. */
const FIREFOX_PREFERENCES = {
  // The server under test has a literal address, so this stops only background requests.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 0,
  'dom.push.connection.enabled': false,
  'dom.ipc.processPrelaunch.enabled': false,
};

async function useFirefox({ executablePath, viewport }, use) {
  const browser = await launch({
    browser: 'firefox',
    defaultViewport: viewport,
    timeout: START_TIMEOUT_MS,
    executablePath,
    extraPrefsFirefox: FIREFOX_PREFERENCES,
  });
  try {
    const page = await browser.newPage();
    await use({
      open: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script, argument) => page.evaluate(script, argument),
      type: (text) => page.keyboard.type(text),
      async drag(from, to) {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y);
        await page.mouse.up();
      },
    });
  } finally {
    await browser.close();
  }
}

async function useWebKit({ executablePath, viewport }, use) {
  // Xvfb chooses a free display number, and prints it once it accepts connections.
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-terminate', '-screen', '0', '1400x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [displayNumber] = await once(createInterface(xvfb.stdout), 'line');
  const port = await freePort();
  const service = new DriverService(executablePath, {
    hostname: LOOPBACK,
    port,
    args: [`--host=${LOOPBACK}`, `--port=${port}`],
    env: {
      ...process.env,
      DISPLAY: `:${displayNumber}`,
      GDK_BACKEND: 'x11',
      // Without a GPU, compositing runs in a software OpenGL renderer that takes seconds a frame.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  try {
    const executor = new Executor(new HttpClient(await service.start(START_TIMEOUT_MS)));
    const session = await WebDriver.createSession(executor, new Capabilities());
    await session.manage().window().setRect(viewport);
    await use({
      open: (url) => session.get(url),
      reload: () => session.navigate().refresh(),
      evaluate: (script, argument) => session.executeScript(script, argument),
      type: (text) => session.actions().sendKeys(text.replaceAll('\n', Key.RETURN)).perform(),
      drag: (from, to) => session.actions().move(from).press().move(to).release().perform(),
    });
  } finally {
    // The browser exits with its display. `session.quit()` would queue behind a command that hangs.
    await service.kill();
    xvfb.kill();
  }
}

const FIXTURES = { Firefox: useFirefox, WebKit: useWebKit };

export const test = base.extend({
  /** A fresh browser of the engine after which the Playwright project is named. */
  driver: ({ viewport }, use, { project }) => {
    const executablePath = ENGINES.find(({ name }) => name === project.name).findExecutable();
    return FIXTURES[project.name]({ executablePath, viewport }, use);
  },
});
