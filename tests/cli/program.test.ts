import { expect, test } from 'vitest';
import { newUser } from '../support/command-line.ts';

test('every command has help with an example', () => {
  const user = newUser();
  const visit = (path) => {
    const help = user.output([...path, '--help']);
    expect(help).toContain(`Examples:\n  ${['tilewright', ...path].join(' ')}`);
    const commands =
      help
        .split('Commands:')[1]
        ?.split('Examples:')[0]
        .match(/^ {2}\w+/gm) ?? [];
    const names = commands.map((name) => name.trim()).filter((name) => name !== 'help');
    return [path.join(' '), ...names.flatMap((name) => visit([...path, name]))];
  };
  expect(visit([])).toEqual(expect.arrayContaining(['serve', 'play duel', 'words import']));
});

test.each([
  ['plya', /unknown command 'plya'.*play/],
  ['play chess', /unknown command 'chess'/],
  ['--prot 1', /unknown option '--prot'/],
  ['serve --port 70000', /0 to 65535/],
  ['play grid --board ABC', /has 3 tiles/],
  ['play grid --size big', /3 to 8/],
  ['play grid --words missing.txt', /no file or imported list/],
  ['play grid --words .', /cannot be read/],
  ['play grid --tiles klingon', /english, french/],
  ['play grid --tiles french', /No word list for the french tiles/],
  ['play grid --resume', /no unfinished game/],
  ['play grid --clock 1:99', /clock/],
  ['play grid --mode daily --size 4', /same for everyone/],
  ['play grid --mode versus --players human', /two players or more/],
  ['play grid --date 2027-02-30', /real one/],
  ['solve grid abc', /has 3 tiles/],
  ['solve grid caretonsd --scoring best', /length, letters, steps/],
  ['solve grid caretonsd --time-limit 0', /seconds/],
  [`solve rack ${'a'.repeat(33)}`, /32 tiles/],
  ['solve strip wing 0,1', /multiplier/],
  ['match duel --bots greedy', /two bots/],
  ['match duel --bots greedy,human', /between bots/],
  ['match duel --games 0', /from 1 to/],
  ['review', /no finished game/],
  ['review missing.json', /cannot be read/],
  ['play strip --mode speed', /classic, words/],
  ['play strip --hand y', /such as y:1/],
  ['play strip --multipliers 3,x', /multiplier/],
  ['play strip --mode words --hand y:1', /"hand"/],
  ['play duel --players human', /2 players/],
  ['play duel --players human,robot', /no player "robot"/],
  ['play duel --turns 0', /1 to 100/],
  ['play duel --draw-order ABC', /14 tiles/],
])('%s exits 2 with one message', (args, message) => {
  expect(newUser().complaint(args)).toMatch(message);
});

test('text from the user cannot steer the terminal', () => {
  const user = newUser();
  const text = '\x1b[2J';
  const printed = [
    user.complaint([text]),
    user.complaint(['play', 'grid', '--words', text]),
    user.output('play duel', `${text}\n/${text}\n`),
    user.run(['words', 'check', text]).stdout,
  ];
  expect(printed.join()).not.toContain('\x1b');
});

test('a reader that stops listening is no error', async () => {
  const { child, exited } = newUser().start('words export');
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await exited).toBe(0);
});
