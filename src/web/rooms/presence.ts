// All that the first download knows of rooms.

import { ROOMS_META } from '../../rooms/answers.ts';
import { namesUnder } from '../saving/browser-storage.ts';

export const FRIENDS_LINK = '#/friends';
/** In the browser's store, a room's key is this and its id. */
export const ROOM_KEYS = 'rooms/';
/** By id, what the store would not take. It lasts until the tab is reloaded. */
export const unstoredRooms = new Map<string, string>();

/** Whether a rooms server sent this page, rather than a static host. */
export function hasRooms(): boolean {
  return document.querySelector(`meta[name=${ROOMS_META}]`) !== null;
}

export async function knownRoomIds(): Promise<Set<string>> {
  return new Set([...unstoredRooms.keys(), ...(await namesUnder(ROOM_KEYS).catch(() => []))]);
}
