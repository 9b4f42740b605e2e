// The first result of a game stands: neither a second tab, an undo nor a backup replaces it.

import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { replayRecord } from '../../src/games/catalogue.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { exportBackup } from '../../src/play/backup/export.ts';
import { importFile } from '../../src/play/backup/import.ts';
import { overviewOf } from '../../src/play/describe.ts';
import { writeRecord } from '../../src/play/record.ts';
import { standingFirst } from '../../src/play/streaks.ts';
import { play, start } from '../support/games.ts';
import { memoryHome } from '../support/memory-home.ts';

const lexicon = await loadLexicon();
const daily = start(gridGame, lexicon, { date: '2027-01-02' });
const classic = start(gridGame, lexicon, { board: daily.record.deal.rounds[0].grid });
/** They score 15 and 72. */
const [NAP, NAPKIN] = ['play nap c6 d5 c5', 'play napkin c6 d5 c5 d4 e3 f2'];
const NOON = Date.parse('2027-01-02T12:00Z');
const HOUR_MS = 3_600_000;

const openSlot = async (home, id) => unwrap(await home.saves.open(id)).slot;

async function saveNew(home, played) {
  const slot = home.saves.newSlot();
  await slot.save(played);
  return slot;
}

/** Returns the score of each game on `shelf`, the standing one first. `*` marks a helped one. */
async function listResults(home, shelf = 'finished') {
  return standingFirst(await home.saves.list(shelf, expect.unreachable)).map(({ record }) => {
    const { scores, assisted } = overviewOf(unwrap(replayRecord(record)));
    return `${scores[0]}${assisted ? '*' : ''}`;
  });
}

async function importBackup(source, target) {
  const { file } = await exportBackup(source);
  return unwrap(await importFile(file, { ...target, replay: replayRecord, now: new Date(NOON) }));
}

describe.each([
  ['a Daily', daily],
  ['a Classic game', classic],
])('%s', (_, dealt) => {
  test('counts as helped if another tab has taken a hint', async () => {
    const home = memoryHome(NOON);
    const firstSlot = await saveNew(home, dealt);
    const secondSlot = await openSlot(home, firstSlot.id);
    await firstSlot.save(dealt.assisted());
    await secondSlot.save(play(dealt, NAPKIN, 'finish'));
    expect(await listResults(home)).toEqual(['72*']);
    expect(await listResults(home, 'best')).toEqual([]);
  });

  test.each([
    ['original', 0, 1],
    ['fork', 1, 0],
  ])('in two tabs keeps the result of the %s, which ends first', async (_, first, second) => {
    const home = memoryHome(NOON);
    const original = await saveNew(home, dealt);
    const slots = [original, await openSlot(home, original.id)];
    const words = { [first]: NAP, [second]: NAPKIN };
    for (const index of [0, 1]) await slots[index].save(play(dealt, words[index]));
    for (const index of [first, second]) {
      const reloaded = await openSlot(home, slots[index].id);
      await reloaded.save(play(dealt, words[index], 'finish'));
    }
    expect(await listResults(home)).toEqual(['15', '72*']);
    expect(await listResults(home, 'best')).toEqual(['15']);
  });

  test('is unchanged by an undo after the end, which creates a new save', async () => {
    const home = memoryHome(NOON);
    const finished = play(dealt, NAP, 'finish');
    const slot = await saveNew(home, finished);
    const filesBefore = [...home.files];
    const reopened = unwrap(unwrap(finished.undo()).undo());
    await slot.save(reopened);
    await slot.save(play(reopened, NAPKIN, 'finish'));
    expect([...home.files]).toEqual(expect.arrayContaining(filesBefore));
    expect(await listResults(home)).toEqual(['15', '72*']);
    expect(await listResults(home, 'best')).toEqual(['15']);
  });
});

test('a Daily finished with a hint stands against a later game without one', async () => {
  const home = memoryHome(NOON);
  const otherTab = await saveNew(home, daily);
  await saveNew(home, play(daily.assisted(), NAP, 'finish'));
  await otherTab.save(play(daily, NAPKIN, 'finish'));
  expect(await listResults(home)).toEqual(['15*', '72*']);
  expect(await home.saves.personalBest(daily)).toBeNull();
});

test('another day’s Daily and a bot’s game are no earlier result', async () => {
  const home = memoryHome(NOON);
  await saveNew(home, play(start(gridGame, lexicon, { date: '2027-01-01' }), 'finish'));
  const watched = start(gridGame, lexicon, daily.record.options, { players: ['expert'] });
  await saveNew(home, play(watched, 'finish'));
  await saveNew(home, play(daily, NAPKIN, 'finish'));
  expect(await listResults(home, 'best')).toEqual(['72']);
});

test('a single imported record never replaces the local result of a Daily', async () => {
  const [friend, home] = [memoryHome(NOON), memoryHome(NOON + HOUR_MS)];
  const { record } = await saveNew(friend, play(daily, NAPKIN, 'finish'));
  await saveNew(home, play(daily, NAP, 'finish'));
  const destination = { ...home, replay: replayRecord, now: new Date(NOON) };
  unwrap(await importFile(Buffer.from(writeRecord(record)), destination));
  expect(await listResults(home)).toEqual(['15', '72*']);
  expect(await listResults(home, 'best')).toEqual(['15']);
});

describe('a backup', () => {
  test.each([
    ['earlier', 0, 1],
    ['later', 1, 0],
  ])('of the %s result of a Daily leaves the earlier one standing', async (_, source, target) => {
    const homes = [memoryHome(NOON), memoryHome(NOON + HOUR_MS)];
    await saveNew(homes[0], play(daily, NAP, 'finish'));
    await saveNew(homes[1], play(daily, NAPKIN, 'finish'));
    const original = memoryHome();
    await importBackup(homes[source], original);

    await importBackup(homes[source], homes[target]);
    await importBackup(homes[target], homes[source]);
    await importBackup(original, homes[target]);
    expect(await listResults(homes[target])).toEqual(['15', '72*']);
    expect(await listResults(homes[target], 'best')).toEqual(['15']);
    expect(homes[source].files).toEqual(homes[target].files);
  });

  test('restores the previous best if a repeat had displaced it', async () => {
    const [phone, laptop] = [memoryHome(NOON), memoryHome(NOON + HOUR_MS)];
    await saveNew(phone, play(daily, 'finish'));
    const otherDay = start(gridGame, lexicon, { date: '2027-01-01' });
    await saveNew(laptop, play(otherDay, 'play art a1 b1 c1', 'finish'));
    await saveNew(laptop, play(daily, NAPKIN, 'finish'));
    expect(await laptop.saves.personalBest(daily)).toBe(72);
    await importBackup(phone, laptop);
    expect(await laptop.saves.personalBest(daily)).toBe(9);
  });

  test('matches a game whose perfect score was computed with another list', async () => {
    const [older, newer] = [memoryHome(NOON), memoryHome(NOON)];
    const [round] = classic.record.deal.rounds;
    const deal = { rounds: [{ ...round, perfect: { score: 1, proven: true } }] };
    const begun = play(classic, NAP);
    await saveNew(older, { ...begun, record: { ...begun.record, deal } });
    await saveNew(newer, play(begun, 'finish'));
    expect(await importBackup(newer, older)).toMatchObject({ continued: 1, added: { games: 0 } });
  });

  test('that continues a Daily keeps the earlier start time', async () => {
    const [early, late] = [memoryHome(NOON), memoryHome(NOON + 72 * HOUR_MS)];
    const { record } = await saveNew(early, play(daily, NAP));
    await saveNew(late, play(daily, NAP, 'finish'));
    await importBackup(late, early);
    const { saved } = unwrap(await early.saves.open(record.saved.id)).record;
    expect(saved.startedAt).toBe(record.saved.startedAt);
  });
});
