import { range } from '../../../core/lists.ts';
import type { Cell } from '../../../games/grid/grid.ts';

/** A place on the board, in cells from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A drag takes a tile only this near its centre, so that a diagonal may clip a corner. */
const REACH = 0.42;
/** A press that strays no further than this is still a tap. */
const WOBBLE = 0.5;

export function centreOf(size: number, cell: Cell): Point {
  return { x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 };
}

/** Follows one press across the board, and works out which cells it passes through. */
export class Stroke {
  readonly firstCell: Cell;
  /** Whether it has reached a second cell. Until then it is a tap. */
  isDrag = false;

  readonly #size: number;
  readonly #start: Point;
  #point: Point;
  #cell: Cell;

  constructor(size: number, start: Point) {
    const line = (distance: number) => Math.min(Math.max(Math.floor(distance), 0), size - 1);
    this.firstCell = line(start.y) * size + line(start.x);
    this.#size = size;
    this.#start = start;
    this.#point = start;
    this.#cell = this.firstCell;
  }

  /** The cells entered since the last point, in order, however far apart the two points are. */
  moveTo(point: Point): Cell[] {
    const from = this.#point;
    const hasSetOff = from !== this.#start;
    if (!hasSetOff && Math.hypot(point.x - from.x, point.y - from.y) <= WOBBLE) return [];
    const entered = range(this.#size ** 2)
      .map((cell) => ({ cell, ...nearestApproach(from, point, centreOf(this.#size, cell)) }))
      .filter(({ cell, distance }) => distance <= REACH && cell !== this.#cell)
      .sort((a, b) => a.along - b.along)
      .map(({ cell }) => cell);
    this.#point = point;
    this.#cell = entered.at(-1) ?? this.#cell;
    this.isDrag ||= entered.length > 0;
    return entered;
  }
}

/** How near a line comes to a target, and how far along it, from 0 to 1, that is. */
function nearestApproach(from: Point, to: Point, target: Point) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [tx, ty] = [target.x - from.x, target.y - from.y];
  const along = Math.min(Math.max((tx * dx + ty * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return { along, distance: Math.hypot(tx - along * dx, ty - along * dy) };
}
