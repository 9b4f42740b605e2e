// Installs each browser that the browser tests use, unless it is already present.

import { CHROMIUM_SETTING, findChromium } from './find-chromium.ts';
import { ENGINES } from './find-engines.ts';
import { debianInstaller, findOrInstall, IS_ROOT } from './programs.ts';

const PLAYWRIGHT_DOWNLOAD = 'npx playwright install --no-shell chromium';

function getDebianInstallers(packages: string): string[] {
  return IS_ROOT ? [debianInstaller(packages)] : [];
}

// Debian's packages are tried first because they include Chromium's system libraries.
const installers = [
  ...getDebianInstallers('chromium chromium-headless-shell'),
  PLAYWRIGHT_DOWNLOAD,
];
if (!findOrInstall('Chromium', findChromium, installers)) {
  console.error(
    `No Chromium could be installed. Put one on PATH, or name it in ${CHROMIUM_SETTING}.`,
  );
  process.exitCode = 1;
}

// The test run reports an engine that is still missing: see `checkEngines`.
for (const { name, findExecutable, debianPackages } of ENGINES) {
  findOrInstall(name, findExecutable, getDebianInstallers(debianPackages));
}
