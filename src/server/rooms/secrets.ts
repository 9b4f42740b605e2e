import { hash } from 'node:crypto';
import { base32crockford } from '@scure/base';
import type { Visitor } from '../../rooms/events.ts';
import { ROOM_ID_LENGTH } from '../../rooms/requests.ts';

/** A token has 128 random bits, so a quick hash is enough to keep a copy of the database from giving it away. */
export function visitorWith(token: string): Visitor {
  return hash('sha256', `visitor ${token}`);
}

/** An id that follows from a secret without giving it away, so asking twice opens only one room. */
export function roomIdFrom(secret: string): string {
  const bytes = hash('sha256', `room ${secret}`, 'buffer');
  return base32crockford.encode(bytes).slice(0, ROOM_ID_LENGTH).toLowerCase();
}
