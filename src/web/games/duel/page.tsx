import { at } from '../../../core/lists.ts';
import { duelGame } from '../../../games/duel/game.ts';
import type { DuelTypes } from '../../../games/duel/types.ts';
import { HUMAN } from '../../../play/record.ts';
import type { Narration, Turn } from '../../table/narrator.ts';
import type { GamePage } from '../game-page.ts';
import { DuelControls } from './controls.ts';
import { DuelScreen } from './screen.tsx';

export const page: GamePage<DuelTypes> = {
  game: duelGame,
  hasSecrets: true,
  players: () => [HUMAN, 'medium'],
  afresh: (options) => ({ ...options, drawOrder: undefined }),
  narrate,
  draw: (table) => <DuelScreen controls={new DuelControls(table)} />,
};

function narrate({ name, before, after }: Turn<DuelTypes>): Narration {
  const turn = at(after.history, before.history.length);
  if (turn.kind !== 'play')
    return { text: `${name} ${turn.kind === 'draw' ? 'drew a tile' : 'passed'}.` };
  return { text: `${name} played ${turn.word} for ${turn.score}.`, word: turn.word };
}
