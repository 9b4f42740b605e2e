import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { replayRecord } from '../../../src/games/catalogue.ts';
import { fullBag, rackTilesOf } from '../../../src/games/crossword/board.ts';
import { crosswordGame } from '../../../src/games/crossword/game.ts';
import { listPlays } from '../../../src/games/crossword/generator/plays.ts';
import { CENTRE, PREMIUMS } from '../../../src/games/crossword/layout.ts';
import { previewPlay } from '../../../src/games/crossword/preview.ts';
import { CHALLENGE_RULES } from '../../../src/games/crossword/types.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { readRecord, writeRecord } from '../../../src/play/record.ts';
import { Session } from '../../../src/play/session.ts';
import { english, tileSets } from '../../../src/tiles/tile-sets.ts';
import { clumsyGame, dealt, fewWords, rackOf, sheetOf } from '../../support/crossword-games.ts';
import { lexiconOf, play, refusal, start, tileSetOf } from '../../support/games.ts';

const builtIn = await loadLexicon();
const BAG = 'OOOOOIIIIIUUUU';
const MINUTE = 60_000;

const reloaded = (session) =>
  unwrap(Session.resume(crosswordGame, unwrap(readRecord(writeRecord(session.record))), fewWords));
const lastMove = (session) => session.record.moves.findLast(({ move }) => move).move;
const tileOn = (square, letter) => ({ square, tile: english.readWord(letter)[0], blank: false });

test('the board has the standard premium squares', () => {
  const count = (letter, word) =>
    PREMIUMS.filter((each) => each.letter === letter && each.word === word).length;
  expect([count(2, 1), count(3, 1), count(1, 2), count(1, 3)]).toEqual([24, 12, 17, 8]);
  expect(PREMIUMS.toReversed()).toEqual(PREMIUMS);
});

describe('scoring', () => {
  test('premium squares count only under new tiles', () => {
    const session = play(dealt(['CURVEAT', 'SAAAAAA'], BAG), '8D CURVE', '8D CURVES');
    expect(session.scores).toEqual([26, 11]);
  });

  test('every word formed is scored, and a premium square counts in both', () => {
    const session = play(dealt(['ATEEEEE', 'TAEEEEE'], BAG), '8H AT', '9H TA');
    expect(session.view(0).history[1].words.map(({ score }) => score)).toEqual([3, 2, 3]);
  });

  test('a whole rack earns 50 more, and a blank scores nothing, then or later', () => {
    const session = play(dealt(['RETA?NS', 'CURVESO'], BAG), '8D RETAiNS');
    expect(session.scores).toEqual([64, 0]);
    expect(play(dealt(['?ATEEEE', 'SEEEEEE'], BAG), '8G cAT', '8G CATS').scores).toEqual([4, 3]);
  });

  test('every play that the generator lists is accepted, at its score', () => {
    const sessions = [start(crosswordGame, builtIn, {}, { players: ['greedy', 'greedy'] })];
    while (sessions.length < 12) sessions.push(play(sessions.at(-1), sessions.at(-1).botMove()));
    for (const session of sessions) {
      const { board, rack } = session.view(session.turn);
      const plays = listPlays(builtIn, board, rack).filter((_, index) => index % 20 === 0);
      for (const { placement, score } of plays) {
        const preview = unwrap(previewPlay(builtIn, session.view(session.turn), placement));
        expect([preview.score, preview.unknownWords]).toEqual([score, []]);
        expect(unwrap(crosswordGame.readMove(session.state, preview.notation))).toEqual({
          kind: 'play',
          placement,
        });
      }
    }
  });
});

describe('a refused play', () => {
  const opening = dealt(['CURVEAT', 'CATSOO?'], BAG);
  const later = play(opening, '8D CURVE');

  test.each([
    ['8A CAT', 'off-centre', opening],
    ['8H A', 'too-short', opening],
    ['8H TU', 'unknown-word', opening],
    ['8H TAT', 'not-in-hand', opening],
    ['8H cAT', 'not-in-hand', opening],
    ['8N CAT', 'no-such-square', opening],
    ['16A CAT', 'no-such-square', opening],
    ['8H C.T', 'has-gap', opening],
    ['8H C4T', 'bad-tiles', opening],
    ['CAT', 'bad-notation', opening],
    ['1A CAT', 'not-touching', later],
    ['8D CAT', 'square-taken', later],
    ['8D CURVE', 'too-short', later],
    ['9D CAT', 'unknown-word', later],
    ['challenge', 'nothing-to-challenge', later],
  ])('%s is %s', (move, code, session) => {
    const before = JSON.stringify([session.record, session.view(session.turn)]);
    expect(session.play(move)).toMatchObject(refusal(code));
    expect(JSON.stringify([session.record, session.view(session.turn)])).toBe(before);
  });

  test.each([
    [[CENTRE, CENTRE + 2], 'has-gap'],
    [[CENTRE, CENTRE + 16], 'not-in-line'],
    [[119, 120], 'not-in-line'],
    [[CENTRE, CENTRE], 'square-taken'],
    [[CENTRE, 225], 'no-such-square'],
    [[CENTRE, 112.5], 'no-such-square'],
  ])('tiles on %j are %s, in a preview too', ([one, other], code) => {
    const placement = [tileOn(one, 'A'), tileOn(other, 'T')];
    expect(opening.play({ kind: 'play', placement })).toMatchObject(refusal(code));
    expect(previewPlay(fewWords, opening.view(0), placement)).toMatchObject(refusal(code));
  });

  test.each([
    ['8H OX', 'Your rack has no X.'],
    ['8H TOOT', 'Your rack has too few of the letter O.'],
    ['8H Tab', 'Your rack has too few blanks.'],
  ])('%s names what the rack lacks', (typed, message) => {
    expect(dealt(['TTO?EEE', 'AAAAAAA']).play(typed).message).toBe(message);
  });

  test('leaves no bonus behind', () => {
    const session = dealt(['RETAINS', 'CATSOO?'], BAG);
    expect(session.play('8H STAINER')).toMatchObject(refusal('unknown-word'));
    expect(play(session, '8H AT').scores).toEqual([4, 0]);
  });
});

test('a preview names the non-words, unless they are for a challenge to find', () => {
  const placement = [tileOn(CENTRE + 1, 'U'), tileOn(CENTRE, 'T')];
  const preview = (challenge) =>
    unwrap(
      previewPlay(fewWords, dealt(['CURVEAT', 'CATSOO?'], BAG, { challenge }).view(0), placement),
    );
  expect(preview('void')).toMatchObject({
    notation: '8H TU',
    score: 4,
    unknownWords: { length: 1 },
  });
  expect(preview('double').unknownWords).toEqual([]);
});

describe('notation', () => {
  const session = play(dealt(['CURVEAT', 'CATSOO?'], BAG), '8D CURVE');

  test.each([
    ['8D CURVES', '8D CURVES'],
    ['8d .....S', '8D CURVES'],
    ['8D (CURVE)s', '8D CURVEs'],
    ['8D .....s', '8D CURVEs'],
    ['8D CURVE?S', '8D CURVEs'],
    ['I8 S', '8D CURVES'],
    [' 8d   curves ', '8D CURVES'],
    ['8D curves', '8D CURVES'],
    ['8D (curve)s', '8D CURVES'],
    ['D7 scat', 'D7 SCAT'],
    ['EXCHANGE o?c', 'exchange O?C'],
  ])('%j is %s', (typed, written) => {
    expect(lastMove(play(session, typed))).toBe(written);
  });

  test('a play in lower case takes a blank only for a letter that has run out', () => {
    expect(lastMove(play(dealt(['TA?EEEE', 'CATSOO?'], BAG), '8h tat'))).toBe('8H TAt');
  });

  test('a two-letter tile is its own letter, and can be typed', () => {
    const lexicon = lexiconOf('ocho', { tileSet: tileSets.get('spanish') });
    const withRack = (rack, options) => dealt([rack, 'AAAAAAA'], '', options, lexicon);
    expect(lastMove(play(withRack('OO[CH]EEEE'), '8h ocho'))).toBe('8H O[CH]O');
    expect(lastMove(play(withRack('OO?EEEE'), '8H OchO'))).toBe('8H O[ch]O');
    expect(withRack('OOCHEEE').play('8H OCHO')).toMatchObject(refusal('not-in-hand'));
    expect(withRack('OOCHEEE').play('8H O[C]HO').message).toContain('CH is a tile of its own');
    const phony = play(withRack('OOCHEEE', { challenge: 'single' }), '8H O[C]HO');
    expect(replayRecord(phony.record).ok).toBe(true);
  });

  test('a script with no lower case marks its blanks', () => {
    const tileSet = tileSetOf('א ב');
    const session = dealt(['אאאאאא?', 'בבבבבבב'], '', {}, lexiconOf('אב', { tileSet }));
    expect(lastMove(play(session, '8H א?ב'))).toBe('8H א?ב');
  });
});

describe('racks and the bag', () => {
  test("a rack keeps its order through the opponent's move and a reload, and new tiles go last", () => {
    const session = play(dealt(['VT?EAUC', 'SAAAAAA'], BAG), '8H AT', 'pass');
    expect(rackOf(reloaded(session), 0)).toBe('V?EUCOO');
  });

  test('an exchange draws before its tiles go back, and needs seven in the bag', () => {
    const session = play(dealt(['QZ?EEEE', 'SAAAAAA'], 'OOOOOOO'), 'exchange Q?');
    expect([rackOf(session, 0), session.view(0).bagSize]).toEqual(['ZEEEEOO', 7]);
    expect(session.view(1).history).toEqual([{ kind: 'exchange', seat: 0, score: 0, count: 2 }]);
    expect(dealt(['QZ?EEEE', 'SAAAAAA'], 'OOOOOO').play('exchange Q')).toMatchObject(
      refusal('bag-too-small'),
    );
  });

  test("a view is the same whatever the other rack and the bag's order", () => {
    const viewOf = (other, bag) => dealt(['CURVEAT', other], bag).view(0);
    expect(viewOf('ABCDEF?', 'HIJ')).toEqual(viewOf('JIHFEDC', '?AB'));
  });

  test('too few tiles for the racks are refused', () => {
    const options = { drawOrder: 'A'.repeat(20) };
    const players = ['human', 'easy', 'easy'];
    expect(Session.start(crosswordGame, { lexicon: fewWords, options, players }).message).toBe(
      '3 players need at least 21 tiles, not 20.',
    );
  });
});

describe('challenges', () => {
  const under = (challenge) => dealt(['ATEUEEE', 'TAOSEEE'], BAG, { challenge });

  test('a non-word stands unless it is challenged at once', () => {
    const session = play(under('single'), '8H UT', 'pass');
    expect(session.scores).toEqual([4, 0]);
    expect(session.play('challenge')).toMatchObject(refusal('nothing-to-challenge'));
  });

  test.each(CHALLENGE_RULES.slice(1))('under %s, a non-word comes off', (rule) => {
    const session = play(under(rule), '8H UT', 'challenge');
    const { board, rack, unseen } = under(rule).view(0);
    expect(session.view(0)).toMatchObject({
      board,
      rack,
      unseen,
      scores: [0, 0],
      scorelessTurns: 1,
    });
    expect(session.turn).toBe(1);
  });

  test.each([
    ['single', 'challenge', 8, 0],
    ['five-point', 'challenge', 23, 0],
    ['five-point', 'challenge at', 13, 0],
    ['double', 'challenge', 8, 1],
  ])(
    'under %s, a wrong %s leaves %i points, and seat %i to move',
    (rule, challenge, score, turn) => {
      const session = play(under(rule), '8H AT', '9H TA', challenge);
      expect([session.scores[1], session.turn]).toEqual([score, turn]);
      expect(session.play('challenge')).toMatchObject(refusal('nothing-to-challenge'));
    },
  );

  test('a play that goes out ends the game only once it is accepted', () => {
    const out = play(dealt(['STAINER', 'QEEEEEE'], '', { challenge: 'single' }), '8H STAINER');
    expect(out.play('H7 ES')).toMatchObject(refusal('game-over'));
    expect(play(out, 'pass')).toMatchObject({ isOver: true, scores: [82, -16] });
    expect(play(out, 'challenge')).toMatchObject({ isOver: false, scores: [0, 0] });
  });
});

describe('the end', () => {
  test('leftover tiles count once, even after a failed challenge and a reload', () => {
    const opening = dealt(['RETAINS', 'QAAAAAA', 'E?OOOOO'], '', { challenge: 'single' });
    const out = play(opening, 'pass', '8C AAAAAA', '9B OOOOO', 'I2 RETAINS');
    expect(sheetOf(reloaded(play(out, 'challenge RETAINS'))).slice(4)).toEqual([
      '0 upheld 0',
      '0 went-out 11',
      '1 left-with -10',
      '2 left-with -1',
    ]);
  });

  test("six scoreless turns end it, and everyone loses their own rack's points", () => {
    const five = play(dealt(['??AEEEE', 'QAAAAAA'], BAG), 'pass', 'pass', '8H at', 'pass', 'pass');
    expect(five.isOver).toBe(false);
    expect(play(five, 'pass')).toMatchObject({ isOver: true, scores: [-7, -16] });
  });

  test('a sixth scoreless turn that is a play ends it, once that play is accepted', () => {
    const opening = dealt(['QAAAAAA', '??AEEEE'], BAG, { challenge: 'single' });
    const sixth = play(opening, ...Array(5).fill('pass'), '8H at');
    expect(sixth.play('H8 AA')).toMatchObject(refusal('game-over'));
    expect([play(sixth, 'pass').isOver, play(sixth, 'challenge').isOver]).toEqual([true, true]);
  });

  test('each minute begun over time costs ten points, when the game ends', () => {
    const session = dealt(['RETAINS', 'EEEEEEE'], '', { minutes: 2 });
    const penalty = (spent) => 73 - play(session.spend(spent), '8H RETAINS').scores[0];
    expect([2 * MINUTE, 2 * MINUTE + 1, 3 * MINUTE, 3 * MINUTE + 1].map(penalty)).toEqual([
      0, 10, 10, 20,
    ]);
    const late = reloaded(session.spend(3 * MINUTE));
    expect([late.turn, late.timeLeft, late.clockOf(0), late.clockOf(1)]).toEqual([
      0,
      0,
      -MINUTE,
      2 * MINUTE,
    ]);
  });

  test.each([
    [{ ruling: 'end' }],
    [{ seat: 0, move: 'exchange C' }, { ruling: 'shuffle QQQQQQQQQQQQQQ' }],
    [{ seat: 0, move: 'exchange C' }, { ruling: 'shuffle C' }],
    [
      { seat: 0, move: 'exchange C' },
      { seat: 1, move: 'pass' },
    ],
    [{ seat: 0, move: '8H AT' }, { ruling: 'withdrawn' }],
  ])('a record with a ruling missing or out of place is refused (%#)', (...moves) => {
    const { record } = dealt(['CURVEAT', 'CATSOO?'], BAG);
    expect(replayRecord({ ...record, moves })).toMatchObject(refusal('bad-record'));
  });
});

test('tiles are conserved through random games, with any tiles, seats and rule', () => {
  const lexicons = [...tileSets.values()].map((tileSet) =>
    lexiconOf('at ta to os so es si re er en ne', { tileSet }),
  );
  const games = fc.record({
    seed: fc.string(),
    lexicon: fc.nat(lexicons.length).map((index) => lexicons[index] ?? builtIn),
    players: fc.array(fc.constantFrom('human', 'greedy'), { minLength: 2, maxLength: 4 }),
    options: fc.record({ challenge: fc.constantFrom(...CHALLENGE_RULES) }),
  });
  const conserves = (given) => {
    for (const { board, racks, bag } of clumsyGame(given).states) {
      const tiles = [...rackTilesOf(board.filter(Boolean)), ...racks.flat(), ...bag.tiles];
      expect(tiles.sort((a, b) => a - b)).toEqual(fullBag(given.lexicon.tileSet));
      expect(racks.every(({ length }) => length === 7 || (length < 7 && bag.remaining === 0))).toBe(
        true,
      );
    }
  };
  fc.assert(fc.property(games, conserves), { numRuns: 40, endOnFailure: true });
});
