// What the review says about a turn.

import { at } from '../../../../core/lists.ts';
import { counted } from '../../../../core/text.ts';
import type { CrosswordTurn } from '../../../../games/crossword/analysis.ts';
import { endsBetter } from '../../../../games/crossword/move-listing.ts';
import { writeRackTiles } from '../../../../games/crossword/tile-text.ts';
import type { CrosswordEvent } from '../../../../games/crossword/types.ts';
import type { TileSet } from '../../../../tiles/tile-set.ts';
import type { TurnAnalysis } from './analysed.ts';

/** With a true minus, and none for what rounds to nothing. */
export function signed(value: number, decimals = 0): string {
  const size = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}

/** `8D WORD`, `Exchange QV`, `Exchange 3`, `Pass` or `Challenge`. */
export function deedOf(tileSet: TileSet, { move, events: [event] }: CrosswordTurn): string {
  if (move.kind === 'challenge') return 'Challenge';
  if (move.kind === 'exchange' && event?.kind === 'exchange') {
    return `Exchange ${writeRackTiles(tileSet, move.tiles) || event.count}`;
  }
  return move.kind === 'play' && event?.kind === 'play' ? event.notation : 'Pass';
}

/** What followed from a move, or null for an event that is the move itself. */
export function sequelOf(
  tileSet: TileSet,
  names: readonly string[],
  event: CrosswordEvent,
): string | null {
  const name = at(names, event.seat);
  const change = `${name} ${event.score > 0 ? '+' : ''}${signed(event.score)}`;
  switch (event.kind) {
    case 'withdrawn':
      return `The play was challenged, and came off the board: ${change}.`;
    case 'upheld':
      return `The play was challenged, and stood${event.score > 0 ? `: ${change}` : ''}.`;
    case 'lost-turn':
      return `${name} lost the turn.`;
    case 'went-out':
      return `${change} for going out against ${writeRackTiles(tileSet, event.tiles)}.`;
    case 'left-with':
      return `${change} for being left with ${writeRackTiles(tileSet, event.tiles)}.`;
    case 'overtime':
      return `${change} for time.`;
    default:
      return null;
  }
}

/** For a turn whose rack is known: where the move made stands among those that there were, and what it gave up. */
export function judgementOf(turn: CrosswordTurn, { verdict, moves }: TurnAnalysis): string {
  if (!verdict) return '';
  if (verdict.unjudged) {
    return turn.move.kind === 'play'
      ? 'It forms a word that is not in this list, so it is not judged.'
      : 'The tiles exchanged are not known, so it is not judged.';
  }
  if (verdict.exact) {
    return verdict.cost > 0
      ? `With best play on both sides, ${verdict.best} ends ${counted(verdict.cost, 'point')} better.`
      : 'With best play on both sides, no move ends better.';
  }
  const loss = `It gave up about ${counted(verdict.cost, 'point')}.`;
  if (verdict.cost > 0 && verdict.best === 'challenge') {
    return `The last play formed a non-word, and could have been challenged off. ${loss}`;
  }
  if (endsBetter(turn, verdict)) {
    return `${verdict.best} ends about ${counted(verdict.cost, 'point')} better.`;
  }
  const rank = moves.find(({ isMade }) => isMade)?.rank;
  if (rank === 1) return 'The best move.';
  const standing = rank ? `Ranked ${rank}. ` : '';
  return standing + (verdict.cost > 0 ? loss : 'It gave up nothing.');
}
