import { at, range } from '../../core/lists.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import { splitTiles, type Tile, type TileSet } from '../../tiles/tile-set.ts';

export const MIN_SIZE = 3;
export const MAX_SIZE = 8;

/** A place on the grid, counted from 0 in reading order. */
export type Cell = number;
/** Cells in the order that they are chosen. */
export type Path = readonly Cell[];

/** A square of tiles. A tile stays in its cell once it is used. */
export interface Grid {
  readonly size: number;
  readonly tiles: readonly Tile[];
  readonly used: readonly boolean[];
}

/** How a used cell is written. */
export const USED = '.';

const noneUsedByCount: (readonly boolean[] | undefined)[] = [];

/** A fresh grid of these tiles, in reading order, which the caller knows to make a square. */
export function freshGrid(tiles: readonly Tile[]): Grid {
  const used = (noneUsedByCount[tiles.length] ??= tiles.map(() => false));
  return { size: Math.sqrt(tiles.length) | 0, tiles, used };
}

/** A fresh grid of these tiles, if they make one. */
export function gridOf(tiles: readonly Tile[]): Result<Grid> {
  const size = Math.sqrt(tiles.length);
  if (Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE) return ok(freshGrid(tiles));
  const given = counted(tiles.length, 'tile');
  return refuse('bad-tiles', `A grid has 9, 16, 25, 36, 49 or 64 tiles, but this has ${given}.`);
}

/** Reads a grid written row by row, with or without `/` or white space between the rows. */
export function readGrid(tileSet: TileSet, text: string): Result<Grid> {
  if (text.includes(USED)) return readPartPlayed(tileSet, text);
  const tiles = tileSet.readTiles(text.replaceAll('/', ''));
  const grid = tiles.ok ? gridOf(tiles.value) : tiles;
  return grid.ok && text.length > grid.value.tiles.length
    ? checkRows(tileSet, text, grid.value)
    : grid;
}

/** A grid as text, which `readGrid` reads back. */
export function writeGrid(tileSet: TileSet, { size, tiles, used }: Grid): string {
  const cells = tiles.map((tile, cell) => (used[cell] ? USED : tileSet.writeTiles([tile])));
  return range(size)
    .map((row) => cells.slice(row * size, (row + 1) * size).join(''))
    .join('/');
}

/** A used cell needs some tile, and any will do. */
function readPartPlayed(tileSet: TileSet, text: string): Result<Grid> {
  const grid = readGrid(tileSet, text.replaceAll(USED, tileSet.writeTiles([0])));
  if (!grid.ok) return grid;
  const written = splitTiles(tileSet.bracketFaces(text.replaceAll('/', '')));
  return ok({ ...grid.value, used: written.map((cell) => cell === USED) });
}

/** Rows of the wrong length can still add up to a square, and would shift every tile after them. */
function checkRows(tileSet: TileSet, text: string, grid: Grid): Result<Grid> {
  const rows = text
    .split(/[/\n]/.test(text.trim()) ? /[/\n]/ : /\s/)
    .filter((row) => row.trim() !== '');
  // With no breaks, or a space after every tile, the text says nothing of rows.
  if (rows.length === 1 || rows.length === grid.tiles.length) return ok(grid);
  for (const [index, row] of rows.entries()) {
    const tiles = tileSet.readTiles(row);
    if (!tiles.ok) return tiles;
    if (tiles.value.length !== grid.size) {
      const found = counted(tiles.value.length, 'tile');
      return refuse('bad-tiles', `Row ${index + 1} of the grid has ${found}, not ${grid.size}.`);
    }
  }
  return ok(grid);
}

export function tilesAlong({ tiles }: Grid, path: Path): Tile[] {
  return path.map((cell) => at(tiles, cell));
}

export function useUp(grid: Grid, path: Path): Grid {
  return { ...grid, used: grid.used.map((used, cell) => used || path.includes(cell)) };
}

/** Whether two different cells share an edge or a corner. */
export function touches(size: number, a: Cell, b: Cell): boolean {
  const rowsApart = Math.abs(Math.floor(a / size) - Math.floor(b / size));
  const columnsApart = Math.abs((a % size) - (b % size));
  return Math.max(rowsApart, columnsApart) === 1;
}

const neighboursBySize: (readonly Path[] | undefined)[] = [];

/** For each cell of a grid of this size, the cells that touch it. */
export function neighbours(size: number): readonly Path[] {
  const cells = () => range(size * size);
  return (neighboursBySize[size] ??= cells().map((a) =>
    cells().filter((b) => touches(size, a, b)),
  ));
}

const COLUMN_NAMES = 'abcdefgh';

/** A column's letter and a row's number, from `a1` at the top left. */
export function cellName(size: number, cell: Cell): string {
  return `${COLUMN_NAMES.charAt(cell % size)}${Math.floor(cell / size) + 1}`;
}

/** The cell with this name, or null. */
export function cellNamed(size: number, name: string): Cell | null {
  return range(size * size).find((cell) => cellName(size, cell) === name.toLowerCase()) ?? null;
}

export function writePath(size: number, path: Path): string {
  return path.map((cell) => cellName(size, cell)).join(' ');
}
