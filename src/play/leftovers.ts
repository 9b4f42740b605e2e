// A game moves between shelves in two writes, the first to add it and the second to remove it, so a
// kill can leave it on both. The finished copy then stands, and the other is passed over. Readers
// do not remove it, as it may be the first half of an undo that is still going on.

import { type GameRecord, readRecord } from './record.ts';

/** Whether the text on the playing shelf is only an earlier stage of the finished one with its id. */
export function isLeftover(playing: string | undefined, finished: string | undefined): boolean {
  if (playing === undefined || finished === undefined) return false;
  const [earlier, later] = [readRecord(playing), readRecord(finished)];
  return earlier.ok && later.ok && hasMovesOf(later.value, earlier.value);
}

export function hasMovesOf(later: GameRecord, earlier: GameRecord): boolean {
  return earlier.moves.every(
    (entry, index) => JSON.stringify(entry) === JSON.stringify(later.moves[index]),
  );
}
