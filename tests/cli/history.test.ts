import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { jsonLines, newUser } from '../support/command-line.ts';

const GRID = 'play grid --board CART/SDOS/VVVV/VVVV --words words.txt';

function player() {
  const user = newUser();
  user.write('words.txt', 'carts\ncart\nsods\n');
  user.output(GRID, 'carts\n');
  return user;
}

describe('review', () => {
  test('goes over the last finished game, and ends with the perfect one', () => {
    const output = player().output('review');
    expect(output).toMatch(/1 {2}C A R T[^]*CARTS a1 b1 c1 d1 d2 +35 +9 +CART a1 b1 c1 d1, for 24/);
    expect(output).toMatch(/gave up 9 points[^]*The perfect game scores 44[^]*in familiar words/);
  });

  test('masks an offensive word of the perfect game, unless given --show-offensive', () => {
    const user = newUser();
    user.output('play grid --board JVV/IVV/ZVV', '/finish\n');
    expect(user.output('review')).toMatch(/57 {2}\*\*\*\n[^]*--show-offensive/);
    expect(user.output('review') + user.output('review --json')).not.toContain('JIZ');
    expect(user.output('review --show-offensive')).toContain('57  JIZ a1 a2 a3');
  });

  test('takes a record from elsewhere, however it was saved, and says when its list is not here', () => {
    const user = player();
    const [{ history }] = jsonLines(user.output('stats --json'));
    user.write('game.json', Buffer.from(`\uFEFF${readFileSync(history[0].file)}`, 'utf16le'));
    rmSync(user.home, { recursive: true });
    expect(jsonLines(user.output('review game.json --words words.txt --json'))).toMatchObject([
      { players: [{ name: 'human', score: 35 }], turns: [{ cost: 9 }], warnings: [] },
    ]);
    expect(jsonLines(user.output('review game.json --json'))[0].warnings[0]).toContain('built-in');
  });

  test('of a Hunt that ran out of time says what was left, and lists the best words missed', async () => {
    const user = newUser();
    const game = user.start('play grid --mode hunt --board CARE/TONS/DIME/PLUG --clock 2');
    game.child.stdin.write('actioners\n');
    await game.exited;
    const [turns, ideals] = user.output('review').split('The perfect game');
    expect(turns).toMatch(/scored 11, and gave up 0 points\.\nAnother \d{3,} could still/);
    expect(ideals).not.toContain('ACTIONERS');
    expect(ideals.split('\n').length).toBeLessThan(40);
  });

  test('of a Duel shows what each player held', () => {
    const user = newUser();
    user.output(
      'play duel --players human,human --turns 1 --draw-order QUIZVVVVVVVVVVV',
      '/draw\n/draw\n',
    );
    expect(user.output('review')).toMatch(/P1 QUIZVVV +draw +0 +22 +QUIZ, for 22/);
  });

  test('refuses a file that is no record', () => {
    expect(player().complaint('review words.txt')).toContain('words.txt: It is not valid JSON');
  });
});

test('stats lists the bests, and the latest games first', () => {
  const user = player();
  user.output(GRID, '/hint\ncart\nsods\n');
  user.output('play duel --players greedy,easy --turns 1 --draw-order QUIZVVVVVVVVVV');
  const [bests, latest] = user.output('stats').split('Latest games');
  expect(bests).toMatch(
    /Grid classic, size 4, board \S+, words words.txt +35 +100% of par, Tilewright/,
  );
  expect(latest).toMatch(
    /Duel, turns 1, .* 22–0 +greedy v easy, P1 won\n.* 44 .*with help\n.* 35 /,
  );
  expect(jsonLines(user.output('stats --json --last 1'))[0].history).toMatchObject([
    { game: 'duel', scores: [22, 0] },
  ]);
  expect(newUser().output('stats')).toContain('No game');
});

test('a room’s game is imported, listed and reviewed under its players’ names', () => {
  const elsewhere = newUser();
  elsewhere.output('play duel --players greedy,easy --turns 1 --draw-order QUIZVVVVVVVVVV');
  const [{ history }] = jsonLines(elsewhere.output('stats --json'));
  const record = JSON.parse(readFileSync(history[0].file, 'utf8'));
  const company = { players: ['friend', 'human'], names: ['Ash', 'Birch'] };
  const user = newUser();
  user.write('game.json', JSON.stringify({ ...record, ...company }));
  user.output('import game.json');
  expect(user.output('stats')).toMatch(/22–0 +Ash v Birch, Ash won/);
  expect(user.output('review')).toMatch(/P1 \(Ash\) scored 22.*\nP2 \(Birch\) scored 0/);
});
