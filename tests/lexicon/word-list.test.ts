import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { MAX_LIST_BYTES, MAX_LIST_WORDS } from '../../src/lexicon/word-list/limits.ts';
import { readWordList } from '../../src/lexicon/word-list/reader.ts';
import { describeReport } from '../../src/lexicon/word-list/report.ts';
import { TileSet } from '../../src/tiles/tile-set.ts';
import { tileSets } from '../../src/tiles/tile-sets.ts';

const read = (file, options = {}) => unwrap(readWordList(file, options));
const wordsIn = (file, tiles = 'english') =>
  read(file, { tileSet: tileSets.get(tiles) }).lexicon.words();

describe('bytes', () => {
  const encodings = {
    'UTF-8': (text) => Buffer.from(text),
    'UTF-8, decomposed': (text) => Buffer.from(text.normalize('NFD')),
    'UTF-16LE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'UTF-16BE with no mark': (text) => Buffer.from(text, 'utf16le').swap16(),
    'Latin-1': (text) => Buffer.from(text, 'latin1'),
  };

  describe.each(Object.entries(encodings))('in %s', (_, encode) => {
    test.each([
      ['año\r\n', 'spanish', 'AÑO'],
      ['le\ncafé', 'french', 'CAFE LE'],
      ['på\når\nöl', 'swedish', 'PÅ ÅR ÖL'],
      ['the\nand\nthe\nand\ncafé', 'english', 'AND CAFE THE'],
    ])('give the words of %j', (text, tiles, words) => {
      expect(wordsIn(encode(text), tiles).join(' ')).toBe(words);
    });

    test('give an accent that comes late', () => {
      expect(wordsIn(encode(`${'mar\n'.repeat(9000)}año`), 'spanish')).toEqual(['AÑO', 'MAR']);
    });
  });

  test('in Windows code pages give their own letters', () => {
    expect(wordsIn(Buffer.from('\x93c\x9Cur\x94', 'latin1'), 'french')).toEqual(['COEUR']);
    const polish = Buffer.from('prze\x9Cwit\nnie\n\xBF\xF3\xB3w\nprzy', 'latin1');
    expect(wordsIn(polish, 'polish')).toEqual(['NIE', 'PRZEŚWIT', 'PRZY', 'ŻÓŁW']);
  });

  test('in Unicode may have any accent', () => {
    expect(wordsIn(Buffer.from('škoda\nręka\ntête'), 'polish')).toEqual(['RĘKA', 'SKODA', 'TETE']);
  });

  test('that are not text are refused', () => {
    const picture = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13);
    expect(readWordList(picture)).toMatchObject({ code: 'not-text' });
  });
});

describe('capitals', () => {
  test('mark names in a list that is mostly lower case', () => {
    expect(wordsIn('cat\nParis\nNASA\ndog\neel\nI\nfox')).toEqual([
      'CAT',
      'DOG',
      'EEL',
      'FOX',
      'I',
    ]);
  });

  test.each([
    'February\nbecause\nfriend\npeople',
    'Week 3\r\n1. because\r\n2. February\r\n3. friend\r\n4. people',
    'Week 3: February, because, friend, people',
    'because: as\nFebruary: a month\nfriend: a pal\npeople: folk',
    'Word,Meaning\nFebruary,a month\nbecause,as\nfriend,a pal\npeople,folk',
    '["February", "because", "friend", "people"]',
  ])('are kept on request in %j, which gains nothing else', (file) => {
    expect(wordsIn(file)).toEqual(['BECAUSE', 'FRIEND', 'PEOPLE']);
    const { lexicon } = read(file, { keepCapitals: true });
    expect(lexicon.words()).toEqual(['BECAUSE', 'FEBRUARY', 'FRIEND', 'PEOPLE']);
  });

  test('mark nothing in any other list', () => {
    expect(wordsIn('cat\nDog\nEEL')).toEqual(['CAT', 'DOG', 'EEL']);
  });

  test('mark German abbreviations, but not nouns', () => {
    const list = 'Straße\nADAC\nGmbH\ngehen\nlaufen\nüber\nsein';
    expect(wordsIn(list, 'german')).toEqual(['GEHEN', 'LAUFEN', 'SEIN', 'STRASSE', 'ÜBER']);
    expect(wordsIn('HAUS\nÜBER', 'german')).toEqual(['HAUS', 'ÜBER']);
  });
});

test("every word is familiar in a class's list, and in one with no familiar word", () => {
  const familiarity = Lexicon.fromWords(['cat', 'zax'], { isFamiliar: (word) => word === 'cat' });
  const terms = [...'abcdefghij'].map((letter) => `zax${letter}`);
  for (const words of [['cat', ...terms], terms.slice(0, 2)]) {
    const { lexicon } = unwrap(readWordList(words.join('\n'), { familiarity }));
    expect(words.filter((word) => lexicon.isFamiliar(word))).toEqual(words);
  }
});

describe('familiar words', () => {
  const familiarIn = (file, options) => {
    const { lexicon } = read(file, options);
    return lexicon.words().filter((word) => lexicon.isFamiliar(word));
  };
  const familiarity = Lexicon.fromWords(['chat', 'zax'], { isFamiliar: (word) => word === 'chat' });
  const french = { tileSet: tileSets.get('french'), familiarity };

  test('of an English list are those of the built-in one', () => {
    expect(familiarIn('chat 1\nzax 90000000\nqzz 5', { familiarity })).toEqual(['CHAT']);
  });

  test('of a list in another language are all of them', () => {
    expect(familiarIn('chat\nzax', french)).toEqual(['CHAT', 'ZAX']);
  });

  test.each([
    'de 90000000\nchat 4000\nzax 2',
    '1;de;90.000.000\n2;chat;4.000\n3;zax;2',
    'mot,fréquence\nde,40000.5\nchat,30.25\nzax,0.01',
    'word\tzipf\nde\t7.6\nchat\t4.5\nzax\t1.1',
  ])('follow the frequencies in %j', (file) => {
    expect(familiarIn(file, french)).toEqual(['CHAT', 'DE']);
  });

  test.each([
    '0 de\n1 chat\n2 zax',
    'de,2\nchat,4\nzax,3',
    'word,score\nde,90000000\nchat,4\nzax,1',
  ])('do not follow the other numbers in %j', (file) => {
    expect(familiarIn(file, french)).toEqual(['CHAT', 'DE', 'ZAX']);
  });
});

describe('the report', () => {
  test('says what was skipped, why and where', () => {
    const lines = ['My club list', '', 'cat', "cat's", 'Oslo', 'ice cream', 'dog', 'cat'];
    const { report } = read([...lines, 'z'.repeat(64), 'z'.repeat(65)].join('\r\n'));
    expect(describeReport(report)).toEqual([
      'Took 3 words.',
      'Skipped 1 line of title, header or licence: "My club list" (line 1).',
      'Skipped 1 entry of several words: "ice cream" (line 6).',
      `Skipped 1 entry that the tiles cannot spell: "cat's" (line 4).`,
      `Skipped 1 entry over 64 letters: "${'z'.repeat(40)}…" (line 10).`,
      'Skipped 1 name or abbreviation with capitals: "Oslo" (line 5).',
      'Skipped 1 repeat: "CAT" (line 8).',
    ]);
  });

  test('counts the lines inside a quoted cell', () => {
    const { report } = read('word,meaning\ncat,"a\nsmall\npet"\nx-ray,a picture');
    expect(report.skipped.at(-1).examples).toEqual([{ text: 'x-ray', line: 5 }]);
  });

  test('gives a few examples, made safe to print', () => {
    const [, skipped] = describeReport(read(`cat\n${'a\x1B[2J\n'.repeat(9)}`).report);
    expect(skipped).toMatch(/^Skipped 9 .* such as ("a\uFFFD\[2J" \(line \d\)(, |\.$)){3}/);
  });
});

test('progress rises to 1', () => {
  const shares = [];
  read('cat\n'.repeat(40_000), { onProgress: (share) => shares.push(share) });
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test('a list past a limit is refused by that limit', () => {
  expect(readWordList(new Uint8Array(MAX_LIST_BYTES + 1))).toMatchObject({
    code: 'over-limit',
    message: expect.stringContaining('100 MB'),
  });
  expect(readWordList('a\n'.repeat(MAX_LIST_WORDS + 1))).toMatchObject({
    code: 'over-limit',
    message: expect.stringContaining('5,000,000 words'),
  });
}, 30_000);

test('the packed lexicon holds exactly the cleaned list, in any alphabet and layout', () => {
  // Without O and E, no word can be a column's heading.
  const letters = [...'abcdfgijklmnpqrstuvxyzñåłжщ'];
  const layouts = [
    (word) => word,
    (word) => `"${word.toUpperCase()}"`,
    (word, index) => `${index + 1}. ${word}`,
    (word, index) => `${index},${word},7`,
    (word) => `${word}\ta kind of thing`,
    (word) => `${word}: a kind of thing`,
  ];
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 4 });
  const property = fc.property(
    fc.subarray(letters, { minLength: 15 }),
    fc.array(word, { minLength: 10, maxLength: 60 }),
    fc.constantFrom(...layouts),
    fc.constantFrom('\n', '\r\n', '\r'),
    (alphabet, words, write, lineEnd) => {
      const faces = alphabet.map((letter) => ({ face: letter.toUpperCase(), points: 1, count: 1 }));
      const tileSet = new TileSet({ name: 'random', language: 'und', letters: faces });
      const plain = { ñ: 'n', å: 'a', ł: 'l' };
      const cleaned = words
        .map((text) => [...text].map((each) => (alphabet.includes(each) ? each : plain[each])))
        .map((each) => each.map((letter) => letter ?? '?'))
        .filter((each) => each.every((letter) => alphabet.includes(letter)))
        .map((each) => each.join('').toUpperCase());
      fc.pre(cleaned.length > 0);

      const { lexicon, report } = read(words.map(write).join(lineEnd), { tileSet });
      const unpacked = unwrap(Lexicon.unpack(lexicon.pack()));
      expect(unpacked.words().sort()).toEqual([...new Set(cleaned)].sort());
      const accounted = report.skipped.reduce((total, { count }) => total + count, report.words);
      expect(accounted).toBe(words.length);
    },
  );
  fc.assert(property);
});

test('any text gives a list or a refusal', () => {
  const piece = fc.constantFrom(...'aB1 ,;:|"\t\n#-[]{}.', 'word', 'START', 'cat');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40 }), (text) => {
      const list = readWordList(text);
      expect(list.ok ? list.value.lexicon.size : list.message.length).toBeGreaterThan(0);
    }),
    { numRuns: 1000 },
  );
});
