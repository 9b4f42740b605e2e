import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { readWordList } from '../../src/lexicon/word-list/reader.ts';
import { describeReport } from '../../src/lexicon/word-list/report.ts';
import { tileSets } from '../../src/tiles/tile-sets.ts';

const familiarity = Lexicon.fromWords(
  'across always animal animals because bird cat chat dog friend horse people school'.split(' '),
);

function readList(file, tiles = 'english') {
  return readWordList(file, { tileSet: tileSets.get(tiles), familiarity });
}

function getWords(file, tiles = 'english') {
  return unwrap(readList(file, tiles)).lexicon.words().join(' ');
}

/** Returns `count` distinct upper-case words, in alphabetical order. */
function generateWords(count) {
  const toLetters = (index) => [...String(index + 1000)].map((digit) => 'BCDFGHJKLM'[digit]);
  return Array.from({ length: count }, (_, index) => toLetters(index).join(''));
}

describe('the first word of each line is the entry', () => {
  test.each([
    'BAKER one who makes bread',
    'BAKE, to cook in an oven [v]',
    'TV cooking',
    'BAKE a shop',
    'a shop, such as these:',
    '(US) a shop',
    'BAKER',
  ])('when a definition is %j', (definition) => {
    for (const separator of [' ', '\t', ': ']) {
      for (const index of [0, 1, 3]) {
        const lines = ['CALM free from worry', 'DART a thrown arrow', 'EEL a long fish'];
        const file = lines.toSpliced(index, 0, `BAKERY ${definition}`);
        const list = unwrap(readList(file.map((line) => line.replace(' ', separator)).join('\n')));
        expect(list.lexicon.define('bakery').text).toBe(definition);
        expect(list.report).toMatchObject({ words: 4, defined: 4, skipped: [] });
      }
    }
  });

  test('in a long list, even if two words could be a phrase', () => {
    const lines = generateWords(200).map((word) => `${word} a kind of thing`);
    const { report } = unwrap(readList([...lines, 'WENT GO a short way'].join('\n')));
    expect(report).toMatchObject({ words: 201, skipped: [] });
  });

  test.each([
    'ECOLE école\nFLEUR\nJARDIN\nPERE père\nTABLE',
    'ecole école\nfleur\njardin\npere père\ntable',
    'ecole école\nfleur\njardin jardins\npere père\ntable tables',
    'ECOLE ÉCOLE\nFLEUR\nJARDIN\nPERE\nTABLE',
    'ECOLE\técole\nFLEUR\nJARDIN\nPERE\tpère\nTABLE',
    'ECOLE;école\nFLEUR\nJARDIN\nPERE;père\nTABLE',
    'ECOLE NF\nFLEUR NF\nJARDIN\nPERE\nTABLE NF',
  ])('when only some lines have a second column: %j', (file) => {
    expect(getWords(file, 'french')).toBe('ECOLE FLEUR JARDIN PERE TABLE');
  });

  test.each([' ', '\t', ','])('when a second column after %j starts late', (separator) => {
    const file = [...generateWords(2000), `PERE${separator}père`].join('\n');
    expect(unwrap(readList(file, 'french')).report).toMatchObject({ words: 2001, skipped: [] });
  });
});

test.each([
  'CAT\nICE CREAM\nDOG\nHOT POT\nEEL',
  'cat\nbye bye\ndog\neel',
  'cat\ngive up\ndog\nlook up\neel\nget up',
])('a phrase in the plain list %j is not cut to its first word', (file) => {
  expect(getWords(file)).toBe('CAT DOG EEL');
});

test.each([
  'English,French,Spanish\ndog,chien,perro\ncat,chat,gato',
  'en\tfr\tes\ndog\tchien\tperro\ncat\tchat\tgato',
  'Français, Anglais, Español\nchien, dog, perro\nchat, cat, gato',
  'dog,chien,perro\ncat,chat,gato\nhorse,cheval,caballo\nbird,oiseau,pajaro',
  'dog chien perro\ncat chat gato\nhorse cheval caballo\nbird oiseau pajaro',
])('columns in three languages are refused: %j', (file) => {
  expect(readList(file).message).toMatch(/\(line 1\) could be columns in different languages/);
});

test('the heading "word" selects one language column', () => {
  expect(getWords('word,French,Spanish\ndog,chien,perro\ncat,chat,gato')).toBe('CAT DOG');
});

test.each([
  'Because, friend, people, school',
  'Because friend people school',
  'Because, friend,\nPeople, school',
  'Week 3: Because, friend, people, school',
  'Because\nfriend\npeople\nschool',
  'Animals\nbecause\nfriend\npeople\nschool',
  'Paris\nbecause\nfriend\npeople\nschool',
  '1. because.\n2. friend.\n3. people.\n4. school.',
  '1. because\n2. friend\n3. people\n4. school.',
  '1. because. 2. friend. 3. people. 4. school.',
  'Because.\nFriend.\nPeople.\nSchool.',
  'because,\nfriend,\npeople,\nschool.',
  '- because;\n- friend;\n- people;\n- school.',
  'Name: Sam\nDate: 3 May\n\nbecause\tfriend\tpeople\tschool',
])('a typed list gives its four words: %j', (file) => {
  expect(getWords(file)).toBe('BECAUSE FRIEND PEOPLE SCHOOL');
});

test.each([
  ['Always\nfriend\npeople', 'ALWAYS FRIEND PEOPLE'],
  ['Across\nfriend\npeople', 'ACROSS FRIEND PEOPLE'],
  ['Animals\nbirds\nhorses', 'ANIMALS BIRDS HORSES'],
  ['London, cat, dog\nParis, eel, fox', 'CAT DOG EEL FOX'],
])('a capital marks a name unless a phone added it to a word: %j', (file, expectedWords) => {
  expect(getWords(file)).toBe(expectedWords);
});

test.each([
  ['cat\ndog\nyak,a hairy ox\nhen\nowl', 'CAT DOG HEN OWL YAK'],
  ['cat\ndog 12\nhen\nowl 7\nfox', 'CAT DOG FOX HEN OWL'],
  ['cat\ndog\nhen\nweek 2\nowl\nfox\nweek 3\neel', 'CAT DOG EEL FOX HEN OWL'],
  [
    'WEEK ONE:\nCOW a bovine\nHEN a bird\n\nWEEK TWO:\nCOD a fish\nEEL a long fish',
    'COD COW EEL HEN',
  ],
  ['cow a bovine\nhen a bird\nSea animals:\ncod a fish\neel a long fish', 'COD COW EEL HEN'],
  ['COW a bovine\nHEN a bird\nTHREE LETTER WORDS\nCOD a fish\nEEL a long fish', 'COD COW EEL HEN'],
])(
  'a second column on some lines keeps its word, and a section heading adds none: %j',
  (file, expectedWords) => {
    expect(getWords(file)).toBe(expectedWords);
  },
);

test('a delimited second column that starts after the sample keeps its words', () => {
  const words = Array.from(
    { length: 1500 },
    (_, index) =>
      `w${index.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))}`,
  );
  const file = words.map((word, index) => (index < 750 ? word : `${word},meaning`)).join('\n');
  expect(unwrap(readList(file)).report.words).toBe(1500);
});

test('language columns with no heading are refused, although some of their words are English too', () => {
  const file = 'dog,chien,perro\ncat,chat,gato\nhorse,cheval,caballo\nanimal,animal,animal';
  expect(readList(file).message).toMatch(/could be columns in different languages/);
});

test('a first word that a phone capitalised is taken in another language', () => {
  expect(getWords('Porque\namigo\ngente', 'spanish')).toBe('AMIGO GENTE PORQUE');
});

test('a defined word that could be a worksheet field is an entry', () => {
  expect(getWords('Date: a sweet fruit\nFig: a soft fruit')).toBe('DATE FIG');
});

test('a word may start with a bracketed face', () => {
  expect(getWords('[CH]ICO\n[LL]AMA\nSOL', 'spanish')).toBe('CHICO LLAMA SOL');
});

describe('folded accents', () => {
  test.each(['NFC', 'NFD'])('are reported with their lines in %s', (form) => {
    const { report } = unwrap(readList('año\ncanción\nperro\ncafé'.normalize(form), 'spanish'));
    expect(describeReport(report).map((line) => line.normalize())).toEqual([
      'Took 4 words.',
      'Removed accents that the tiles do not have from 2 entries: "canción" (line 2), "café" (line 4).',
    ]);
  });

  test('do not include letters that the tiles have', () => {
    expect(unwrap(readList('Straße\nüber', 'german')).report.folded.count).toBe(0);
  });
});

describe('definition markup', () => {
  const { lexicon } = unwrap(
    readList(
      [
        'BAKE a party [n -S] / to cook in an {oven=n} [v -D]',
        'BAKED <bake=v> [v]',
        'BAKING a batch [n -S] / <bake=v> [v]',
        'BOO to cry {ldquo}boo{rdquo} [v]',
        'LOOP <loop=n> [n]',
        'UNMET <met=> [adj]',
      ].join('\n'),
    ),
  );

  test.each([
    ['BAKE', { text: 'a party [n -S] / to cook in an oven [v -D]' }],
    ['BAKED', { stem: 'BAKE', text: 'to cook in an oven [v -D]' }],
    ['BAKING', { text: 'a batch [n -S] / a form of BAKE [v]' }],
    ['BOO', { text: 'to cry “boo” [v]' }],
    ['LOOP', { stem: 'LOOP', text: 'a form of LOOP [n]' }],
    ['UNMET', { text: 'a form of MET [adj]' }],
  ])('is resolved for %s', (word, expected) => {
    expect(lexicon.define(word)).toEqual({ word, ...expected });
  });
});

test.each([
  ['// mine\nconst words = [\n"cat"\n"dog"];', 'Line 4, column 1'],
  ['{"word": "cat"}\n\n{"word": "dog"}\n{"word" "eel"}', 'Line 4, column 9'],
])('a JSON error in %j has the line number of the file', (file, position) => {
  expect(readList(file).message).toContain(position);
});

test('a short file that ends with a DOS end-of-file byte is text', () => {
  expect(getWords(Buffer.from('cat\r\ndog\r\n\x1A'))).toBe('CAT DOG');
});
