import { expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { crosswordTurns } from '../../../src/games/crossword/analysis.ts';
import { readCgp, writeCgp } from '../../../src/games/crossword/cgp.ts';
import { positionOfView, viewOfPosition } from '../../../src/games/crossword/position-view.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { english, tileSets } from '../../../src/tiles/tile-sets.ts';
import { clumsyGame } from '../../support/crossword-games.ts';

const builtIn = await loadLexicon();
const withRow = (row) => `15/15/15/15/15/15/15/${row}/15/15/15/15/15/15/15`;
const BOARD = withRow('3CURVe7');

test.each(['english', 'spanish'])(
  'every position of a game in %s is read as it was written',
  (name) => {
    const lexicon = builtIn.withTileSet(tileSets.get(name));
    const { tileSet } = lexicon;
    for (const { view } of crosswordTurns(
      clumsyGame({ lexicon, seed: name, players: ['greedy', 'greedy'] }),
    )) {
      const position = unwrap(readCgp(tileSet, writeCgp(tileSet, positionOfView(view))));
      const { board, rack, unseen, bagSize, scores, seat } = view;
      expect(position).toEqual(positionOfView(view));
      expect(viewOfPosition(tileSet, position)).toMatchObject({ board, rack, unseen, bagSize });
      expect(position.scores[0]).toBe(scores[seat]);
    }
  },
);

test.each([
  `${BOARD} RETAIN?/ 0/0 0`,
  `  ${BOARD}\tretain?/  0/0 0 lex NWL20; ld english; bb 50;\r`,
  `cgp ${BOARD} RETAIN?/`,
  `${BOARD} RETAIN?`,
])('%j is the plain position', (text) => {
  expect(writeCgp(english, unwrap(readCgp(english, text)))).toBe(`${BOARD} RETAIN?/ 0/0 0`);
});

test.each([
  ['', '15 rows joined by /, not 1'],
  [BOARD, 'followed by the racks'],
  [`${withRow('3CURVE6')} A/`, 'Row 8 has 14 squares'],
  [`${withRow('99999999999999999999A')} A/`, 'Row 8 has too many squares'],
  [`${withRow('7[CH]7')} A/`, 'Row 8: There is no "[CH]"'],
  [`${BOARD} ABCDEFGH/`, 'more than 7 tiles'],
  [`${BOARD} A/B/C/D/E`, 'at most 4 racks'],
  [`${BOARD} ??/`, 'has 2 blank tiles'],
  [`${BOARD} Z/Z`, 'has 1 Z tile,'],
  [`${BOARD} A/ 12 0`, 'a score for each rack'],
  [`${BOARD} A/ 0/0 x`, 'scoreless turns'],
  [`${BOARD} A/ 0/0 0 ld french;`, 'for the french tiles'],
  [`${BOARD} A/ 0/0 0 var wordsmog;`, 'other than the standard'],
])('a broken position is refused by its cause (%#)', (text, cause) => {
  expect(readCgp(english, text)).toMatchObject({
    code: 'bad-position',
    message: expect.stringContaining(cause),
  });
});

test('a score of -0 is plain 0', () => {
  expect(unwrap(readCgp(english, `${'15/'.repeat(14)}15 A/ -0/2`)).scores).toEqual([0, 2]);
});
