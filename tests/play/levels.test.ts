import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { wordHintSteps } from '../../src/play/hints.ts';
import { chooseWord } from '../../src/play/levels.ts';
import { Random } from '../../src/tiles/random.ts';
import { english } from '../../src/tiles/tile-sets.ts';

const SCORES = { at: 2, cat: 5, chart: 10, ratch: 10, tach: 9, thatch: 14, watch: 14, zax: 19 };

/** The level's word, with each of thirty seeds, when only these words are familiar. */
function choices(level, familiarWords, offered = Object.keys(SCORES)) {
  const isFamiliar = (word) => familiarWords.includes(word);
  const lexicon = Lexicon.fromWords(Object.keys(SCORES), { isFamiliar });
  const candidates = offered.map((word) => ({
    word,
    score: SCORES[word],
    length: word.length,
    familiar: isFamiliar(word),
  }));
  const choose = (seed) => chooseWord(level, candidates, { lexicon, random: new Random(seed) });
  return [...new Set(range(30).map((seed) => choose(`${seed}`)?.word ?? null))].sort();
}

describe('a level', () => {
  const familiar = ['at', 'cat', 'chart', 'thatch', 'watch'];

  it.each([
    ['easy', ['at', 'cat']],
    ['medium', ['thatch']],
    ['greedy', ['zax']],
  ])('%s keeps to its kind of word', (level, words) => {
    expect(choices(level, familiar)).toEqual(words);
  });

  it('easy takes the shortest words when none is short', () => {
    expect(choices('easy', ['chart', 'thatch', 'watch'])).toEqual(['chart', 'watch']);
  });

  it.each(['easy', 'medium'])('%s would rather play nothing than a rare word', (level) => {
    expect(choices(level, familiar, ['ratch', 'zax'])).toEqual([null]);
  });

  it.each(['easy', 'medium', 'greedy'])('%s chooses nothing from nothing', (level) => {
    expect(choices(level, familiar, [])).toEqual([null]);
  });
});

describe('a word hint', () => {
  const word = english.readWord('hike');

  it('tells more at each step', () => {
    expect(wordHintSteps(english, word)).toEqual([
      'A good word starts with H.',
      'It is 4 tiles long.',
      'It is HIKE.',
    ]);
  });

  it("takes a game's own first step", () => {
    expect(wordHintSteps(english, word, 'Look in the corner.')[0]).toBe('Look in the corner.');
  });
});
