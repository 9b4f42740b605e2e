// What the Duel screen says about a game.

import { counted } from '../../../core/text.ts';
import type { DuelTurn } from '../../../games/duel/rules.ts';
import type { DuelView } from '../../../games/duel/view.ts';
import type { SheetEntry } from '../../rack/score-sheet.tsx';
import type { ResultText } from '../../table/fittings.ts';

export function subtitleOf({ history, scores, turns, bagSize }: DuelView): string {
  const turn = Math.floor(history.length / scores.length) + 1;
  if (turn > turns) return `${counted(turns, 'turn')} each`;
  const progress = turn === turns ? 'Last turn' : `Turn ${turn} of ${turns}`;
  return `${progress} · ${bagSize} in the bag`;
}

/** The rules in a line, for before the first move. */
export function tipOf({ refill }: DuelView): string {
  return `Play a word, or draw one tile. Played tiles are ${refill ? '' : 'not '}replaced.`;
}

export function rulesOf({ turns, refill }: DuelView): string[] {
  const after = refill ? 'Your hand is then filled back to seven.' : 'Its tiles are not replaced.';
  return [
    `On your turn, play a word of two letters or more for the points on its tiles. ${after}`,
    'Or draw one tile, and hope for a better word next time.',
    `Each player has ${counted(turns, 'turn')}, and the higher total wins.`,
  ];
}

export function entryOf(turn: DuelTurn): SheetEntry {
  if (turn.kind === 'play') return turn;
  return { deed: turn.kind === 'draw' ? 'Drew a tile' : 'Passed' };
}

export function resultOf({ scores }: DuelView): ResultText {
  const score = scores.toSorted((a, b) => b - a).join(' to ');
  return { ending: 'Game over', detail: `The final score was ${score}.` };
}
