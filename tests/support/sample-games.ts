// Short games of every kind for the fuzz tests to damage, and all that can be done with one.

import { expect } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { games, replayRecord } from '../../src/games/catalogue.ts';
import { crosswordTurns, isCrossword } from '../../src/games/crossword/analysis.ts';
import { readGcg } from '../../src/games/crossword/gcg/read.ts';
import { writeGcg } from '../../src/games/crossword/gcg/write.ts';
import { listTurn } from '../../src/games/crossword/move-listing.ts';
import { studyGrid } from '../../src/games/grid/study.ts';
import { describeSetup, overviewOf } from '../../src/play/describe.ts';
import { ledgerOf } from '../../src/play/ledger.ts';
import { readRecord, writeRecord } from '../../src/play/record.ts';
import { isPlayable, lastState, lexiconFor } from '../../src/play/replay.ts';
import { retryFrom } from '../../src/play/retry.ts';
import { review } from '../../src/play/review.ts';
import { Session } from '../../src/play/session.ts';
import { streaksOf } from '../../src/play/streaks.ts';
import { lexiconOf, play, start } from './games.ts';

export const words = lexiconOf('at ta cat cats act dog dogs go god do so to sat cod oat taco');

const gameOf = (id) => games.find((game) => game.id === id);
const begin = (id, options, players) => start(gameOf(id), words, options, { players });
const BOARD = 'CAT/DOG/STO';
const BAG = 'CATSDO?GODTAQVSOTACODEAT';
const TWO = ['human', 'greedy'];

function withBotMove(session) {
  return play(session, session.game.bots.greedy.move(session.view(session.turn), session));
}

export const sampleGames = [
  play(begin('grid', { board: BOARD, clock: 60 }).spend(900), 'play cat a1 b1 c1'),
  play(begin('grid', { board: BOARD, mode: 'cascade' }), 'play dog a2 b2 c2'),
  play(begin('grid', { board: BOARD, afterWord: 'keep' }, TWO), 'play go c2 b2', 'pass', 'pass'),
  play(begin('strip-classic', { hand: 'y:1,n:3,-,y:2', multipliers: [1, 3, 2] }), 'place y 1'),
  withBotMove(play(begin('strip-words', {}, ['expert', 'human']), 'pass')),
  play(begin('duel', { drawOrder: BAG.replace('?', ''), turns: 2 }, TWO), 'play cat', 'draw'),
  play(begin('duel', { refill: true, turns: 2 }, ['human', 'expert']), 'draw'),
  play(
    begin('crossword', { drawOrder: BAG, challenge: 'double', minutes: 1 }, TWO).spend(70_000),
    ...['8H CAT', 'exchange QV', '8H CATSo', 'challenge', 'J8 TO'],
  ),
  play(begin('crossword', { drawOrder: BAG }, TWO), '8H CATS', ...Array(5).fill('pass')),
];

export const SAMPLE_GCG = `#player1 ash Zoë Ash
#player2 birch Birch
#title A game
>ash: ACDOST? 8H CAT +10 10
#note Missed CATS,
which runs on.
>birch: ADGOQTV -QV +0 0
>ash: DOST? 8H ...So +6 16
>ash: DOST? -- -6 10
>birch: J8 .O +2 2
>birch: (challenge) +5 7
>ash: -3 +0 10
>birch: - +0 7
>ash: (QV) +28 38
>birch: QV (time) -10 -3
#rack2 QV
`;

const scoresOf = (played) => played.game.scores(lastState(played));

/** Lists, reviews, stores and exports a game, and plays on from it. */
export function useFully(played) {
  const { game, record } = played;
  const lexicon = lexiconFor(played, words);
  expect(describeSetup(played)).not.toMatch(/\p{Cc}/u);
  expect(overviewOf(played).scores.every(Number.isSafeInteger)).toBe(true);
  expect(streaksOf([record], '2027-01-01').longest).toBeLessThan(2);
  const { turns } = review(played, words);
  expect(ledgerOf(played, turns)).toHaveLength(turns.length);
  expectStorable(played);

  if (game.id === 'grid') studyGrid(record, lexicon);
  if (isCrossword(played)) {
    const last = crosswordTurns(played).at(-1);
    if (last) listTurn(lexicon, last, 3, turns.at(-1));
    const exported = unwrap(readGcg(writeGcg(played), record.tileSet));
    expect(scoresOf(exported.played)).toEqual(scoresOf(played));
  }
  if (!isPlayable(played)) return;
  const resumed = Session.resume(game, record, words);
  if (resumed.ok) playOn(resumed.value);
  unwrap(Session.resume(game, retryFrom(played, record.moves.length >> 1), words));
}

function playOn(resumed) {
  let session = resumed.spend(1000);
  for (let moves = 0; moves < 2 && !session.isOver; moves++) {
    session = play(session, session.botMove() ?? unwrap(session.hint()).hint.move);
  }
  expectStorable(session);
}

function expectStorable(played) {
  const again = unwrap(replayRecord(unwrap(readRecord(writeRecord(played.record)))));
  expect(scoresOf(again)).toEqual(scoresOf(played));
}
