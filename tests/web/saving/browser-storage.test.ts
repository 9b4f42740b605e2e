import { beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { replayRecord } from '../../../src/games/catalogue.ts';
import { gridGame } from '../../../src/games/grid/game.ts';
import { exportBackup } from '../../../src/play/backup/export.ts';
import { importFile } from '../../../src/play/backup/import.ts';
import { browserStorage, saves } from '../../../src/web/saving/browser-storage.ts';
import { lexiconOf, start } from '../../support/games.ts';
import { memoryHome } from '../../support/memory-home.ts';

const { items, transact } = vi.hoisted(() => {
  const items = new Map();
  const store = {
    get: (key) => items.get(key),
    put: (value, key) => items.set(key, value),
    getAllKeys: (prefix) => [...items.keys()].filter((key) => key.startsWith(prefix)),
  };
  const transact = vi.fn(async (_mode, use) => {
    await new Promise(setImmediate);
    return use(store);
  });
  return { items, transact };
});
vi.stubGlobal('IDBKeyRange', { bound: (prefix) => prefix });
vi.mock('idb-keyval', () => ({
  createStore: () => transact,
  getMany: (keys) => transact('readonly', (store) => keys.map(store.get)),
  promisifyRequest: async (result) => result,
}));
beforeEach(() => items.clear());

test('games that are imported or listed together share their transactions', async () => {
  const [from, lexicon] = [memoryHome(), lexiconOf('cat')];
  for (const seed of range(64).map(String)) {
    await from.saves.newSlot().save(start(gridGame, lexicon, { board: 'CAT/VVV/VVV' }, { seed }));
  }
  const here = { ...memoryHome(), games: browserStorage, replay: replayRecord, now: new Date(0) };
  transact.mockClear();
  await importFile((await exportBackup(from)).file, here);
  expect(await saves.list('playing', expect.unreachable)).toHaveLength(64);
  expect(transact.mock.calls.length).toBeLessThan(16);
});

test('of two changes to one item that are made together, the second sees the first', async () => {
  const changes = ['one', 'two'].map((text) =>
    browserStorage.replace('playing', 'id', undefined, text),
  );
  expect([await Promise.all(changes), items.get('playing/id')]).toEqual([[true, false], 'one']);
});
