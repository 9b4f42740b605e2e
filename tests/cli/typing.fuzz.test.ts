// Whatever is typed at a game's prompt, it goes on, and its record replays and can be reviewed.

import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drawReview } from '../../src/cli/history/review-drawing.ts';
import { screensFor } from '../../src/cli/play/screens.ts';
import { Table } from '../../src/cli/play/table.ts';
import { ok, unwrap } from '../../src/core/result.ts';
import { readRecord, writeRecord } from '../../src/play/record.ts';
import { replay } from '../../src/play/replay.ts';
import { review } from '../../src/play/review.ts';
import { damagedText, fuzz } from '../support/fuzz.ts';
import { lexiconOf, start } from '../support/games.ts';

const LEXICON = lexiconOf('at to toe tot cat care act race coo code doe ode');
const BOARD = 'CARE/TOTO/TOEV/VVVV';
const TWO = ['human', 'human'];
const ANYWHERE = ['/hint', '/undo', '/help', '?', '', '-', '1', '2'];
const GRID_LINES = ['care', 'to', 'tot', 'toe b2', 'to a2 b2', 'b3', '/pass', '/finish'];
const CROSSWORD_LINES = [
  ...['8h cat', 'H8 CaRE', 'care 8e', '9g (T)O', 'j8 .oe', '8h tca', '/exchange ca?', '/pass'],
  ...['/challenge', '/challenge cat', '/moves', '/position'],
];

const GAMES = [
  ['grid', 'classic', { board: BOARD }, ['human'], GRID_LINES],
  ['grid', 'versus', { board: BOARD }, TWO, GRID_LINES],
  ['strip', 'classic', { hand: 'a:1,b:3,c:2' }, ['human'], ['0', '+3', '8', 'a', 'B', 'c']],
  ['strip', 'words', {}, TWO, ['to', 'code', 'ode 2', 'at 0', '/exchange eo', '/pass']],
  ['duel', '', { drawOrder: 'CARETOTCODEATOEAT' }, TWO, ['care', 'TOT', 'at', 'code', '/draw']],
  ['crossword', '', { drawOrder: 'CARET?O'.repeat(4), challenge: 'double' }, TWO, CROSSWORD_LINES],
];

test.each(GAMES)('%s %s', async (command, mode, options, players, moves) => {
  const [screen] = await screensFor(command, mode);
  const dealt = start(screen.game, LEXICON, options, { players });
  const samples = [...moves, ...ANYWHERE];
  const line = fc.oneof(fc.constantFrom(...samples), damagedText(samples));
  let shown = '';
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => (shown += text));
  onTestFinished(() => write.mockRestore());

  await fuzz(fc.array(line, { minLength: 10, maxLength: 30 }), 25, async (lines) => {
    shown = '';
    const typed = lines.values();
    const terminal = { ask: async () => typed.next().value?.trim() ?? null };
    const saver = { fault: null, save: async () => null };
    const session = await new Table({ screen, terminal, saver }).play(dealt);

    const played = unwrap(replay(screen.game, unwrap(readRecord(writeRecord(session.record)))));
    const result = session.isOver ? screen.result(session, []) : [];
    const all = [shown, ...result, ...(await drawReview(played, review(played, LEXICON)))].join('');
    expect(all.replaceAll('\n', '')).not.toMatch(/\p{Cc}|\p{Bidi_Control}|undefined|NaN/u);
    return ok(null);
  });
});
