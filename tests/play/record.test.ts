import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { replayRecord } from '../../src/games/catalogue.ts';
import { crosswordGame } from '../../src/games/crossword/game.ts';
import { duelGame } from '../../src/games/duel/game.ts';
import { readRecord, writeRecord } from '../../src/play/record.ts';
import { Session } from '../../src/play/session.ts';
import { lexiconOf, play, refusal, start } from '../support/games.ts';

const DEEP = '['.repeat(100_000) + ']'.repeat(100_000);
const dealt = start(duelGame, lexiconOf('sane hike'), { drawOrder: 'SEEAEQNEKJHIPLLT' });
const { record } = play(dealt, 'play sane', 'draw');

test('a record holds the tiles as dealt and the moves as text', () => {
  expect(JSON.parse(writeRecord(record))).toMatchObject({
    format: 'tilewright-record',
    version: 3,
    game: 'duel',
    lexicon: 'custom',
    deal: { bag: 'SEEAEQNEKJHIPLLT' },
    moves: [
      { seat: 0, move: 'play SANE' },
      { seat: 1, move: 'draw' },
    ],
  });
});

test('a word that a new list lacks still stands, and the new list judges what follows', () => {
  const resumed = unwrap(Session.resume(duelGame, record, lexiconOf('kelp')));
  expect(resumed.scores).toEqual([4, 0]);
  expect(play(resumed, 'draw').play('play hike')).toMatchObject(refusal('unknown-word'));
});

test('a record replays with a bot that is not known, but cannot go on', () => {
  const later = { ...record, players: ['human', 'oracle'] };
  expect(replayRecord(later).ok).toBe(true);
  expect(Session.resume(duelGame, later, lexiconOf('kelp')).message).toMatch(/no player "oracle"/);
});

test('a clock that has run for ever costs thirty days of overtime', () => {
  const timed = start(crosswordGame, lexiconOf('at'), { minutes: 1 });
  const endless = writeRecord(timed.record).replace('"clocks":[0,', '"clocks":[1e999,');
  const resumed = unwrap(Session.resume(crosswordGame, unwrap(readRecord(endless)), timed.lexicon));
  expect(play(resumed, ...Array(6).fill('pass')).record.moves.at(-1)).toEqual({
    ruling: `end ${30 * 24 * 60 - 1} 0`,
  });
});

test('a record that an editor has saved again still opens', () => {
  const edited = `\uFEFF${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`;
  expect(unwrap(readRecord(edited))).toEqual(record);
});

test.each([
  ['{"format":', 'bad-record', /not valid JSON/],
  ['[]', 'bad-record', /not a Tilewright record/],
  [writeRecord({ ...record, version: 4 }), 'newer-format', /newer/],
  [writeRecord({ ...record, moves: undefined }), 'bad-record', /"moves" is missing/],
  [writeRecord(record).replace('"deal":{', `$&"x":${DEEP},`), 'bad-record', /nested too deeply/],
  [writeRecord({ ...record, moves: [{ seat: 0 }] }), 'bad-record', /a "seat" and a "move"/],
  [' '.repeat(1_000_001), 'over-limit', /1 MB/],
])('unreadable text %# is refused by its cause', (text, code, message) => {
  expect(readRecord(text)).toMatchObject({ code, message: expect.stringMatching(message) });
});

test.each([
  [{ game: 'chess' }, /no game "chess"/],
  [{ players: ['human'] }, /2 players/],
  [{ options: { turns: 0 } }, /number of turns/],
  [{ deal: { bag: 'ABC' } }, /at least 14 tiles/],
  [{ deal: { bag: 'A'.repeat(501) } }, /at most 500 tiles/],
  [{ moves: [{ seat: 1, move: 'draw' }] }, /Move 1 .* turn/],
  [{ moves: [{ seat: 0, move: 'play QUIZ' }] }, /Move 1 .* no U/],
  [{ moves: [{ ruling: 'win' }] }, /Move 1 .* no rulings/],
])('a record with %j does not replay', (damage, message) => {
  expect(replayRecord({ ...record, ...damage })).toMatchObject({
    code: 'bad-record',
    message: expect.stringMatching(message),
  });
});
