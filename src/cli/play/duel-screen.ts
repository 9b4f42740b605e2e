import { at } from '../../core/lists.ts';
import { counted } from '../../core/text.ts';
import { duelGame } from '../../games/duel/game.ts';
import type { DuelTypes } from '../../games/duel/types.ts';
import { readPlayedWord } from '../../play/notation.ts';
import { HUMAN } from '../../play/record.ts';
import { paint } from '../output.ts';
import { drawHand, drawHeld, finalScores, seatName, standings } from './drawing.ts';
import type { Screen, Turn } from './screen.ts';

export const duelScreen: Screen<DuelTypes> = {
  game: duelGame,
  players: () => [HUMAN, 'medium'],
  hasSecrets: true,
  rules: () => 'Each turn, play a word from your hand for its points, or draw one more tile.',
  commands: [
    ['WORD', 'play a word of two letters or more'],
    ['/draw', 'draw a tile, or pass if the bag is empty'],
  ],

  position(session, seat) {
    const { history, turns, scores, hand, handSizes, bagSize } = session.view(seat);
    const turn = Math.floor(history.length / scores.length) + 1;
    const rival = `${seatName(1 - seat)} holds ${counted(at(handSizes, 1 - seat), 'tile')}`;
    return [
      paint.dim(`Turn ${turn} of ${turns}. ${standings(scores)}. ${rival}, the bag ${bagSize}.`),
      ...drawHand(
        seat,
        hand.map((tile) => drawHeld(session.record.tileSet, tile)),
      ),
    ];
  },

  question: (session, seat) => ({
    text: `Type a word, or /draw${session.view(seat).bagSize > 0 ? '' : ' to pass'}.`,
    read(answer) {
      if (answer.toLowerCase() === '/draw') return { move: { kind: 'draw' } };
      const word = readPlayedWord(session.record.tileSet, answer);
      return word.ok ? { move: { kind: 'play', word: word.value } } : word;
    },
  }),

  narrate: (turn) => [...describe(turn), ...(turn.seat === 1 ? [''] : [])],

  recap: ({ hand }, tileSet) => ({ held: tileSet.writeTiles(hand) }),

  result(session) {
    const { history } = session.view(null);
    return finalScores(session, (seat) =>
      history.flatMap((turn) => (turn.seat === seat && turn.kind === 'play' ? [turn.word] : [])),
    );
  },
};

function describe({ seat, before, after }: Turn<DuelTypes>): string[] {
  const { tileSet } = after.record;
  // A hand is shown only where no person sits opposite it.
  const isOpen = !after.isHuman(1 - seat);
  const name = seatName(seat);
  const mover = isOpen ? `${name} [${tileSet.writeTiles(before.view(seat).hand)}]` : name;
  const { history, scores, hand } = after.view(seat);
  const turn = at(history, history.length - 1);
  switch (turn.kind) {
    case 'play':
      return [
        `${mover} plays ${paint.green(turn.word)}.`,
        `${name} has ${counted(at(scores, seat), 'point')}.`,
      ];
    case 'draw':
      return [`${mover} draws ${isOpen ? `[${tileSet.writeTiles(hand.slice(-1))}]` : 'a tile'}.`];
    case 'pass':
      return [`${mover} passes.`];
  }
}
