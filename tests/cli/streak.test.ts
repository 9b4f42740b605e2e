import { expect, test } from 'vitest';
import { jsonLines, newUser } from '../support/command-line.ts';

test('stats shows a streak for today’s Daily, and none for one long past', () => {
  const user = newUser();
  user.output('play grid --date 2020-02-02', '/finish\n');
  expect(user.output('stats')).not.toContain('streak');
  user.output('play grid --mode daily', '/finish\n');
  user.output('play grid --size 3', '/finish\n');
  expect(user.output('stats')).toMatch(/Daily streak\n +1 day, and 1 day at its longest/);
  const [{ streak }] = jsonLines(user.output('stats --json --last 1'));
  expect(streak).toEqual({ current: 1, longest: 1 });
});
