// A sample whose version has been raised stands for a file from a later release.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { newUser } from '../support/command-line.ts';

const BACKUP = resolve('tests/stored/backup-v1/tilewright.zip');
const PLAYING = 'games/playing/20270102T085632408Z-e44307a24d8c.json';
const LEXICON_VERSION_BYTE = 4;

function raised(path, file) {
  return path.endsWith('.lexicon')
    ? Buffer.from(file).fill(99, LEXICON_VERSION_BYTE, LEXICON_VERSION_BYTE + 1)
    : Buffer.from(
        String(file).replace(
          /"version":\d+|(?<=^\{)(?="name")/,
          (old) => `"version":99${old ? '' : ','}`,
        ),
      );
}

test.each([
  ['v1', PLAYING, 'play grid --resume'],
  ['v1', 'lists/club.lexicon', 'words export --words club'],
  ['v1', 'games/words/c0b3c0092eff7fc0.lexicon', 'play grid --resume'],
  ['v1', 'own-words.json', 'words allow zyzzy'],
  ['v1-imported', 'tile-sets/tiny.json', 'solve rack AAA --tiles tiny'],
  ['v1-imported', 'settings.json', 'export all.zip'],
])('a newer %s/%s is refused, and not even an import touches it', (sample, path, command) => {
  const user = newUser();
  cpSync(new URL(sample, import.meta.url), user.home, { recursive: true });
  const place = join(user.home, path);
  const newer = raised(path, readFileSync(place));
  writeFileSync(place, newer);

  expect(user.run(command).stderr).toContain('newer Tilewright');
  user.run(['import', BACKUP]);
  expect(readFileSync(place)).toEqual(newer);
});
