import { at } from '../../core/lists.ts';
import { refuse } from '../../core/result.ts';
import { counted, quote } from '../../core/text.ts';
import { layingsOf, scoreLaying } from '../../games/strip/laying.ts';
import { stripWordsGame } from '../../games/strip/words.ts';
import type { StripWordsTypes } from '../../games/strip/words-types.ts';
import type { Seat } from '../../play/game.ts';
import { readPlayedWord } from '../../play/notation.ts';
import { HUMAN } from '../../play/record.ts';
import type { Session } from '../../play/session.ts';
import type { Tile } from '../../tiles/tile-set.ts';
import { columns, paint } from '../output.ts';
import { drawHand, drawHeld, finalScores, seatName, standings } from './drawing.ts';
import type { Question, Reply, Screen } from './screen.ts';

type WordsSession = Session<StripWordsTypes>;

export const stripWordsScreen: Screen<StripWordsTypes> = {
  game: stripWordsGame,
  players: () => [HUMAN],
  hasSecrets: true,
  rules: () => "Each round, lay one word on the strip. A square multiplies its tile's points.",
  commands: [
    ['WORD', 'lay a word of two letters or more, and then choose where'],
    ['WORD 2', 'lay it from this square'],
    ['/exchange TILES', 'give up the turn for new tiles in place of these'],
    ['/pass', 'give up the turn'],
  ],

  position(session, seat) {
    const { round, rounds, scores, multipliers, hand } = session.view(seat);
    const [squares = '', times = ''] = columns([
      ['Square', ...multipliers.map((_, square) => ` ${square}`)],
      ['Worth', ...multipliers.map((multiplier) => `x${multiplier}`)],
    ]);
    return [
      '',
      paint.dim(`Round ${round} of ${rounds}. ${standings(scores)}.`),
      paint.dim(squares),
      times.replace(/x[2-9]/g, (premium) => paint.bold(paint.yellow(premium))),
      ...drawHand(
        seat,
        hand.map((tile) => drawHeld(session.record.tileSet, tile)),
      ),
    ];
  },

  question: askForWord,

  narrate({ seat, after }) {
    const { history } = after.view(null);
    const turn = at(history, history.length - 1);
    const name = seatName(seat);
    if (turn.kind === 'exchange') {
      return [
        turn.count > 0 ? `${name} exchanges ${counted(turn.count, 'tile')}.` : `${name} passes.`,
      ];
    }
    const word = paint.green(after.record.tileSet.spell(turn.word));
    return [`${name} lays ${word} from square ${turn.square} for ${counted(turn.score, 'point')}.`];
  },

  recap: ({ hand, multipliers }, tileSet) => ({
    held: `${tileSet.writeTiles(hand)} on ${multipliers.join('')}`,
  }),

  result(session, personalBest) {
    const { history } = session.view(null);
    const wordsOf = (seat: Seat) =>
      history.flatMap((turn) =>
        turn.seat === seat && turn.kind === 'play' ? [session.record.tileSet.spell(turn.word)] : [],
      );
    return ['', ...finalScores(session, wordsOf), ...personalBest];
  },
};

function askForWord(session: WordsSession, seat: Seat): Question<StripWordsTypes> {
  return {
    text: 'Type a word, or /exchange and the tiles to give up.',
    read(answer) {
      if (answer.toLowerCase() === '/exchange') {
        return refuse('bad-notation', 'Name the tiles to give up, as in /exchange QVV.');
      }
      if (answer.startsWith('/')) return { move: answer.slice(1) };
      if (/^\S+\s+\d+$/.test(answer)) return { move: `play ${answer}` };
      const word = readPlayedWord(session.record.tileSet, answer);
      return word.ok ? chooseSquare(session, seat, word.value) : word;
    },
  };
}

function chooseSquare(session: WordsSession, seat: Seat, word: Tile[]): Reply<StripWordsTypes> {
  const { multipliers } = session.view(seat);
  const layings = layingsOf(word, multipliers);
  // Nobody should choose a square only to hear that it is no word.
  const leftmost = { kind: 'play', word, square: 0 } as const;
  if (layings.length <= 1 || !session.play(leftmost).ok) return { move: leftmost };

  const scores = layings.map((laying) => scoreLaying(session.record.tileSet, multipliers, laying));
  const table = columns([
    ['From square', ...layings.map(({ square }) => String(square))],
    ['It scores', ...scores.map(String)],
  ]);
  const request = `From which square? Type 0-${layings.length - 1}, or - to go back.`;
  const read = (answer: string): Reply<StripWordsTypes> => {
    if (answer === '-') return { question: askForWord(session, seat) };
    const laying = layings[Number(answer)];
    if (laying) return { move: { kind: 'play', ...laying } };
    return refuse('bad-notation', `${quote(answer)} is not one of those squares.`);
  };
  return { question: { text: [...table, request].join('\n'), read } };
}
