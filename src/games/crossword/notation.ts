// Moves as text: `8D WORD`, `exchange QV?`, `pass` and `challenge`.

import { at, without } from '../../core/lists.ts';
import { ok, type Result, refuse, unwrap } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { badNotation, readPlayedWord, splitVerb } from '../../play/notation.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import {
  type CrosswordBoard,
  type PlacedTile,
  type Placement,
  type RackTile,
  rackTilesOf,
} from './board.ts';
import { isCoordinate, readStart, squareBeyond, squareName } from './coordinates.ts';
import { scorePlacement } from './scoring.ts';
import {
  isLowerCase,
  joinWord,
  readBoardTile,
  readRackTiles,
  splitWord,
  writeBoardTile,
  writeRackTiles,
} from './tile-text.ts';
import type { CrosswordMove, ScoredPlay, Sheet } from './types.ts';

/** In a written word, a tile that was on the board already. */
const PLAYED_THROUGH = '.';

type Table = Pick<Sheet, 'tileSet' | 'board'>;

/** The move must fit the board. */
export function writeMove({ tileSet, board }: Table, move: CrosswordMove): string {
  switch (move.kind) {
    case 'play':
      return unwrap(scorePlacement(tileSet, board, move.placement)).notation;
    case 'exchange':
      return `exchange ${writeRackTiles(tileSet, move.tiles)}`;
    case 'challenge':
      return [move.kind, ...(move.words ?? []).map((word) => writeWord(tileSet, word))].join(' ');
    case 'pass':
      return move.kind;
  }
}

/** The play with a dot for each tile that it runs through: `8D W..DS`. */
export function writeWithDots(
  tileSet: TileSet,
  { placement, words, notation }: ScoredPlay,
): string {
  const written = at(words, 0).squares.map((square) => {
    const placed = placement.find((tile) => tile.square === square);
    return placed ? writeBoardTile(tileSet, placed) : PLAYED_THROUGH;
  });
  return `${at(notation.split(' '), 0)} ${joinWord(tileSet, written)}`;
}

/** Given the rack, it also understands a play that was typed without the shift key. */
export function readMove(
  table: Table,
  text: string,
  rack?: readonly RackTile[],
): Result<CrosswordMove> {
  const [verb, ...operands] = splitVerb(text);
  if (verb === 'pass' && operands.length === 0) return ok({ kind: verb });
  if (verb === 'challenge') return readChallenge(table.tileSet, operands);
  if (verb === 'exchange' && operands.length > 0) {
    const tiles = readRackTiles(table.tileSet, operands.join(' '));
    return tiles.ok ? ok({ kind: verb, tiles: tiles.value }) : tiles;
  }
  const [word, extra] = operands;
  if (!isCoordinate(verb) || word === undefined || extra !== undefined) {
    return badNotation(
      text,
      '"8D WORD" to play across from row 8, column D, or "D8 WORD" for down',
    );
  }
  const read = readPlacement(table, verb, word);
  if (!read.ok) return read;
  const { placement, spellsLetterTile } = read.value;
  // Lower case means blanks, unless some of it cannot.
  const isCaseless =
    rack &&
    isLowerCase(word) &&
    (isLowerCase(text) || spellsLetterTile || !without(rack, rackTilesOf(placement)));
  return ok({ kind: 'play', placement: isCaseless ? fromRack(rack, placement) : placement });
}

interface WrittenPlay {
  readonly placement: Placement;
  /** Whether it spells out a tile on the board that is not a blank. */
  readonly spellsLetterTile: boolean;
}

/** Tiles on the board may be spelt out, with or without parentheses, or be dots. */
function readPlacement(
  { tileSet, board }: Table,
  coordinate: string,
  word: string,
): Result<WrittenPlay> {
  const start = readStart(coordinate);
  if (!start) return refuse('no-such-square', `There is no square ${coordinate.toUpperCase()}.`);
  const placement: PlacedTile[] = [];
  let spellsLetterTile = false;
  for (const [steps, written] of splitWord(tileSet, word.replace(/[()]/g, '')).entries()) {
    const square = squareBeyond(start.square, start.direction, steps);
    if (square === null) return refuse('no-such-square', `${quote(word)} runs off the board.`);
    const placed = readSquare(tileSet, board, square, written);
    if (!placed.ok) return placed;
    placement.push(...placed.value);
    spellsLetterTile ||= written !== PLAYED_THROUGH && board[square]?.blank === false;
  }
  return ok({ placement, spellsLetterTile });
}

/** The new tile, or none where the word runs through one. */
function readSquare(
  tileSet: TileSet,
  board: CrosswordBoard,
  square: number,
  written: string,
): Result<Placement> {
  const there = board[square];
  if (written === PLAYED_THROUGH) {
    return there ? ok([]) : refuse('has-gap', `${squareName(square)} has no tile to play through.`);
  }
  const read = readBoardTile(tileSet, written);
  if (!read.ok) return read;
  if (!there) return ok([{ square, ...read.value }]);
  if (there.tile === read.value.tile) return ok([]);
  const [held, wanted] = [tileSet.face(there.tile), tileSet.face(read.value.tile)];
  return refuse('square-taken', `${squareName(square)} holds ${held}, not ${wanted}.`);
}

/** Spends a blank only on a letter that has run out, and only while the rack has one. */
export function fromRack(rack: readonly RackTile[], placement: Placement): Placement {
  let left = rack;
  const take = (tile: PlacedTile) => {
    const rest = without(left, rackTilesOf([tile]));
    left = rest ?? left;
    return rest && tile;
  };
  return placement.map((placed) => {
    const lettered = { ...placed, blank: false };
    return take(lettered) ?? take({ ...placed, blank: true }) ?? lettered;
  });
}

function writeWord(tileSet: TileSet, word: readonly Tile[]): string {
  return joinWord(
    tileSet,
    word.map((tile) => tileSet.writeTiles([tile])),
  );
}

function readChallenge(tileSet: TileSet, named: readonly string[]): Result<CrosswordMove> {
  const words: Tile[][] = [];
  for (const text of named) {
    const word = text.includes('[') ? tileSet.readTiles(text) : readPlayedWord(tileSet, text);
    if (!word.ok) return word;
    words.push(word.value);
  }
  return ok(words.length > 0 ? { kind: 'challenge', words } : { kind: 'challenge' });
}
