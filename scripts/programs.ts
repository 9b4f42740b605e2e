// Finding and installing the programs that the tests need and npm does not supply.

import { spawnSync } from 'node:child_process';

export const IS_ROOT = process.getuid?.() === 0;

/** The shell command by which root installs one of Debian's packages. */
export function debianInstaller(name: string): string {
  return `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${name}`;
}

/** What `find` gives, after as many of the shell commands as it takes for it to give anything. */
export function findOrInstall(
  name: string,
  find: () => string | undefined,
  installers: readonly string[],
): string | undefined {
  for (const command of installers) {
    const found = find();
    if (found) return found;
    console.error(`Installing ${name}: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  return find();
}

/** What is on PATH may be a stand-in, such as a script that only tells you to install a snap. */
export function runs(path: string): boolean {
  return spawnSync(path, ['--version']).status === 0;
}
