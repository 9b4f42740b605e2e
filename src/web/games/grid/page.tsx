import { at } from '../../../core/lists.ts';
import { counted, localDate } from '../../../core/text.ts';
import { gridGame } from '../../../games/grid/game.ts';
import { tilesAlong } from '../../../games/grid/grid.ts';
import type { GridTypes } from '../../../games/grid/types.ts';
import type { GridView } from '../../../games/grid/view.ts';
import type { Hint } from '../../../play/game.ts';
import { wordHintSteps } from '../../../play/hints.ts';
import { HUMAN } from '../../../play/record.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import type { Narration, Turn } from '../../table/narrator.ts';
import type { GamePage } from '../game-page.ts';
import { GridControls } from './controls.ts';
import { GridScreen } from './screen.tsx';

export const page: GamePage<GridTypes> = {
  game: gridGame,
  hasSecrets: false,
  retell,
  players: ({ mode }) => (mode === 'versus' ? [HUMAN, 'medium'] : [HUMAN]),
  complete: (options) =>
    options.mode === 'daily' ? { date: localDate(new Date()), ...options } : options,
  afresh: (options) => (options.mode === 'daily' ? {} : { ...options, board: undefined }),
  narrate: (turn) => (turn.after.scores.length === 1 ? narrateAlone(turn) : narrateVersus(turn)),
  loadForesight: async () => (await import('./foresee.ts')).foresight,
  draw: (table) => <GridScreen table={table} controls={new GridControls(table)} />,
};

/** The grid marks the first tile and in the end selects the word, so no cell need be named. */
function retell({ move, steps }: Hint<GridTypes>, { grid }: GridView, tileSet: TileSet) {
  if (move.kind !== 'play') return steps;
  const word = tilesAlong(grid, move.path);
  return wordHintSteps(
    tileSet,
    word,
    `A good word starts from the marked ${tileSet.face(at(word, 0))}.`,
  );
}

function playOf({ before, after }: Turn<GridTypes>) {
  return after.plays[before.plays.length];
}

function narrateAlone(turn: Turn<GridTypes>): Narration {
  const play = playOf(turn);
  if (!play) return { text: turn.hasMoved ? 'You finished the game.' : 'Time is up.' };
  return { text: `${play.word} scores ${counted(play.score, 'point')}.`, word: play.word };
}

function narrateVersus(turn: Turn<GridTypes>): Narration {
  const { name, before, after, hasMoved } = turn;
  const play = playOf(turn);
  const without = hasMoved ? 'passed' : 'ran out of time';
  const deed = play ? `played ${play.word} for ${play.score}` : without;
  const next = after.round > before.round ? ` On to grid ${after.round + 1}.` : '';
  return { text: `${name} ${deed}.${next}`, word: play?.word };
}
