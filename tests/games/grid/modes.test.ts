import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { gridGame } from '../../../src/games/grid/game.ts';
import { readGrid, useUp, writeGrid } from '../../../src/games/grid/grid.ts';
import { refill } from '../../../src/games/grid/refill.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { readRecord, writeRecord } from '../../../src/play/record.ts';
import { Session } from '../../../src/play/session.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { lexiconOf, play, refusal, start } from '../../support/games.ts';

const lexicon = lexiconOf('cat act dog');
const board = 'CAT/DOG/CAT';
const [CAT, DOG, LOW_CAT] = ['play cat a1 b1 c1', 'play dog a2 b2 c2', 'play cat a3 b3 c3'];

test('a mode is a preset, which any option overrides', () => {
  const optionsOf = (options) => start(gridGame, lexicon, options).record.options;
  expect(optionsOf({ mode: 'hunt' })).toEqual({
    size: 4,
    minLength: 3,
    scoring: 'steps',
    afterWord: 'keep',
    clock: 180,
  });
  expect(optionsOf({ mode: 'sprint' })).toEqual(optionsOf({ clock: 120 }));
  expect(optionsOf({ mode: 'cascade', afterWord: 'consume' })).toEqual(optionsOf({}));
});

describe('with keep', () => {
  const dealt = start(gridGame, lexicon, { board, afterWord: 'keep' });

  test('tiles stay, and a word counts once on any path', () => {
    const after = play(dealt, CAT);
    expect(after.view(0).grid).toEqual(dealt.view(0).grid);
    expect(after.play(LOW_CAT)).toMatchObject(refusal('already-played'));
  });

  test('the game ends when all the words are found, which is the perfect score', () => {
    const over = play(dealt, CAT, DOG);
    expect([over.isOver, over.scores, over.view(0).perfect]).toEqual([
      true,
      [30],
      { score: 30, proven: true },
    ]);
  });
});

describe('with refill', () => {
  const grid = unwrap(readGrid(english, 'ABC/DEF/GHI'));
  const after = (used, bag) =>
    writeGrid(english, refill(useUp(grid, used), english.readWord(bag)).grid);

  test('tiles fall, and the bag fills the gaps from the left, lowest first', () => {
    expect(after([3, 6, 7], 'WXYZ')).toBe('XYC/WBF/AEI');
  });

  test('gaps that the bag cannot fill stay at the top', () => {
    expect(after([3, 6, 7], 'W')).toBe('..C/WBF/AEI');
  });

  test('every tile of the bag is played, left on the grid or still to fall', async () => {
    const builtIn = await loadLexicon();
    fc.assert(
      fc.property(fc.string(), (seed) => {
        let session = start(gridGame, builtIn, { mode: 'cascade' }, { seed, players: ['greedy'] });
        while (!session.isOver) session = play(session, session.botMove());
        const { grid, bag } = session.state;
        const { plays } = session.view(null);
        const standing = grid.tiles.filter((_, cell) => !grid.used[cell]);
        const tiles = [...standing, ...bag, ...plays.flatMap(({ word }) => english.readWord(word))];
        expect(tiles.sort((a, b) => a - b)).toEqual(english.allTiles());
        expect(session.view(0).perfect).toBeNull();
      }),
      { numRuns: 10 },
    );
  });
});

describe('in Versus', () => {
  const dealt = start(gridGame, lexicon, { board }, { players: ['human', 'human', 'human'] });

  test('a grid is over only when all pass in a row', () => {
    const going = play(dealt, 'pass', 'pass', CAT, 'pass', 'pass');
    expect([going.turn, going.view(0).round]).toEqual([2, 0]);
    expect(play(going, 'pass').view(0).endings).toEqual(['finished']);
  });

  test('each seat starts one fresh grid, and the totals decide', () => {
    const second = play(dealt, CAT, DOG, LOW_CAT);
    expect([second.turn, second.view(0).grid]).toEqual([1, dealt.view(0).grid]);
    const third = play(second, CAT, 'pass', 'pass', 'pass');
    expect(third.turn).toBe(2);
    const over = play(third, 'pass', 'pass', 'pass');
    expect([over.isOver, over.scores, over.winners]).toEqual([true, [15, 30, 15], [1]]);
  });

  test('the grids of later rounds and the order of the bag are hidden', () => {
    const session = start(
      gridGame,
      lexicon,
      { afterWord: 'refill' },
      { players: ['human', 'expert'] },
    );
    const [first, second] = session.record.deal.rounds;
    const rounds = [
      { ...first, bag: [...first.bag].reverse().join('') },
      { ...second, grid: first.grid },
    ];
    const other = unwrap(
      Session.resume(gridGame, { ...session.record, deal: { rounds } }, lexicon),
    );
    expect(other.view(1)).toEqual(session.view(1));
    expect(play(other, 'pass').botMove()).toEqual(play(session, 'pass').botMove());
  });
});

describe('with a clock', () => {
  const dealt = start(gridGame, lexicon, { board, clock: 120 });

  test('paused at 0:42, it is at 0:42 when the game is resumed', () => {
    const saved = writeRecord(play(dealt.spend(50_000), CAT).spend(28_000).record);
    expect(unwrap(Session.resume(gridGame, unwrap(readRecord(saved)), lexicon)).timeLeft).toBe(
      42_000,
    );
  });

  test('the game ends when time is up, and undo gives no time back', () => {
    const nearly = play(dealt, CAT).spend(119_999);
    expect(nearly.isOver).toBe(false);
    const over = nearly.spend(5000);
    expect([over.view(0).endings, over.scores, over.timeLeft]).toEqual([['time-up'], [15], null]);
    expect(unwrap(over.undo()).isOver).toBe(true);
  });

  test('each player has their own, and passes from when it runs out', () => {
    const versus = start(gridGame, lexicon, { board, clock: 60 }, { players: ['human', 'human'] });
    const after = play(versus.spend(60_000).spend(1000), CAT);
    expect([after.turn, after.timeLeft, after.scores]).toEqual([1, 59_000, [0, 15]]);
  });

  test('with none, time changes nothing', () => {
    const untimed = start(gridGame, lexicon, { board });
    expect([untimed.timeLeft, untimed.spend(1e9).record]).toEqual([null, untimed.record]);
  });
});
