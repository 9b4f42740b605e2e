import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/command-line.ts';

/** Mounting needs root, so this makes `mkdir` fail as it does in Node on a read-only mount. */
const READ_ONLY_MKDIR = `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  import { constants } from 'node:os';
  fs.promises.mkdir = async (path, options) => {
    const code = options?.recursive ? 'ENOENT' : 'EROFS';
    throw Object.assign(new Error(code), { code, errno: -constants.errno[code], syscall: 'mkdir' });
  };
  syncBuiltinESMExports();`;

test.each(['words allow zzz', 'words import pets.txt', 'export backups/all.zip'])(
  '`%s` names a read-only disk when its directory does not exist yet',
  (command) => {
    const directory = scratchFolder();
    const preloadPath = join(directory, 'preload.mjs');
    writeFileSync(preloadPath, READ_ONLY_MKDIR);
    writeFileSync(join(directory, 'pets.txt'), 'cat\ndog\n');
    const nodeArguments = [
      '--import',
      pathToFileURL(preloadPath).href,
      resolve('dist/cli/main.js'),
    ];
    const { status, stderr } = spawnSync(
      process.execPath,
      [...nodeArguments, ...command.split(' ')],
      {
        cwd: directory,
        env: { ...process.env, TILEWRIGHT_HOME: join(directory, 'new/home') },
        encoding: 'utf8',
      },
    );
    expect(stderr).toContain('cannot be written: read-only file system.');
    expect(status).toBe(1);
  },
);
