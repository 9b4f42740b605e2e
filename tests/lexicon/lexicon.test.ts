import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { readWordList } from '../../src/lexicon/word-list/reader.ts';
import { lexiconOf, refusal, tileSetOf } from '../support/games.ts';

const FACES = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZÑÅÄÖŁŻЖΩ', 'ÞÐ'];

/** An alphabet of up to 32 letters in any order, and a way to make words of it. */
const language = fc
  .oneof(
    fc.shuffledSubarray(FACES, { minLength: 1, maxLength: 4 }),
    fc.shuffledSubarray(FACES, { minLength: 5, maxLength: 32 }),
    fc.shuffledSubarray(FACES, { minLength: 32, maxLength: 32 }),
  )
  .chain((faces) => {
    const word = fc
      .array(fc.constantFrom(...faces), { minLength: 1, maxLength: 6 })
      .map((letters) => letters.join(''));
    const words = fc.array(word, { maxLength: 300, size: 'max' });
    return fc.record({ tileSet: fc.constant(tileSetOf(faces.join(' '))), words, others: words });
  });

const isFamiliar = (word) => word.length % 2 === 0;

function alphabetical(tileSet, words) {
  const key = (word) => String.fromCharCode(...tileSet.readWord(word));
  return [...new Set(words)].sort((a, b) => (key(a) < key(b) ? -1 : 1));
}

function expectExactly(lexicon, words, others) {
  const sorted = alphabetical(lexicon.tileSet, words);
  expect(lexicon.words()).toEqual(sorted);
  expect(lexicon.size).toBe(sorted.length);
  expect(sorted.map((_, number) => lexicon.tileSet.spell(lexicon.wordNumbered(number)))).toEqual(
    sorted,
  );
  const probes = [...sorted, ...others];
  expect(probes.map((word) => lexicon.numberOf(word))).toEqual(
    probes.map((word) => sorted.indexOf(word)),
  );
}

const repacked = (lexicon) => unwrap(Lexicon.unpack(lexicon.pack()));

describe('for random alphabets and lists', () => {
  test('the packed lexicon holds exactly the list, numbered alphabetically', () => {
    fc.assert(
      fc.property(language, ({ tileSet, words, others }) => {
        const lexicon = repacked(Lexicon.fromWords(words, { tileSet, isFamiliar }));
        expectExactly(lexicon, words, others);
        expect(words.map((word) => lexicon.isFamiliar(word))).toEqual(
          words.map((word) => isFamiliar(word) || !words.some(isFamiliar)),
        );
      }),
    );
  });

  test('the packed lexicon holds exactly what is left of an untidy file', () => {
    fc.assert(
      fc.property(language, ({ tileSet, words, others }) => {
        fc.pre(words.length > 20);
        const lines = words.flatMap((word, index) => [
          ` ${word.toLowerCase().normalize('NFD')}`,
          ...(index % 5 === 4 ? ['', `${word.toLowerCase()}'s`, '# a comment'] : []),
        ]);
        const file = new TextEncoder().encode(`\uFEFF${lines.join('\r\n')}`);
        expectExactly(repacked(unwrap(readWordList(file, { tileSet })).lexicon), words, others);
      }),
    );
  });

  test('allowing and banning words is the same as editing the list', () => {
    fc.assert(
      fc.property(
        language,
        fc.infiniteStream(fc.boolean()),
        ({ tileSet, words, others }, coins) => {
          const base = Lexicon.fromWords(words, { tileSet, isFamiliar });
          const own = [...others, ...words.slice(0, 40)].map((word) => ({
            word,
            allowed: coins.next().value,
          }));
          const edited = new Set(words);
          for (const { word, allowed } of own) edited[allowed ? 'add' : 'delete'](word);

          const amended = repacked(base.amended(own));
          expectExactly(amended, [...edited], [...words, ...others]);
          expect(
            [...edited].filter((word) => amended.isFamiliar(word) !== base.isFamiliar(word)),
          ).toEqual([]);
          expectExactly(base, words, others);
        },
      ),
    );
  });
});

test('case and accents fold, and what the tiles cannot spell is left out whole', () => {
  const lexicon = Lexicon.fromWords(['Café', "cat's", 'x-ray', '', 'a'.repeat(65), 'b'.repeat(64)]);
  expect(lexicon.words()).toEqual(['B'.repeat(64), 'CAFE']);
  expect(['cafe', 'CAF', 'cats', ''].map((word) => lexicon.has(word))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('words that end alike share their endings', () => {
  const stems = ['walk', 'talk', 'jump', 'play', 'cook', 'wash', 'mark', 'lift'];
  const forms = stems.flatMap((stem) =>
    ['', 's', 'ed', 'ing', 'er', 'ers'].map((end) => stem + end),
  );
  const edges = (words) => Lexicon.fromWords(words).graph.ranks.filter(Boolean).length;
  expect(edges(forms)).toBeLessThan(edges(stems) + 10);
});

test('other tiles respell the words, and keep their familiarity', () => {
  const lexicon = lexiconOf('quit qi tut', { isFamiliar: (word) => word === 'quit' });
  const respelt = lexicon.withTileSet(tileSetOf('I QU T U'));
  expect(respelt.words()).toEqual(['QUIT', 'TUT']);
  expect([respelt.isFamiliar('quit'), respelt.isFamiliar('tut')]).toEqual([true, false]);
});

test("a list's own definitions survive packing", () => {
  const lexicon = repacked(lexiconOf('cafe cat').withDefinitions([['CAFE', 'un café']]));
  expect([lexicon.define('café')?.text, lexicon.define('cat')]).toEqual(['un café', null]);
});

describe('unpacking', () => {
  const packed = lexiconOf('cat cats dog').pack();

  test('works at any offset in a buffer', () => {
    const shifted = Uint8Array.of(0, ...packed).subarray(1);
    expect(unwrap(Lexicon.unpack(shifted)).words()).toEqual(['CAT', 'CATS', 'DOG']);
  });

  test('refuses a file that is cut short anywhere, or has any byte changed', () => {
    for (const index of packed.keys()) {
      expect(Lexicon.unpack(packed.slice(0, index)).ok).toBe(false);
      expect(Lexicon.unpack(packed.with(index, packed[index] ^ 0x81)).ok).toBe(false);
    }
  });

  test('tells a newer version from another kind of file', () => {
    expect(Lexicon.unpack(packed.with(4, 99))).toMatchObject(refusal('newer-format'));
    expect(Lexicon.unpack(new TextEncoder().encode('cat\ndog\n'))).toMatchObject(
      refusal('bad-lexicon'),
    );
  });
});
