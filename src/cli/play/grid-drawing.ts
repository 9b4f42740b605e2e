import { at, range } from '../../core/lists.ts';
import { type Cell, cellName, type Grid, type Path, USED } from '../../games/grid/grid.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { isColoured, paint } from '../output.ts';
import { isTooWide, lineWidth } from '../wrapping.ts';
import { drawTile, inTileColumn, tileWidth } from './drawing.ts';

const SKETCH_GAP = '    ';
const ROW_LABEL_WIDTH = 3;

/** The grid, with the letters and numbers that name its cells. */
export function drawGrid(tileSet: TileSet, { size, tiles, used }: Grid): string[] {
  const drawCell = (cell: Cell) =>
    used[cell] ? paint.dim(inTileColumn(tileSet, USED)) : drawTile(tileSet, at(tiles, cell));
  const letters = range(size).map((cell) => inTileColumn(tileSet, cellName(size, cell).charAt(0)));
  const gap =
    isColoured && isTooWide(ROW_LABEL_WIDTH + size * (tileWidth(tileSet) + 1) - 1) ? '' : ' ';
  const rows = mapRows(size, drawCell, gap).map((row, index) => `${paint.dim(index + 1)}  ${row}`);
  // Coloured tiles would run together into stripes without a line between them.
  const spaced = isColoured ? rows.flatMap((row) => ['', row]).slice(1) : rows;
  return [paint.dim(`   ${letters.join(gap)}`), ...spaced].map((line) => line.trimEnd());
}

/** Small numbered pictures of paths, side by side. */
export function sketchPaths(tileSet: TileSet, grid: Grid, paths: readonly Path[]): string[] {
  const faceWidth = Math.max(...grid.tiles.map((tile) => tileSet.face(tile).length));
  const width = grid.size * (faceWidth + 1) - 1;
  const sketches = paths.map((path, index) => {
    const drawCell = (cell: Cell) => {
      const face = tileSet.face(at(grid.tiles, cell)).padEnd(faceWidth);
      if (path.includes(cell)) return paint.bold(paint.yellow(face));
      return paint.dim(grid.used[cell] ? USED.padEnd(faceWidth) : face.toLowerCase());
    };
    return [paint.bold(`${index + 1})`.padEnd(width)), ...mapRows(grid.size, drawCell)];
  });

  const across = Math.max(1, Math.floor(lineWidth() / (width + SKETCH_GAP.length)));
  return range(Math.ceil(paths.length / across)).flatMap((band) => {
    const beside = sketches.slice(band * across, (band + 1) * across);
    const line = (row: number) => beside.map((sketch) => sketch[row]).join(SKETCH_GAP);
    return range(grid.size + 1).map(line);
  });
}

function mapRows(size: number, drawCell: (cell: Cell) => string, gap = ' '): string[] {
  return range(size).map((row) =>
    range(size)
      .map((column) => drawCell(row * size + column))
      .join(gap),
  );
}
