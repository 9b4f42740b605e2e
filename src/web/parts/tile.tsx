import type { ButtonHTMLAttributes, Ref } from 'preact';
import { counted } from '../../core/text.ts';
import './tile.css';

/**
 * `last` is selected too, and is the end of the selection. An `away` tile has left its place in a
 * rack for the board, and a `waiting` one cannot be played yet.
 */
export type TileState = 'free' | 'selected' | 'last' | 'used' | 'away' | 'waiting';

export interface Printed {
  readonly face: string;
  /** Left out in a game where they count for nothing. */
  readonly points?: number;
}

interface TileLook {
  readonly kind: Printed;
  readonly state?: TileState;
}

interface TileProps extends TileLook, ButtonHTMLAttributes {
  readonly buttonRef?: Ref<HTMLButtonElement>;
}

/** The one tile of every game. It fills its parent, which must be a size container. */
export function Tile({ kind, state = 'free', buttonRef, ...button }: TileProps) {
  const isUsed = state === 'used';
  const worth = kind.points === undefined ? '' : `, ${counted(kind.points, 'point')}`;
  const notes = isUsed ? ', used' : worth + (state === 'waiting' ? ', not yet' : '');
  return (
    <button
      type="button"
      class={`tile is-${state}`}
      ref={buttonRef}
      aria-label={faceName(kind) + notes}
      aria-pressed={state === 'selected' || state === 'last' || state === 'away'}
      aria-disabled={isUsed}
      {...button}
    >
      <Print kind={kind} />
    </button>
  );
}

/** The same tile as part of a picture, which its parent describes. */
export function StillTile({ kind, state = 'free' }: TileLook) {
  return (
    <span class={`tile is-${state}`} aria-hidden="true">
      <Print kind={kind} />
    </span>
  );
}

export function TileBack() {
  return <span class="tile is-face-down" aria-hidden="true" />;
}

/** A blank has an empty face. */
export function faceName({ face }: Printed): string {
  return face || 'Blank';
}

function Print({ kind: { face, points } }: TileLook) {
  return (
    <>
      <span class="tile-face" data-letters={face.length} data-digits={points?.toString().length}>
        {face}
      </span>{' '}
      <span class="tile-points">{face && points}</span>
    </>
  );
}
