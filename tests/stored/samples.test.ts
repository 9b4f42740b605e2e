// Each folder here holds files as some release left them. Add one for a new version of any format,
// and never edit one.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { replayRecord } from '../../src/games/catalogue.ts';
import { openSettings } from '../../src/play/backup/settings.ts';
import { readChallenge } from '../../src/play/challenge-code.ts';
import { readRecord } from '../../src/play/record.ts';
import { jsonLines, newUser } from '../support/command-line.ts';

function userOf(version) {
  const user = newUser();
  cpSync(new URL(version, import.meta.url), user.home, { recursive: true });
  return user;
}

test('version 1 records keep their scores, and can be reviewed', () => {
  const user = userOf('v1');
  const [{ bests, history }] = jsonLines(user.output('stats --json'));
  expect(history.map(({ game, scores }) => `${game} ${scores.join(' ')}`)).toEqual([
    'grid 0',
    'strip-classic 6',
    'duel 10 10',
    'strip-words 58 121',
    'grid 286 736',
    'grid 24',
  ]);
  expect(bests).toHaveLength(2);
  for (const { file } of history) expect(user.output(['review', file])).toContain('P1');
  expect(user.output('play grid --board CARE/TONS/DIME/PLUG', '/finish\n')).toContain(
    'Personal best: 24',
  );
});

test('a version 1 game carries on, with its own word list', () => {
  expect(userOf('v1').output('play grid --resume', 'oca a3 c3\n')).toMatch(
    /Score: 21[^]*OCA scores 15/,
  );
});

test('version 1 lists and own words open whole', () => {
  const user = userOf('v1');
  expect(user.output('words export --words club')).toBe('AÑO\nDOGGO\nOCA\nOCHO\n');
  expect(user.output('words define --words club año')).toBe('AÑO: doce meses\n');
  expect(user.output('words list')).toContain('Banned: ZAX');
});

test('version 2 records keep their scores, their names and a score to beat', () => {
  const user = userOf('v2');
  const folder = join(user.home, 'games/finished');
  const files = readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
  const reviews = files.map((file) => jsonLines(user.output(['review', file, '--json']))[0]);
  expect(reviews.map(({ game, players }) => [game, ...players.flatMap(Object.values)])).toEqual([
    ['crossword', 'Zoë', 9, 'Mallow', 184],
    ['crossword-import', 'Ash', 26, 'Birch', 8],
    ['grid', 'human', 24],
  ]);
  expect(unwrap(readRecord(readFileSync(files[2], 'utf8'))).toBeat).toBe(30);
});

test('a version 2 crossword carries on, and is charged for its overtime', () => {
  expect(userOf('v2').output('play crossword --resume', '/pass\n'.repeat(6))).toMatch(
    /P1 human +28 +-1:10[^]*P1 loses 20 points for going over time/,
  );
});

test('version 1 settings are passed on', () => {
  const user = userOf('v1-imported');
  user.output('export all.zip');
  const { 'settings.json': file } = unzipSync(readFileSync(join(user.cwd, 'all.zip')));
  expect(unwrap(openSettings(file))).toEqual({ theme: 'dark', list: 'club', tiles: 'spanish' });
});

test('a version 2 backup keeps its results, a chosen default and a mode’s options', () => {
  const user = newUser();
  const sample = resolve('tests/stored/backup-v2/tilewright.zip');
  expect(user.output(['import', sample])).toBe('Added 4 games and 2 settings.\n');
  const [{ bests }] = jsonLines(user.output('stats --json'));
  expect(bests.map(({ scores }) => scores)).toEqual([[15]]);
  user.output('export all.zip');
  const { 'settings.json': file } = unzipSync(readFileSync(join(user.cwd, 'all.zip')));
  expect(unwrap(openSettings(file))).toEqual({
    theme: 'system',
    'options/grid/Classic': { changed: { size: 4 } },
  });
});

test('a version 1 tile set keeps its points', () => {
  const solved = userOf('v1-imported').output('solve rack cat --tiles tiny --json');
  expect(jsonLines(solved)[0].best.score).toBe(21);
});

test('version 1 challenges keep their games and their score to beat', () => {
  const codes = readFileSync(new URL('challenge-v1/codes.txt', import.meta.url), 'utf8');
  const records = codes
    .trim()
    .split('\n')
    .map((code) => unwrap(replayRecord(unwrap(readChallenge(code)))).record);
  expect(records.map(({ game, toBeat }) => `${game} ${toBeat}`)).toEqual([
    'grid 72',
    'strip-classic 72',
    'strip-words 72',
    'duel 72',
    'crossword 72',
  ]);
  expect(records[0].deal.rounds[0].grid).toBe('RATGMT/PNIFOO/YQOETE/EUNOAB/ALLRZE/AEPDEI');
});
