import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { reindexGraph } from '../../src/lexicon/reindex.ts';
import { tileSetOf } from '../support/games.ts';

const source = tileSetOf('A C CH E H');
const buildGraph = (words, tileSet) => Lexicon.fromWords(words, { tileSet }).graph;

test('a reindexed graph equals the graph built on the target alphabet, in both directions', () => {
  const target = tileSetOf('A B C CH D E F G H I');
  const word = fc.string({ unit: fc.constantFrom(...'aceh'), minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(fc.array(word, { maxLength: 200, size: 'max' }), (words) => {
      const [sourceGraph, targetGraph] = [buildGraph(words, source), buildGraph(words, target)];
      expect(reindexGraph(sourceGraph, source, target)).toEqual(targetGraph);
      expect(reindexGraph(targetGraph, target, source)).toEqual(sourceGraph);
    }),
  );
});

test('a 64-letter word moves to index 31 of a 32-letter alphabet', () => {
  const words = ['h'.repeat(64)];
  const target = tileSetOf(`A C CH E ${Array.from('АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮ').join(' ')} H`);
  expect(reindexGraph(buildGraph(words, source), source, target)).toEqual(
    buildGraph(words, target),
  );
});

test.each([
  ['lacks a letter in use', 'A C CH H'],
  ['sorts letters differently', 'A E C CH H'],
  ['lacks a multi-letter face', 'A C E H'],
  ['adds a multi-letter face', 'A AC C CH E H'],
])('returns null if the target %s', (_, faces) => {
  expect(reindexGraph(buildGraph(['ace'], source), source, tileSetOf(faces))).toBeNull();
});
