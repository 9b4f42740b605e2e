import { expect, test } from 'vitest';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { packLexicon } from '../../src/lexicon/packing.ts';
import { WordSet } from '../../src/lexicon/word-set.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { lexiconOf, refusal, tileSetOf } from '../support/games.ts';

const base = lexiconOf('a', { tileSet: tileSetOf('A B') });

/** Packs a graph, with a true checksum, whose root is node 1. */
function crafted(slots, ranks, wordCount) {
  const graph = {
    slots: Int32Array.from(slots),
    ranks: Int32Array.from(ranks),
    root: 1,
    wordCount,
  };
  return Lexicon.unpack(packLexicon({ ...base, graph, familiar: WordSet.empty(wordCount) }));
}

/** Every string of this length is a path, and a word too if `endsWord` is 1. */
function ladder(length, letterCount, endsWord) {
  const [slots, ranks] = [[0], [0]];
  for (let left = length - 1; left >= 0; left--) {
    const edge = left === 0 ? endsWord : (slots.length + 3) << 1;
    const first = left === 0 ? endsWord : 0;
    slots.push(2 ** letterCount - 1, edge, edge);
    ranks.push(0, first, first + endsWord * letterCount ** left);
  }
  return crafted(slots, ranks, endsWord * letterCount ** length);
}

test('sound graphs open', async () => {
  expect(crafted([0, 1, 1], [0, 0, 1], 1).value.words()).toEqual(['A']);
  expect(ladder(64, 1, 1).value.words()).toEqual(['A'.repeat(64)]);
  expect(ladder(23, 2, 1).value.size).toBe(2 ** 23);
  expect(Lexicon.unpack((await loadLexicon()).pack()).ok).toBe(true);
});

test.each([
  ['a cycle', () => crafted([0, 1, 3], [0, 0, 1], 1)],
  ['an edge that leaves the graph', () => crafted([0, 1, 99], [0, 0, 1], 1)],
  ['a letter outside the alphabet', () => crafted([0, 4, 0, 0, 1], [0, 0, 0, 0, 1], 1)],
  ['a dead end that leads on', () => crafted([1, 1, 1], [0, 0, 1], 1)],
  ['a wrong rank', () => crafted([0, 1, 1], [0, 0, 2], 1)],
  ['a wrong number of words', () => crafted([0, 1, 1], [0, 0, 1], 2)],
  ['a word of 65 letters', () => ladder(65, 1, 1)],
  ['countless paths to no word', () => ladder(60, 2, 0)],
])('a graph with %s is refused', (_, open) => {
  expect(open()).toMatchObject(refusal('bad-lexicon'));
});

test('a small graph of too many words is refused', () => {
  expect(ladder(24, 2, 1)).toMatchObject(refusal('over-limit'));
});

test.each(['["A",', '["A",5]', '["A","one",{}]'])('the damaged definition %s is none', (line) => {
  const definitions = new TextEncoder().encode(`${line}\n`);
  expect(new Lexicon({ ...base, definitions }).define('a')).toBeNull();
});
