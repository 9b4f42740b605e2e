import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newUser } from '../support/command-line.ts';

test('a game of Grid, new or resumed, loads no other game', () => {
  const user = newUser();
  // Node's coverage report names every module that was loaded.
  const reports = (user.env.NODE_V8_COVERAGE = join(user.cwd, 'coverage'));
  user.output('play grid --board CARE/VVVV/TOTV/VVVV', 'care\n');
  user.output('play grid --resume');
  const text = readdirSync(reports).map((name) => readFileSync(join(reports, name), 'utf8'));
  expect(new Set(text.join().match(/(?<=dist\/games\/)\w+/g))).toEqual(new Set(['grid']));
});
