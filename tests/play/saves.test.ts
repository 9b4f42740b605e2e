import { beforeEach, describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { Saves } from '../../src/play/saves.ts';
import { lexiconOf, play, start } from '../support/games.ts';

const lexicon = lexiconOf('cat dog quiz');
const dealt = start(gridGame, lexicon, { board: 'CATV/DOGV/QUIZ/VVVV' });
const CAT = 'play cat a1 b1 c1';
const DOG = 'play dog a2 b2 c2';
const QUIZ = 'play quiz a3 b3 c3 d3';

let shelves;
let writesLeft;
let saves;

beforeEach(() => {
  shelves = { playing: new Map(), finished: new Map(), best: new Map() };
  writesLeft = Infinity;
  let time = 0;
  const storage = {
    ids: async (shelf) => [...shelves[shelf].keys()],
    read: async (shelf, id) => shelves[shelf].get(id),
    async replace(shelf, id, expected, text) {
      if (writesLeft-- <= 0) throw new Error('full');
      if (shelves[shelf].get(id) !== expected) return false;
      if (text === undefined) shelves[shelf].delete(id);
      else shelves[shelf].set(id, text);
      return true;
    },
  };
  saves = new Saves(storage, () => new Date(++time));
});

const newest = async (onUnreadable = expect.unreachable) =>
  (await saves.list('playing', onUnreadable))[0];
const movesOn = (shelf) =>
  [...shelves[shelf].values()].map((text) =>
    JSON.parse(text).moves.map(({ move }) => move?.split(' ')[1]),
  );

test('a new game leaves an unfinished one as it was, to be resumed after it', async () => {
  await saves.newSlot().save(play(dealt, CAT));
  await saves.newSlot().save(play(dealt, DOG));
  const { record, slot } = await newest();
  expect(record).toMatchObject(play(dealt, DOG).record);
  await slot.save(play(dealt, DOG, 'finish'));
  expect((await newest()).record).toMatchObject(play(dealt, CAT).record);
  expect(unwrap(await saves.open(slot.id)).record.moves).toHaveLength(2);
});

test('the game played last comes first, whichever began last', async () => {
  const [older, newer] = [saves.newSlot(), saves.newSlot()];
  await older.save(dealt);
  await newer.save(dealt);
  await older.save(play(dealt, CAT));
  expect((await newest()).id).toBe(older.id);
});

test('a list can leave out the games begun before some time, but keeps any of unknown age', async () => {
  await saves.newSlot().save(dealt);
  const [[id, text]] = shelves.playing;
  const later = id.replace('1970', '2027');
  shelves.playing.set(later, text).set('by-hand', text);
  const listed = await saves.list('playing', expect.unreachable, Date.UTC(2027, 0, 1));
  expect(listed.map((game) => game.id).sort()).toEqual([later, 'by-hand']);
});

test('an assisted game keeps its id, and is stored once, through finishing and undo', async () => {
  const slot = saves.newSlot();
  const finished = play(dealt.assisted(), CAT, 'finish');
  const reopened = unwrap(finished.undo());
  await slot.save(dealt);
  const { id } = slot;
  for (const game of [finished, reopened, play(reopened, DOG, 'finish')]) await slot.save(game);
  expect([[...shelves.playing.keys()], [...shelves.finished.keys()]]).toEqual([[], [id]]);
  expect(unwrap(await saves.open(id)).record.saved.id).toBe(id);
});

test('finishing in one place leaves a game that has moved on in another', async () => {
  await saves.newSlot().save(dealt);
  const [one, other] = [await newest(), await newest()];
  await one.slot.save(play(dealt, CAT));
  await other.slot.save(play(dealt, 'finish'));
  expect([movesOn('playing'), shelves.finished.size]).toEqual([[['CAT']], 1]);
  expect(other.slot.id).not.toBe(one.slot.id);
});

test('saves that are not waited for land in order, in one place', async () => {
  const slot = saves.newSlot();
  await Promise.all(
    [dealt, play(dealt, CAT), play(dealt, CAT, DOG)].map((game) => slot.save(game)),
  );
  expect(movesOn('playing')).toEqual([['CAT', 'DOG']]);
});

test('two places that play on from one save each keep their game', async () => {
  await saves.newSlot().save(dealt);
  const [one, other, idle] = [await newest(), await newest(), await newest()];
  await one.slot.save(play(dealt, CAT));
  await other.slot.save(play(dealt, DOG));
  await idle.slot.discard();
  expect(movesOn('playing')).toEqual([['CAT'], ['DOG']]);
});

test('a finished game is discarded only when its shelf is named', async () => {
  const slot = saves.newSlot();
  await slot.save(play(dealt, CAT, 'finish'));
  await slot.discard();
  expect(movesOn('finished')).toHaveLength(1);
  await slot.discard('finished');
  expect(movesOn('finished')).toEqual([]);
});

test('a damaged save is reported, left alone, and passed over', async () => {
  await saves.newSlot().save(dealt);
  shelves.playing.set('z', '{"format":');
  const reported = [];
  expect((await newest((id) => reported.push(id))).record).toMatchObject(dealt.record);
  expect([reported, shelves.playing.get('z')]).toEqual([['z'], '{"format":']);
});

test.each([0, 1, 2])(
  'a store that fails after %i writes loses nothing, and a retry mends it',
  async (writes) => {
    const slot = saves.newSlot();
    await slot.save(play(dealt, CAT));
    const finished = play(dealt, CAT, 'finish');
    writesLeft = writes;
    await expect(slot.save(finished)).rejects.toThrow('full');
    expect(movesOn('playing')).toEqual([['CAT']]);
    writesLeft = Infinity;
    await slot.save(finished);
    expect([shelves.playing.size, shelves.finished.size, await saves.personalBest(dealt)]).toEqual([
      0, 1, 15,
    ]);
  },
);

describe('the personal best', () => {
  const finish = (session, ...moves) => saves.newSlot().save(play(session, ...moves, 'finish'));

  test('is the highest finished score', async () => {
    await saves.newSlot().save(play(dealt, QUIZ, CAT));
    expect(await saves.personalBest(dealt)).toBeNull();
    for (const move of [CAT, QUIZ, DOG]) await finish(dealt, move);
    expect([await saves.personalBest(dealt), shelves.best.size]).toEqual([88, 1]);
  });

  test('is kept for each set of options and each word list, however they are spelt', async () => {
    await finish(dealt, QUIZ);
    const board = 'catvdogvquizvvvv';
    const games = [
      start(gridGame, lexicon, { size: 4, board }),
      start(gridGame, lexicon, { board, minLength: 3 }),
      start(gridGame, lexicon.named('club'), { board }),
      start(gridGame, lexicon, { size: 4 }),
    ];
    expect(await Promise.all(games.map((game) => saves.personalBest(game)))).toEqual([
      88,
      null,
      null,
      null,
    ]);
  });

  test("follows a list's words, whatever its file is called", async () => {
    const on = (name) => start(gridGame, lexicon.named(name), dealt.record.options);
    await finish(on('old.txt@0123456789abcdef'), QUIZ);
    expect(await saves.personalBest(on('new.txt@0123456789abcdef'))).toBe(88);
    expect(await saves.personalBest(on('old.txt@fedcba9876543210'))).toBeNull();
  });

  test('is not set by a game with a hint, or with no points', async () => {
    await finish(unwrap(dealt.hint()).session, QUIZ);
    await finish(dealt);
    expect(await saves.personalBest(dealt)).toBeNull();
  });

  test('is not set by a game with an undo', async () => {
    await finish(unwrap(play(dealt, CAT).undo()), QUIZ);
    expect(await saves.personalBest(dealt)).toBeNull();
  });
});
