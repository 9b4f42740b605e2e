import { ok, type Result } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { type Placement, rackTilesOf } from './board.ts';
import { refuseLacking } from './rules.ts';
import { nonWords, scorePlacement } from './scoring.ts';
import type { CrosswordView, FormedWord, ScoredPlay } from './types.ts';

/** What a placement would form and score, were it played. */
export interface PlayPreview extends ScoredPlay {
  /** The words that would have it refused. Where plays can be challenged, none is given away. */
  readonly unknownWords: readonly FormedWord[];
}

/** What tiles put down but not yet played would form and score, or why they cannot lie so. */
export function previewPlay(
  lexicon: Lexicon,
  { board, rack, challenge }: Pick<CrosswordView, 'board' | 'rack' | 'challenge'>,
  placement: Placement,
): Result<PlayPreview> {
  const { tileSet } = lexicon;
  const scored =
    refuseLacking(tileSet, rack, rackTilesOf(placement)) ??
    scorePlacement(tileSet, board, placement);
  if (!scored.ok) return scored;
  const unknownWords = challenge === 'void' ? nonWords(lexicon, scored.value) : [];
  return ok({ ...scored.value, unknownWords });
}
