import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { writeRecord } from '../../src/play/record.ts';
import { Session } from '../../src/play/session.ts';
import { validateDeal } from '../../src/rooms/playable-words.ts';
import { freshToken } from '../../src/web/rooms/connection.ts';
import { refusal } from '../support/games.ts';
import { DUEL, newSqliteFile, RACE, serverAt, TWO } from '../support/rooms.ts';

const SMALL_SPRINT = { ...RACE, options: { mode: 'sprint', size: 3 } };
const VERSUS = { game: 'grid', options: { minLength: 5 }, players: TWO };
const STRIP = { game: 'strip-words', options: {}, players: TWO };
const SHORT_STRIP = { ...STRIP, options: { multipliers: [1, 2, 3] } };
const CROSSWORD = { game: 'crossword', options: {}, players: TWO };

test.each([
  ['Hunt race', RACE, ['at', 'be'], 'cat', '3 to 16 letters'],
  ['a 3×3 race', SMALL_SPRINT, ['strawberry'], 'raspberry', '1 to 9 letters'],
  ['Grid Versus', VERSUS, ['cat', 'frog'], 'jazzy', '5 to 36 letters'],
  ['Strip Words', STRIP, ['a', 'raspberry', 'jazz'], 'elephant', '2 to 8 letters'],
  ['a short strip', SHORT_STRIP, ['frog'], 'cat', '2 to 3 letters'],
  ['a two-turn Duel', DUEL, ['i', 'raspberry'], 'elephant', '2 to 8 letters'],
  ['Crossword', CROSSWORD, ['a', 'elephant', 'pizzazz'], 'jazz', '2 to 7 letters'],
])('%s needs one playable word in its list', async (_, wish, unplayable, playable, lengths) => {
  const server = await serverAt(await newSqliteFile());
  const openRoom = (words) => {
    const list = { name: 'class', tiles: 'english', words };
    return server.connect().ask({ kind: 'open', token: freshToken(), wish: { ...wish, list } });
  };
  const response = await openRoom(unplayable);
  expect(response).toMatchObject(refusal('bad-word-list'));
  expect(response.message).toContain(`no word of ${lengths}`);
  expect(await server.db.selectFrom('rooms').selectAll().execute()).toEqual([]);
  unwrap(await openRoom([...unplayable, playable]));
});

test('a deal is refused if its grid has no word', () => {
  const lexicon = Lexicon.fromWords(['cat']);
  const dealBoard = (board) =>
    writeRecord(unwrap(Session.start(gridGame, { lexicon, options: { board } })).record);
  expect(validateDeal(lexicon, dealBoard('XXXXXXXXX'))).toMatchObject(refusal('bad-word-list'));
  expect(validateDeal(lexicon, dealBoard('CATXXXXXX'))).toBeNull();
});
