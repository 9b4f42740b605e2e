import { at } from '../../../core/lists.ts';
import { counted } from '../../../core/text.ts';
import { stripClassicGame } from '../../../games/strip/classic.ts';
import type { StripClassicTypes } from '../../../games/strip/classic-types.ts';
import { HUMAN } from '../../../play/record.ts';
import type { Narration, Turn } from '../../table/narrator.ts';
import type { GamePage } from '../game-page.ts';
import { ClassicControls } from './classic-controls.ts';
import { ClassicScreen } from './classic-screen.tsx';
import { numberOf } from './strip.tsx';

export const page: GamePage<StripClassicTypes> = {
  game: stripClassicGame,
  hasSecrets: false,
  players: () => [HUMAN],
  afresh: (options) => ({ ...options, hand: undefined }),
  retell: ({ move, steps }) =>
    move.kind === 'place' ? steps.with(-1, `Put it on square ${numberOf(move.square)}.`) : steps,
  narrate,
  draw: (table) => <ClassicScreen controls={new ClassicControls(table)} />,
};

function narrate({ before, after }: Turn<StripClassicTypes>): Narration {
  const square = after.squares.findIndex((slot, index) => slot && !before.squares[index]);
  const placed = after.squares[square];
  if (!placed) return { text: 'You finished the game.' };
  const gain = after.score - before.score;
  const text = `The ${placed.letter} on ×${at(after.multipliers, square)} scores ${counted(gain, 'point')}.`;
  return { text, word: `+${gain}` };
}
