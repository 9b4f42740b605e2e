import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { newUser } from '../support/command-line.ts';

const GRID = 'play grid --board CARE/VVVV/TOTV/VVVV';
const YELLOW_TILE = '\x1b[103m';
const CTRL_C = '\x03';

function userAtTerminal(env = {}) {
  const user = newUser();
  const preload = new URL('../support/pretend-terminal.js', import.meta.url);
  Object.assign(user.env, { CI: undefined, NODE_OPTIONS: `--import ${preload.href}` }, env);
  return user;
}

test('tiles are coloured and show their points, unless NO_COLOR is set', () => {
  const coloured = userAtTerminal().output(GRID);
  expect(coloured).toContain(YELLOW_TILE);
  expect(coloured).toContain('C₃');
  expect(userAtTerminal({ NO_COLOR: '1' }).output(GRID)).not.toMatch(/\[\d+m/);
});

test('a clock counts down in the prompt, and ends the game while the player thinks', async () => {
  const game = userAtTerminal().start(`${GRID} --clock 2`);
  expect(await game.sees(/Final score/)).toMatch(/0:02[^]*0:01[^]*Time is up/);
  expect(await game.exited).toBe(0);
});

test('paths are sketched side by side', () => {
  const output = stripVTControlCharacters(userAtTerminal().output(GRID, 'to\n'));
  expect(output).toContain('T O t v    t O T v');
});

test('Ctrl-C saves, and says how to carry on', async () => {
  const user = userAtTerminal();
  const game = user.start(GRID);
  game.child.stdin.write('care\r');
  await game.sees(/Score: 24/);
  game.child.stdin.write(CTRL_C);
  await game.sees(/play grid --resume/);
  expect(await game.exited).toBe(130);
  expect(user.output('play grid --resume')).toContain('Score: 24');
});

test('between two people the screen is wiped, and waits for the next', async () => {
  const game = userAtTerminal().start(
    'play duel --players human,human --draw-order QQQQQQQZZZZZZZX',
  );
  game.child.stdin.write('\r/draw\r');
  const [before, after] = (await game.sees(/P2, press Enter/)).split('\x1b[2J\x1b[3J');
  expect(before).toContain('Q');
  expect(after).not.toMatch(/[QXZ]/);
  game.child.stdin.write('\r');
  expect(await game.sees(/Z/)).not.toMatch(/[QX]/);
});

const linesOf = (output) => stripVTControlCharacters(output).split(/\r?\n/);
const tooWide = (output) => linesOf(output).filter((line) => line.length > 80);

test('a crossword with tiles of two letters fits 80 columns, and so does its help', () => {
  const user = userAtTerminal();
  user.write('words.txt', 'casa\n');
  const output = user.output('play crossword --tiles spanish --words words.txt', '/help\n');
  expect(output).toMatch(/\d+ unseen/);
  expect(tooWide(output)).toEqual([]);
});

test('a ten-point tile keeps to its column, and a wide panel goes above the board', () => {
  const rows = '15/15/15/15/15/15/15/6QUIZ5/15/15/15/15/15/15/15';
  const output = userAtTerminal().output(['solve', 'crossword', `${rows} RETAINS/`]);
  expect(linesOf(output)).toContainEqual(expect.stringContaining(' Q  U₁ I₁ Z '));
  expect(linesOf(output)).toContainEqual(expect.stringMatching(/^Move +Score/));
  expect(tooWide(output)).toEqual([]);
});

test.each(['grid --size 8', 'strip', 'strip --mode words', 'duel', 'crossword'])(
  '%s fits 40 columns, and points out a command that lacks its slash',
  (game) => {
    const output = userAtTerminal({ COLUMNS: '40' }).output(
      `play ${game} --seed a`,
      '/help\nquit\n',
    );
    expect(output).toContain('For the command, type /quit.');
    expect(linesOf(output).filter((line) => line.length > 40)).toEqual([]);
  },
);
