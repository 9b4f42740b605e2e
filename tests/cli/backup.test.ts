import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { jsonLines, newUser } from '../support/command-line.ts';

const SAMPLE = resolve('tests/stored/backup-v1/tilewright.zip');

test('a version 1 backup opens whole, and its settings are passed on', () => {
  const user = newUser();
  expect(user.output(['import', SAMPLE])).toBe(
    'Added 7 games, 1 word list, 1 tile set, 2 own words and 3 settings.\n',
  );
  expect(jsonLines(user.output('stats --json'))[0].bests).toHaveLength(2);
  expect(user.output('play grid --resume', 'oca a3 c3\n')).toMatch(/Score: 21[^]*OCA scores 15/);
  expect(user.output('words define --words club año')).toBe('AÑO: doce meses\n');
  expect(jsonLines(user.output('solve rack cat --tiles tiny --json'))[0].best.score).toBe(21);

  user.output('export again.zip');
  const readSettings = (path) =>
    JSON.parse(strFromU8(unzipSync(readFileSync(path))['settings.json'])).settings;
  expect(readSettings(join(user.cwd, 'again.zip'))).toEqual(readSettings(SAMPLE));
});

test('a damaged save is named, and the rest of the games move', () => {
  const [from, to] = [newUser(), newUser()];
  cpSync('tests/stored/v1', from.home, { recursive: true });
  from.write('home/games/playing/torn.json', '{');
  expect(from.output('export all.zip')).toBe('Exported 8 games and 1 word list to all.zip.\n');
  expect(to.run(['import', join(from.cwd, 'all.zip')])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Added 7 games'),
    stderr:
      'error: Left out games/playing/torn.json: It is not valid JSON. ' +
      'Line 1, column 2: the text ends too soon.\n',
  });
  expect(to.output('stats')).toBe(from.output('stats'));
});

test('a file is not overwritten unasked, nor imported if it is something else', () => {
  const user = newUser();
  user.write('notes.txt', 'cat\n');
  expect(user.complaint('export notes.txt')).toContain('--replace');
  expect(user.complaint('import notes.txt')).toContain('neither a Tilewright backup');
  user.output('export notes.txt --replace');
  expect(user.output('import notes.txt')).toBe('There was nothing new.\n');
});
