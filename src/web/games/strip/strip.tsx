import { counted } from '../../../core/text.ts';
import { StillTile } from '../../parts/tile.tsx';
import { preventFling } from '../../parts/touch.ts';
import { dropTarget, type Place, startDrag } from '../../rack/drag.ts';
import type { Piece } from '../../rack/pieces.ts';
import { useRoving } from '../../rack/use-roving.ts';
import './strip.css';

export interface Square {
  readonly multiplier: number;
  /** What is on it. */
  readonly kind?: Piece['kind'];
  /** The same tile, if it may still be moved. */
  readonly piece?: Piece;
}

interface StripProps {
  readonly squares: readonly Square[];
  /** The square chosen for the next tile. */
  readonly cursor: number | undefined;
  /** Shows the numbers by which a hint names the squares. */
  readonly isNumbered: boolean;
  readonly onTap: (square: number) => void;
  readonly onDrop: (piece: Piece, place: Place) => void;
}

const STRIP = 'strip';
/** A longer strip takes two lines on a phone, where its squares would be too small to touch. */
const MOST_IN_A_LINE = 11;

/** What the page calls a square. The engine and the terminal count from 0. */
export function numberOf(square: number): number {
  return square + 1;
}

/** Draws the squares that it is given, and reports taps and drops. It knows no rules. */
export function Strip({ squares, cursor, isNumbered, onTap, onDrop }: StripProps) {
  const { length } = squares;
  const { row, stopAt } = useRoving(length, (from, index) => {
    const piece = squares[from]?.piece;
    if (piece) onDrop(piece, { zone: STRIP, index });
  });
  const style = {
    '--length': length,
    '--folded': length > MOST_IN_A_LINE ? Math.ceil(length / 2) : length,
  };
  return (
    <div class="strip" style={style} ref={row} role="toolbar" aria-label="Strip">
      {squares.map(({ multiplier, kind, piece }, index) => (
        <button
          key={index}
          type="button"
          class={`strip-square ${premiumOf(multiplier)} ${kind ? 'is-taken' : 'is-empty'}`}
          aria-label={`Square ${numberOf(index)}, ×${multiplier}, ${contentsOf(kind)}`}
          aria-pressed={index === cursor}
          {...dropTarget(STRIP, index)}
          {...stopAt(index)}
          onClick={() => onTap(index)}
        >
          <span class="strip-socket">
            {kind && (
              <span
                key={piece ?? kind.face}
                class={piece ? 'is-movable' : ''}
                onTouchMove={piece && preventFling}
                onPointerDown={(press) => piece && startDrag(press, (to) => onDrop(piece, to))}
              >
                <StillTile kind={kind} />
              </span>
            )}
          </span>
          <span class="strip-multiplier">×{multiplier}</span>
          {isNumbered && <span class="strip-number">{numberOf(index)}</span>}
        </button>
      ))}
    </div>
  );
}

/** A small picture of a strip: a bar for each multiplier, filled where a word lay. */
export function StripSketch(props: {
  multipliers: readonly number[];
  from: number;
  length: number;
}) {
  const { multipliers, from, length } = props;
  const label = `on ${multipliers
    .slice(from, from + length)
    .map((times) => `×${times}`)
    .join(' ')}`;
  const highest = Math.max(...multipliers);
  return (
    <span class="strip-sketch" role="img" aria-label={label} title={label}>
      {multipliers.map((multiplier, square) => (
        <i
          key={square}
          class={square >= from && square < from + length ? 'is-covered' : ''}
          style={{ '--share': multiplier / highest }}
        />
      ))}
    </span>
  );
}

function premiumOf(multiplier: number): string {
  if (multiplier === 1) return '';
  return multiplier === 2 ? 'is-double' : 'is-high';
}

function contentsOf(kind: Square['kind']): string {
  return kind ? `${kind.face}, ${counted(kind.points, 'point')}` : 'empty';
}
