// `v2-dailies` was written by the first release, with one case for each date from 2026-12-31 to
// 2027-01-05. `v3` holds a Daily that was finished in two terminals.

import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { readRecord } from '../../src/play/record.ts';
import { isOnTime } from '../../src/play/streaks.ts';
import { jsonLines, newUser } from '../support/command-line.ts';

function createUser(sample) {
  const user = newUser();
  cpSync(new URL(sample, import.meta.url), user.home, { recursive: true });
  return user;
}

const getStats = (user) => jsonLines(user.output('stats --json'))[0];

function listStatuses(user) {
  return getStats(user).history.map(({ options, scores, file }) => {
    const record = unwrap(readRecord(readFileSync(file, 'utf8')));
    return `${options.date} ${scores[0]} ${isOnTime(record) ? 'on time' : 'late'}`;
  });
}

const RELEASED_STATUSES = [
  '2027-01-02 0 late',
  '2026-12-31 0 late',
  // Opened on its date with no move, which that release counted.
  '2027-01-03 0 on time',
  '2027-01-02 72 on time',
  '2027-01-01 0 on time',
];

test('version 2 Dailies keep their status, their order and the streak', () => {
  const user = createUser('v2-dailies');
  expect(listStatuses(user)).toEqual(RELEASED_STATUSES);
  expect(getStats(user).streak.longest).toBe(3);
});

test('version 2 Dailies keep their status through a backup', () => {
  const [source, target] = [createUser('v2-dailies'), newUser()];
  source.output('export all.zip');
  target.output(['import', `${source.cwd}/all.zip`]);
  expect(listStatuses(target)).toEqual(RELEASED_STATUSES);
  expect(getStats(target).bests.map(({ scores }) => scores)).toEqual([[72]]);
});

test('an unfinished version 2 Daily is on time only if it had been begun', () => {
  const user = createUser('v2-dailies');
  for (const date of ['2027-01-04', '2027-01-05'])
    user.output(`play grid --date ${date}`, '/finish\n');
  expect(listStatuses(user)).toEqual(
    expect.arrayContaining(['2027-01-04 0 on time', '2027-01-05 0 late']),
  );
  expect(getStats(user).streak.longest).toBe(4);
});

test('version 3 records keep their timestamps, and a repeat counts as helped', () => {
  const { history, bests } = getStats(createUser('v3'));
  const summaries = history.map(({ scores, assisted, startedAt, finishedAt }) =>
    [scores[0], assisted, startedAt.slice(0, 13), finishedAt.slice(0, 13)].join(' '),
  );
  expect(summaries).toEqual([
    '72 true 2027-01-03T09 2027-01-03T09',
    '15 false 2027-01-02T12 2027-01-03T08',
  ]);
  expect(bests.map(({ scores }) => scores)).toEqual([[15]]);
});
