// The crossword's board, racks and score sheet, for play, review and solving.

import { at, range } from '../../core/lists.ts';
import { counted } from '../../core/text.ts';
import type { AnalysedMove } from '../../games/crossword/analysis.ts';
import {
  BLANK,
  type BoardTile,
  type CrosswordBoard,
  type RackTile,
} from '../../games/crossword/board.ts';
import { columnName } from '../../games/crossword/coordinates.ts';
import {
  BOARD_SIZE,
  CENTRE,
  premiumAt,
  type Square,
  squareAt,
} from '../../games/crossword/layout.ts';
import { writeBoardTile, writeRackTiles } from '../../games/crossword/tile-text.ts';
import type { CrosswordEvent } from '../../games/crossword/types.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { columns, isColoured, paint } from '../output.ts';
import { isTooWide, widthOf } from '../wrapping.ts';
import { drawHeld, inTileColumn, seatName, subscript } from './drawing.ts';

/** By letter and word multiplier. Without colour, a mark stands for the label. */
const PREMIUM_STYLES = new Map([
  ['2 1', { label: '2L', mark: "'", colour: paint.bgCyan, ink: paint.black }],
  ['3 1', { label: '3L', mark: '"', colour: paint.bgBlue, ink: paint.whiteBright }],
  ['1 2', { label: '2W', mark: '-', colour: paint.bgMagenta, ink: paint.whiteBright }],
  ['1 3', { label: '3W', mark: '=', colour: paint.bgRed, ink: paint.whiteBright }],
]);
const ROW_LABEL_WIDTH = 2;
/** A space, a letter and its points. */
const COLOURED_SQUARE_WIDTH = 3;
/** Between the board and its panel. */
const GAP = '   ';

/** What the premium squares' marks mean, where they need saying. */
export const LEGEND = isColoured ? [] : [`' 2x letter  " 3x letter`, '- 2x word    = 3x word'];

/**
 * The board, with the tiles on the `fresh` squares set off, and a panel of lines to its right or,
 * where the terminal is too narrow for that, above it.
 */
export function drawBoard(
  tileSet: TileSet,
  board: CrosswordBoard,
  fresh: readonly Square[],
  panel: readonly string[],
): string[] {
  const longestFace = Math.max(...tileSet.letters.map(({ face }) => face.length));
  const hasRoom = !isTooWide(ROW_LABEL_WIDTH + 1 + BOARD_SIZE * COLOURED_SQUARE_WIDTH);
  const width = Math.max(longestFace + 1, isColoured && hasRoom ? COLOURED_SQUARE_WIDTH : 0);
  const drawSquare = (square: Square) => {
    const tile = board[square];
    return tile
      ? drawPlaced(tileSet, tile, fresh.includes(square), width)
      : drawEmpty(square, width);
  };
  const label = (text: string) =>
    paint.dim(`${text.padStart(ROW_LABEL_WIDTH)}${isColoured ? ' ' : ''}`);
  const lines = range(BOARD_SIZE);
  const heading = lines.map((column) => ` ${columnName(column)}`.padEnd(width)).join('');
  const rows = lines.map(
    (row) =>
      label(String(row + 1)) + lines.map((column) => drawSquare(squareAt(row, column))).join(''),
  );
  return withPanel([label('') + paint.dim(heading), ...rows], panel);
}

function withPanel(board: readonly string[], panel: readonly string[]): string[] {
  const margin = widthOf(at(board, 0)) + GAP.length;
  if (panel.some((line) => isTooWide(margin + widthOf(line)))) {
    return [...panel.filter((line) => line !== ''), ...board];
  }
  return [
    ...board.map((line, index) => `${line}${GAP}${panel[index] ?? ''}`.trimEnd()),
    ...panel.slice(board.length).map((line) => ' '.repeat(margin) + line),
  ];
}

function drawPlaced(tileSet: TileSet, placed: BoardTile, isFresh: boolean, width: number): string {
  const face = writeBoardTile(tileSet, placed).replace(/[[\]]/g, '');
  if (!isColoured) return face.startsWith('?') ? face.padEnd(width) : ` ${face}`.padEnd(width);
  const points = placed.blank ? '' : subscript(tileSet.points(placed.tile));
  // The letter keeps to its column, so points that have no room are left out.
  const cell = ` ${face}${face.length + points.length < width ? points : ''}`.padEnd(width);
  return (isFresh ? paint.bgGreenBright : paint.bgYellowBright)(paint.black(cell));
}

function drawEmpty(square: Square, width: number): string {
  const { letter, word } = premiumAt(square);
  const style = PREMIUM_STYLES.get(`${letter} ${word}`);
  const cell = (text: string) => ` ${square === CENTRE ? '*' : text}`.slice(-width).padEnd(width);
  if (!isColoured) return cell(style?.mark ?? '.');
  return style ? style.colour(style.ink(cell(style.label))) : paint.dim(cell('·'));
}

export function drawRack(tileSet: TileSet, rack: readonly RackTile[]): string[] {
  const blank = isColoured ? paint.bgYellowBright(paint.black(inTileColumn(tileSet, '?'))) : '?:0';
  return rack.map((tile) => (tile === BLANK ? blank : drawHeld(tileSet, tile)));
}

/** The squares of the last play, if it is still on the board. */
export function freshSquares(history: readonly CrosswordEvent[]): Square[] {
  const play = history.findLast(({ kind }) => kind === 'play');
  return play?.kind === 'play' ? play.placement.map(({ square }) => square) : [];
}

export function describeEvent(
  tileSet: TileSet,
  event: CrosswordEvent,
  name = seatName(event.seat),
): string {
  const points = counted(Math.abs(event.score), 'point');
  switch (event.kind) {
    case 'play': {
      const crossing = event.words.slice(1).map(({ tiles }) => tileSet.spell(tiles));
      const also = crossing.length > 0 ? `, with ${crossing.join(', ')},` : '';
      return `${name} plays ${paint.green(event.notation)}${also} for ${points}.`;
    }
    case 'exchange':
      return `${name} exchanges ${counted(event.count, 'tile')}.`;
    case 'pass':
      return `${name} passes.`;
    case 'withdrawn':
      return `${name}'s play is challenged off the board, and loses its ${points}.`;
    case 'upheld':
      return `${name}'s play is challenged, and stands${event.score > 0 ? ` for ${points} more` : ''}.`;
    case 'lost-turn':
      return `${name} loses the turn.`;
    case 'went-out':
      return `${name} goes out, and gains ${points} for ${writeRackTiles(tileSet, event.tiles)}.`;
    case 'left-with':
      return `${name} is left with ${writeRackTiles(tileSet, event.tiles)}, and loses ${points}.`;
    case 'overtime':
      return `${name} loses ${points} for going over time.`;
  }
}

/** A ranked move as JSON has it. */
export function plainMove(tileSet: TileSet, { notation, score, kept, worth }: AnalysedMove) {
  const sorted = kept.toSorted((a, b) => a - b);
  return {
    move: notation,
    score,
    kept: writeRackTiles(tileSet, sorted),
    worth: Number(worth.toFixed(1)),
  };
}

/** A table with a heading, and then a line for each move. */
export function drawRanking(tileSet: TileSet, moves: readonly AnalysedMove[]): string[] {
  const rows = moves.map((each) => plainMove(tileSet, each));
  const lines = columns([
    ['Move', 'Score', 'Keeps', 'Worth'],
    ...rows.map(({ move, score, kept, worth }) => [
      move,
      score,
      kept,
      worth.toFixed(1).padStart(5),
    ]),
  ]);
  return lines.with(0, paint.dim(at(lines, 0)));
}
