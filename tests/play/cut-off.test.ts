// Whatever takes several writes is cut off after each of them, as by a kill.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { replayRecord } from '../../src/games/catalogue.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { exportBackup } from '../../src/play/backup/export.ts';
import { importFile } from '../../src/play/backup/import.ts';
import { Saves } from '../../src/play/saves.ts';
import { Session } from '../../src/play/session.ts';
import { lexiconOf, play, start } from '../support/games.ts';
import { memoryHome } from '../support/memory-home.ts';

const lexicon = lexiconOf('cat dog quiz');
const dealt = start(gridGame, lexicon, { board: 'CATV/DOGV/QUIZ/VVVV' });
const [CAT, DOG, QUIZ] = ['play cat a1 b1 c1', 'play dog a2 b2 c2', 'play quiz a3 b3 c3 d3'];
const KILLED = new Error('killed');

const listed = (home, shelf) => home.saves.list(shelf, expect.unreachable);
const zipOf = async (home) => (await exportBackup(home)).file;
const receive = (zip, home) => importFile(zip, { ...home, replay: replayRecord, now: new Date(0) });

function copyOf({ files }) {
  const home = memoryHome(1000);
  for (const [path, file] of files) home.files.set(path, file);
  return home;
}

async function gamesIn(home) {
  const lines = ['playing', 'finished'].map(async (shelf) =>
    (await listed(home, shelf)).map(({ id, record }) =>
      JSON.stringify([id, shelf, record.moves, record.assisted]),
    ),
  );
  return (await Promise.all(lines)).flat().sort();
}

/** The home as a job leaves it after no write, after one, and so on until the job is done. */
async function stagesOf(job, before) {
  const stages = [];
  for (let isCut = true; isCut; ) {
    const home = copyOf(before);
    let writesLeft = stages.length;
    const replace = (...change) =>
      writesLeft-- > 0 ? home.games.replace(...change) : Promise.reject(KILLED);
    const games = { ...home.games, replace };
    await job({ ...home, games, saves: new Saves(games, () => new Date(0)) }).catch((error) =>
      expect(error).toBe(KILLED),
    );
    isCut = writesLeft < 0;
    stages.push(home);
  }
  return stages;
}

/** Takes a step in one game, if the rules allow it. */
const stepIn = (id, step) => async (home) => {
  const games = [...(await listed(home, 'playing')), ...(await listed(home, 'finished'))];
  const { record, slot } = games.find((game) => game.id === id) ?? {};
  if (!record) return;
  const session = unwrap(Session.resume(gridGame, record, lexicon));
  if (step === 'discard') return slot.discard(session.isOver ? 'finished' : 'playing');
  const move = gridGame.readMove(session.state, step);
  const next = step === 'undo' ? session.undo() : move.ok ? session.play(move.value) : move;
  if (next.ok) await slot.save(next.value);
};

async function expectSound(home) {
  for (const shelf of ['playing', 'finished']) {
    for (const { id, record } of await listed(home, shelf)) {
      expect(unwrap(await home.saves.open(id)).record).toEqual(record);
    }
  }
  const restored = memoryHome();
  await receive(await zipOf(home), restored);
  expect(await gamesIn(restored)).toEqual(await gamesIn(home));
}

async function homeWith(...games) {
  const home = memoryHome();
  for (const moves of games) await home.saves.newSlot().save(play(dealt, ...moves));
  return home;
}

test('each step of a game happens wholly or not at all, however earlier ones were cut off', async () => {
  const step = fc.constantFrom(DOG, QUIZ, 'finish', 'finish', 'undo', 'undo', 'discard');
  const steps = fc.array(fc.tuple(step, fc.nat()), { minLength: 4, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      let home = await homeWith([CAT, 'finish']);
      // An assisted game is reopened under its own ID, which takes two writes.
      await home.saves.newSlot().save(play(dealt.assisted(), CAT));
      const [{ id }] = await listed(home, 'playing');
      for (const [step, cut] of script) {
        const stages = await stagesOf(stepIn(id, step), home);
        const ends = [await gamesIn(home), await gamesIn(stages.at(-1))];
        expect(ends[1].length).toBeLessThanOrEqual(step === 'discard' ? 1 : 2);
        for (const stage of stages) {
          expect(ends).toContainEqual(await gamesIn(stage));
          await expectSound(stage);
        }
        home = stages[cut % stages.length];
      }
    }),
    { numRuns: 25 },
  );
});

test('a game that was cut off as it set a best leaves one best, the highest, once it is finished', async () => {
  const home = await homeWith([CAT, 'finish'], [QUIZ]);
  const [{ id }] = await listed(home, 'playing');
  for (const stage of await stagesOf(stepIn(id, 'finish'), home)) {
    for (const steps of [['finish'], [DOG, 'finish']]) {
      const resumed = copyOf(stage);
      for (const step of steps) await stepIn(id, step)(resumed);
      const { moves } = unwrap(await resumed.saves.open(id)).record;
      expect((await listed(resumed, 'best')).map(({ record }) => record.moves)).toEqual([moves]);
    }
  }
});

test('an import that is cut off doubles nothing, and another ends as if it had not been', async () => {
  const line = fc.tuple(fc.subarray([CAT, DOG]), fc.subarray(['finish'])).map((all) => all.flat());
  await fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 4 }), async (lines) => {
      const [here, there] = [memoryHome(), await homeWith([QUIZ], ...lines)];
      const { id } = (await listed(there, 'playing')).at(-1);
      const path = `games/playing/${id}.json`;
      here.files.set(path, there.files.get(path));
      await stepIn(id, 'finish')(there);
      const [zip, wanted] = [await zipOf(there), await gamesIn(there)];

      for (const stage of await stagesOf((home) => receive(zip, home), here)) {
        const ids = (await gamesIn(stage)).map((game) => JSON.parse(game)[0]);
        expect(ids).toEqual([...new Set([...ids, id])]);
        await receive(zip, stage);
        expect(await gamesIn(stage)).toEqual(wanted);
        expect(await listed(stage, 'best')).toHaveLength(1);
      }
    }),
    { numRuns: 40 },
  );
});
