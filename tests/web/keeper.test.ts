import { beforeEach, expect, test, vi } from 'vitest';
import { gridGame } from '../../src/games/grid/game.ts';
import { Keeper } from '../../src/web/table/local/keeper.ts';
import { lexiconOf, play, start } from '../support/games.ts';

const home = await vi.hoisted(async () => (await import('../support/memory-home.ts')).memoryHome());
vi.mock('../../src/web/saving/browser-storage.ts', () => ({ saves: home.saves }));
vi.mock('../../src/web/saving/persistence.ts', () => ({ protectStorage: vi.fn() }));
beforeEach(() => home.files.clear());

const dealt = start(gridGame, lexiconOf('cat quiz'), { board: 'CATV/VVVV/QUIZ/VVVV', clock: 60 });

async function openKeeper() {
  const keeper = new Keeper(dealt, home.saves.newSlot(), { remember: vi.fn() });
  await keeper.settled;
  return keeper;
}

test('a discarded game is not saved again when leaving it charges the clock', async () => {
  const keeper = await openKeeper();
  await keeper.discard();
  keeper.keep(dealt.spend(400));
  await keeper.settled;
  expect(await home.games.ids('playing')).toEqual([]);
});

test('a score is no new best if another tab has set a higher one meanwhile', async () => {
  const [lower, higher] = [await openKeeper(), await openKeeper()];
  higher.keep(play(dealt, 'play quiz a3 b3 c3 d3', 'finish'));
  await higher.settled;
  lower.keep(play(dealt, 'play cat a1 b1 c1', 'finish'));
  await lower.settled;
  expect([higher.outcome.value.isNewBest, lower.outcome.value.isNewBest]).toEqual([true, false]);
});
