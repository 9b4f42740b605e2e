import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { bandFor, criteriaFor } from '../../../src/games/grid/dealer/fairness.ts';
import { gridGame } from '../../../src/games/grid/game.ts';
import { useUp, writeGrid } from '../../../src/games/grid/grid.ts';
import { pathsSpelling } from '../../../src/games/grid/paths.ts';
import { rankOf, ranksOf } from '../../../src/games/grid/ranks.ts';
import { wordsLeft } from '../../../src/games/grid/words-left.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { Session } from '../../../src/play/session.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { lexiconOf, play, refusal, start } from '../../support/games.ts';

const builtIn = await loadLexicon();
const SPELLINGS =
  'because friend people school teacher garden window yellow animal family ' +
  'holiday kitchen morning picture river summer table water winter island';

const deals = (count, lexicon, options, players = ['human']) =>
  range(count).map((seed) => start(gridGame, lexicon, options, { seed: `${seed}`, players }));

function playOut(session, mostWords = Infinity) {
  return session.isOver || mostWords === 0
    ? session
    : playOut(play(session, session.botMove()), mostWords - 1);
}

function familiarWords(session) {
  return wordsLeft(session.lexicon, session.view(0)).filter(({ familiar }) => familiar);
}

function expectEveryTileOnAWord(session) {
  const { grid, fair } = session.view(0);
  const cells = familiarWords(session).flatMap(({ word }) =>
    [...pathsSpelling(grid, english.readWord(word))].flat(),
  );
  expect([fair, useUp(grid, cells).used.includes(false)]).toEqual([true, false]);
}

describe('a dealt grid', () => {
  test.each([{}, { mode: 'hunt' }, { size: 3 }, { size: 8 }, { minLength: 5 }])(
    'with %j is fair',
    (options) => {
      for (const session of deals(12, builtIn, options)) {
        const { least, most } = bandFor(criteriaFor(builtIn, session.record.options));
        expectEveryTileOnAWord(session);
        expect(familiarWords(session).length).toBeGreaterThanOrEqual(least);
        expect(familiarWords(session).length).toBeLessThanOrEqual(most);
      }
    },
  );

  test('of the usual size has the band that the rules state', () => {
    expect(bandFor(criteriaFor(builtIn, deals(1, builtIn, {})[0].record.options))).toEqual({
      least: 193,
      most: 289,
    });
  });

  test('has each letter about as often as the bag does', () => {
    const tiles = deals(150, builtIn, {}).flatMap((session) => session.view(0).grid.tiles);
    for (const [letter, { count }] of english.letters.entries()) {
      const seen = tiles.filter((tile) => tile === letter).length;
      expect(seen / ((tiles.length * count) / 98)).toBeGreaterThan(0.6);
    }
  });

  test.each([SPELLINGS, 'about after again below could every first found great house', 'ox'])(
    'is planted with a short list: %s',
    (words) => {
      for (const session of deals(15, lexiconOf(words), {})) {
        expectEveryTileOnAWord(session);
        const perfect = playOut(
          start(gridGame, session.lexicon, {}, { seed: session.record.seed, players: ['expert'] }),
        );
        expect(perfect.view(0).grid.used.filter(Boolean).length).toBeGreaterThanOrEqual(33);
      }
    },
  );

  test('says so when no fair one can be found', () => {
    const session = start(gridGame, lexiconOf('internationally'), { size: 3 });
    expect([session.view(0).fair, session.isOver]).toEqual([false, true]);
  });
});

describe.each([
  ['classic', Infinity],
  ['cascade', Infinity],
  ['sprint', 10],
  ['hunt', 15],
])('in %s', (mode, wordsInTime) => {
  test('par is what medium scores, and perfect is what expert scores', () => {
    for (const session of deals(5, builtIn, { mode }, ['medium'])) {
      expect(playOut(session).scores).toEqual([session.view(0).par]);
    }
    for (const session of mode === 'cascade' ? [] : deals(2, builtIn, { mode }, ['expert'])) {
      expect({ score: playOut(session).scores[0], proven: true }).toEqual(session.view(0).perfect);
    }
  });

  test('a casual player, who finds a short word every 12 seconds, mostly earns the middle rank', () => {
    const ranks = deals(40, builtIn, { mode }, ['easy']).map(
      (dealt) => rankOf(playOut(dealt, wordsInTime).view(0)).name,
    );
    expect(ranks.filter((rank) => rank === 'Artisan').length).toBeGreaterThan(24);
  });
});

test('the five ranks rise from nothing to par', () => {
  const view = { ...deals(1, builtIn, {})[0].view(0), par: 200 };
  expect(ranksOf(view).map(({ from }) => from)).toEqual([0, 40, 80, 140, 200]);
  const hurried = { ...view, options: { ...view.options, clock: 60 } };
  expect(ranksOf(hurried).map(({ from }) => from)).toEqual([0, 20, 35, 60, 90]);
  const earned = [0, 39, 40, 999].map((score) => rankOf({ ...view, scores: [score] }).name);
  expect(earned).toEqual(['Novice', 'Novice', 'Apprentice', 'Tilewright']);
});

describe('the Daily', () => {
  const daily = (date, lexicon = builtIn, seed = 'any') =>
    start(gridGame, lexicon, { date }, { seed });

  // If either of these two fails, past days have changed. See DAILY_VERSION; do not edit the values.
  test.each([
    ['2027-01-01', 'ARTOGA/GEUOJL/BNURTC/RASLXI/EAUNAD/IPTGET'],
    ['2027-01-02', 'RHGIFI/OALEUN/DOTOIR/LEWKAE/TRPAUF/AINATR'],
    ['2027-06-15', 'WRYAOY/EAUOSC/RENIIE/ONBZAR/MOROOR/UAGIEA'],
    ['2028-02-29', 'YDDIGO/COEGND/IVOSON/HIFXRT/NPAERU/ALNCDU'],
    ['2031-12-31', 'MLRNOA/DLEXON/ATLREG/AIGISU/VOOBQA/TICNLG'],
  ])('of %s never changes', (date, grid) => {
    expect(writeGrid(english, daily(date).view(0).grid)).toBe(grid);
  });

  test('is dealt from familiar words that have not changed', () => {
    const familiar = builtIn.words().filter((_, number) => builtIn.familiar.has(number));
    expect(createHash('sha256').update(familiar.join()).digest('hex').slice(0, 16)).toBe(
      'c5e1b01aca3d2786',
    );
  });

  test('takes no word that only this player allows, so perfect cannot be beaten', () => {
    const own = daily('2027-01-02', builtIn.amended([{ word: 'rhg', allowed: true }]));
    expect(own.play('play rhg a1 b1 c1')).toMatchObject(refusal('unknown-word'));
  });

  test('is the same whatever the seed, and whatever the player allows or bans', () => {
    const usual = daily('2027-01-02');
    const banned = familiarWords(usual).map(({ word }) => ({ word, allowed: false }));
    const own = daily(
      '2027-01-02',
      builtIn.amended([...banned, { word: 'rhg', allowed: true }]),
      'other',
    );
    expect(own.record.deal).toEqual(usual.record.deal);
  });

  test.each([
    { lexicon: lexiconOf(SPELLINGS), options: { date: '2027-01-02' } },
    { lexicon: builtIn, options: { date: '2027-01-02' }, players: ['human', 'easy'] },
    { lexicon: builtIn, options: { date: '2027-01-02', minLength: 3 } },
    { lexicon: builtIn, options: { date: '2027-02-29' } },
    { lexicon: builtIn, options: { mode: 'daily' } },
  ])('is refused in case %#', (given) => {
    expect(Session.start(gridGame, given)).toMatchObject(refusal('bad-options'));
  });
});
