import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newUser } from '../support/command-line.ts';

const GRID = 'play grid --board CARE/VVVV/TOTV/VVVV --words words.txt';
const DUEL = 'play duel --draw-order CAREVVVTOTQZXJKW --words words.txt';

function player() {
  const user = newUser();
  user.write('words.txt', 'care\nto\ntot\n');
  return user;
}

describe('Grid', () => {
  test('a piped game asks again after a typo, offers paths, and ends by itself', () => {
    const output = player().output(GRID, 'cxre\r\ncar\r\n\r\nCare\r\nto\r\n7\r\n2\r\n');
    expect(output).toMatch(/The grid has no X[^]*CAR is not in the word list[^]*CARE scores 24/);
    expect(output).toContain('1) a3 b3\n2) c3 b3\nWhich path?');
    expect(output).toContain('3  T . . V');
    expect(output).toMatch(/No words left.\nFinal score: 28 \(CARE 24, TO 4\)/);
    expect(output).not.toContain('\x1b');
  });

  test('a cell picks a path, with the word or after it', () => {
    expect(player().output(GRID, 'to A3\n')).toContain('3  . . T V');
    expect(player().output(GRID, 'to\nd4\nc3')).toMatch(/No path[^]*3 {2}T \. \. V/);
  });

  test('the personal best is kept, but not after an undo', () => {
    const user = player();
    expect(user.output(GRID, 'care\n/finish\n')).toContain('New personal best: 24');
    expect(user.output(GRID, 'to a3\n/undo\ntot\ncare\n')).toMatch(
      /Final score: 33[^]*no personal best/,
    );
    expect(user.output(GRID, 'tot\n/finish\n')).toContain('Personal best: 24');
  });
});

describe('Strip', () => {
  test('Classic keeps to its fixed wording', () => {
    const output = player().output(
      'play strip --hand g:1,w:2 --multipliers 312',
      'x\n0\nq\n0\nW\n0\ng\n3\n',
    );
    const rule = '='.repeat(57);
    const position = (entries, points, hand) =>
      `\n${rule}\nThe board:\nEntries:     ${entries}\nMultipliers: 312\nPoints: ${points}\n\n\nYour hand:\n${hand}\n${rule}\n`;
    const where = 'Where would you like to move? (0-2, 3 to quit)';
    const what = 'What letter would you like to play?';
    expect(output.split('\n')).toEqual(
      [
        ['*** Welcome To Shortcut Scrabble ***', position('---', 0, 'g:1,w:2')],
        [
          where,
          'A position is a number, and 3 quits.',
          where,
          what,
          "That letter isn't in your hand!",
        ],
        [where, what, 'Played w:2 at position 0', position('w--', 6, 'g:1,-')],
        [where, what, 'Illegal move. Try again.', where, '', 'Bye!', ''],
      ]
        .flat()
        .join('\n')
        .split('\n'),
    );
  });

  test('Words is played to its end against a bot', () => {
    const input = 'bide\n9\n2\n/exchange\n/exchange i\n/pass\n/pass\n/pass\n';
    const output = player().output(
      'play strip --mode words --players human,greedy --seed 1',
      input,
    );
    expect(output).toMatch(/not one of those squares[^]*P1 lays BIDE from square 2 for 18 points/);
    expect(output).toMatch(
      /P1 exchanges 1 tile[^]*Round 5 of 5[^]*P1: 18 \['BIDE'\]\nP2: .*\nP2 wins!/,
    );
  });
});

describe('Duel', () => {
  test('two bots play with their hands shown', () => {
    expect(player().output(`${DUEL} --players greedy,greedy --turns 2`).split('\n')).toEqual([
      'P1 [CAREVVV] plays CARE.',
      'P1 has 6 points.',
      'P2 [TOTQZXJ] plays TOT.',
      'P2 has 3 points.',
      '',
      'P1 [VVV] draws [K].',
      'P2 [QZXJ] draws [W].',
      '',
      'Final score:',
      "P1: 6 ['CARE']",
      "P2: 3 ['TOT']",
      'P1 wins!',
      '',
    ]);
  });

  test("a person never sees the bot's hand or what it draws", () => {
    const output = player().output(`${DUEL} --turns 2`, 'care\n/draw\n');
    expect(output).toMatch(/P2 plays TOT[^]*P2 draws a tile[^]*P1 wins!/);
    expect(output).not.toMatch(/[QZXJW]/);
  });

  test('two people can tie', () => {
    const output = player().output(`${DUEL} --players human,human --turns 2`, '/draw\n'.repeat(4));
    expect(output).toMatch(/P2 passes[^]*P1: 0 \[\]\nP2: 0 \[\]\nIt's a tie!/);
  });
});

describe('leaving and resuming', () => {
  test('the end of input saves, and the game carries on without its word file', () => {
    const user = player();
    expect(user.run(GRID, 'care\n')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('--resume'),
    });
    rmSync(join(user.cwd, 'words.txt'));
    expect(user.output('play grid --resume', 'tot\n')).toMatch(/Score: 24[^]*Final score: 33/);
    expect(user.complaint('play grid --resume')).toContain('no unfinished game');
  });

  test.each(['SIGINT', 'SIGKILL'])('%s loses no move that was announced', async (signal) => {
    const user = player();
    const game = user.start(DUEL);
    game.child.stdin.write('care\n');
    await game.sees(/P1 has 6 points/);
    game.child.kill(signal);
    await game.exited;
    expect(user.output('play duel --resume')).toContain('P1 6, P2 3');
  });

  test('options choose among unfinished games', () => {
    const user = player();
    user.output('play strip --hand a:3', '/quit\n');
    user.output('play strip --mode words');
    expect(user.output('play strip --resume')).toContain('Round 1 of 5');
    expect(user.output('play strip --resume --hand A:3')).toContain('a:3');
    expect(user.complaint('play strip --resume --hand b:1')).toContain('with those options');
  });

  test('two terminals that move at once in one game both keep their move', async () => {
    const user = player();
    user.output(GRID);
    const games = [user.start('play grid --resume'), user.start('play grid --resume')];
    await Promise.all(games.map((game) => game.sees(/Type a word/)));
    games[0].child.stdin.end('care\n');
    games[1].child.stdin.end('tot\n');
    await Promise.all(games.map((game) => game.exited));
    const scores = games.map(
      () => user.output('play grid --resume', '/finish\n').match(/Final score: \d+/)[0],
    );
    expect(scores.sort()).toEqual(['Final score: 24', 'Final score: 9']);
  });

  test('a damaged save is named and left alone, and the one before it resumes', () => {
    const user = player();
    user.output(GRID, 'care\n');
    const playing = join(user.home, 'games', 'playing');
    const [saved] = readdirSync(playing);
    const illegal = readFileSync(join(playing, saved), 'utf8')
      .replace('a1 b1', 'a1 a1')
      .replace(/"at":"\d/, '"at":"9');
    writeFileSync(join(playing, 'y.json'), illegal);
    writeFileSync(join(playing, 'z.json'), '{');
    const { stdout, stderr } = user.run('play grid --resume');
    expect(stdout).toContain('Score: 24');
    expect(stderr).toMatch(/z\.json: .*not valid JSON.*\n.*y\.json: Move 1 is illegal/);
    expect(readdirSync(playing)).toHaveLength(3);
  });

  test('if nothing can be saved, it says so once and play goes on', () => {
    const user = player();
    user.write('home', 'a file where the folder should be');
    const { status, stdout, stderr } = user.run(GRID, 'care\ntot\n');
    expect([status, stderr.match(/not being saved/g).length]).toEqual([1, 1]);
    expect(stdout).not.toContain('personal best');
    expect(stdout).toContain('Final score: 33');
  });

  test('an endless line is refused, and the moves before it are kept', () => {
    const user = player();
    const { status, stderr } = user.run(GRID, `care\n${'x'.repeat(17_000)}`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Line 2 .* 16 KB/)]);
    expect(user.output('play grid --resume')).toContain('Score: 24');
  });
});
