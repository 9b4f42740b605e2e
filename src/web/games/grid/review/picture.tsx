import { at } from '../../../../core/lists.ts';
import { type Cell, type Grid, type Path, writePath } from '../../../../games/grid/grid.ts';
import type { Printed } from '../../../parts/tile.tsx';
import { kindOf, type Rules } from '../kinds.ts';
import { centreOf } from '../stroke.ts';
import './picture.css';

interface PictureProps {
  readonly rules: Rules;
  readonly grid: Grid;
  /** The word to pick out. */
  readonly path?: Path;
  /** The paths of a whole game, which share no tile. Tiles that it leaves over are sunken. */
  readonly game?: readonly Path[];
}

/** `first` starts the word picked out, and the tiles `aside` are no part of it. */
type Look = 'free' | 'marked' | 'first' | 'aside' | 'used';

/** The side of a cell in the drawing. Browsers misplace text that is under a unit high. */
const CELL = 100;
/** Tiles stand further apart than in play, so that paths can be followed between them. */
const SIDE = 72;
/** A whole game's words each have a hue: first the accent's, then each as far as can be from the rest. */
const [FIRST_HUE, GOLDEN_ANGLE] = [185, 137.5];
const SQUARE = { x: -SIDE / 2, y: -SIDE / 2, width: SIDE, height: SIDE, rx: SIDE / 5 };

/**
 * A grid that is looked at, not played on. A review has hundreds of tiles, and as one drawing they
 * take a fraction of the time that real ones take to lay out.
 */
export function GridPicture({ rules, grid, path, game }: PictureProps) {
  const { size } = grid;
  const covered = new Set(game?.flat());
  const lookOf = (cell: Cell): Look => {
    if (path?.includes(cell)) return cell === path[0] ? 'first' : 'marked';
    if (grid.used[cell] || (game && !covered.has(cell))) return 'used';
    if (path) return 'aside';
    return game?.some(([first]) => first === cell) ? 'marked' : 'free';
  };
  const hueOf = (cell: Cell) => {
    const word = path ? -1 : (game?.findIndex((each) => each.includes(cell)) ?? -1);
    return word < 0 ? undefined : FIRST_HUE + word * GOLDEN_ANGLE;
  };
  return (
    <div class="grid-picture" role="img" aria-label={describe(size, path, game)}>
      <svg viewBox={`0 0 ${size * CELL} ${size * CELL}`} aria-hidden="true">
        {game?.map((each) => (
          <Link
            key={each}
            size={size}
            path={each}
            isFaint={path !== undefined}
            hue={hueOf(at(each, 0))}
          />
        ))}
        {path && <Link key={`picked ${path.join()}`} size={size} path={path} />}
        {grid.tiles.map((tile, cell) => (
          <DrawnTile
            key={cell}
            kind={kindOf(rules, tile)}
            place={placeOf(size, cell)}
            look={lookOf(cell)}
            hue={hueOf(cell)}
          />
        ))}
      </svg>
    </div>
  );
}

interface DrawnTileProps {
  readonly kind: Printed;
  readonly place: string;
  readonly look: Look;
  readonly hue: number | undefined;
}

function DrawnTile({ kind, place, look, hue }: DrawnTileProps) {
  const isRaised = look !== 'aside' && look !== 'used';
  return (
    <g
      class={`drawn-tile is-${look} ${hue ? 'is-tinted' : ''}`}
      style={{ '--hue': hue }}
      transform={`translate(${place})`}
    >
      {isRaised && <rect class="drawn-edge" {...SQUARE} />}
      <rect class="drawn-top" {...SQUARE} />
      <text class={kind.face.length > 1 ? 'drawn-letters' : ''} dy="0.35em">
        {kind.face}
      </text>
      {isRaised && (
        <text class="drawn-points" x={0.43 * SIDE} y={0.42 * SIDE}>
          {kind.points}
        </text>
      )}
    </g>
  );
}

interface LinkProps {
  readonly size: number;
  readonly path: Path;
  readonly isFaint?: boolean;
  readonly hue?: number;
}

/** The line through one word. Its casing shows which of two diagonals passes over the other. */
function Link({ size, path, isFaint, hue }: LinkProps) {
  const points = path.map((cell) => placeOf(size, cell)).join(' ');
  return (
    <g
      class={`drawn-link ${isFaint ? 'is-faint' : ''} ${hue ? 'is-tinted' : ''}`}
      style={{ '--hue': hue }}
    >
      <polyline class="is-casing" points={points} />
      <polyline points={points} pathLength={1} />
    </g>
  );
}

function placeOf(size: number, cell: Cell): string {
  const { x, y } = centreOf(size, cell);
  return `${x * CELL},${y * CELL}`;
}

function describe(size: number, path?: Path, game?: readonly Path[]): string {
  if (path) return `The grid, with the path ${writePath(size, path)}`;
  if (!game) return 'The grid';
  return `The grid, with words covering ${game.flat().length} of its ${size * size} tiles`;
}
