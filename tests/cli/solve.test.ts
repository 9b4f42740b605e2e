import { describe, expect, test } from 'vitest';
import { jsonLines, newUser } from '../support/command-line.ts';

const GRID = 'CART/SDOS/VVVV/VVVV';

function solver() {
  const user = newUser();
  user.write('words.txt', 'carts\ncart\nsods\nso\n');
  const args = (command) => `solve ${command} --words words.txt`;
  return {
    ...user,
    args,
    text: (command) => user.output(args(command)),
    json: (command, input = '') => jsonLines(user.output(`${args(command)} --json`, input)),
  };
}

describe('solve grid', () => {
  test('shows the perfect game, the words or their count', () => {
    const user = solver();
    expect(user.text('grid CART SDOS VVVV VVVV')).toMatch(
      new RegExp(`^${GRID}: the perfect game scores 44\n  CART  24  a1 b1 c1 d1\n  SODS  20 `),
    );
    expect(user.json(`grid ${GRID} --show count --min-length 4`)).toEqual([{ count: 3 }]);
    const [{ words }] = user.json(`grid ${GRID} --show words --scoring letters`);
    expect(words.map(({ word, score }) => `${word} ${score}`)).toEqual([
      'CARTS 7',
      'CART 6',
      'SODS 5',
      'SO 2',
    ]);
  });

  test('takes a part-played grid', () => {
    expect(solver().json('grid CART/.DOS/VVVV/VVVV')).toMatchObject([
      { best: { score: 35, proven: true } },
    ]);
  });

  test('out of time, gives its best and a bound, and does not call that proven', () => {
    const grid = 'RESTLINATERSPOEDSANITREGDEALSONCTRISEMATPESOLINEARTEDCASSLINGERT';
    const output = newUser().output(`solve grid ${grid} --time-limit 0.000001`);
    const [score, bound] = output
      .match(/scores (\d+)\. It is not proven, but none scores over (\d+)/)
      .slice(1);
    expect(Number(score)).toBeGreaterThan(0);
    expect(Number(bound)).toBeGreaterThan(Number(score));
  });
});

test('solve rack takes blanks, which score nothing', () => {
  expect(solver().json('rack --show best', 'TRAC?\nvv\n')).toEqual([
    { count: 2, best: { word: 'CART', score: 6, familiar: true } },
    { count: 0, best: null },
  ]);
});

test('solve strip takes a hand of either kind, and multipliers after it', () => {
  expect(
    solver().json('strip --multipliers 11113', 'trac\nso 1,1,5\ng:1, g:3 ,w:2 21\n'),
  ).toMatchObject([
    { best: { word: 'CART', square: 1, score: 8 } },
    { best: { word: 'SO', square: 1, score: 6 } },
    { best: { score: 7 } },
  ]);
});

describe('a batch', () => {
  test('answers each line as it comes', async () => {
    const user = solver();
    const batch = user.start(user.args('grid --show count'));
    batch.child.stdin.write(`\uFEFF${GRID}\r\n`);
    expect(await batch.sees(/words/)).toBe(`${GRID}: 4 words\n`);
  });

  test('names a bad line by its number, after the answers before it', () => {
    const user = solver();
    const input = `${GRID}\n`.repeat(9000).concat(`\nabc\n${GRID}\n`);
    const { status, stdout, stderr } = user.run(user.args('grid --show count --json'), input);
    expect([status, jsonLines(stdout).length]).toEqual([2, 9000]);
    expect(stderr).toMatch(/^error: Line 9002: .*3 tiles\.\n$/);
  });
});

describe('match', () => {
  test.each(['duel', 'strip', 'grid --size 4'])(
    '%s depends on the seed, and not on the cores',
    (game) => {
      const user = newUser();
      const result = (flags) =>
        jsonLines(user.output(`match ${game} --bots easy,medium --games 45 --json ${flags}`))[0];
      const alone = result('--seed a --cores 1');
      expect(alone.wins[0] + alone.wins[1] + alone.ties).toBe(45);
      expect(result('--seed a --cores 3')).toEqual(alone);
      expect(result('--seed b').meanScores).not.toEqual(alone.meanScores);
    },
  );

  test('tells people the share and its interval', () => {
    const output = newUser().output('match duel --games 1');
    expect(output).toMatch(/^1 game of Duel[^]*expert takes \d+\.\d%.*95% interval/);
  });
});
