import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { unwrap } from '../../src/core/result.ts';
import { AnagramSearch, findAnagrams } from '../../src/lexicon/anagrams.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { readRack, solveRack } from '../../src/lexicon/rack-solver.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { english, tileSets } from '../../src/tiles/tile-sets.ts';
import { fewLetters, smallLexicons, tilesOf, waysToSpell } from '../support/racks.ts';

const solve = (lexicon, text) => solveRack(lexicon, unwrap(readRack(lexicon.tileSet, text)));

function slowWords(lexicon, rack) {
  return lexicon.words().flatMap((word) => {
    const scores = word.length < 2 ? [] : waysToSpell(word, rack).map(sum);
    const familiar = lexicon.isFamiliar(word);
    return scores.length > 0 ? [{ word, score: Math.max(...scores), familiar }] : [];
  });
}

describe('the rack solver', () => {
  it('agrees with trying every word in every way', () => {
    fc.assert(
      fc.property(smallLexicons, fewLetters(0, 7), fc.nat(3), (lexicon, letters, blanks) => {
        const rack = letters + '?'.repeat(blanks);
        const words = slowWords(lexicon, rack);
        const [best = null] = words.toSorted((a, b) => b.score - a.score);
        expect(solve(lexicon, rack)).toEqual({ words, best });
      }),
    );
  });

  it('spells the whole built-in list from 32 blanks, for no points', async () => {
    const lexicon = await loadLexicon();
    const { words, best } = solve(lexicon, '?'.repeat(32));
    const fitting = lexicon.words().filter(({ length }) => length >= 2 && length <= 32);
    expect(words.map(({ word }) => word).join()).toBe(fitting.join());
    expect(best).toMatchObject({ word: 'AA', score: 0 });
  });

  it('reaches the last letter of a 32-letter alphabet', () => {
    const lexicon = Lexicon.fromWords(['aż', 'żaż'], { tileSet: tileSets.get('polish') });
    expect(solve(lexicon, 'ża').words).toMatchObject([{ word: 'AŻ', score: 6 }]);
    expect(solve(lexicon, 'ż??').words).toMatchObject([{ score: 5 }, { word: 'ŻAŻ', score: 5 }]);
  });

  it('lets a blank stand for a two-letter tile, but not C and H', () => {
    const lexicon = Lexicon.fromWords(['ocho'], { tileSet: tileSets.get('spanish') });
    const scores = ['[ch]oo', 'oo?', 'choo'].map((rack) => solve(lexicon, rack).best?.score);
    expect(scores).toEqual([7, 2, undefined]);
  });
});

describe('reading a rack', () => {
  it('takes any case, spacing and accents', () => {
    expect(unwrap(readRack(english, ' ?c A\tfe\u0301 ? '))).toEqual({
      tiles: tilesOf('CAFE'),
      blanks: 2,
    });
  });

  it.each([
    ['ca7', 'bad-tiles'],
    ['[?]', 'bad-tiles'],
    ['[ca', 'bad-tiles'],
    [`${'a'.repeat(32)}?`, 'over-limit'],
    ['?'.repeat(33), 'over-limit'],
  ])('refuses %s', (text, code) => {
    expect(readRack(english, text)).toMatchObject({ ok: false, code });
  });

  it('refuses very long text without reading it', () => {
    expect(readRack(english, `7${'a'.repeat(1e6)}`).code).toBe('over-limit');
  });
});

describe('the anagram search', () => {
  it('gives the same words in each of its forms, rack after rack', () => {
    fc.assert(
      fc.property(smallLexicons, fc.array(fewLetters(0, 7)), (lexicon, racks) => {
        const search = new AnagramSearch(lexicon);
        const familiarOnly = new AnagramSearch(lexicon, lexicon.familiar);
        for (const rack of racks) {
          const tiles = tilesOf(rack);
          const all = search.all({ tiles });
          const spelt = all.map((found) => ({ ...found, word: english.spell(found.word) }));
          expect(spelt).toMatchObject(slowWords(lexicon, rack));
          expect(findAnagrams(lexicon, tiles)).toEqual(all.map(({ word }) => word));
          expect(familiarOnly.all({ tiles })).toEqual(all.filter(({ familiar }) => familiar));
          expect(search.best({ tiles })).toEqual(all.sort((a, b) => b.score - a.score)[0] ?? null);
        }
      }),
    );
  });
});
