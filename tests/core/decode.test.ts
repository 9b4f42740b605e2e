import { expect, test } from 'vitest';
import { gameText, visibleText } from '../../src/core/decode.ts';
import { unwrap } from '../../src/core/result.ts';
import { readGcg } from '../../src/games/crossword/gcg/read.ts';

const PERSIAN = 'علی\u200Cرضا';

test.each([PERSIAN, 'ශ්\u200Dරී', 'രാമന്\u200D', '👩🏽\u200D🔬', '👨\u200D👩\u200D👧'])(
  'the name %s keeps its joiners in a game’s file',
  (name) => {
    const { played } = unwrap(readGcg(`#player1 a ${name}\n#player2 b\n>b: (time) -10 -10`));
    expect(played.record.names).toEqual([name, 'b']);
  },
);

test('a joiner that shapes nothing is dropped, as is any in a word list', () => {
  expect(unwrap(gameText('\u200C\u200D CUR\u200CVE \u200D\u200C'))).toBe(' CURVE ');
  expect(unwrap(visibleText(PERSIAN))).toBe('علیرضا');
});
