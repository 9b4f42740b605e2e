// A room's id, as people read it out and type it.

import { ROOM_ID_LENGTH } from '../../rooms/requests.ts';
import { linkTo } from '../app/route.ts';

/** Whatever follows the last character is the rest of a sentence. */
const CODE = new RegExp(`^([0-9a-z]{${ROOM_ID_LENGTH}})[^0-9a-z]*$`);

export function linkToRoom(id: string): string {
  return linkTo(`room/${id}`);
}

/** `K7M2P 9XQ4A` */
export function writeCode(id: string): string {
  const half = ROOM_ID_LENGTH / 2;
  return `${id.slice(0, half)} ${id.slice(half)}`.toUpperCase();
}

/** The id in a code or a whole link, in any case and with any spacing, or null if there is none. */
export function readCode(text: string): string | null {
  const code = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^.*\/room\//s, '');
  const id = CODE.exec(code.replace(/[\s\p{Dash}]|%20/gu, ''))?.[1];
  // An id has no I, L or O, so each is the digit that it looks like.
  return id?.replace(/[il]/g, '1').replaceAll('o', '0') ?? null;
}
