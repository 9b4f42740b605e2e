// A save stores when its game was started and finished, apart from when it was last written.

import { beforeEach, describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { readRecord, writeRecord } from '../../src/play/record.ts';
import { Saves } from '../../src/play/saves.ts';
import { isOnTime } from '../../src/play/streaks.ts';
import { play, start } from '../support/games.ts';
import { memoryHome } from '../support/memory-home.ts';

const daily = start(gridGame, await loadLexicon(), { date: '2027-01-02' });
const NAPKIN = 'play napkin c6 d5 c5 d4 e3 f2';
const [DAY_2, DAY_3, DAY_4] = [2, 3, 4].map((day) => `2027-01-0${day}T13:00:00.000Z`);

let home;
let now;
let saves;
beforeEach(() => {
  home = memoryHome();
  saves = new Saves(home.games, () => new Date(now));
});

/** Saves `played` at `time` through a newly opened slot, as after a reload. Returns the record. */
async function saveAt(time, played, id) {
  now = time;
  const slot = id === undefined ? saves.newSlot() : unwrap(await saves.open(id)).slot;
  await slot.save(played);
  return unwrap(await saves.open(slot.id)).record;
}

const addScoreToBeat = (played) => ({ ...played, record: { ...played.record, toBeat: 60 } });

test('a later write changes neither startedAt nor finishedAt', async () => {
  const finished = play(daily, NAPKIN, 'finish');
  const { id } = (await saveAt(DAY_2, play(daily, NAPKIN))).saved;
  await saveAt(DAY_3, finished, id);
  const { saved } = await saveAt(DAY_4, addScoreToBeat(finished), id);
  expect(saved).toEqual({ id, startedAt: DAY_2, finishedAt: DAY_3, at: DAY_4 });
});

test('finished games are listed by finishedAt', async () => {
  const finished = play(daily, 'finish');
  const older = (await saveAt(DAY_2, finished)).saved.id;
  const other = play(start(gridGame, daily.lexicon, { size: 3 }), 'finish');
  const newer = (await saveAt(DAY_3, other)).saved.id;
  await saveAt(DAY_4, addScoreToBeat(finished), older);
  const listed = await saves.list('finished', expect.unreachable);
  expect(listed.map(({ id }) => id)).toEqual([newer, older]);
});

describe('a Daily that is opened on its date', () => {
  test.each([
    ['with no move is late', daily, false],
    ['with only a score to beat is late', addScoreToBeat(daily), false],
    ['with a word is on time', play(daily, NAPKIN), true],
    ['with a hint is on time', daily.assisted(), true],
  ])('%s if finished two days later', async (_, opened, expected) => {
    const { id } = (await saveAt(DAY_2, opened)).saved;
    expect(isOnTime(await saveAt(DAY_4, play(daily, NAPKIN, 'finish'), id))).toBe(expected);
  });

  test('is on time if the write of its first move failed', async () => {
    let isFull = true;
    const replace = (...change) =>
      isFull ? Promise.reject(new Error('full')) : home.games.replace(...change);
    const slot = new Saves({ ...home.games, replace }, () => new Date(now)).newSlot();
    now = DAY_2;
    await expect(slot.save(play(daily, NAPKIN))).rejects.toThrow('full');
    [isFull, now] = [false, DAY_4];
    await slot.save(play(daily, NAPKIN, 'finish'));
    expect(isOnTime(slot.record)).toBe(true);
  });
});

describe('a version 2 record', () => {
  const id = '20270102T130000000Z-0123456789ab';
  const finished = play(daily, NAPKIN, 'finish');
  const writeVersion2 = (saved) => writeRecord({ ...finished.record, version: 2, saved });

  test('takes startedAt from its ID, or else from its last write', () => {
    const getStartTime = (saved) => unwrap(readRecord(writeVersion2(saved))).saved.startedAt;
    expect(getStartTime({ id, at: DAY_4 })).toBe(DAY_2);
    expect(getStartTime({ id: 'renamed', at: DAY_4 })).toBe(DAY_4);
  });

  test('keeps its finish time when a challenge writes it again', async () => {
    await home.games.replace('finished', id, undefined, writeVersion2({ id, at: DAY_3 }));
    const { saved } = await saveAt(DAY_4, addScoreToBeat(finished), id);
    expect(saved).toEqual({ id, startedAt: DAY_2, finishedAt: DAY_3, at: DAY_4 });
  });
});
