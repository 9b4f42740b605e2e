// Whatever a flag or a position says, a command does its work or is refused in one safe sentence.

import { Readable } from 'node:stream';
import { CommanderError } from 'commander';
import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import { runProgram } from '../../src/cli/program.ts';
import { wordStore } from '../../src/cli/storage/own-words.ts';
import { ok, RefusalError, refuse } from '../../src/core/result.ts';
import { damagedText, fuzz } from '../support/fuzz.ts';
import { lexiconOf } from '../support/games.ts';

const CURVE = '15/15/15/15/15/15/15/3CURVE7/15/15/15/15/15/15/15';

/** A command, and good values for its flags. */
const FLAGS = {
  'play grid --words few --size 3': {
    board: 'CAR/TON/[D]IE',
    clock: '1:30',
    size: '4',
    'min-length': '2',
    scoring: 'steps',
    'after-word': 'refill',
    players: 'human, Easy',
    seed: 'first',
    tiles: 'english',
  },
  'play grid --mode daily': { date: '2027-01-31' },
  'play strip': { hand: 'y:1,n:3,g:10', multipliers: '3, 1 2' },
  'play duel --words few': { turns: '8', 'draw-order': 'CARETOTCODEATOEAT' },
  'play crossword --words few': { minutes: '25', challenge: 'double', players: 'human,human,easy' },
  'match duel --words few --games 1': { bots: 'easy,greedy', cores: '2', turns: '2' },
  'solve grid CAR/TON/DIE --words few': { 'time-limit': '0.5', 'min-length': '3', show: 'words' },
  'solve strip cart --words few': { multipliers: '3121' },
  stats: { last: '10' },
};

const POSITIONS = {
  grid: ['CARE/TONS/DI../PL..', 'car ton [d]ie'],
  rack: ['retain?', 'C A T'],
  strip: ['caretons 31211213', 'y:1,n:3,g:1 3,1,2', 'cat 3 1 2'],
  crossword: [`${CURVE} RETAIN?/ 0/26 0 lex few;`, `${CURVE} CAT/DOG`],
};

beforeAll(() => wordStore.keepList(lexiconOf('at to cat car care cart ton die', { name: 'few' })));

async function run(args, input = '') {
  let shown = '';
  const spies = [
    vi
      .spyOn(process, 'stdin', 'get')
      .mockReturnValue(Readable.from([Buffer.from(input)], { objectMode: false })),
    ...[process.stdout, process.stderr].map((stream) =>
      vi.spyOn(stream, 'write').mockImplementation((text) => Boolean((shown += text))),
    ),
  ];
  const result = await runProgram(args)
    .then(() => ok(null), asRefusal)
    .finally(() => spies.forEach((spy) => spy.mockRestore()));
  expect(shown.replaceAll('\n', '')).not.toMatch(/\p{Cc}|\p{Bidi_Control}|undefined|NaN/u);
  return result;
}

function asRefusal(error) {
  if (error instanceof CommanderError) return refuse('bad-options', 'It has said why.');
  if (error instanceof RefusalError) return refuse(error.code, error.message);
  throw error;
}

test('flag values', async () => {
  const commands = Object.entries(FLAGS).flatMap(([command, flags]) =>
    Object.entries(flags).map(([flag, value]) =>
      damagedText([value])
        // No system can put this in an argument.
        .filter((text) => !text.includes('\0'))
        .map((text) => [...command.split(' '), `--${flag}=${text}`]),
    ),
  );
  await fuzz(fc.oneof(...commands), 50, run);
});

test.each(Object.entries(POSITIONS))('lines for solve %s', async (game, positions) => {
  await fuzz(damagedText(positions), 25, (text) => run(['solve', game, '--words', 'few'], text));
});
