// The score sheet, and what follows from it.

import { at } from '../../core/lists.ts';
import type { MadeWord, Seat } from '../../play/game.ts';
import { scoresBySeat } from '../../play/scores.ts';
import { withoutPlacement } from './board.ts';
import {
  type CrosswordEvent,
  MAX_SCORELESS_TURNS,
  type ScoredPlay,
  type Sheet,
  type SheetLine,
} from './types.ts';

export type SeatsPlay = ScoredPlay & { readonly seat: Seat };

/** The events that use up a turn. */
const TURNS: readonly CrosswordEvent['kind'][] = ['play', 'exchange', 'pass', 'lost-turn'];

export function historyOf({ lines }: Sheet): CrosswordEvent[] {
  return lines.map(({ event }) => event);
}

export function scoresOf(sheet: Sheet): number[] {
  return scoresBySeat(sheet.racks.length, historyOf(sheet));
}

export function seatAfter({ racks }: Sheet, seat: Seat): Seat {
  return (seat + 1) % racks.length;
}

/** What is listed by seat, in the order of play from this one. */
export function fromSeat<T>(bySeat: readonly T[], seat: Seat): T[] {
  return [...bySeat.slice(seat), ...bySeat.slice(0, seat)];
}

/** Adds a line, with the rack that the event's seat holds now. */
export function withEvent<S extends Sheet>(
  sheet: S,
  event: CrosswordEvent,
  more?: Partial<SheetLine>,
): S {
  return {
    ...sheet,
    lines: [...sheet.lines, { event, rack: at(sheet.racks, event.seat), ...more }],
  };
}

/** The play on the sheet's last line, if that is one. */
export function lastPlay({ lines }: Sheet): SeatsPlay | null {
  const event = lines.at(-1)?.event;
  return event?.kind === 'play' ? event : null;
}

/** Takes the play on the last line off the board, and gives its player back the rack and no score. */
export function withdraw<S extends Sheet>(sheet: S, play: SeatsPlay): S {
  const { seat, placement, score } = play;
  const racks = sheet.racks.with(seat, at(sheet.lines, sheet.lines.length - 1).rack);
  const board = withoutPlacement(sheet.board, placement);
  return withEvent({ ...sheet, board, racks }, { kind: 'withdrawn', seat, score: 0 - score });
}

/** The plays that were not withdrawn. */
export function standingPlays({ lines }: Sheet): SeatsPlay[] {
  return lines.flatMap(({ event }, index) =>
    event.kind === 'play' && lines[index + 1]?.event.kind !== 'withdrawn' ? [event] : [],
  );
}

/** A play goes by the word along it. */
export function wordsMade(sheet: Sheet): MadeWord[] {
  const { tileSet } = sheet;
  return standingPlays(sheet).map(({ seat, words, score }) => {
    return { seat, word: tileSet.spell(at(words, 0).tiles), score };
  });
}

export function scorelessTurns(sheet: Sheet): number {
  const lastScore = standingPlays(sheet).findLast(({ score }) => score > 0);
  const since = sheet.lines.slice(
    sheet.lines.findLastIndex(({ event }) => event === lastScore) + 1,
  );
  return since.filter(({ event }) => TURNS.includes(event.kind)).length;
}

/** Whether the sheet shows the game to its end, which an imported one need not. */
export function isPlayedOut(sheet: Sheet): boolean {
  const isSettled = historyOf(sheet).some(
    ({ kind }) => kind === 'went-out' || kind === 'left-with',
  );
  return isSettled || scorelessTurns(sheet) >= MAX_SCORELESS_TURNS;
}
