import { gridGame } from '../../../games/grid/game.ts';
import { playAlong } from '../../../games/grid/rules.ts';
import type { GridTypes } from '../../../games/grid/types.ts';
import { viewGrid } from '../../../games/grid/view.ts';
import { lastState } from '../../../play/replay.ts';
import type { GameReview } from '../../review/game-review.ts';
import { Games } from './review/games.tsx';
import { Missed } from './review/missed.tsx';
import { GridPicture } from './review/picture.tsx';

export const gridReview: GameReview<GridTypes> = {
  game: gridGame,

  nameMove({ state, move }) {
    if (move.kind === 'pass') return { text: state.rounds.length === 1 ? 'Finish' : 'Pass' };
    return { text: playAlong(state.tileSet, state, move.path).word, isWord: true };
  },

  drawMove: ({ state, move }) => (
    <GridPicture
      rules={state}
      grid={state.grid}
      path={move.kind === 'play' ? move.path : undefined}
    />
  ),

  targets(played) {
    const { scores, par, perfect } = viewGrid(lastState(played));
    if (scores.length > 1) return [];
    const best = perfect && {
      name: perfect.proven ? 'Perfect' : 'Best found',
      score: perfect.score,
      isCeiling: perfect.proven,
    };
    return [{ name: 'Par', score: par }, ...(best ? [best] : [])];
  },

  study(subject) {
    const study = subject.ask((jobs, record) => jobs.studyGrid(record));
    return (
      <>
        <Games subject={subject} study={study} />
        <Missed subject={subject} study={study} />
      </>
    );
  },
};
