import { expect, test } from 'vitest';
import { gridGame } from '../../../src/games/grid/game.ts';
import { tilesAlong } from '../../../src/games/grid/grid.ts';
import { totalScore } from '../../../src/games/grid/rules.ts';
import { wordsPlayed } from '../../../src/games/grid/showing.ts';
import { studyGrid } from '../../../src/games/grid/study.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { lexiconOf, play, start } from '../../support/games.ts';

const english = await loadLexicon();

function playedOut(options, players) {
  let session = start(gridGame, english, options, { players });
  while (!session.isOver) session = play(session, session.botMove());
  return session;
}

const wordsOf = (laid) => laid.map(({ word }) => word);

test.each([
  [{ size: 3 }, ['easy']],
  [{ size: 8 }, ['easy']],
  [{ mode: 'hunt' }, ['easy']],
  [{ mode: 'cascade' }, ['easy']],
  [{ size: 4 }, ['easy', 'medium', 'easy']],
])('with %o and %o, the games shown make the targets dealt', (options, players) => {
  const ended = playedOut(options, players);
  const { ideals, missed } = studyGrid(ended.record, english);
  const { rounds } = ended.state;
  const { plays } = ended.view(null);
  expect(ideals.map(([best]) => totalScore(best.words))).toEqual(
    rounds.map(({ targets }) => targets.perfect?.score ?? targets.par),
  );

  const own = rounds.flatMap((_, round) => wordsPlayed(ended.states, round));
  expect(own).toMatchObject(plays);
  const shown = [...own, ...missed, ...ideals.flat().flatMap(({ words }) => words)];
  const spelt = shown.map(({ grid, path }) => english.tileSet.spell(tilesAlong(grid, path)));
  expect(spelt).toEqual(wordsOf(shown));
});

test('the words missed are familiar, unplayed and unlike each other, the best first', () => {
  const lexicon = lexiconOf('carts cart sods rod zax', { isFamiliar: (word) => word !== 'zax' });
  const dealt = start(gridGame, lexicon, { board: 'CART/SDOS/VVVV/ZAXV' });
  const { record } = play(dealt, 'play rod c1 c2 b2', 'finish');
  const { ideals, missed } = studyGrid(record, lexicon);
  expect(wordsOf(missed)).toEqual(['CARTS', 'SODS']);
  expect(ideals[0].map(({ kind, words }) => [kind, ...wordsOf(words)])).toEqual([
    ['perfect', 'ZAX', 'CART', 'SODS'],
    ['familiar', 'CART', 'SODS'],
  ]);
});
