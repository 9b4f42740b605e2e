import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { replayRecord } from '../../../src/games/catalogue.ts';
import { crosswordTurns } from '../../../src/games/crossword/analysis.ts';
import { readGcg } from '../../../src/games/crossword/gcg/read.ts';
import { writeGcg } from '../../../src/games/crossword/gcg/write.ts';
import { CHALLENGE_RULES } from '../../../src/games/crossword/types.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { readRecord, writeRecord } from '../../../src/play/record.ts';
import { review } from '../../../src/play/review.ts';
import { tileSets } from '../../../src/tiles/tile-sets.ts';
import { clumsyGame, dealt, fewWords, sheetOf } from '../../support/crossword-games.ts';
import { play, refusal } from '../../support/games.ts';

const builtIn = await loadLexicon();
const HEADER = '#player1 a Zoë Ash\n#player2 b Birch\n';
const CURVE = '>a: ACERTUV 8D CURVE +26 26\n';
const WHOLE = `#character-encoding UTF-8
#player1 Ash Ash
#player2 Birch Birch
#title A final
#description Two lines
#description of description
#lexicon NWL20
>Ash: ACERTUV 8D CURVE +26 26
#note A note
#note that runs on
>Birch: ?AEINRT E7 q.AINTER +64 64
>Birch: ?AEINRT -- -64 0
>Ash: ATX -X +0 26
>Birch: ?AEINRT -3 +0 0
>Ash:  - +0 26
>Birch: AT H8 .AT +3 3
>Birch:  (challenge) +5 8
>Birch:  (TIME) +12 20
>Ash: TIME (time) -10 16
`;

const opened = (file, tileSet) => unwrap(readGcg(file, tileSet));
const lastView = ({ game, states }) => game.view(states.at(-1), null);

test('every kind of event is read, kept in a record, and written back', () => {
  const { played, warnings } = opened(WHOLE);
  expect(warnings).toEqual([]);
  expect(sheetOf(played).join(', ')).toBe(
    '0 play 26, 1 play 64, 1 withdrawn -64, 0 exchange 0, 1 exchange 0, 0 pass 0, 1 play 3, ' +
      '1 upheld 5, 1 went-out 12, 0 overtime -10',
  );
  expect(writeGcg(unwrap(replayRecord(unwrap(readRecord(writeRecord(played.record))))))).toBe(
    WHOLE,
  );
});

describe('a file as people have it', () => {
  const clean = `${HEADER}${CURVE}#note one\n#note two\n>b: AT H8 .AT +3 3\n`;

  test.each([
    ['Windows line ends and a BOM', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['Latin-1', Buffer.from(clean, 'latin1')],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['decomposed accents', clean.normalize('NFD')],
    ['tabs, indents and empty lines', clean.replaceAll(' ', ' \t').replaceAll('\n', '\n\n  ')],
    ['a note that runs on', clean.replace('#note two', 'two')],
    ['small coordinates, and tiles spelt out', clean.replace('H8 .AT', 'h8 EAT')],
    ['a missing rack', clean.replace('AT H8', 'H8')],
    ['text after the total', clean.replace('+26 26', '+26 26 nice one')],
    ['unknown lines', `#incomplete\n#style club\nand more\n${clean}#id 7\n`],
    ['a full name for a nickname', clean.replace('>a:', '>zoë ash:')],
    ['one nickname for both', clean.replace('#player2 b', '#player2 a').replace('>b', '>a')],
  ])('%s', (_, file) => {
    expect(opened(file).played.record).toEqual(opened(clean).played.record);
  });

  test.each([
    ['>a: ACERTUV 8D CURVE +27 27', 27, 'Line 3: 8D CURVE scores 26, not 27.'],
    ['>a: ACERTUV 8D CURVE +26 62', 62, 'Line 3: A score of 26 makes 26, not 62.'],
    ['>a: ACERTUW 8D CURVE +26 26', 26, 'Line 3: The rack "ACERTUW" lacks V'],
    ['>a: ACERTUV - +5 5', 5, 'Line 3: A pass scores 0, not 5.'],
    ['>a: ACERTUV -UV +5 5', 5, 'Line 3: An exchange scores 0, not 5.'],
    [`${CURVE}>a: -- -20 6`, 6, 'Line 4: Withdrawing the play scores -26, not -20.'],
    ['>a: (QI) +30 30', 30, 'Line 3: Going out against QI scores 22, not 30.'],
    ['>a: QI (QI) -12 -12', -12, 'Line 3: Being left with QI scores -11, not -12.'],
    ['>a: 8D CURVE +27 27\n>a: -- -27 0', 0, 'Line 3: 8D CURVE scores 26, not 27.'],
    ['>a: 8H ZZ +40 40', 40, 'Line 3: The english set has 1 Z tile'],
  ])('%s keeps its total, with a warning', (event, total, warning) => {
    const { played, warnings } = opened(`${HEADER}${event}\n>a: - +0 ${total}`);
    expect(lastView(played).scores).toEqual([total, 0]);
    expect(warnings).toEqual([expect.stringContaining(warning)]);
  });

  test('a loss may be written +-10, and a long name is cut', () => {
    const { played, warnings } = opened(
      `#player1 a ${'A'.repeat(41)}\n#player2 b\n>b: (time) +-10 -10`,
    );
    expect([lastView(played).scores, played.record.names]).toEqual([
      [0, -10],
      ['A'.repeat(40), 'b'],
    ]);
    expect(warnings).toEqual(['Line 1: The name is cut to 40 characters.']);
  });

  test('its tile set is told by its header, or else by its scores', () => {
    const lexicon = builtIn.withTileSet(tileSets.get('polish'));
    const text = writeGcg(clumsyGame({ lexicon, seed: 'tiles', players: ['greedy', 'greedy'] }));
    const tilesOf = (file) => opened(file).played.record.tileSet.name;
    expect(tilesOf(text.replace('#tile-distribution polish', ''))).toBe('polish');
    expect(tilesOf(`${HEADER}#lexicon FRA20`)).toBe('french');
    expect(tilesOf(`${HEADER}>a: 8D CURVE +32 32`)).toBe('english');
  });
});

test.each([
  [`${HEADER}>a: ACERTUV 8M CURVE +26 26`, 'Line 3: "CURVE" runs off the board'],
  [`${HEADER}>a: 8L HELLO +9 9`, 'Line 3: "HELLO" runs off the board'],
  [`${HEADER}>a: 1A CURVE +26 26`, 'Line 3: The first word must cover the centre'],
  [`${HEADER}${CURVE}>b: H8 CAT +5 5`, 'Line 4: H8 holds E, not C'],
  [`${HEADER}${CURVE}>b: H7 .E +5 5`, 'Line 4: H7 has no tile to play through'],
  [`${HEADER}${CURVE}>b: -- -26 -26`, 'Line 4: A play can be withdrawn only by its player'],
  [`${HEADER}>a: 8A ABSOLUTE +9 9`, 'Line 3: A move cannot take more than 7 tiles'],
  [`${HEADER}>a: ABCDEFGH - +0 0`, 'Line 3: The rack "ABCDEFGH" has more than 7'],
  [`${HEADER}>a: AЖ - +0 0`, 'Line 3: There is no "Ж"'],
  [`${HEADER}>a: ACERTUV 8D CURVE +26`, 'Line 3: The event must end with its score'],
  [`${HEADER}>a: ACERTUV CURVE +26 26`, 'Line 3: "ACERTUV CURVE +26 26" is no play'],
  [`${HEADER}>c: - +0 0`, 'Line 3: No #player line before it names "c"'],
  [`${HEADER}${CURVE}#note good\nb: - +0 0`, 'Line 5: "b: - +0 0" starts with neither'],
  [`${HEADER}${CURVE}${HEADER}`, 'Line 4: #player1 is named twice'],
  [`#player1 a\n${CURVE}`, 'Line 2: A #player2 line must come before'],
  [`${HEADER}#player5 e`, 'Line 3: The players are numbered from 1 to 4'],
  [`${HEADER}#game-type wordsmog`, 'Line 3: The variant "wordsmog"'],
  [`${HEADER}#tile-distribution elvish`, 'Line 3: The tile set "elvish" is not built in'],
  [HEADER + '>a: - +0 0\n'.repeat(1001), 'Line 1003: An imported game may have at most 1,000'],
  ['', 'no #player lines'],
])('a broken file is refused by its line and cause (%#)', (file, cause) => {
  expect(readGcg(file)).toMatchObject({ code: 'bad-gcg', message: expect.stringContaining(cause) });
});

test('a file over 1 MB is refused unread', () => {
  expect(readGcg(new Uint8Array(1_000_001))).toMatchObject(refusal('over-limit'));
});

test('a file whose notes would make too large a record to open again is refused', () => {
  const withNote = (length) => readGcg(`${HEADER}${CURVE}#note ${'é'.repeat(length)}`);
  expect(withNote(490_000).ok).toBe(true);
  expect(withNote(500_000)).toMatchObject(refusal('over-limit'));
});

test('an endless run of accents is cut short', () => {
  const { record } = opened(`${HEADER}#title x${'\u0301\u0316'.repeat(100_000)}`).played;
  expect(record.deal.title).toHaveLength(31);
});

test.each(['note again', 'total 9'])(
  'a record cannot repeat the ruling %j for a line',
  (ruling) => {
    const { record } = opened(`${HEADER}>a: 8D CURVE +27 27\n#note once`).played;
    const moves = record.moves.toSpliced(-1, 0, { ruling });
    expect(replayRecord({ ...record, moves })).toMatchObject(refusal('bad-record'));
  },
);

test('a damaged file is a game that can be reviewed, or a refusal, never an exception', () => {
  const tokens = WHOLE.split(/( |\n)/);
  const change = fc.tuple(
    fc.nat(tokens.length - 1),
    fc.oneof(fc.constantFrom(...tokens), fc.string()),
  );
  const survives = (changes) => {
    const read = readGcg(
      changes.reduce((all, [index, token]) => all.with(index, token), tokens).join(''),
    );
    if (read.ok) expect(review(read.value.played, fewWords).players).toHaveLength(2);
    else expect(read.message).toMatch(/^Line \d+: \P{Cc}+\.$/u);
  };
  fc.assert(fc.property(fc.array(change, { maxLength: 3 }), survives), { numRuns: 300 });
});

test('only the turns whose whole rack is known are judged', () => {
  const { turns, players, warnings } = review(opened(WHOLE).played, builtIn);
  expect(turns.map(({ unjudged }) => !unjudged)).toEqual([true, true, false, false, false, false]);
  expect(turns[0]).toMatchObject({ move: '8D CURVE', best: expect.stringContaining('CURVATE') });
  expect(players).toEqual([
    { name: 'Ash', score: 16 },
    { name: 'Birch', score: 20 },
  ]);
  expect(warnings).toEqual([]);
});

describe('an exported game', () => {
  test('gives twice the rack for going out, and is read back with the scores that it had', () => {
    const session = play(dealt(['RETAINS', 'QEEEEEE']), '8H RETAINS');
    const text = writeGcg(session);
    expect(text).toContain('>Player_1:  (QEEEEEE) +32 98\n');
    expect(sheetOf(opened(text).played)).toEqual(sheetOf(session));
  });

  test.each([
    ['single', 'pass'],
    ['double', 'challenge'],
  ])('goes from the last play to the ending, under %s after a %s', (challenge, answer) => {
    const session = play(dealt(['RETAINS', 'QEEEEEE'], '', { challenge }), '8H RETAINS', answer);
    expect(writeGcg(session)).not.toContain('>Player_2');
    expect(lastView(opened(writeGcg(session)).played).scores).toEqual(session.scores);
  });

  test('keeps the notes of both lines of an ending', () => {
    const ending = '>a: (Q) +10 36\n#note one\n>b: Q (Q) -10 -10\n#note two';
    expect(writeGcg(opened(HEADER + CURVE + ending).played)).toMatch(
      / \+20 46\n#note one\n#note two\n$/,
    );
  });

  test('names a player whom the record does not', () => {
    const session = dealt(['CURVEAT', 'QEEEEEE']);
    const text = writeGcg({ ...session, record: { ...session.record, players: [' ', 'easy'] } });
    expect(opened(text).played.record.names).toEqual(['Player 1', 'easy']);
  });

  test('keeps a name to its line, whatever it holds', () => {
    const session = play(dealt(['CURVEAT', 'QEEEEEE']), '8D CURVE');
    const names = ['x: \x1b[2J\n>a: - +9 9', 'x: \x1b[2J\n>a: - +9 9'];
    const { played } = opened(writeGcg({ ...session, record: { ...session.record, names } }));
    expect(played.record.names[1]).toBe('x: \uFFFD[2J >a: - +9 9');
    expect(sheetOf(played)).toEqual(['0 play 26']);
  });

  test('reads back the same, finished or not', () => {
    const lexicons = ['english', 'spanish', 'german'].map((name) =>
      builtIn.withTileSet(tileSets.get(name)),
    );
    const games = fc.record({
      seed: fc.string(),
      lexicon: fc.nat(lexicons.length - 1).map((index) => lexicons[index]),
      players: fc.array(fc.constantFrom('human', 'greedy'), { minLength: 2, maxLength: 4 }),
      options: fc.record({
        challenge: fc.constantFrom(...CHALLENGE_RULES),
        minutes: fc.constant(2),
      }),
    });
    const positions = (played) =>
      crosswordTurns(played).flatMap(
        ({ move, view: { board, rack, unseen, bagSize, rackSizes } }) =>
          move.kind === 'play' ? [{ move, board, rack, unseen, bagSize, rackSizes }] : [],
      );
    const readsBack = (given, isFinished) => {
      const whole = clumsyGame(given);
      const earlier = whole.undo();
      const session = isFinished || !earlier.ok ? whole : earlier.value;
      const text = writeGcg(session);
      const { played, warnings } = opened(text);
      expect([warnings, writeGcg(played)]).toEqual([[], text]);
      expect(lastView(played).scores).toEqual(session.scores);
      expect(positions(played)).toEqual(positions(session));
    };
    fc.assert(fc.property(games, fc.boolean(), readsBack), { numRuns: 30, endOnFailure: true });
  });
});
