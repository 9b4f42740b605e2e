import { at } from '../../../core/lists.ts';
import { unwrap } from '../../../core/result.ts';
import { counted } from '../../../core/text.ts';
import { stripClassicGame } from '../../../games/strip/classic.ts';
import { bestArrangement } from '../../../games/strip/classic-solver.ts';
import type { SlotView, StripClassicTypes } from '../../../games/strip/classic-types.ts';
import { stripWordsGame } from '../../../games/strip/words.ts';
import type { StripWordsTypes } from '../../../games/strip/words-types.ts';
import { lastState, type Replay } from '../../../play/replay.ts';
import { Section } from '../../parts/page.tsx';
import type { GameReview } from '../../review/game-review.ts';
import { kindOf } from './classic-controls.ts';
import { type Square, Strip } from './strip.tsx';
import './review.css';

export const wordsReview: GameReview<StripWordsTypes> = {
  game: stripWordsGame,

  nameMove({ state: { tileSet }, move }) {
    if (move.kind === 'play') return { text: tileSet.spell(move.word), isWord: true };
    return { text: move.tiles.length > 0 ? `Exchange ${tileSet.writeTiles(move.tiles)}` : 'Pass' };
  },

  drawMove({ state, seat, move }) {
    const squares = stripWordsGame.view(state, seat).multipliers.map((multiplier, square) => {
      const tile = move.kind === 'play' ? move.word[square - move.square] : undefined;
      return { multiplier, kind: tile === undefined ? tile : at(state.tileSet.letters, tile) };
    });
    return <StripPicture squares={squares} />;
  },

  handOf: ({ state, seat }) =>
    stripWordsGame.view(state, seat).hand.map((tile) => at(state.tileSet.letters, tile)),
};

export const classicReview: GameReview<StripClassicTypes> = {
  game: stripClassicGame,

  nameMove: ({ state, move }) => ({
    text:
      move.kind === 'place'
        ? `${move.letter} on ×${state.board.getPointMult(move.square)}`
        : 'Finish',
  }),

  drawMove({ state, seat, move }) {
    const after = stripClassicGame.view(unwrap(stripClassicGame.apply(state, move)), seat);
    return <StripPicture squares={squaresOf(after.multipliers, after.squares)} />;
  },

  handOf: ({ state, seat }) =>
    stripClassicGame.view(state, seat).hand.flatMap((slot) => (slot ? kindOf(slot) : [])),

  targets: (played) => [{ name: 'Perfect', score: endOf(played).best.score, isCeiling: true }],

  study: ({ played }) => <Arrangements played={played} />,
};

function endOf(played: Replay<StripClassicTypes>) {
  const view = stripClassicGame.view(lastState(played), null);
  return { ...view, best: bestArrangement({ multipliers: view.multipliers, hand: view.dealt }) };
}

function Arrangements({ played }: { played: Replay<StripClassicTypes> }) {
  const { multipliers, squares, score, best } = endOf(played);
  const bestSquares = multipliers.map(
    (_, index) => best.placements.find(({ square }) => square === index) ?? null,
  );
  return (
    <div class="columns">
      <Section title={`The best arrangement: ${counted(best.score, 'point')}`}>
        <StripPicture squares={squaresOf(multipliers, bestSquares)} />
      </Section>
      <Section title={`As it was played: ${counted(score, 'point')}`}>
        <StripPicture squares={squaresOf(multipliers, squares)} />
      </Section>
    </div>
  );
}

function squaresOf(multipliers: readonly number[], slots: readonly SlotView[]): Square[] {
  return slots.map((slot, square) => ({
    multiplier: at(multipliers, square),
    kind: slot ? kindOf(slot) : undefined,
  }));
}

const ignore = () => {};

/** The strip of the game itself, made inert. */
function StripPicture({ squares }: { squares: readonly Square[] }) {
  const contents = squares.map(({ multiplier, kind }) => `${kind?.face ?? 'empty'} ×${multiplier}`);
  return (
    <div class="strip-picture" role="img" aria-label={`The strip: ${contents.join(', ')}`}>
      <div inert aria-hidden="true">
        <Strip
          squares={squares}
          cursor={undefined}
          isNumbered={false}
          onTap={ignore}
          onDrop={ignore}
        />
      </div>
    </div>
  );
}
