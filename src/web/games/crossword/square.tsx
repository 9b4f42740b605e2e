import { ArrowDown, ArrowRight, Star } from 'lucide-preact';
import type { TargetedPointerEvent } from 'preact';
import type { BoardTile } from '../../../games/crossword/board.ts';
import { type Direction, squareName } from '../../../games/crossword/coordinates.ts';
import { CENTRE, premiumAt, type Square } from '../../../games/crossword/layout.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { StillTile } from '../../parts/tile.tsx';
import { preventFling } from '../../parts/touch.ts';

export interface SquareLook {
  readonly tileSet: TileSet;
  readonly square: Square;
  readonly tile: BoardTile | null;
  readonly isPending: boolean;
  readonly isMarked: boolean;
  /** The way that the cursor points, if it is here. */
  readonly direction?: Direction;
}

interface SquareFaceProps {
  readonly look: SquareLook;
  readonly onPress?: (press: TargetedPointerEvent<HTMLElement>) => void;
}

const TIMES = ['', '', 'double', 'triple'];

export function SquareFace({ look, onPress }: SquareFaceProps) {
  const { tileSet, square, tile, isPending, direction } = look;
  if (tile) {
    const kind = {
      face: tileSet.face(tile.tile),
      points: tile.blank ? 0 : tileSet.points(tile.tile),
    };
    return (
      <span
        class={`square-tile ${tile.blank ? 'is-blank' : ''}`}
        onPointerDown={onPress}
        onTouchMove={onPress && preventFling}
      >
        <StillTile kind={kind} state={isPending ? 'selected' : 'free'} />
      </span>
    );
  }
  if (direction) return direction === 'across' ? <ArrowRight /> : <ArrowDown />;
  if (square === CENTRE) return <Star />;
  const premium = premiumOf(square);
  return premium && <>{`${premium.times}${premium.of === 'word' ? 'W' : 'L'}`}</>;
}

export function squareClass({ square, isMarked, isPending, direction }: SquareLook): string {
  const premium = premiumOf(square);
  const marks = [
    premium && `is-${premium.of}-${premium.times}`,
    isMarked && 'is-marked',
    isPending && 'is-pending',
    direction && 'is-cursor',
  ];
  return ['crossword-square', ...marks].filter(Boolean).join(' ');
}

/** `H8, double word, typing across`, or `H8, blank as Q, not yet played`. */
export function describeSquare({
  tileSet,
  square,
  tile,
  isPending,
  direction,
}: SquareLook): string {
  const premium = premiumOf(square);
  const empty = premium && `${TIMES[premium.times] ?? ''} ${premium.of}`;
  const holds = tile ? `${tile.blank ? 'blank as ' : ''}${tileSet.face(tile.tile)}` : empty;
  const parts = [
    squareName(square),
    holds,
    isPending && 'not yet played',
    direction && `typing ${direction}`,
  ];
  return parts.filter(Boolean).join(', ');
}

function premiumOf(square: Square) {
  const { letter, word } = premiumAt(square);
  if (word > 1) return { of: 'word', times: word };
  return letter > 1 ? { of: 'letter', times: letter } : null;
}
