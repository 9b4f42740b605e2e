// CGP, a position on one line: `BOARD RACKS SCORES SCORELESS_TURNS [opcode operands; …]`.

import { at, range } from '../../core/lists.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { counted, printable, quote } from '../../core/text.ts';
import { type DeclaredNames, getTileSetName } from '../../lexicon/declared-names.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { english, tileSets } from '../../tiles/tile-sets.ts';
import type { BoardTile, CrosswordBoard, RackTile } from './board.ts';
import { BOARD_SIZE, RACK_SIZE } from './layout.ts';
import { SEATS } from './rules.ts';
import { isStandardValue, RULE_SETTINGS } from './standard-rules.ts';
import { readBoardTile, readRackTiles, writeBoardTile, writeRackTiles } from './tile-text.ts';
import { refuseSurplus } from './unseen.ts';

/** The player to move comes first. */
export interface CrosswordPosition {
  readonly board: CrosswordBoard;
  /** Each may be partial or empty. */
  readonly racks: readonly (readonly RackTile[])[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
}

/** A run of empty squares, or a tile. */
const ROW_PIECE = /\d+|\??(?:\[[^[\]]*\]|\D\p{M}*)/gu;
const FIELDS = /^(?:cgp\s+)?(\S*)\s*(\S*)\s*(\S*)\s*(\S*)\s*(.*)$/is;
/** `l1` is MAGPIE's lexicon of the player to move. */
const NAME_OPCODES = ['ld', 'lex', 'l1'];
const OPCODES = [...NAME_OPCODES, ...RULE_SETTINGS.map(({ opcode }) => opcode)];
/**
 * An opcode that affects the result and its operand, as `bb 35;` or `-bb 35`. The lookbehind skips
 * the tiles of an exchange, as in `lm -BB`.
 */
const OPERATION = new RegExp(`(?<=^|[\\s;])(?<!lm )-?(${OPCODES.join('|')})\\s+([^\\s;]+)`, 'gi');

interface Operation {
  readonly opcode: string;
  readonly operand: string;
}

/** Scores and scoreless turns may be left off, and are then 0. */
export function readCgp(tileSet: TileSet, text: string): Result<CrosswordPosition> {
  const [, rows = '', held = '', totals, scoreless] = FIELDS.exec(text.trim()) ?? [];
  const names = readCgpNames(text);
  if (!names.ok) return names;
  const mismatch = validateTileSet(tileSet, names.value);
  if (mismatch) return mismatch;
  const board = readBoard(tileSet, rows);
  if (!board.ok) return board;
  const racks = readRacks(tileSet, held);
  if (!racks.ok) return racks;

  const scores = totals ? totals.split('/') : racks.value.map(() => '0');
  if (scores.length !== racks.value.length || !scores.every((score) => /^-?\d{1,6}$/.test(score))) {
    return broken(`${quote(totals ?? '')} is not a score for each rack, such as 120/98.`);
  }
  if (!/^\d{0,3}$/.test(scoreless ?? '')) {
    return broken(`${quote(scoreless ?? '')} is not a number of scoreless turns.`);
  }
  const position = {
    board: board.value,
    racks: racks.value,
    scores: scores.map((score) => Number(score) || 0),
    scorelessTurns: Number(scoreless),
  };
  return refuseSurplus(tileSet, position.board, position.racks.flat()) ?? ok(position);
}

/** Returns the lexicon and tile set that a CGP declares. Refuses an opcode that selects other rules. */
export function readCgpNames(text: string): Result<DeclaredNames> {
  const operations = parseOperations(text);
  for (const { opcode, operand } of operations) {
    const setting = RULE_SETTINGS.find((each) => each.opcode === opcode);
    if (setting && !isStandardValue(setting, operand)) {
      return broken(
        `${quote(`${opcode} ${operand}`)} asks for rules other than the standard ones, whose ${setting.label} is ${at(setting.values, 0)}.`,
      );
    }
  }
  const getOperand = (name: string) =>
    operations.findLast(({ opcode }) => opcode === name)?.operand;
  return ok({ lexiconName: getOperand('l1') ?? getOperand('lex'), tileSetName: getOperand('ld') });
}

/** A position as one line of CGP, which `readCgp` reads back. `lexiconName` is written as `lex`. */
export function writeCgp(
  tileSet: TileSet,
  position: CrosswordPosition,
  lexiconName?: string,
): string {
  const { board, racks, scores, scorelessTurns } = position;
  const rows = range(BOARD_SIZE).map((row) =>
    board
      .slice(row * BOARD_SIZE, (row + 1) * BOARD_SIZE)
      .map((tile) => (tile ? writeBoardTile(tileSet, tile) : ' '))
      .join('')
      .replace(/ +/g, ({ length }) => String(length)),
  );
  const held = racks.map((rack) => writeRackTiles(tileSet, rack));
  const needsTileSetName = tileSet.name !== english.name || lexiconName !== undefined;
  const opcodes =
    formatOperation('lex', lexiconName) +
    formatOperation('ld', needsTileSetName ? tileSet.name : undefined);
  return `${rows.join('/')} ${held.join('/')} ${scores.join('/')} ${scorelessTurns}${opcodes}`;
}

function readBoard(tileSet: TileSet, text: string): Result<CrosswordBoard> {
  const rows = text.split('/');
  if (rows.length !== BOARD_SIZE) {
    return broken(`A position starts with ${BOARD_SIZE} rows joined by /, not ${rows.length}.`);
  }
  const board = Array<BoardTile | null>(BOARD_SIZE * BOARD_SIZE).fill(null);
  for (const [row, pieces] of rows.entries()) {
    let column = 0;
    for (const piece of tileSet.bracketFaces(pieces).match(ROW_PIECE) ?? []) {
      const empty = Number.parseInt(piece, 10);
      if (!Number.isNaN(empty)) {
        column += empty;
        continue;
      }
      const tile = readBoardTile(tileSet, piece);
      if (!tile.ok) return broken(`Row ${row + 1}: ${tile.message}`);
      board[row * BOARD_SIZE + column++] = tile.value;
    }
    if (column !== BOARD_SIZE) {
      const squares = column > 2 * BOARD_SIZE ? 'too many squares' : counted(column, 'square');
      return broken(`Row ${row + 1} has ${squares}, and should have ${BOARD_SIZE}.`);
    }
  }
  return ok(board);
}

function readRacks(tileSet: TileSet, text: string): Result<RackTile[][]> {
  if (text === '') return broken('The board must be followed by the racks, such as RETAIN?/.');
  const written = text.includes('/') ? text.split('/') : [text, ''];
  if (written.length > SEATS.max) return broken(`A position has at most ${SEATS.max} racks.`);
  const racks: RackTile[][] = [];
  for (const each of written) {
    const rack = readRackTiles(tileSet, each);
    if (!rack.ok) return broken(`The rack ${quote(each)}: ${rack.message}`);
    if (rack.value.length > RACK_SIZE) {
      return broken(`The rack ${quote(each)} has more than ${RACK_SIZE} tiles.`);
    }
    racks.push(rack.value);
  }
  return ok(racks);
}

function parseOperations(text: string): Operation[] {
  const operationText = FIELDS.exec(text.trim())?.[5] ?? '';
  return Array.from(operationText.matchAll(OPERATION), ([, opcode = '', operand = '']) => ({
    opcode: opcode.toLowerCase(),
    operand,
  }));
}

function formatOperation(opcode: string, operand: string | undefined): string {
  return operand === undefined ? '' : ` ${opcode} ${printable(operand.replace(/[\s;]/g, '_'))};`;
}

/** A tile set from a file may have any name, so only a built-in `tileSet` is compared with `names`. */
function validateTileSet(tileSet: TileSet, names: DeclaredNames): Refusal | null {
  const expectedName = getTileSetName(names) ?? tileSet.name;
  if (expectedName === tileSet.name || !tileSets.has(tileSet.name)) return null;
  return broken(
    `The position is for the ${printable(expectedName)} tiles, not the ${tileSet.name} ones.`,
  );
}

function broken(message: string): Refusal {
  return refuse('bad-position', message);
}
