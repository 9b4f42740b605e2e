import type { Result } from '../core/result.ts';
import type { Receipt } from './answers.ts';
import type { RoomEvent, Visitor } from './events.ts';

/** Who asks something of a room, and when. */
export interface Asking {
  readonly visitor: Visitor;
  readonly now: number;
}

/** The event that a request adds to the log, or a receipt where it has been met already. */
export type Decision = Result<RoomEvent | Receipt>;
