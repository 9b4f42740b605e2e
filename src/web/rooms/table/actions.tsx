import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../core/text.ts';
import { type Message, MessageLine } from '../../parts/message-line.tsx';
import { Notice } from '../../parts/notice.tsx';
import type { GameParts } from '../../table/fittings.ts';
import type { RoomTable } from './table.ts';

/** What the rest of a room adds to its game's screen. */
export interface Extras {
  /** What the lobby called the room. */
  readonly title: string;
  /** The buttons of the result, once the room is over. */
  readonly afterGame: ComponentChildren;
  /** Beside or below the game. */
  readonly aside: ComponentChildren;
}

export interface RoomFrameProps extends Extras {
  readonly table: RoomTable;
  readonly game: GameParts;
}

/** Below the stage while a game goes on: what has just happened, and what a player can do. */
export function Actions({ table, game }: Pick<RoomFrameProps, 'table' | 'game'>) {
  const { moves, isLate } = table.outbox;
  const late = isLate.value ? moves.value.length : 0;
  const sending = useMemo((): Message | null => {
    const text = late > 1 ? `Sending ${late} moves…` : 'Sending your move…';
    return late > 0 ? { kind: 'news', text } : null;
  }, [late]);
  const message = table.message.value;
  const isSeated = table.viewer !== null;
  return (
    <>
      <MessageLine message={message?.kind === 'refusal' ? message : (sending ?? message)}>
        {isSeated ? game.remark : 'You are watching.'}
      </MessageLine>
      {isSeated && <div class="tool-row">{game.tools}</div>}
    </>
  );
}

export function MissedMoves({ table: { outbox } }: { table: RoomTable }) {
  const missed = outbox.missed.value;
  const text = missed > 0 ? `${counted(missed, 'move')} could not be confirmed in time.` : null;
  return <Notice text={text} onDismiss={() => (outbox.missed.value = 0)} />;
}
