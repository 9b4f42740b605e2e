// Delivers Leave to the server. The request outlives the screen, and its stage outlives the tab.

import type { Refusal } from '../../core/result.ts';
import { type KnownRoom, noteRoom } from './known-rooms.ts';
import { connectFor } from './page-connection.ts';

export interface LeaveResult {
  /** The room's stored stage once the request is settled or cancelled. */
  readonly stage: KnownRoom['stage'];
  /** Why the server kept the seat, if it did. */
  readonly refusal: Refusal | null;
}

/** This tab's unanswered requests, by room ID. */
const pendingRequests = new Map<
  string,
  { readonly controller: AbortController; readonly result: Promise<LeaveResult> }
>();

/** Sends `leave` for a room whose stage is `leaving`, and retries until the server answers. */
export function requestLeave(known: KnownRoom): Promise<LeaveResult> {
  const pending = pendingRequests.get(known.id);
  if (pending) return pending.result;
  const controller = new AbortController();
  const result = sendLeave(known, controller.signal).finally(() => {
    if (!controller.signal.aborted) abortLeave(known.id);
  });
  pendingRequests.set(known.id, { controller, result });
  return result;
}

/** Closes the connection of this tab's `leave` request for `roomId`, if there is one. */
export function abortLeave(roomId: string): void {
  pendingRequests.get(roomId)?.controller.abort();
  pendingRequests.delete(roomId);
}

async function sendLeave(known: KnownRoom, abortSignal: AbortSignal): Promise<LeaveResult> {
  const connection = connectFor(abortSignal);
  // The stage is read once the server is reachable: another tab may have reopened the room meanwhile.
  await connection.ask({ kind: 'about' });
  const { id, token, stage } = await noteRoom(known);
  if (stage !== 'leaving') return { stage, refusal: null };

  const response = await connection.ask({ kind: 'leave', room: id, token });
  if (abortSignal.aborted) return { stage, refusal: null };
  const refusal = response.ok || response.code === 'no-such-room' ? null : response;
  const updated = await noteRoom(known, (stored) =>
    stored.stage === 'leaving' ? { stage: refusal ? 'playing' : 'watching' } : {},
  );
  return { stage: updated.stage, refusal };
}
