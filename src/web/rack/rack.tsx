import { ArrowLeftRight, Check, Shuffle } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import type { TileState } from '../parts/tile.tsx';
import type { KeyList } from '../table/fittings.ts';
import type { Place } from './drag.ts';
import type { Piece } from './pieces.ts';
import type { RackOrder } from './rack-order.ts';
import { listOf, TileRow } from './tile-row.tsx';
import './rack.css';

/** The zone of a drop on the rack. */
export const RACK = 'rack';
export const SHUFFLE_KEY = '/';
export const RACK_KEYS: KeyList = [
  ['Arrows', 'move'],
  ['Space', 'choose'],
  ['Shift Arrows', 'carry'],
  [SHUFFLE_KEY, 'shuffle'],
];

interface RackProps {
  readonly order: RackOrder;
  readonly stateOf: (piece: Piece) => TileState;
  readonly onTap: (piece: Piece) => void;
  /** A piece was dropped on a target outside the rack. */
  readonly onDrop: (piece: Piece, place: Place) => void;
  /** Quiet buttons, which follow Shuffle and Arrange. */
  readonly children?: ComponentChildren;
}

/** The viewer's hand, which they may put in any order at any time. */
export function Rack({ order, stateOf, onTap, onDrop, children }: RackProps) {
  const pieces = order.pieces.value;
  /** Arranging does by taps what a drag along the rack does: one picks up, the next puts down. */
  const [arranging, arrange] = useState<{ readonly inHand?: Piece } | null>(null);
  const tapToArrange = (piece: Piece) => {
    if (arranging?.inHand) order.move(arranging.inHand, pieces.indexOf(piece));
    arrange(arranging?.inHand ? {} : { inHand: piece });
  };
  const drop = (piece: Piece, place: Place) =>
    place.zone === RACK ? order.move(piece, place.index) : onDrop(piece, place);

  return (
    <div class="rack">
      <TileRow
        label="Your tiles"
        pieces={pieces}
        stateOf={(piece) => (piece === arranging?.inHand ? 'last' : stateOf(piece))}
        onTap={arranging ? tapToArrange : onTap}
        moving={{ zone: RACK, onDrop: drop }}
        whenEmpty="You have no tiles."
      />
      <p class="unseen" aria-live="polite">
        {`Your tiles: ${listOf(pieces.map(({ kind }) => kind))}.`}
      </p>
      <div class="tool-row rack-tools">
        <Button look="quiet" icon={Shuffle} isRepeatable onClick={order.shuffle}>
          Shuffle
        </Button>
        <Button
          look="quiet"
          icon={arranging ? Check : ArrowLeftRight}
          onClick={() => arrange(arranging ? null : {})}
        >
          {arranging ? 'Done' : 'Arrange'}
        </Button>
        {arranging ? <p role="status">Tap a tile, then its new place.</p> : children}
      </div>
    </div>
  );
}
