// What is asked of a long history is answered from its digests.

import { beforeEach, expect, test, vi } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { gridGame } from '../../../src/games/grid/game.ts';
import { writeRecord } from '../../../src/play/record.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { importGcg, listImports } from '../../../src/web/games/crossword/editor/imports.ts';
import { hasPlayed, vetChallenge } from '../../../src/web/sharing/vetting.ts';
import { lexiconOf, play, start } from '../../support/games.ts';

vi.stubGlobal('location', { href: 'worker.js' });

const { home, read, digests } = await vi.hoisted(async () => {
  const home = (await import('../../support/memory-home.ts')).memoryHome();
  return { home, read: vi.spyOn(home.games, 'read'), digests: new Map() };
});
vi.mock('../../../src/web/saving/browser-storage.ts', () => ({
  saves: home.saves,
  browserStorage: home.games,
  store: undefined,
  rewrittenIds: async () => [],
}));
vi.mock('idb-keyval', () => ({
  get: async (key) => digests.get(key),
  set: async (key, value) => digests.set(key, value),
}));

const lexicon = lexiconOf('cat dog');
const dealt = start(gridGame, lexicon, { board: 'CAT/DOG/VVV' });
const gcgOf = (name) => `#player1 a ${name}\n#player2 b South\n>a: AT 8H AT +4 4\n`;

beforeEach(async () => {
  home.files.clear();
  digests.clear();
  await home.saves.newSlot().save(play(dealt, 'finish'));
});

test('a challenge reads no finished game twice', async () => {
  const challenge = writeRecord({ ...dealt.record, toBeat: 70 });
  expect(await hasPlayed(challenge)).toBe(true);
  read.mockClear();
  expect(unwrap(await vetChallenge(challenge, lexicon))).toMatchObject({ kind: 'known' });
  expect(read).not.toHaveBeenCalled();
});

test('a GCG file is kept once, with no finished game read twice', async () => {
  const first = await importGcg(gcgOf('North'), english);
  await importGcg(gcgOf('East'), english);
  expect((await listImports()).map(({ name }) => name)).toEqual(['East v South', 'North v South']);
  read.mockClear();
  expect(await importGcg(gcgOf('North'), english)).toEqual(first);
  expect(read).not.toHaveBeenCalled();
});
