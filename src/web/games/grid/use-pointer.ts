import type { TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import type { Cell } from '../../../games/grid/grid.ts';
import { preventFling } from '../../parts/touch.ts';
import { type Point, Stroke } from './stroke.ts';

export interface Gestures {
  /** A tile was tapped, or a drag starts on it. False turns the drag down. */
  readonly onChoose: (cell: Cell) => boolean;
  /** Returns false if `cell` is refused. */
  readonly onDragTo: (cell: Cell) => boolean;
  /** `isRefused` is true if the drag reached a refused cell and did not return from it. */
  readonly onDragEnd: (isRefused: boolean) => void;
}

interface Press {
  readonly pointerId: number;
  readonly stroke: Stroke;
  /** A press on the path's end may be a tap or the path going on, so it waits to be lifted. */
  readonly isOnPathEnd: boolean;
  lastAcceptedCell: Cell;
  /** While true, every cell but `lastAcceptedCell` is ignored, so the first refusal stays shown. */
  isRefused: boolean;
}

type BoardEvent = TargetedPointerEvent<HTMLElement>;

/** Turns a finger, pen or mouse on the board into taps and drags. */
export function usePointer(size: number, pathEnd: Cell | undefined, gestures: Gestures) {
  const press = useRef<Press | null>(null);
  /** A press chooses at once, so the click that follows it must not choose again. */
  const isClickSpent = useRef(false);
  const pressOf = (event: BoardEvent) =>
    press.current?.pointerId === event.pointerId ? press.current : null;

  function pointOf({ currentTarget, clientX, clientY }: BoardEvent): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return { x: ((clientX - left) / width) * size, y: ((clientY - top) / height) * size };
  }

  function onPointerDown(event: BoardEvent): void {
    const point = pointOf(event);
    // A screen reader may press with no real position. Its click will name the tile.
    if (Math.min(point.x, point.y) < 0) return;
    isClickSpent.current = true;
    if (event.button !== 0 || !event.isPrimary) return;
    const stroke = new Stroke(size, point);
    const isOnPathEnd = stroke.firstCell === pathEnd;
    if (!isOnPathEnd && !gestures.onChoose(stroke.firstCell)) return;
    press.current = {
      pointerId: event.pointerId,
      stroke,
      isOnPathEnd,
      lastAcceptedCell: stroke.firstCell,
      isRefused: false,
    };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: BoardEvent): void {
    const drag = pressOf(event);
    if (!drag) return;
    for (const cell of drag.stroke.moveTo(pointOf(event))) {
      if (drag.isRefused && cell !== drag.lastAcceptedCell) continue;
      drag.isRefused = !gestures.onDragTo(cell);
      if (!drag.isRefused) drag.lastAcceptedCell = cell;
    }
  }

  function onPointerUp(event: BoardEvent): void {
    onPointerMove(event);
    const lifted = pressOf(event);
    if (lifted?.stroke.isDrag) gestures.onDragEnd(lifted.isRefused);
    else if (lifted?.isOnPathEnd) gestures.onChoose(lifted.stroke.firstCell);
    onPointerCancel(event);
  }

  function onPointerCancel(event: BoardEvent): void {
    if (pressOf(event)) press.current = null;
  }

  const expectClick = () => (isClickSpent.current = false);
  const onPointer = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel };
  return {
    boardHandlers: {
      ...onPointer,
      onTouchMove: preventFling,
      onClick: expectClick,
      onKeyDown: expectClick,
    },
    onTileClick: (cell: Cell) => isClickSpent.current || gestures.onChoose(cell),
  };
}
