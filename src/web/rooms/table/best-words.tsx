import { useMemo } from 'preact/hooks';
import type { GridView } from '../../../games/grid/view.ts';
import { findFamiliarWords, untouched } from '../../../games/grid/words-left.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import { Section } from '../../parts/page.tsx';
import { Word } from '../../parts/word.tsx';

const MOST_SHOWN = 8;

/** What there was to find in a race's grid, for a class to go over. An onlooker has no review. */
export function BestWords({ dealt, lexicon }: { dealt: GridView; lexicon: Lexicon }) {
  const words = useMemo(
    () => findFamiliarWords(lexicon, untouched(dealt)).sort((a, b) => b.score - a.score),
    [dealt, lexicon],
  );
  if (words.length === 0) return null;
  return (
    <Section title="Best words in the grid">
      <ol class="word-list">
        {words.slice(0, MOST_SHOWN).map(({ word, score }) => (
          <li key={word}>
            <Word word={word} lexicon={lexicon}>
              <b>{score}</b>
            </Word>
          </li>
        ))}
      </ol>
    </Section>
  );
}
