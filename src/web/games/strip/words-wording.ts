// What the Strip Words screen says about a game.

import { highest } from '../../../core/lists.ts';
import { counted } from '../../../core/text.ts';
import type { StripWordsView } from '../../../games/strip/words-view.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import type { ResultText } from '../../table/fittings.ts';

export const TIP = 'Lay one word. Each square multiplies the points of its tile.';

export function rulesOf({ rounds, scores }: StripWordsView): string[] {
  const aim = scores.length > 1 ? ' The highest total wins.' : '';
  return [
    'Each round, lay one word of two letters or more on squares that touch. Each square multiplies the points of its tile, so slide the word to where it scores most.',
    'Or give up the turn to exchange any tiles. Either way, your hand is filled again.',
    `There are ${rounds} rounds, and the multipliers move for each.${aim}`,
  ];
}

export function exchangeText(count: number): string {
  return count > 0 ? `exchanged ${counted(count, 'tile')}` : 'passed';
}

export function resultOf({ history }: StripWordsView, tileSet: TileSet): ResultText {
  const words = history.filter((turn) => turn.kind === 'play');
  const best = highest(words, ({ score }) => score);
  const detail = best
    ? `The top word was ${tileSet.spell(best.word)}, for ${best.score}.`
    : 'No words were laid.';
  return { ending: 'Game over', detail };
}
