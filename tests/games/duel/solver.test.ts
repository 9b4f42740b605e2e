import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { without } from '../../../src/core/lists.ts';
import { planWords } from '../../../src/games/duel/plan.ts';
import { AnagramSearch, findAnagrams } from '../../../src/lexicon/anagrams.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { fewLetters, smallLexicons, tilesOf } from '../../support/racks.ts';

const builtIn = await loadLexicon();

function slowScore(lexicon, hand, turns) {
  const totals = (turns === 0 ? [] : findAnagrams(lexicon, hand)).map(
    (word) => english.totalPoints(word) + slowScore(lexicon, without(hand, word), turns - 1),
  );
  return Math.max(0, ...totals);
}

function expectBestPlan(lexicon, hand, turns) {
  const { score, first } = planWords(new AnagramSearch(lexicon), hand, turns);
  expect(score).toBe(slowScore(lexicon, hand, turns));
  const afterFirst = first && slowScore(lexicon, without(hand, first.word), turns - 1);
  expect(first ? first.score + afterFirst : 0).toBe(score);
}

describe('a plan', () => {
  it('scores as much as the best of every sequence of words', () => {
    fc.assert(
      fc.property(smallLexicons, fewLetters(0, 10), fc.nat(4), (lexicon, hand, turns) =>
        expectBestPlan(lexicon, tilesOf(hand), turns),
      ),
    );
  });

  it('is the best for the hands that a default game reaches', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(english.allTiles(), { minLength: 11 }), (bag) => {
        for (const turns of [1, 2, 3]) expectBestPlan(builtIn, bag.slice(0, 12 - turns), turns);
      }),
      { numRuns: 30 },
    );
  });

  it('starts with the top-scoring word of a hand too large to plan', () => {
    const search = new AnagramSearch(builtIn);
    const tiles = tilesOf('abcdeefghiilmnoorstu');
    expect(planWords(search, tiles, 3).first).toEqual(search.best({ tiles }));
  });
});
