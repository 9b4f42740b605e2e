import { at } from '../../../core/lists.ts';
import { stripWordsGame } from '../../../games/strip/words.ts';
import type { StripWordsTypes } from '../../../games/strip/words-types.ts';
import { HUMAN } from '../../../play/record.ts';
import type { Narration, Turn } from '../../table/narrator.ts';
import type { GamePage } from '../game-page.ts';
import { numberOf } from './strip.tsx';
import { StripWordsControls } from './words-controls.ts';
import { StripWordsScreen } from './words-screen.tsx';
import { exchangeText } from './words-wording.ts';

export const page: GamePage<StripWordsTypes> = {
  game: stripWordsGame,
  hasSecrets: true,
  players: () => [HUMAN],
  afresh: (options) => options,
  retell: ({ move, steps }) =>
    move.kind === 'play' ? steps.with(-1, `Start it on square ${numberOf(move.square)}.`) : steps,
  narrate,
  draw: (table) => <StripWordsScreen controls={new StripWordsControls(table)} />,
};

function narrate({ name, before, after, tileSet }: Turn<StripWordsTypes>): Narration {
  const turn = at(after.history, before.history.length);
  const next = after.round > before.round ? ` On to round ${after.round}.` : '';
  if (turn.kind === 'exchange') return { text: `${name} ${exchangeText(turn.count)}.${next}` };
  const word = tileSet.spell(turn.word);
  return { text: `${name} laid ${word} for ${turn.score}.${next}`, word };
}
