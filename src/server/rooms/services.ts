import type { Allowances, Limits } from '../limits.ts';
import type { Log } from '../log.ts';
import type { RoomStore } from '../storage/room-store.ts';
import type { RoomLogs } from './room-logs.ts';
import type { Thinkers } from './thinkers.ts';
import type { UptimeTracker } from './uptime-tracker.ts';
import type { WordLists } from './word-lists.ts';

/** What the pieces of a rooms server share. */
export interface Services {
  readonly store: RoomStore;
  readonly rooms: RoomLogs;
  readonly uptime: UptimeTracker;
  readonly lists: WordLists;
  readonly thinkers: Thinkers;
  readonly limits: Limits;
  readonly allowances: Allowances;
  readonly log: Log;
  readonly now: () => number;
}
