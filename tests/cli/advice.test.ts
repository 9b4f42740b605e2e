import { expect, test } from 'vitest';
import { newUser } from '../support/command-line.ts';

const GAME = `#player1 ann Ann
#player2 bo Bo
>ann: AEINRST 8G AT +4 4
>bo: ADEGOQZ 7H OD +10 10
`;

test('a review ends with its costliest turns, and one turn gives a position to solve', () => {
  const user = newUser();
  user.write('game.gcg', GAME);
  expect(user.output('review game.gcg')).toMatch(/costliest turns.*\nTurn .*\n +1 +Ann +8G AT +~/);

  const closeUp = user.output('review game.gcg --turn 2').trimEnd().split('\n');
  expect(closeUp.filter((line) => /Turn \d/.test(line))).toEqual([
    expect.stringContaining('Turn 2: Bo holds ADEGOQZ'),
  ]);
  expect(closeUp.at(-1)).toMatch(/^(15\/){7}6AT7(\/15){7} ADEGOQZ\/ 0\/4 0$/);
  expect(user.complaint('review game.gcg --turn 3')).toContain('the game has 2 turns');
});

test('a short list is steered to Grid, and a mistyped name to the lists that there are', () => {
  const user = newUser();
  user.output('words import - --name week-3', 'because\nfriend\n');
  expect(user.run('play duel --words week-3').stderr).toMatch(/With 2 words, .* play grid/);
  expect(user.complaint('words check friend --words week3')).toContain('english, week-3.');
});

test('input in UTF-16 is named as the cause', () => {
  const input = Buffer.from('\uFEFFcat\r\n', 'utf16le');
  expect(newUser().complaint('words check', input)).toContain('not UTF-8');
});
