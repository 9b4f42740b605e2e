// The wording and layout here are fixed: scripts read this game's plain output line by line.

import { refuse } from '../../core/result.ts';
import { stripClassicGame } from '../../games/strip/classic.ts';
import type {
  SlotView,
  StripClassicTypes,
  StripClassicView,
} from '../../games/strip/classic-types.ts';
import { HUMAN } from '../../play/record.ts';
import { paint } from '../output.ts';
import { lineWidth } from '../wrapping.ts';
import type { Question, Screen } from './screen.ts';
import { isInteractive } from './terminal.ts';

const RULE_WIDTH = 57;

export const stripClassicScreen: Screen<StripClassicTypes> = {
  game: stripClassicGame,
  players: () => [HUMAN],
  hasSecrets: false,
  banner: '*** Welcome To Shortcut Scrabble ***',
  rules: () => 'Put your best letters on the highest multipliers. They need not spell a word.',
  commands: [['NUMBER', 'choose a square, and then a letter for it']],

  position: (session, seat) => [...drawPosition(session.view(seat)), ''],

  question(session, seat) {
    const squares = session.view(seat).squares.length;
    return {
      text: `Where would you like to move? (0-${squares - 1}, ${squares} to quit)`,
      read(answer) {
        if (!/^[-+]?\d+$/.test(answer))
          return refuse('bad-notation', `A position is a number, and ${squares} quits.`);
        const square = Number(answer);
        return square === squares ? { move: { kind: 'quit' } } : { question: askForLetter(square) };
      },
    };
  },

  explain: ({ code, message }) =>
    code === 'square-taken' || code === 'no-such-square' ? 'Illegal move. Try again.' : message,

  narrate({ seat, before, after }) {
    const earlier = before.view(seat).squares;
    return after.view(seat).squares.flatMap((slot, square) => {
      const isNew = slot && !earlier[square];
      return isNew ? [paint.green(`Played ${writeSlot(slot)} at position ${square}`)] : [];
    });
  },

  recap: ({ dealt, multipliers }) => ({
    board: [`${dealt.map(writeSlot).join(',')} on ${multipliers.join('')}`],
  }),

  result(session, personalBest) {
    const view = session.view(null);
    const position = view.hasQuit ? [] : drawPosition(view);
    return [...position, '', ...(isInteractive ? personalBest : []), 'Bye!'];
  },
};

function askForLetter(square: number): Question<StripClassicTypes> {
  return {
    text: 'What letter would you like to play?',
    read: (letter) => ({ move: { kind: 'place', letter, square } }),
  };
}

function drawPosition({ squares, multipliers, score, hand }: StripClassicView): string[] {
  const entries = squares.map((slot) => slot?.letter ?? '-');
  const digits = multipliers.map((times, square) => {
    const digit = String(times).padEnd(entries[square]?.length ?? 1);
    return times > 1 ? paint.yellow(digit) : digit;
  });
  const rule = paint.dim('='.repeat(Math.min(RULE_WIDTH, lineWidth())));
  return [
    '',
    rule,
    'The board:',
    `Entries:     ${paint.bold(entries.join(''))}`,
    `Multipliers: ${digits.join('')}`,
    `Points: ${score}`,
    '',
    '',
    'Your hand:',
    paint.bold(hand.map(writeSlot).join(',')),
    rule,
  ];
}

function writeSlot(slot: SlotView): string {
  return slot ? `${slot.letter}:${slot.points}` : '-';
}
