import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tileSets } from '../../src/tiles/tile-sets.ts';
import { jsonLines, newUser } from '../support/command-line.ts';

function clubMember() {
  const user = newUser();
  user.write('Club list.txt', "cat\tour own cat\ndog\ndog's\nzzz\n");
  const report = user.output(['words', 'import', 'Club list.txt']);
  return { ...user, report };
}

describe('looking words up', () => {
  test('check answers for each word, and exits 1 if one is not playable', () => {
    const user = newUser();
    expect(user.output('words check Café')).toBe('CAFE is a word.\n');
    const { status, stdout } = user.run('words check --json', '\uFEFFcat\r\n\r\nxiv\r\nsyzygies');
    expect(status).toBe(1);
    expect(jsonLines(stdout)).toEqual([
      { word: 'CAT', legal: true, familiar: true },
      { word: 'XIV', legal: false, familiar: false },
      { word: 'SYZYGIES', legal: true, familiar: false },
    ]);
  });

  test("define leads a form to its stem, and prefers a list's own definition", () => {
    const user = clubMember();
    expect(user.output('words define geese')).toMatch(/^GEESE \(from GOOSE\): .*bird/);
    expect(user.output('words define --words club-list cat dog')).toMatch(
      /^CAT: our own cat\nDOG: /,
    );
  });

  test('export prints what can be read again as the same list', () => {
    const user = newUser();
    const words = user.output('words export');
    user.write('all.txt', words);
    expect(user.output('words export --words all.txt') === words).toBe(true);
    expect(words.split('\n').length).toBeGreaterThan(270_000);
  });
});

describe('imported lists', () => {
  test('are reported, listed, exported and removed', () => {
    const user = clubMember();
    expect(user.report).toMatch(/Took 3 words[^]*"dog's" \(line 3\)[^]*--words club-list/);
    expect(user.output('words list')).toMatch(
      /^english .* built in\nclub-list +3 words +english tiles\n$/,
    );
    expect(user.output('words export --words Club-List')).toBe('CAT\nDOG\nZZZ\n');
    expect(user.output('words export --words club-list --familiar')).toBe('CAT\nDOG\n');
    user.output('words remove club-list');
    expect(user.complaint('words export --words club-list')).toContain('no file or imported list');
  });

  test('are replaced only when asked, and never by a file that is refused', () => {
    const user = clubMember();
    user.write('new.txt', 'emu\n');
    user.write('empty.txt', '');
    expect(user.complaint('words import new.txt --name club-list')).toContain('--replace');
    expect(user.complaint('words import empty.txt --name club-list --replace')).toContain('empty');
    expect(user.output('words export --words club-list')).toBe('CAT\nDOG\nZZZ\n');
    user.output('words import new.txt --name club-list --replace');
    expect(user.output('words export --words club-list')).toBe('EMU\n');
  });

  test('keep their words with capitals on request, and say how', () => {
    const user = newUser();
    user.write('week.txt', 'because\nFebruary\nfriend');
    expect(user.run('words export --words week.txt').stderr).toContain('--keep-capitals');
    expect(user.output('words import week.txt')).toContain('add --keep-capitals --replace');
    expect(user.output('words import week.txt --keep-capitals --replace')).not.toContain(
      'capitals',
    );
    expect(user.output('words export --words week')).toBe('BECAUSE\nFEBRUARY\nFRIEND\n');
  });

  test('are left as they were by an import that is killed', async () => {
    const user = clubMember();
    const stored = () => readFileSync(join(user.home, 'lists', 'club-list.lexicon'));
    const before = stored();
    // It cannot finish while its input is open, and has read from it once a write drains.
    const { child, exited } = user.start('words import - --name club-list --replace');
    await new Promise((drained) => child.stdin.write('emu\n'.repeat(1_000_000), drained));
    child.kill('SIGKILL');
    await exited;
    expect(stored()).toEqual(before);
    expect(readdirSync(join(user.home, 'lists'))).toEqual(['club-list.lexicon']);
  });

  test.each(['english', '../escape', 'a'.repeat(41)])('cannot be called %s', (name) => {
    expect(clubMember().complaint(['words', 'import', 'Club list.txt', '--name', name])).toContain(
      '--name',
    );
  });

  test('that are damaged are named, and can be removed', () => {
    const user = clubMember();
    truncateSync(join(user.home, 'lists', 'club-list.lexicon'), 100);
    expect(user.output('words list')).toMatch(/club-list .*damaged/);
    expect(user.complaint('play grid --words club-list')).toContain('damaged');
    expect(user.output('words remove club-list')).toContain('Removed');
  });

  test('over the limit are refused before they are read', () => {
    const user = newUser();
    user.write('huge.txt', '');
    truncateSync(join(user.cwd, 'huge.txt'), 100_000_001);
    expect(user.complaint('words import huge.txt')).toContain('100 MB');
  });
});

describe("a player's own words", () => {
  test('apply on top of any list, and to a game that is resumed', () => {
    const user = clubMember();
    expect(user.output('play grid --board VVV/DOG/AAA', 'vvv\n')).toContain('VVV is not in');
    user.output('words allow vvv');
    expect(user.output('play grid --resume', 'vvv\n')).toContain('VVV scores');
    user.output('words ban CAT');
    expect(user.output('words export --words club-list')).toBe('DOG\nVVV\nZZZ\n');
    expect(user.output('words list')).toContain('Allowed: VVV\nBanned: CAT');
    expect(user.run('words check cat').stdout).toContain('you have banned');
    user.output('words forget cat');
    expect(user.output('words check cat')).toContain('is a word');
  });

  test('are all kept when they are allowed at the same moment', async () => {
    const user = newUser();
    const words = ['qa', 'qb', 'qc', 'qd', 'qe', 'qf'];
    await Promise.all(words.map((word) => user.start(`words allow ${word}`).exited));
    expect(user.output('words list')).toContain('Allowed: QA QB QC QD QE QF');
  });

  test('must be words, and are not overwritten when their file is damaged', () => {
    const user = clubMember();
    expect(user.complaint('words allow x-ray')).toContain('"x-ray"');
    expect(user.complaint('words forget cat')).toContain('neither');
    const path = join(user.home, 'own-words.json');
    writeFileSync(path, '{');
    expect(user.complaint('words allow zzz')).toContain('own-words.json');
    expect(readFileSync(path, 'utf8')).toBe('{');
  });
});

describe('other tiles', () => {
  test.each([...tileSets.keys()])('every game is played to its end with the %s set', (tiles) => {
    const user = newUser();
    const faces = tileSets.get(tiles).letters.map(({ face }) => face.toLowerCase());
    user.write(
      'pairs.txt',
      faces.flatMap((first) => faces.map((last) => `${first}a${last}`)).join('\n'),
    );
    const flags = `--tiles ${tiles} --words pairs.txt --seed 1`;
    expect(user.output(`play grid ${flags}`, '/finish\n')).toContain('Final score');
    expect(user.output(`play duel ${flags} --players greedy,greedy --refill --turns 20`)).toContain(
      'plays',
    );
    expect(
      user.output(`play strip ${flags} --mode words --players greedy,greedy,greedy`),
    ).toContain('lays');
    expect(user.output(`play strip --tiles ${tiles}`, '8\n')).toContain('Bye!');
  });

  test('a list remembers its tiles, and CH is typed as it is written', () => {
    const user = newUser();
    user.write('spanish.txt', 'ocho\naño\n');
    user.output('words import spanish.txt --tiles spanish');
    const output = user.output(
      'play grid --words spanish --board O[CH]O/AÑO/CHO',
      'ocho a1 c1\naño c2\n',
    );
    expect(output).toMatch(/OCHO scores 21[^]*AÑO scores 30/);
    expect(user.output('words export --tiles spanish')).toBe('AÑO\nOCHO\n');
    expect(user.complaint('words export --words spanish --tiles german')).toContain(
      'Import its file again',
    );
  });

  test('a set from a file scores by its own points', () => {
    const user = newUser();
    user.write('mine.csv', 'letter,points,count\nA,7,9\nC,7,9\nT,7,9\n');
    user.write('words.txt', 'cat\n');
    const output = user.output(
      'play grid --tiles mine.csv --words words.txt --board CAT/TTT/TTT',
      'cat c1\n',
    );
    expect(output).toContain('CAT scores 63');
  });
});
