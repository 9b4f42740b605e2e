import fc from 'fast-check';
import { test } from 'vitest';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { packLexicon } from '../../src/lexicon/packing.ts';
import { tileSets } from '../../src/tiles/tile-sets.ts';
import { damagedBytes, damagedJson, fuzz } from '../support/fuzz.ts';
import { lexiconOf } from '../support/games.ts';
import { playWith, useLexicon } from '../support/use-lexicon.ts';

const lexicons = [
  lexiconOf('at ate eat eats tea teas sea set').withDefinitions([['TEA', 'a drink']]),
  lexiconOf('ocho año años', { tileSet: tileSets.get('spanish') }),
  lexiconOf('at ate tea').amended([{ word: 'ten', allowed: true }]),
];
const files = lexicons.map((lexicon) => lexicon.pack());

/** The file with its checksum put right, as docs/formats.md describes it. */
function resealed(file) {
  const packed = new Int32Array(file.slice().buffer, 0, file.length >> 2);
  packed[2] = packed.subarray(3).reduce((hash, integer) => (Math.imul(hash, 31) + integer) | 0, 0);
  return new Uint8Array(packed.buffer);
}

let opened = 0;

function openAndUse(file) {
  const lexicon = Lexicon.unpack(file);
  if (lexicon.ok) {
    useLexicon(lexicon.value);
    playWith(lexicon.value.amended([{ word: 'seat', allowed: true }]), opened++);
  }
  return lexicon;
}

test('a damaged file, with or without a true checksum', async () => {
  await fuzz(damagedBytes(files), 100, openAndUse);
  await fuzz(damagedBytes(files).map(resealed), 200, openAndUse);
});

test('a graph with edges, masks and ranks changed', async () => {
  const value = fc.oneof(fc.nat(3), fc.nat(120), fc.integer());
  const edit = fc.tuple(fc.constantFrom('slots', 'ranks'), fc.nat(), value);
  const rewired = ([lexicon, edits]) => {
    const graph = structuredClone(lexicon.graph);
    const inUse = [...graph.slots.keys()].filter((slot) => slot === 0 || graph.slots[slot] !== 0);
    for (const [array, slot, value] of edits) graph[array][inUse[slot % inUse.length]] = value;
    return packLexicon({ ...lexicon, graph });
  };
  const edits = fc.array(edit, { minLength: 1, maxLength: 2 });
  await fuzz(fc.tuple(fc.constantFrom(...lexicons), edits).map(rewired), 300, openAndUse);
});

test('a label that does not fit its graph', async () => {
  const [lexicon] = lexicons;
  const { name, tileSet, graph } = lexicon;
  const label = { name, tileSet, root: graph.root, wordCount: graph.wordCount };
  await fuzz(damagedJson([label]), 100, ({ name, tileSet: damagedSet, root, wordCount }) => {
    // packLexicon reads `letters` for the version, and writes the result of toJSON to the label.
    const stub = { letters: tileSet.letters, toJSON: () => damagedSet };
    const data = { ...lexicon, name, tileSet: stub, graph: { ...graph, root, wordCount } };
    return openAndUse(packLexicon(data));
  });
});
