// What the Crossword screen says about a game.

import { at } from '../../../core/lists.ts';
import { counted } from '../../../core/text.ts';
import { FULL_RACK_BONUS } from '../../../games/crossword/layout.ts';
import { writeRackTiles } from '../../../games/crossword/tile-text.ts';
import type {
  ChallengeRule,
  CrosswordEvent,
  CrosswordTypes,
  CrosswordView,
  ScoredPlay,
} from '../../../games/crossword/types.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import type { SheetEntry } from '../../rack/score-sheet.tsx';
import type { ResultText } from '../../table/fittings.ts';
import type { Narration, Turn } from '../../table/narrator.ts';

export const TIP = 'Make a word through the star. Drag tiles, or tap a square and then tiles.';

const CHALLENGES: Record<ChallengeRule, string> = {
  void: 'A play that forms a non-word is refused, at no cost.',
  single: 'A play stands unless it is challenged. A wrong challenge costs nothing.',
  'five-point':
    'A play stands unless it is challenged. A wrong challenge gives five points a word.',
  double: 'A play stands unless it is challenged. A wrong challenge loses the turn.',
};

export function rulesOf({ challenge }: CrosswordView): string[] {
  return [
    'Lay tiles in one row or column, joined to those on the board. Every word that they form scores.',
    `2L and 3L multiply a new tile, and 2W and 3W its whole word. All seven tiles earn ${FULL_RACK_BONUS} more. A blank is any letter, and scores nothing.`,
    'Exchange swaps tiles for new ones, or passes.',
    CHALLENGES[challenge],
    'The game ends when the bag is empty and someone plays their last tile, or after six turns without a score.',
  ];
}

/** The word along a play. */
function wordOf(tileSet: TileSet, { words }: ScoredPlay): string {
  return tileSet.spell(at(words, 0).tiles);
}

export function narrate({ name, tileSet, before, after }: Turn<CrosswordTypes>): Narration {
  const [event, next] = after.history.slice(before.history.length);
  const challenged = before.openPlay ? wordOf(tileSet, before.openPlay) : '';
  switch (event?.kind) {
    case 'play': {
      const word = wordOf(tileSet, event);
      const [start] = event.notation.split(' ');
      return { text: `${name} played ${word} at ${start ?? ''} for ${event.score}.`, word };
    }
    case 'exchange':
      return { text: `${name} exchanged ${counted(event.count, 'tile')}.` };
    case 'withdrawn':
      return { text: `${name} challenged ${challenged} off.`, lingers: true };
    case 'upheld': {
      const bonus = event.score > 0 ? `, and earned ${event.score} more` : '';
      const cost = next?.kind === 'lost-turn' ? ', so the turn was lost' : bonus;
      return { text: `${name} challenged ${challenged}. It was good${cost}.`, lingers: true };
    }
    default:
      return {
        text: `${name} ${before.openPlay?.endsGame ? 'accepted the last play' : 'passed'}.`,
      };
  }
}

/** One entry for each turn. What a challenge did to a play is shown with that play. */
export function entriesOf(tileSet: TileSet, { history }: CrosswordView): SheetEntry[] {
  return history.flatMap((event, index): SheetEntry[] => {
    const next = history[index + 1];
    switch (event.kind) {
      case 'play': {
        const word = wordOf(tileSet, event);
        if (next?.kind === 'withdrawn') return [{ deed: `${word} withdrawn` }];
        const bonus = next?.kind === 'upheld' && next.score > 0 ? `+${next.score}` : undefined;
        return [{ word, score: event.score, picture: bonus }];
      }
      case 'exchange':
        return [{ deed: `Exchanged ${event.count}` }];
      case 'pass':
        return [{ deed: 'Passed' }];
      case 'lost-turn':
        return [{ deed: 'Lost the turn' }];
      default:
        return [];
    }
  });
}

/** What the ending did to each seat's score, a line for each. */
export function resultOf(
  tileSet: TileSet,
  { history }: CrosswordView,
  names: readonly string[],
): ResultText {
  const lines = names.flatMap((name, seat) => {
    const changes = history.flatMap((event) => {
      const reason = event.seat === seat && reasonFor(tileSet, event);
      return reason ? [`${event.score < 0 ? '−' : '+'}${Math.abs(event.score)} for ${reason}`] : [];
    });
    return changes.length > 0 ? [`${name}: ${changes.join(', ')}`] : [];
  });
  const isOut = history.some(({ kind }) => kind === 'went-out');
  return { ending: isOut ? 'Game over' : 'Six scoreless turns', detail: lines.join('\n') };
}

function reasonFor(tileSet: TileSet, event: CrosswordEvent): string | null {
  if (event.kind === 'left-with') return `holding ${writeRackTiles(tileSet, event.tiles)}`;
  if (event.kind === 'went-out') return 'going out';
  return event.kind === 'overtime' ? 'time' : null;
}
