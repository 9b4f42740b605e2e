// Every later release must open the version 2 sample. Never edit it.

import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { goodMove, newClock, newSqliteFile, serverAt } from '../support/rooms.ts';

const YEAR_MS = 365 * 86_400_000;

/** The sample served for 30 s, with a move in each room at 10 s, and for 5 s more 8 hours later. */
test('a version 2 database resumes a year later, with only its uptime charged', async () => {
  const location = await newSqliteFile();
  copyFileSync('tests/stored/rooms-v2/rooms.db', location.file);
  const clock = newClock();
  clock.pass(YEAR_MS);
  const server = await serverAt(location, { clock });

  const birch = await server.visit('04tedksx4d', 'b'.repeat(32));
  expect(birch.room.value.position).toMatchObject({
    scores: [22, 0],
    clocks: [1_490_000, 1_475_000],
  });
  unwrap(await birch.play(goodMove('crossword', birch)));
  const cedar = await server.visit('h6gmw6157g', 'c'.repeat(32));
  expect(cedar.room.value.race).toMatchObject({ timeLeft: 145_000, standings: [{ words: 1 }] });
});
