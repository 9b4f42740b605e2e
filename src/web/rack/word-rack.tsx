import { Delete } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { at } from '../../core/lists.ts';
import type { Seat } from '../../play/game.ts';
import { Button } from '../parts/button.tsx';
import type { KeyList } from '../table/fittings.ts';
import type { Table } from '../table/table.ts';
import { RACK_KEYS, Rack } from './rack.tsx';
import { IdleRack, type SeatsHandProps } from './seats-hand.tsx';
import type { HandGameTypes, WordControls } from './word-controls.ts';

export const WORD_KEYS: KeyList = [
  ['Enter', 'submit'],
  ['Backspace', 'step back'],
  ['Esc', 'clear'],
  ...RACK_KEYS,
];

interface WordRackProps {
  readonly controls: WordControls<HandGameTypes>;
  /** Whose hand to show while the viewer has none to play from. */
  readonly seat: Seat;
  /** The game's own quiet buttons. */
  readonly children?: ComponentChildren;
}

/** The hand at the near side of the table. */
export function WordRack({ controls, seat, children }: WordRackProps) {
  const { table, order } = controls;
  if (table.viewer === null || table.isOver) {
    return <IdleRack {...handOf(table, seat)} />;
  }
  return (
    <Rack order={order} stateOf={controls.stateOf} onTap={controls.tap} onDrop={controls.drop}>
      {children}
      <Button look="quiet" icon={Delete} isOff={!table.canMove} onClick={controls.clear}>
        Clear
      </Button>
    </Rack>
  );
}

/** A hand lies face down for as long as someone here is playing against it. */
export function handOf(table: Table<HandGameTypes>, seat: Seat): SeatsHandProps {
  const open = table.openViewOf(seat)?.hand.map((tile) => at(table.tileSet.letters, tile));
  return { table, seat, tiles: open ?? at(table.view.handSizes, seat) };
}
