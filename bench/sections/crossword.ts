import assert from 'node:assert/strict';
import { type CrosswordView, crosswordGame, type Lexicon, playMatch, unwrap } from 'tilewright';
import { BLANK } from '../../dist/games/crossword/board.js';
import { rankMoves } from '../../dist/games/crossword/bots/ranking.js';
import { indexAnagrams } from '../../dist/games/crossword/generator/anagram-index.js';
import { countPlays, listPlays } from '../../dist/games/crossword/generator/plays.js';
import { range, sum } from '../../src/core/lists.ts';
import { builtIn, largeLexicon, playOut } from '../inputs.ts';
import { duration, figure, printTable, timeEach } from '../measure.ts';

/** By the number of blanks. */
const POSITIONS = [2000, 500, 125];
const GAMES = 500;
const LARGE_LIST_SHARE = 0.1;
const INDEXINGS = 3;

/** From `expert`'s games against itself, each with a full rack that is given so many blanks. */
function viewsOf(lexicon: Lexicon, blanks: number, count: number): CrosswordView[] {
  const views: CrosswordView[] = [];
  while (views.length < count) {
    const played = playOut(crosswordGame, lexicon, `plays ${views.length}`, ['expert', 'expert']);
    const seen = played.map((session) => session.view(session.turn) as CrosswordView);
    views.push(...seen.filter(({ rack, bagSize }) => bagSize > 0 && !rack.includes(BLANK)));
  }
  return views.map((view) => ({ ...view, rack: [...view.rack].fill(BLANK, 0, blanks) }));
}

function timePlays(lexicon: Lexicon, share: number) {
  return POSITIONS.map((positions, blanks) => {
    const views = viewsOf(lexicon, blanks, share * positions);
    const count = timeEach(views, ({ board, rack }) => countPlays(lexicon, board, rack).count);
    const list = timeEach(views, ({ board, rack }) => listPlays(lexicon, board, rack).length);
    assert.deepEqual(list.answers, count.answers);
    return {
      Words: figure(lexicon.size),
      Blanks: blanks,
      Plays: figure(sum(count.answers) / count.answers.length),
      'Count and score': duration(count.mean),
      'List, in order': duration(list.mean),
      'The best alone': duration(
        timeEach(views, (view) => rankMoves(lexicon, view, 1).length).mean,
      ),
    };
  });
}

function timeGames(lexicon: Lexicon, share: number) {
  const match = {
    game: crosswordGame,
    lexicon,
    bots: ['expert', 'expert'],
    seed: 'self-play',
  } as const;
  const games = timeEach(range(share * GAMES), (game) =>
    sum(unwrap(playMatch(match, 2 * game, 2 * game + 1)).points),
  );
  return {
    Words: figure(lexicon.size),
    'Games a second': figure(1000 / games.mean),
    'Mean score': figure(sum(games.answers) / games.answers.length / match.bots.length),
    'Indexing the words': duration(
      timeEach(range(INDEXINGS), () => indexAnagrams(lexicon.graph).length).mean,
    ),
  };
}

const large = largeLexicon();
printTable('Crossword plays', "Mean time for a position from `expert`'s games.", [
  ...timePlays(builtIn, 1),
  ...timePlays(large, LARGE_LIST_SHARE),
]);
printTable(
  'Crossword self-play',
  '`expert` against itself on one thread, with every move checked and recorded.',
  [timeGames(builtIn, 1), timeGames(large, LARGE_LIST_SHARE)],
);
