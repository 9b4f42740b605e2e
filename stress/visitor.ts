import { effect } from '@preact/signals';
import type { Position, RoomView } from '../src/rooms/answers.ts';
import { Connection } from '../src/web/rooms/connection.ts';
import { Follower } from '../src/web/rooms/follower.ts';

let visitors = 0;

/** A line such as a browser's through a proxy, each from another address as the server sees it. */
export function connect(server: string): Connection {
  const address = [10, ...[16, 8, 0].map((shift) => (visitors >> shift) & 0xff)].join('.');
  visitors++;
  const extraHeaders = { origin: new URL(server).origin, 'x-forwarded-for': address };
  return new Connection(server, { extraHeaders });
}

/** Someone in a room, who follows it as the page does. */
export class Visitor extends Follower {
  readonly token: string;
  /** The last event in the room's log that was a move of theirs. */
  movedAt = -1;

  constructor(connection: Connection, room: string, token: string) {
    super(connection, room, token);
    this.token = token;
  }

  /** Null unless it is their turn, in a view that already has their last move. */
  get turn(): { readonly seat: number; readonly position: Position } | null {
    const room = this.room.peek();
    if (!room?.position || room.seat === null || room.isOver || room.seq < this.movedAt)
      return null;
    const { seat, position, race } = room;
    return position.turn === (race ? 0 : seat) ? { seat, position } : null;
  }

  async sees(isSo: (room: RoomView) => boolean): Promise<void> {
    let stop = (): void => undefined;
    await new Promise<void>((resolve) => {
      stop = effect(() => {
        if (this.room.value && isSo(this.room.value)) resolve();
      });
    });
    stop();
  }

  depart(): void {
    this.leave();
    this.connection.close();
  }
}
