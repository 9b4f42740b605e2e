// A day has one Daily, whether the calendar, its link or a challenge asks for it.

import { beforeEach, expect, test, vi } from 'vitest';
import { gridGame } from '../../../src/games/grid/game.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { writeRecord } from '../../../src/play/record.ts';
import { listDailies } from '../../../src/web/daily/history.ts';
import { vetChallenge } from '../../../src/web/sharing/vetting.ts';
import { findSave } from '../../../src/web/table/find-save.ts';
import { play, start } from '../../support/games.ts';

const DATE = '2027-01-02';
vi.stubGlobal('location', { href: 'worker.js' });

const home = await vi.hoisted(async () => {
  const { memoryHome } = await import('../../support/memory-home.ts');
  return memoryHome(Date.parse('2027-01-02T12:00Z'));
});
vi.mock('../../../src/web/saving/browser-storage.ts', () => ({
  saves: home.saves,
  browserStorage: home.games,
  store: undefined,
  rewrittenIds: async () => [],
}));
vi.mock('idb-keyval', () => ({ get: async () => undefined, set: async () => {} }));
beforeEach(() => home.files.clear());

const english = await loadLexicon();
const dealt = start(gridGame, english, { date: DATE });

async function save(played) {
  const slot = home.saves.newSlot();
  await slot.save(played);
  return slot;
}

function findDaily(seed) {
  const wish = { options: { date: DATE }, players: ['human'], seed };
  return findSave({ game: gridGame }, wish, english, { memory: {} }, []);
}

test('the first result stands, though a challenge saves it again after a retry', async () => {
  const first = play(dealt, 'finish');
  const slot = await save(first);
  await save(play(dealt.assisted(), 'finish'));
  await slot.save({ ...first, record: { ...first.record, toBeat: 60 } });

  expect((await listDailies(DATE)).days.get(DATE)).toMatchObject({ assisted: false });
  expect((await findDaily()).id).toBe(slot.id);
  const challenge = writeRecord({ ...dealt.record, toBeat: 70 });
  expect((await vetChallenge(challenge, english)).value).toMatchObject({
    kind: 'saved',
    id: slot.id,
  });
});

test('a seed in the link does not deal a finished Daily afresh', async () => {
  const slot = await save(play(dealt, 'finish'));
  expect((await findDaily('another'))?.id).toBe(slot.id);
});

test('a Daily that a bot played is not the player’s', async () => {
  await save(play(start(gridGame, english, { date: DATE }, { players: ['expert'] }), 'finish'));
  const { days, streaks } = await listDailies(DATE);
  expect([days.size, streaks.current]).toEqual([0, 0]);
});
