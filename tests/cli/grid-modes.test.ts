import { expect, test } from 'vitest';
import { jsonLines, newUser } from '../support/command-line.ts';

function player(words = 'cat\ndog\n') {
  const user = newUser();
  user.write('words.txt', words);
  return user;
}

const GRID = 'play grid --board CAT/DOG/CAT --words words.txt';

test('Hunt keeps its tiles, asks for no path, and counts a word once', () => {
  const output = player().output(`${GRID} --mode hunt`, 'cat\ncat\ndog\n');
  expect(output).toMatch(
    /CAT scores 1 point[^]*Played: CAT[^]*already been played[^]*Final score: 2/,
  );
  expect(output).toContain('Rank: Tilewright. Par 2, perfect 2.');
});

test('Cascade drops the tiles above', () => {
  const output = player().output(`${GRID} --mode cascade`, 'dog\n');
  expect(output).toMatch(/2 {2}C A T\n3 {2}C A T\n\nScore: 15 .* 86 tiles to fall/);
});

test('Versus is against a bot unless others are named, over a grid for each', () => {
  const output = player().output(`${GRID} --mode versus`, '/finish\ndog\n/pass\n/pass\n/pass\n');
  expect(output).toMatch(/Type \/pass[^]*P1 plays DOG \(a2 b2 c2\) for 15 points\.\nP2 plays CAT/);
  expect(output).toMatch(/Grid 1 is over\. No words left[^]*Grid 2 of 2[^]*P2 wins!/);
});

test('a clock runs out on piped input that stays open', async () => {
  const game = player().start(`${GRID} --clock 1`);
  await game.sees(/Time is up/);
  expect(await game.exited).toBe(0);
});

test('the Daily follows the local date, and resumes by its mode', () => {
  const user = player();
  const dayIn = (TZ) => {
    user.env.TZ = TZ;
    return user.output('play grid --mode daily').match(/The Daily for (\S+)\./)[1];
  };
  // These two are 25 hours apart, so never on the same day.
  const [ahead, behind] = [dayIn('Pacific/Kiritimati'), dayIn('Pacific/Pago_Pago')];
  expect(ahead > behind).toBe(true);
  user.output('play grid');
  expect(user.output('play grid --resume --mode daily')).toContain(behind);
});

test('a Daily that is played again once finished counts as helped', () => {
  const user = newUser();
  const playDaily = () => user.output('play grid --mode daily --date 2027-01-01', '/finish\n');
  playDaily();
  playDaily();
  const [{ history }] = jsonLines(user.output('stats --json'));
  expect(history.map(({ assisted }) => assisted)).toEqual([true, false]);
});

test("starting the day's Daily again carries on with it", () => {
  const user = player();
  user.output('play grid --date 2027-01-02', 'napkin d6\n');
  expect(user.output('play grid --date 2027-01-02')).toContain('Score: 72');
});

test('the Dailies share one personal best', () => {
  const user = player();
  expect(user.output('play grid --date 2027-01-02', 'napkin d6\n/finish\n')).toContain(
    'New personal best: 72',
  );
  expect(user.output('play grid --date 2027-01-01', '/finish\n')).toContain('Personal best: 72');
});

test.each(['--mode sprint --players human,easy', '--mode classic --clock 60', '--mode versus'])(
  'the command that began a game, %s, resumes it',
  (flags) => {
    const user = player();
    const begun = user.output(`play grid ${flags}`);
    user.output('play grid');
    expect(user.output(`play grid ${flags} --resume`)).toBe(begun);
  },
);

test('hints come in steps', () => {
  const output = player('dog\n').output(GRID, '/hint\n/hint\n/hint\n');
  const hints = output.split('Type a word').slice(1, 4);
  expect(hints.map((hint) => hint.match(/^(A good|It is).*/gm).length)).toEqual([1, 2, 3]);
  expect(hints[2]).toContain('the D at a2.\nIt is 3 tiles long.\nIt is DOG.\nType /hint again');
});

test('it says when only rare words are left', () => {
  const output = player('dog\nzax\n').output(
    'play grid --board ZAX/DOG/VVV --words words.txt',
    'dog\n',
  );
  expect(output.split('DOG scores').map((part) => part.includes('Only rare words'))).toEqual([
    false,
    true,
  ]);
});

test('it says when no fair grid was found', () => {
  expect(player('internationally\n').output('play grid --size 3 --words words.txt')).toContain(
    'No fair grid',
  );
});
