// Whether tiles may lie where they are put, and what they form and score there.

import { at, sum } from '../../core/lists.ts';
import { ok, type Refusal, type Result, refuse, unwrap } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { type BoardTile, type CrosswordBoard, type Placement, withPlacement } from './board.ts';
import { type Direction, squareBeyond, squareName, writeStart } from './coordinates.ts';
import {
  CENTRE,
  columnOf,
  FULL_RACK_BONUS,
  premiumAt,
  RACK_SIZE,
  rowOf,
  type Square,
} from './layout.ts';
import { joinWord, writeBoardTile } from './tile-text.ts';
import type { CrosswordMove, FormedWord, ScoredPlay, Sheet } from './types.ts';

/** An unbroken line of tiles, new or old. */
type Run = readonly (BoardTile & { readonly square: Square; readonly isNew: boolean })[];

/** Checks every rule of placing tiles, but not the rack or the lexicon. */
export function scorePlacement(
  tileSet: TileSet,
  board: CrosswordBoard,
  given: Placement,
): Result<ScoredPlay> {
  const placement = given.toSorted((a, b) => a.square - b.square);
  const squares = placement.map(({ square }) => square);
  const misplaced = refuseSquares(board, squares);
  if (misplaced) return misplaced;

  const after = withPlacement(board, placement);
  const runThrough = (square: Square, direction: Direction) =>
    runOf(board, after, square, direction);
  const first = at(squares, 0);
  const direction = directionOf(squares, (way) => runThrough(first, way).length);
  const main = runThrough(first, direction);
  const crossing = squares
    .map((square) => runThrough(square, direction === 'across' ? 'down' : 'across'))
    .filter((run) => run.length > 1);
  const detached = refuseRuns(board, squares, main, crossing);
  if (detached) return detached;

  const words = [main, ...crossing].map((run) => wordOf(tileSet, run));
  const bonus = placement.length === RACK_SIZE ? FULL_RACK_BONUS : 0;
  const start = writeStart({ square: at(main, 0).square, direction });
  const written = main.map((tile) => writeBoardTile(tileSet, tile));
  return ok({
    placement,
    words,
    score: sum(words.map(({ score }) => score)) + bonus,
    notation: `${start} ${joinWord(tileSet, written)}`,
  });
}

/** The words of a move that fits the board. */
export function wordsOfMove({ tileSet, board }: Sheet, move: CrosswordMove): (readonly Tile[])[] {
  return playOf(tileSet, board, move)?.words.map(({ tiles }) => tiles) ?? [];
}

/** Whether a play forms a word that the lexicon lacks. */
export function isPhony(lexicon: Lexicon, play: ScoredPlay | null): boolean {
  return play !== null && nonWords(lexicon, play).length > 0;
}

export function nonWords(lexicon: Lexicon, { words }: ScoredPlay): FormedWord[] {
  return words.filter(({ tiles }) => !lexicon.has(tiles));
}

/** What a move that fits the board forms and scores, or null if it is not a play. */
export function playOf(
  tileSet: TileSet,
  board: CrosswordBoard,
  move: CrosswordMove,
): ScoredPlay | null {
  return move.kind === 'play' ? unwrap(scorePlacement(tileSet, board, move.placement)) : null;
}

export function refuseTaken(square: Square): Refusal {
  return refuse('square-taken', `${squareName(square)} has a tile already.`);
}

function refuseSquares(board: CrosswordBoard, squares: readonly Square[]): Refusal | null {
  const [first] = squares;
  if (first === undefined) return refuse('too-short', 'A play must add a tile to the board.');
  if (squares.some((square) => board[square] === undefined)) {
    return refuse('no-such-square', 'A tile is off the board.');
  }
  const taken = squares.find((square, index) => board[square] || square === squares[index - 1]);
  if (taken !== undefined) return refuseTaken(taken);
  const isInLine = [rowOf, columnOf].some((lineOf) =>
    squares.every((square) => lineOf(square) === lineOf(first)),
  );
  return isInLine ? null : refuse('not-in-line', 'The tiles must lie in one row or column.');
}

/** A lone tile is taken to run the way of its longer word. */
function directionOf(squares: readonly Square[], lengthOf: (way: Direction) => number): Direction {
  const [first = 0, second] = squares;
  if (second !== undefined) return rowOf(first) === rowOf(second) ? 'across' : 'down';
  return lengthOf('down') > lengthOf('across') ? 'down' : 'across';
}

function refuseRuns(
  board: CrosswordBoard,
  squares: readonly Square[],
  main: Run,
  crossing: readonly Run[],
): Refusal | null {
  if (main.filter(({ isNew }) => isNew).length < squares.length) {
    return refuse('has-gap', 'The tiles must make one word, without a gap.');
  }
  if (main.length > squares.length || crossing.length > 0) return null;
  if (board.some((tile) => tile !== null)) {
    return refuse('not-touching', 'A play must touch a tile on the board.');
  }
  if (!squares.includes(CENTRE)) {
    return refuse('off-centre', `The first word must cover the centre, ${squareName(CENTRE)}.`);
  }
  return main.length > 1 ? null : refuse('too-short', 'A word needs at least 2 letters.');
}

/** The unbroken line of tiles that `after` has through a square. */
export function runOf(
  before: CrosswordBoard,
  after: CrosswordBoard,
  through: Square,
  direction: Direction,
): Run {
  const tileAt = (steps: number) => {
    const square = squareBeyond(through, direction, steps);
    const found = square === null ? null : after[square];
    if (square === null || !found) return null;
    return { square, tile: found.tile, blank: found.blank, isNew: before[square] === null };
  };
  let steps = 0;
  while (tileAt(steps - 1)) steps--;
  const run = [];
  for (let tile = tileAt(steps); tile; tile = tileAt(++steps)) run.push(tile);
  return run;
}

function wordOf(tileSet: TileSet, run: Run): FormedWord {
  let points = 0;
  let multiplier = 1;
  for (const { square, tile, blank, isNew } of run) {
    const { letter, word } = premiumAt(square);
    points += (blank ? 0 : tileSet.points(tile)) * (isNew ? letter : 1);
    multiplier *= isNew ? word : 1;
  }
  return {
    tiles: run.map(({ tile }) => tile),
    squares: run.map(({ square }) => square),
    score: points * multiplier,
  };
}
