import type { TargetedKeyboardEvent, TargetedPointerEvent } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../../core/lists.ts';
import {
  type CrosswordBoard,
  type Placement,
  withPlacement,
} from '../../../games/crossword/board.ts';
import { type Direction, type Start, squareBeyond } from '../../../games/crossword/coordinates.ts';
import { BOARD_SIZE, CENTRE, type Square, squareAt } from '../../../games/crossword/layout.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { dropTarget } from '../../rack/drag.ts';
import { describeSquare, SquareFace, squareClass } from './square.tsx';
import './board.css';

/** The zone of a drop on a square. */
export const BOARD = 'board';

interface Picture {
  readonly tileSet: TileSet;
  readonly board: CrosswordBoard;
  /** Tiles that are put down, but not played. */
  readonly pending?: Placement;
  /** Squares to draw the eye to, such as those of the last play. */
  readonly marked?: readonly Square[];
}

interface BoardProps extends Picture {
  /** Where the next tile goes. */
  readonly cursor: Start | undefined;
  /** Larger than its frame, in which it scrolls. */
  readonly isZoomed: boolean;
  /** A square was tapped, or Space was pressed on the cursor's. */
  readonly onTap: (square: Square) => void;
  /** An arrow key has moved the cursor. */
  readonly onPoint: (square: Square) => void;
  /** A pending tile was pressed, and may be about to be dragged. */
  readonly onPress?: (square: Square, press: TargetedPointerEvent<HTMLElement>) => void;
}

const ARROWS: Readonly<Record<string, readonly [Direction, number]>> = {
  ArrowUp: ['down', -1],
  ArrowDown: ['down', 1],
  ArrowLeft: ['across', -1],
  ArrowRight: ['across', 1],
};

/** Draws what it is given, and reports taps and keys. It is one tab stop, and knows no rules. */
export function Board({ cursor, isZoomed, onTap, onPoint, onPress, ...picture }: BoardProps) {
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const squares = squaresOf(picture);
  const focus = cursor?.square ?? picture.pending?.at(-1)?.square ?? picture.marked?.[0] ?? CENTRE;
  useLayoutEffect(() => {
    if (isZoomed && frame.current) centreOn(frame.current, focus);
  }, [isZoomed, picture.board]);
  useLayoutEffect(() => {
    if (isZoomed) frame.current?.querySelector('.is-cursor')?.scrollIntoView({ block: 'nearest' });
  }, [cursor]);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.metaKey || !(arrow ?? event.key === ' ')) return;
    event.preventDefault();
    if (!cursor) onPoint(focus);
    else if (arrow) onPoint(squareBeyond(cursor.square, ...arrow) ?? cursor.square);
    else onTap(cursor.square);
  }

  const cell = (square: Square) => {
    const look = {
      ...squares(square),
      direction: square === cursor?.square ? cursor.direction : undefined,
    };
    return (
      <div
        key={square}
        id={`${id}-${square}`}
        role="gridcell"
        class={squareClass(look)}
        aria-label={describeSquare(look)}
        {...dropTarget(BOARD, square)}
        onClick={() => onTap(square)}
      >
        <SquareFace
          look={look}
          onPress={look.isPending ? (press) => onPress?.(square, press) : undefined}
        />
      </div>
    );
  };
  return (
    <div
      ref={frame}
      class={`crossword-board ${isZoomed ? 'is-zoomed' : ''}`}
      role="grid"
      aria-label="Board"
      aria-activedescendant={cursor && `${id}-${cursor.square}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onFocus={({ currentTarget }) =>
        !cursor && currentTarget.matches(':focus-visible') && onPoint(focus)
      }
    >
      {range(BOARD_SIZE).map((row) => (
        <div role="row" class="crossword-row" key={row}>
          {range(BOARD_SIZE).map((column) => cell(squareAt(row, column)))}
        </div>
      ))}
    </div>
  );
}

/** The same board, only to be looked at. */
export function StillBoard({ label, ...picture }: Picture & { readonly label: string }) {
  const squares = squaresOf(picture);
  return (
    <div class="crossword-board" role="img" aria-label={label}>
      {range(BOARD_SIZE).map((row) => (
        <div class="crossword-row" key={row}>
          {range(BOARD_SIZE).map((column) => {
            const look = squares(squareAt(row, column));
            return (
              <div key={column} class={squareClass(look)}>
                <SquareFace look={look} />
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}

function squaresOf({ tileSet, board, pending = [], marked = [] }: Picture) {
  const shown = withPlacement(board, pending);
  return (square: Square) => ({
    tileSet,
    square,
    tile: shown[square] ?? null,
    isPending: pending.some((placed) => placed.square === square),
    isMarked: marked.includes(square),
  });
}

function centreOn(frame: HTMLElement, square: Square): void {
  const cell = frame.querySelectorAll<HTMLElement>('[role=gridcell]')[square];
  if (!cell) return;
  const [from, to] = [frame.getBoundingClientRect(), cell.getBoundingClientRect()];
  const margin = (from.width - to.width) / 2;
  frame.scrollBy(to.x - from.x - margin, to.y - from.y - margin);
}
