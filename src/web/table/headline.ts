import { at } from '../../core/lists.ts';
import { counted } from '../../core/text.ts';
import { whoWon } from '../../play/describe.ts';

/** How a finished game came out: `96 points`, `Expert bot won`. */
export function headlineOf(scores: readonly number[], names: readonly string[]): string {
  if (scores.length === 1) return counted(at(scores, 0), 'point');
  return whoWon(scores, names) ?? 'It’s a tie!';
}
