import type { CrosswordBoard, Placement } from '../../../../games/crossword/board.ts';
import { FULL_RACK_BONUS, RACK_SIZE } from '../../../../games/crossword/layout.ts';
import { scorePlacement } from '../../../../games/crossword/scoring.ts';
import type { Lexicon } from '../../../../lexicon/lexicon.ts';
import { Word } from '../../../parts/word.tsx';

interface FormedWordsProps {
  readonly lexicon: Lexicon;
  readonly board: CrosswordBoard;
  readonly placement: Placement;
}

/** The words that a play forms, each of which shows its definition on a tap. */
export function FormedWords({ lexicon, board, placement }: FormedWordsProps) {
  const play = scorePlacement(lexicon.tileSet, board, placement);
  if (!play.ok) return null;
  return (
    <ul class="word-list" aria-label="Words formed">
      {play.value.words.map(({ tiles, squares, score }) => (
        <li key={squares.join()}>
          <Word word={lexicon.tileSet.spell(tiles)} lexicon={lexicon}>
            <b>{score}</b> {!lexicon.has(tiles) && <small class="soft">not in the list</small>}
          </Word>
        </li>
      ))}
      {placement.length === RACK_SIZE && (
        <li class="rack-bonus soft">+{FULL_RACK_BONUS} for all seven tiles</li>
      )}
    </ul>
  );
}
