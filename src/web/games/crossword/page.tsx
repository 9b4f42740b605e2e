import { crosswordGame } from '../../../games/crossword/game.ts';
import type { CrosswordTypes } from '../../../games/crossword/types.ts';
import { HUMAN } from '../../../play/record.ts';
import type { GamePage } from '../game-page.ts';
import { CrosswordControls } from './controls.ts';
import { CrosswordScreen } from './screen.tsx';
import { narrate } from './wording.ts';

export const page: GamePage<CrosswordTypes> = {
  game: crosswordGame,
  hasSecrets: true,
  players: () => [HUMAN, 'medium'],
  afresh: (options) => ({ ...options, drawOrder: undefined }),
  narrate,
  draw: (table) => <CrosswordScreen controls={new CrosswordControls(table)} />,
};
