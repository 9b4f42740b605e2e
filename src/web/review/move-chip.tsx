import { withCommas } from '../../core/text.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { Word } from '../parts/word.tsx';
import type { MoveName } from './game-review.ts';

interface MoveChipProps {
  readonly name: MoveName;
  readonly score: number;
  readonly lexicon: Lexicon | null;
}

/** A move and its score. A word shows its definition on a tap. */
export function MoveChip({ name: { text, isWord }, score, lexicon }: MoveChipProps) {
  const points = <b>{withCommas(score)}</b>;
  if (isWord && lexicon) {
    return (
      <Word word={text} lexicon={lexicon}>
        {points}
      </Word>
    );
  }
  return (
    <span class="deed">
      {text} {score !== 0 && <>for {points}</>}
    </span>
  );
}
