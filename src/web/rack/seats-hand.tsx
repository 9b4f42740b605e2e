import { at } from '../../core/lists.ts';
import type { Seat } from '../../play/game.ts';
import type { Table } from '../table/table.ts';
import type { Piece } from './pieces.ts';
import { StillRow } from './tile-row.tsx';

export interface SeatsHandProps {
  readonly table: Table;
  readonly seat: Seat;
  /** Only a count, for a hand that nobody here may see. */
  readonly tiles: readonly Piece['kind'][] | number;
}

/** A hand that is not the viewer's to move. */
export function SeatsHand({ table, seat, tiles }: SeatsHandProps) {
  return <StillRow label={handName(table, seat)} tiles={tiles} />;
}

/** Stands in for the viewer's rack while there is none to play from. */
export function IdleRack(hand: SeatsHandProps) {
  return (
    <div class="rack">
      <SeatsHand {...hand} />
      <div class="tool-row rack-tools">
        <span class="caption">{handName(hand.table, hand.seat)}</span>
      </div>
    </div>
  );
}

export function handName({ names, viewer }: Table, seat: Seat): string {
  return seat === viewer ? 'Your tiles' : `${at(names, seat)}’s tiles`;
}
