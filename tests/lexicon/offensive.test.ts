import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprintOf } from '../../src/lexicon/fingerprint.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { tileSets } from '../../src/tiles/tile-sets.ts';
import { lexiconOf } from '../support/games.ts';

const builtIn = await loadLexicon();
const splitWords = (text) => text.split(' ');

test.each([
  ['short words', 'pubes biatch jiz paedo mofo feck hoor poon'],
  ['inflections', 'paedos fellated shtupping wenching pervier'],
  ['compounds', 'motherfuckers gobshite tightassed cyberporn sonofabitch'],
  ['familiar words', 'bestiality cretinous'],
])('the built-in list flags %s, which stay legal', (_kind, text) => {
  const words = splitWords(text);
  expect(words.filter((word) => builtIn.has(word) && builtIn.isOffensive(word))).toEqual(words);
});

test('false positives of a root are not flagged', () => {
  const words =
    'mishit shiitake shitake snigger swanky inspissate class cocktail spices therapist sod golly';
  expect(splitWords(words).filter((word) => builtIn.isOffensive(word))).toEqual([]);
});

test('an imported English list is flagged, including slurs and compounds that the built-in one lacks', () => {
  const imported = lexiconOf('cat wop fuckwad clusterfucked');
  expect(imported.withoutOffensiveWords().words()).toEqual(['CAT']);
  expect(imported.isFamiliar('wop')).toBe(true);
});

test('a list in another language is not flagged', () => {
  const swedish = lexiconOf('slut fart', { tileSet: tileSets.get('swedish') });
  expect(swedish.isOffensive('slut')).toBe(false);
  expect(swedish.withoutOffensiveWords()).toBe(swedish);
});

test('an offensive word that the player allows is still flagged', () => {
  const amended = lexiconOf('cat').amended([{ word: 'jiz', allowed: true }]);
  expect(amended.withoutOffensiveWords().words()).toEqual(['CAT']);
});

test('filtering leaves the lexicon and its fingerprint unchanged', () => {
  const lexicon = lexiconOf('cat jiz');
  const fingerprint = fingerprintOf(lexicon);
  lexicon.withoutOffensiveWords();
  expect([lexicon.words(), fingerprintOf(lexicon)]).toEqual([['CAT', 'JIZ'], fingerprint]);
});

function expectFilterMatchesReference(lexicon) {
  const filtered = lexicon.withoutOffensiveWords();
  const expectedWords = lexicon.words().filter((word) => !lexicon.isOffensive(word));
  expect(filtered.words().join()).toBe(expectedWords.join());
  const changedWords = expectedWords.filter(
    (word) => filtered.isFamiliar(word) !== lexicon.isFamiliar(word),
  );
  expect(changedWords).toEqual([]);
}

test('the DAWG search removes exactly the flagged words of the built-in list', () => {
  expectFilterMatchesReference(builtIn);
});

test('the DAWG search removes exactly the flagged words of any list', () => {
  const part = fc.constantFrom(...splitWords('shit piss wank jiz mi s sh it a ake'));
  const word = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(word), (words) =>
      expectFilterMatchesReference(
        Lexicon.fromWords(words, { isFamiliar: ({ length }) => length % 2 === 0 }),
      ),
    ),
  );
});
