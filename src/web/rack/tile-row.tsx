import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../core/lists.ts';
import { counted } from '../../core/text.ts';
import { animate } from '../parts/motion.ts';
import { faceName, StillTile, Tile, TileBack, type TileState } from '../parts/tile.tsx';
import { preventFling } from '../parts/touch.ts';
import { dropTarget, type Place, startDrag } from './drag.ts';
import type { Piece } from './pieces.ts';
import { useRoving } from './use-roving.ts';
import './tile-row.css';

interface TileRowProps {
  readonly label: string;
  readonly pieces: readonly Piece[];
  readonly stateOf?: (piece: Piece) => TileState;
  readonly onTap: (piece: Piece) => void;
  /** Lets tiles be moved, by dragging or with Shift and an arrow. This row is the `zone`. */
  readonly moving?: {
    readonly zone: string;
    readonly onDrop: (piece: Piece, place: Place) => void;
  };
  /** Shown while there are no pieces. */
  readonly whenEmpty?: string;
}

/** On the narrowest phone, so many tiles are each just big enough to touch. */
const MOST_IN_A_LINE = 10;
/** Fewer tiles than this are no larger. */
const FEWEST_COLUMNS = 7;
const GLIDE = { duration: 180, easing: 'ease-out' };
const RISE = { translate: ['0 30%', '0 0'], opacity: [0, 1] };

/** Draws the tiles that it is given, and reports taps and drops. It knows no rules. */
export function TileRow({ label, pieces, stateOf, onTap, moving, whenEmpty }: TileRowProps) {
  const { row, stopAt } = useRoving(pieces.length, (from, index) => {
    const piece = pieces[from];
    if (piece) moving?.onDrop(piece, { zone: moving.zone, index });
  });
  useGlide(row, pieces);
  const targetAt = (index: number) => moving && dropTarget(moving.zone, index);

  // Cells are keyed by place, so that the focus stays put while the tiles change.
  const cells = pieces.map((piece, index) => {
    const state = stateOf?.(piece);
    const canLift = moving && state !== 'away';
    return (
      <div key={index} class="tile-cell" {...targetAt(index)}>
        <Tile
          kind={piece.kind}
          state={state}
          {...stopAt(index)}
          onClick={() => onTap(piece)}
          onTouchMove={moving && preventFling}
          onPointerDown={(press) => canLift && startDrag(press, (to) => moving.onDrop(piece, to))}
        />
      </div>
    );
  });
  return (
    <div
      {...trayFor(pieces.length)}
      {...targetAt(pieces.length)}
      ref={row}
      role="toolbar"
      aria-label={label}
    >
      {cells}
      {pieces.length === 0 && <p>{whenEmpty}</p>}
    </div>
  );
}

interface StillRowProps {
  readonly label: string;
  /** A count, for tiles that lie face down. */
  readonly tiles: readonly Piece['kind'][] | number;
}

/** Tiles that are not the viewer's to move. */
export function StillRow({ label, tiles }: StillRowProps) {
  const isHidden = typeof tiles === 'number';
  const shown = isHidden
    ? backsOf(tiles)
    : tiles.map((kind, index) => <StillTile key={index} kind={kind} />);
  const contents = isHidden ? `${counted(tiles, 'tile')}, face down` : listOf(tiles);
  return (
    <div {...trayFor(shown.length)} role="img" aria-label={`${label}: ${contents}`}>
      {shown.map((tile, index) => (
        <div key={index} class="tile-cell">
          {tile}
        </div>
      ))}
    </div>
  );
}

/** A large hand has one line of backs, which ends with a count of the rest. */
function backsOf(count: number): VNode[] {
  const drawn = count > MOST_IN_A_LINE ? MOST_IN_A_LINE - 1 : count;
  const backs = range(drawn).map((index) => <TileBack key={index} />);
  return drawn < count ? [...backs, <b key="rest">+{count - drawn}</b>] : backs;
}

/** `A, CH, Blank`, for a screen reader. */
export function listOf(kinds: readonly Piece['kind'][]): string {
  return kinds.map(faceName).join(', ') || 'none';
}

/** Tiles shrink as a hand grows, and then share out among more lines. */
function trayFor(count: number) {
  const lines = Math.max(1, Math.ceil(count / MOST_IN_A_LINE));
  const columns = Math.max(Math.ceil(count / lines), FEWEST_COLUMNS);
  return { class: 'tile-row', style: { '--columns': columns } };
}

/** Each tile glides from the cell that it was in, and a new one rises into its own. */
function useGlide(row: RefObject<HTMLElement | null>, pieces: readonly Piece[]): void {
  const shown = useRef(pieces);
  useLayoutEffect(() => {
    const cells = row.current?.querySelectorAll<HTMLElement>('.tile-cell') ?? [];
    // All are measured before any moves, or the page would be laid out again for each.
    const glides = pieces.flatMap((piece, index) => {
      const [from, to] = [cells[shown.current.indexOf(piece)], cells[index]];
      const tile = to?.firstElementChild;
      return tile && from !== to ? [{ tile, keyframes: from ? glide(from, to) : RISE }] : [];
    });
    for (const { tile, keyframes } of glides) void animate(tile, keyframes, GLIDE);
    shown.current = pieces;
  });
}

function glide(from: HTMLElement, to: HTMLElement): PropertyIndexedKeyframes {
  const [across, down] = [from.offsetLeft - to.offsetLeft, from.offsetTop - to.offsetTop];
  return { translate: [`${across}px ${down}px`, '0 0'] };
}
