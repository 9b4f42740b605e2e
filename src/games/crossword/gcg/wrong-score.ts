import { at } from '../../../core/lists.ts';
import { rackPoints } from '../board.ts';
import { writeRackTiles } from '../tile-text.ts';
import type { Sheet } from '../types.ts';

interface Due {
  readonly deed: string;
  /** Any of them is right, and the first is the usual one. */
  readonly scores: readonly number[];
}

/**
 * What is wrong with the score that a file gives for the sheet's last line, or null if nothing is.
 * `previous` is the score that it gave for the line before.
 */
export function wrongScore(sheet: Sheet, given: number, previous: number): string | null {
  const due = scoreDue(sheet, previous);
  if (!due || due.scores.includes(given)) return null;
  return `${due.deed} scores ${at(due.scores, 0)}, not ${given}.`;
}

function scoreDue({ tileSet, lines, racks }: Sheet, previous: number): Due | null {
  const { event } = at(lines, lines.length - 1);
  switch (event.kind) {
    case 'play':
      return { deed: event.notation, scores: [event.score] };
    case 'pass':
    case 'lost-turn':
      return { deed: 'A pass', scores: [0] };
    case 'exchange':
      return { deed: 'An exchange', scores: [0] };
    case 'withdrawn':
      // A slip in the play's own line has had its warning, and may be taken back either way.
      return { deed: 'Withdrawing the play', scores: [event.score, -previous] };
    case 'went-out':
    case 'left-with': {
      if (event.tiles.length === 0) return null;
      const [tiles, points] = [
        writeRackTiles(tileSet, event.tiles),
        rackPoints(tileSet, event.tiles),
      ];
      if (event.kind === 'left-with')
        return { deed: `Being left with ${tiles}`, scores: [-points] };
      // Between two, a file doubles the gain unless the other player's loss has a line of its own.
      const scores = racks.length === 2 ? [2 * points, points] : [points, 2 * points];
      return { deed: `Going out against ${tiles}`, scores };
    }
    // Each tournament sets its own.
    case 'upheld':
    case 'overtime':
      return null;
  }
}
