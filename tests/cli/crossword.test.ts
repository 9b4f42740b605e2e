import { expect, test } from 'vitest';
import { writeRecord } from '../../src/play/record.ts';
import { jsonLines, newUser } from '../support/command-line.ts';
import { dealt } from '../support/crossword-games.ts';
import { play } from '../support/games.ts';

const TWO_PEOPLE = 'play crossword --players human,human --draw-order CURVE?SRETAINSEE';
const POSITION = '15/15/15/15/15/15/15/7AT6/15/15/15/15/15/15/15 CS/ 0/4 0';
const GCG = '#player1 a Ash\n#player2 b Birch\n>a: ACERTUV 8D CURVE +27 27\n';

function userWithWords() {
  const user = newUser();
  user.write('few.txt', 'at\ncat\ncats\nscat\n');
  return user;
}

test('a game is played, left, resumed, reviewed and exported', () => {
  const user = newUser();
  const first = user.output(TWO_PEOPLE, 'curves\n8a curves\ncurves 8d\n/moves\n/position\n');
  expect(first).toContain('"curves" is not a move');
  expect(first).toContain('The first word must cover the centre, H8.');
  expect(first).toContain(" 8 = . . C U R V E S . . ' . . =");
  expect(first).toContain('/3CURVES6/15/15/15/15/15/15/15 RETAINS/ 0/28 0');
  expect(user.complaint('gcg')).toContain('There is no finished crossword');

  expect(user.output('play crossword --resume', '/exchange\n/quit\n')).toContain('Name the tiles');
  const last = user.output('play crossword --resume', '/pass\n'.repeat(6));
  expect(last).toMatch(/P1 is left with \?EE, and loses 2 points\.[^]*P1 wins!/);

  user.write('game.gcg', user.output('gcg'));
  const [own, imported] = ['review --json', 'review game.gcg --json'].map(
    (command) => jsonLines(user.output(command))[0],
  );
  expect(imported.players.map(({ score }) => score)).toEqual(own.players.map(({ score }) => score));
  expect(user.output('review')).toMatch(/Turn 1: P1 holds CURVE\?S[^]*> 8D CURVES +28/);
});

test('a bot challenges a non-word off the board', () => {
  const command = `${TWO_PEOPLE.replace(',human', ',easy')} --challenge double`;
  expect(newUser().output(command, '8h vcr\n')).toContain("P1's play is challenged off the board");
});

test('solve counts, lists and ranks the plays, and names a bad line', () => {
  const user = userWithWords();
  const solve = (show) => ['solve', 'crossword', '--words', 'few.txt', '--json', '--show', show];
  const answer = (show) => jsonLines(user.output([...solve(show), POSITION]))[0];
  expect(answer('count')).toEqual({ count: 3, topScore: 6, lexicon: 'few.txt', tiles: 'english' });
  expect(
    answer('plays')
      .plays.map(({ move }) => move)
      .sort(),
  ).toEqual(['8F SCAT', '8G CAT', '8G CATS']);
  const [top] = jsonLines(user.output([...solve('plays'), '--top', '2', POSITION]));
  expect(top.plays).toEqual(answer('plays').plays.slice(0, 2));
  expect(answer('best').best).toContainEqual({
    move: '8G CAT',
    score: 5,
    kept: 'S',
    worth: expect.any(Number),
  });
  expect(user.output(['solve', 'crossword', ...POSITION.split(' ')])).toMatch(
    /Move +Score +Keeps +Worth/,
  );

  const { status, stdout, stderr } = user.run(solve('count'), `${POSITION}\n15/15 A/\n`);
  expect([status, jsonLines(stdout).length]).toEqual([2, 1]);
  expect(stderr).toContain('Line 2: A position starts with 15 rows');
});

test('bots play a match', () => {
  const [result] = jsonLines(
    newUser().output('match crossword --bots greedy,easy --games 4 --seed 1 --json'),
  );
  expect(result).toMatchObject({ games: 4, wins: [4, 0] });
});

test('review takes GCG under any name, warns of a wrong score, and refuses a broken line', () => {
  const user = newUser();
  user.write('game.txt', GCG);
  const [{ players, turns, warnings }] = jsonLines(user.output('review game.txt --json'));
  expect(players[0]).toEqual({ name: 'Ash', score: 27 });
  expect(turns[0].ranked).toHaveLength(5);
  expect(warnings).toEqual([expect.stringContaining('Line 3: 8D CURVE scores 26')]);
  user.write('game.txt', GCG.replace('8D', '8M'));
  expect(user.complaint('review game.txt')).toContain(
    'game.txt: Line 3: "CURVE" runs off the board.',
  );
});

test('review says why it does not judge a non-word', () => {
  const user = newUser();
  user.write('game.gcg', GCG.replace(/>a.*/, '>a: JKQVWXZ 8H ZQXJKVW +158 158\n>a: -- -158 0'));
  expect(user.output('review game.gcg')).toContain('Not judged: it forms a non-word (ZQXJKVW).');
});

test('names and notes are only text, and a game with no word list has its scores checked', () => {
  const user = newUser();
  user.write(
    'game.gcg',
    `${GCG.replace('Ash', '\x1b[2J')}#note \x1b]0;title\x07\n#lexicon FRA20\n`,
  );
  const { stdout, stderr } = user.run('review game.gcg');
  expect(stdout).toContain('\uFFFD]0;title');
  expect(stdout + stderr).not.toContain('\x1b');
  expect(stderr).toContain('no move is judged');
  expect(stdout).toContain('scored 27.');
});

test('only a crossword can be exported', () => {
  const user = newUser();
  user.output('play duel');
  expect(user.complaint('gcg')).toContain('There is no finished crossword to export');
});

test.each(['gcg', 'review'])('%s keeps the racks of a game in play secret', (command) => {
  const user = newUser();
  user.write('game.json', writeRecord(play(dealt(['CURVEAT', 'QEEEEEE']), '8D CURVE').record));
  expect(user.complaint(`${command} game.json`)).toContain('This crossword is not over');
});

test('a play that the rack cannot make says how blanks are typed', () => {
  const output = newUser().output(TWO_PEOPLE, '8d Curve\n8D CURVED\n8D CURVING\n8d Curving\n');
  expect(output.match(/^Your rack.*/gm)).toEqual([
    'Your rack has too few blanks. A small letter means a blank: try 8D CURVE.',
    'Your rack has no D. A small letter means a blank: try 8D CURVEd.',
    'Your rack has no I.',
    'Your rack has too few blanks. A small letter means a blank.',
  ]);
});

test('what a command shows is shown once, and the final score is in words', () => {
  const moves = `8d curves\n/position\n/bag\n/hint\n${'/pass\n'.repeat(6)}`;
  const output = newUser().output(TWO_PEOPLE, moves);
  expect(output.match(/3CURVES6/g)).toHaveLength(1);
  expect(output).toMatch(/Final score:\nP1 scored 26 with CURVES\.\nP2 scored -7\.\nP1 wins!/);
});

test('resuming with --words prefers the game that was begun with that list', () => {
  const user = userWithWords();
  user.output('words import few.txt --name club');
  user.output('play crossword --words club --draw-order AAAAAAAOOOOOOO');
  user.output('play crossword --words few.txt --draw-order EEEEEEEOOOOOOO');
  user.output('play crossword --draw-order IIIIIIIOOOOOOO');
  const resume = (words) => user.run(`play crossword --resume --words ${words}`);
  expect(resume('Club').stdout).toContain('P1: A:1');
  expect(resume('./few.txt').stdout).toContain('P1: E:1');
  expect(resume('built-in').stdout).toContain('P1: I:1');
  expect(resume('other').stderr).toContain('This one keeps its own word list.');
});

test("a review gives a file's title, description and names, and owns to an estimate", () => {
  const user = newUser();
  user.write('few.txt', 'retains\n');
  const game = GCG.replace(/>a.*/, '>a: AEINRST 8B RETAINS +66 66');
  user.write('game.gcg', `#title Final\n#description Round 9\n${game}`);
  const output = user.output('review game.gcg --words few.txt');
  expect(output).toMatch(/Final\nRound 9\n[^]*Turn 1: Ash holds[^]*Ash 66, Birch 0[^]*Ash plays/);
  expect(output).toContain('Estimated as good as any move.');
});
