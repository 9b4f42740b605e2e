import { expect, test } from 'vitest';
import { jsonLines, newUser } from '../support/command-line.ts';

const POSITION = `${'15/'.repeat(14)}15 AEWRT/ 0/0 0`;
const HEADER = '#player1 a A\n#player2 b B\n';
const CURVE = '>a: ACERTUV 8D CURVE +26 26\n';
const SOLVE = 'solve crossword --show count --json';

function createUser() {
  const user = newUser();
  user.write('few.txt', 'curve\ncurvet\nwe\n');
  user.write('norsk.csv', 'A,1,9\nE,1,9\nR,1,9\nT,1,9\nW,8,1\nØ,5,2\n');
  return user;
}

test('review uses the list that #lexicon names, and passes it on in each position', () => {
  const user = createUser();
  user.write('game.gcg', `${HEADER}#lexicon CSW21\n${CURVE}`);
  const [before] = jsonLines(user.output('review game.gcg --json'));
  expect(before).toMatchObject({ lexicon: 'english', tiles: 'english' });
  expect(before.warnings).toEqual([expect.stringContaining('"CSW21" is not here')]);

  user.output('words import few.txt --name CSW21');
  const [after] = jsonLines(user.output('review game.gcg --json'));
  expect(after).toMatchObject({ lexicon: 'csw21', warnings: [] });
  expect(after.turns[0].best).toContain('CURVET');
  const position = user.output('review game.gcg --turn 1').trim().split('\n').at(-1);
  expect(jsonLines(user.output(SOLVE, position))[0].lexicon).toBe('csw21');
});

test('review names the list that judges a file with no #lexicon', () => {
  const user = createUser();
  user.write('game.gcg', HEADER + CURVE);
  expect(user.output('review game.gcg')).toContain('Moves are judged by the built-in word list.');
  expect(user.output('review game.gcg --words few.txt')).toContain('the word list "few.txt"');
});

test('review reports a null lexicon when no list suits the tiles', () => {
  const user = createUser();
  user.write('game.gcg', `${HEADER}#lexicon FRA20\n${CURVE}`);
  const [review] = jsonLines(user.output('review game.gcg --json'));
  expect(review).toMatchObject({ lexicon: null, tiles: 'french', turns: [{ unjudged: true }] });
});

test('solve selects the list and tiles of each line', () => {
  const user = createUser();
  user.output('words import few.txt --name CSW21');
  user.output('words import few.txt --name FRA20 --tiles french');
  user.output('words import few.txt --name NSF25 --tiles norsk.csv');
  const operations = [
    '-lex CSW21',
    'lex FRA20;',
    'lex NSF25; ld norwegian;',
    'lex NWL23;',
    'lex NWL23;',
  ];
  const { stdout, stderr } = user.run(
    SOLVE,
    operations.map((each) => `${POSITION} ${each}\n`).join(''),
  );
  expect(jsonLines(stdout)).toMatchObject([
    { lexicon: 'csw21', tiles: 'english', topScore: 10 },
    { lexicon: 'fra20', tiles: 'french', topScore: 22 },
    { lexicon: 'nsf25', tiles: 'norsk', topScore: 18 },
    { lexicon: 'english', tiles: 'english' },
    { lexicon: 'english', tiles: 'english' },
  ]);
  expect(stderr).toBe('Moves are judged by the built-in word list, since "NWL23" is not here.\n');
});

test('--words and --tiles override a position, which still selects the tiles for --words', () => {
  const user = createUser();
  const solve = (flags, operations) =>
    jsonLines(user.output(`${SOLVE} ${flags}`, `${POSITION} ${operations}`))[0];
  expect(solve('--words few.txt', 'lex FRA20;')).toMatchObject({
    lexicon: 'few.txt',
    topScore: 22,
  });
  expect(solve('--words few.txt --tiles norsk.csv', 'ld norwegian;').topScore).toBe(18);
});

test.each([
  ['ld norwegian;', '"norwegian" is not built in or imported'],
  ['lex DISC2;', 'the catalan tiles'],
  ['lex FRA20;', '"FRA20" is not here'],
  ['-bb 35', '"bb 35"'],
])('solve refuses %s after it prints the earlier results', (operations, expected) => {
  const { status, stdout, stderr } = newUser().run(
    SOLVE,
    `${POSITION}\n${POSITION} ${operations}\n`,
  );
  expect([status, jsonLines(stdout).length]).toEqual([2, 1]);
  expect(stderr).toMatch(/^error: Line 2: /);
  expect(stderr).toContain(expected);
});

test('a word is allowed only if some tiles in use can spell it', () => {
  const user = createUser();
  user.write('russian.csv', 'Д,2,4\nА,1,8\n');
  expect(user.complaint('words allow zorp да')).toContain('The english tiles cannot spell "да"');
  expect(user.complaint('words allow kiwiz --tiles spanish')).toContain('spanish tiles cannot');
  expect(user.output('words allow да --tiles russian.csv')).toBe('Allowed ДА.\n');
  expect(user.output('words list')).toMatch(/built in\nOnly with other tiles: ДА\n$/);

  user.output('words import few.txt --tiles spanish');
  expect(user.output('words allow kiwiz')).toContain('but not with the spanish tiles');
});

test('a game in the terminal follows words allowed and banned by another process', async () => {
  const user = newUser();
  const game = user.start('play grid --board CATV/DOGV/ZORP/VVVV');
  game.child.stdin.write('zorp\n');
  await game.sees(/ZORP is not in the word list/);
  user.output('words allow zorp');
  user.output('words ban cat');
  game.child.stdin.write('cat\n');
  await game.sees(/CAT is a word that you have banned/);
  game.child.stdin.end('zorp\n1\n/finish\n');
  await game.sees(/Final score: [1-9]/);
});
