// A challenge is matched by its tiles, and its par and perfect are computed with the current list.

import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { games } from '../../../src/games/catalogue.ts';
import { gridGame } from '../../../src/games/grid/game.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { readChallenge } from '../../../src/play/challenge-code.ts';
import { writeRecord } from '../../../src/play/record.ts';
import { Session } from '../../../src/play/session.ts';
import { hasPlayed, vetChallenge } from '../../../src/web/sharing/vetting.ts';
import { play, start } from '../../support/games.ts';

vi.stubGlobal('location', { href: 'worker.js' });

const home = await vi.hoisted(async () => {
  const { memoryHome } = await import('../../support/memory-home.ts');
  return memoryHome(Date.parse('2026-09-14T12:00Z'));
});
vi.mock('../../../src/web/saving/browser-storage.ts', () => ({
  saves: home.saves,
  browserStorage: home.games,
  store: undefined,
  rewrittenIds: async () => [],
}));
vi.mock('idb-keyval', () => ({ get: async () => undefined, set: async () => {} }));
beforeEach(() => home.files.clear());

const lexicon = await loadLexicon();
const vetRecord = async (record) => unwrap(await vetChallenge(writeRecord(record), lexicon));

/** Returns `record` with `changes` applied to every round of its deal. */
function changeRounds(record, changes) {
  const rounds = record.deal.rounds.map((round) => ({ ...round, ...changes }));
  return { ...record, deal: { rounds } };
}

async function saveFinished(record) {
  const slot = home.saves.newSlot();
  await slot.save(play(unwrap(Session.resume(gridGame, record, lexicon)), 'finish'));
  return slot.id;
}

describe('a link from the first release, whose perfect score has since changed,', () => {
  const code = readFileSync('tests/stored/challenge-v1-daily/code.txt', 'utf8');
  const released = unwrap(readChallenge(code));
  const current = start(gridGame, lexicon, released.options).record;

  test('is accepted, with the current figures', async () => {
    expect(released.deal.rounds[0].perfect.score).toBe(313);
    expect(current.deal.rounds[0].perfect.score).toBe(314);
    expect(await vetRecord(released)).toEqual({ kind: 'fresh', deal: current.deal });
  });

  test.each([
    ['that release', released, current],
    ['this release', current, released],
  ])('finds the game that %s saved', async (_, saved, sent) => {
    const id = await saveFinished({ ...saved, toBeat: undefined });
    const vetting = await vetRecord({ ...sent, toBeat: 60 });
    expect(vetting).toEqual({ kind: 'saved', id, deal: current.deal });
  });
});

const FORGED = { par: 1, perfect: { score: 1, proven: true }, fair: false };

test.each([
  [{ date: '2027-01-02' }, ['human']],
  [{ size: 4 }, ['human']],
  [{ size: 4, mode: 'cascade' }, ['human']],
  [{ mode: 'hunt' }, ['human']],
  [{ size: 3 }, ['human', 'easy']],
])('forged figures are replaced in %o for %o', async (options, players) => {
  const { record } = start(gridGame, lexicon, options, { players });
  const forged = changeRounds(record, FORGED);
  expect(await vetRecord(forged)).toEqual({ kind: 'fresh', deal: record.deal });

  // With another seed the tiles are not as dealt, except in a Daily, which ignores the seed.
  if (options.date) return;
  const { deal } = changeRounds(record, { fair: null });
  expect(await vetRecord({ ...forged, seed: 'other' })).toEqual({ kind: 'altered', deal });
});

test('forged figures do not make known tiles fresh', async () => {
  const { record } = start(gridGame, lexicon, { size: 4 });
  await saveFinished(changeRounds(record, { perfect: { score: 999, proven: true } }));
  const forged = { ...changeRounds(record, FORGED), toBeat: 60 };
  expect(await vetRecord(forged)).toEqual({ kind: 'known', deal: record.deal });
  expect(await hasPlayed(writeRecord(record))).toBe(true);
});

test.each(games.map((game) => [game.id, game]))(
  'other tiles are detected in %s',
  async (_, game) => {
    const { record } = start(game, lexicon);
    const { deal } = start(game, lexicon, {}, { seed: 'other' }).record;
    expect((await vetRecord(record)).kind).toBe('fresh');
    expect((await vetRecord({ ...record, deal })).kind).toBe('altered');
  },
);
