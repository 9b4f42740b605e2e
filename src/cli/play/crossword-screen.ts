import { at } from '../../core/lists.ts';
import { refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import { writeCgp } from '../../games/crossword/cgp.ts';
import { isCoordinate } from '../../games/crossword/coordinates.ts';
import { crosswordGame } from '../../games/crossword/game.ts';
import { positionOfView } from '../../games/crossword/position-view.ts';
import { standingPlays } from '../../games/crossword/sheet.ts';
import { writeRackTiles } from '../../games/crossword/tile-text.ts';
import {
  type CrosswordTypes,
  type CrosswordView,
  MAX_SCORELESS_TURNS,
} from '../../games/crossword/types.ts';
import { getExportName } from '../../lexicon/declared-names.ts';
import type { Seat } from '../../play/game.ts';
import { splitVerb } from '../../play/notation.ts';
import { HUMAN } from '../../play/record.ts';
import type { Session } from '../../play/session.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { columns, paint } from '../output.ts';
import { wrap } from '../wrapping.ts';
import { refuseWithBlankAdvice } from './crossword-blanks.ts';
import { describeEvent, drawBoard, drawRack, freshSquares, LEGEND } from './crossword-drawing.ts';
import { announceResult, clockFace, drawHand, seatName } from './drawing.ts';
import type { Question, Reply, Screen } from './screen.ts';

type CrosswordSession = Session<CrosswordTypes>;

/** So that the board and its panel fit 80 columns. */
const PANEL_WIDTH = 28;

export const crosswordScreen: Screen<CrosswordTypes> = {
  game: crosswordGame,
  players: () => [HUMAN, 'medium'],
  hasSecrets: true,
  rules: () => 'Lay words that join those on the board. The first covers the centre, H8.',
  commands: [
    ['8D WORD', 'play across from row 8, column D'],
    ['D8 WORD', 'play down from there'],
    ['8D WoRD', 'play a blank as the one small letter'],
    ['/exchange TILES', 'give up the turn for new tiles (a blank is ?)'],
    ['/pass', 'give up the turn'],
    ['/challenge [WORD]', 'challenge the last play, or some of its words'],
    ['/moves', 'list the moves so far'],
    ['/position', 'print the position as CGP, for tilewright solve crossword'],
  ],

  position(session, seat) {
    const { tileSet } = session.record;
    const view = session.view(seat);
    const panel = [...drawSeats(session, view), '', ...drawUnseen(tileSet, view), '', ...LEGEND];
    return [
      '',
      ...drawBoard(tileSet, view.board, freshSquares(view.history), panel),
      '',
      ...drawHand(seat, drawRack(tileSet, view.rack)),
    ];
  },

  question: askForMove,

  narrate({ before, after }) {
    const news = after.view(null).history.slice(before.state.lines.length);
    return news.map((event) => describeEvent(after.record.tileSet, event));
  },

  result(session) {
    const { tileSet } = session.record;
    const view = session.view(null);
    const totals = session.scores.flatMap((_, seat) => drawTotal(session, seat));
    return [
      '',
      ...drawBoard(tileSet, view.board, freshSquares(view.history), []),
      '',
      ...announceResult(session, totals),
    ];
  },
};

function askForMove(session: CrosswordSession, seat: Seat): Question<CrosswordTypes> {
  const { tileSet } = session.record;
  const view = session.view(seat);

  function read(answer: string): Reply<CrosswordTypes> {
    const [verb, ...operands] = splitVerb(answer);
    if (verb === '/position') {
      return {
        lines: [writeCgp(tileSet, positionOfView(view), getExportName(session.lexicon.name))],
      };
    }
    if (verb === '/moves')
      return { lines: view.history.map((event) => describeEvent(tileSet, event)) };
    if (verb === '/exchange' && operands.length === 0) {
      return refuse('bad-notation', 'Name the tiles to give up, as in /exchange QVV.');
    }
    const isWordFirst = operands.length === 1 && isCoordinate(at(operands, 0));
    const move = isWordFirst ? answer.split(/\s+/).reverse().join(' ') : answer.replace(/^\//, '');
    return refuseWithBlankAdvice(tileSet, view, move) ?? { move };
  }
  return { text: request(view), read };
}

function request({ openPlay, scorelessTurns }: CrosswordView): string {
  if (openPlay?.endsGame) return 'That play ends the game. Type /challenge, or /pass to accept it.';
  const isLastChance = scorelessTurns === MAX_SCORELESS_TURNS - 1;
  return [
    ...(isLastChance ? [paint.red('One more turn without a score ends the game.')] : []),
    `Type 8H WORD (across), H8 WORD (down), ${openPlay ? '/challenge, ' : ''}/exchange TILES or /pass.`,
  ].join('\n');
}

function drawSeats(session: CrosswordSession, { seat, scores, rackSizes, bagSize }: CrosswordView) {
  const rows = columns(
    scores.map((score, each) => {
      const clock = session.isHuman(each) ? session.clockOf(each) : null;
      // Until the bag is empty, every rack is full.
      const held = bagSize === 0 ? [counted(at(rackSizes, each), 'tile')] : [];
      const player = at(session.record.players, each);
      return [
        `${seatName(each)} ${player}`,
        score,
        ...held,
        clock === null ? '' : clockFace(clock),
      ];
    }),
  );
  return rows.map((row, each) => (each === seat ? paint.bold(row) : row));
}

function drawUnseen(tileSet: TileSet, { unseen, bagSize }: CrosswordView): string[] {
  const groups = [...new Set(unseen)].map((kind) => {
    const count = unseen.filter((tile) => tile === kind).length;
    return `${writeRackTiles(tileSet, [kind])}${count > 1 ? `×${count}` : ''}`;
  });
  return [
    paint.dim(`${unseen.length} unseen, ${bagSize} in the bag`),
    ...wrap(groups, PANEL_WIDTH),
  ];
}

/** `P1 scored 43 with WHIZ, CAT.` */
function drawTotal({ record, state, scores }: CrosswordSession, seat: Seat): string[] {
  const played = standingPlays(state)
    .filter((play) => play.seat === seat)
    .map(({ words }) => record.tileSet.spell(at(words, 0).tiles));
  const using = played.length > 0 ? ` with ${played.join(', ')}` : '';
  return wrap(`${seatName(seat)} scored ${at(scores, seat)}${using}.`.split(' '));
}
