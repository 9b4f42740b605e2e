// Every later release must carry on the rooms in this sample. Never edit it.

import { copyFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { refusal } from '../support/games.ts';
import {
  backendAt,
  DATABASES,
  goodMove,
  newClock,
  newSqliteFile,
  serverAt,
} from '../support/rooms.ts';

const CROSSWORD = '04tedksx4d';
const RACE = 'h6gmw6157g';
const REMATCH = 'fycg8z6vg2';
const tokenOf = (digit) => digit.repeat(32);

async function copyOfSample() {
  const location = await newSqliteFile();
  copyFileSync('tests/stored/rooms-v1/rooms.db', location.file);
  return location;
}

async function withSamplesRows(location) {
  const [from, to] = [await backendAt(await copyOfSample()), await backendAt(location)];
  for (const table of ['lexicons', 'rooms', 'room_events']) {
    for (const row of await from.db.selectFrom(table).selectAll().execute()) {
      const bytes = row.packed && { packed: Buffer.from(row.packed) };
      await to.db
        .insertInto(table)
        .values({ ...row, ...bytes })
        .execute();
    }
  }
  return location;
}

describe.each([
  { name: 'as a file', open: copyOfSample },
  {
    name: 'as rows in PostgreSQL',
    open: async () => withSamplesRows(await DATABASES[1].newLocation()),
  },
])('version 1, $name', ({ open }) => {
  test('its games go on, with their seats, clocks and words', async () => {
    const clock = newClock();
    clock.pass(12_000);
    const server = await serverAt(await open(), { clock });
    const zoe = await server.visit(CROSSWORD, tokenOf('a'));
    expect(zoe.room.value).toMatchObject({
      seats: [{ name: 'Zoë' }, { name: 'Birch' }],
      position: { turn: 0, scores: [95, 64], clocks: [1_496_000, 1_496_000] },
    });
    unwrap(await zoe.play(goodMove('crossword', zoe)));

    const cedar = await server.visit(RACE, tokenOf('d'));
    expect(cedar.room.value).toMatchObject({
      race: { standings: [{ score: 77 }] },
      rematch: REMATCH,
    });
    expect(unwrap(await cedar.ask('record', {}))).toContain('"lexicon":"Week 3@');
    const teacher = await server.visit(REMATCH, tokenOf('c'));
    unwrap(await teacher.ask('start', {}));
  });

  test('a room with an event from a newer release is refused, and left as it is', async () => {
    const server = await serverAt(await open());
    const event = '{"format":"tilewright-room-event","version":99,"kind":"chatted"}';
    await server.db.updateTable('room_events').set({ event }).where('seq', '=', 8).execute();
    const before = await server.logOf(CROSSWORD);
    const request = { kind: 'sit', room: CROSSWORD, token: tokenOf('e'), name: 'Elm' };
    expect(await server.connect().ask(request)).toMatchObject(refusal('newer-format'));
    expect(await server.logOf(CROSSWORD)).toEqual(before);
  });
});
