import type { Server } from 'node:http';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { allowancesFor, LIMITS, type Limits } from '../limits.ts';
import type { Log } from '../log.ts';
import type { RoomStore } from '../storage/room-store.ts';
import type { Backend } from '../storage/schema.ts';
import { RoomLogs } from './room-logs.ts';
import type { Services } from './services.ts';
import { Sockets, type SocketsOptions } from './sockets.ts';
import { Thinkers } from './thinkers.ts';
import { Upkeep } from './upkeep.ts';
import { UptimeTracker } from './uptime-tracker.ts';
import { WordLists } from './word-lists.ts';

export interface RoomsOptions {
  /** The server closes it. */
  readonly backend: Backend;
  /** The words and tiles of a room whose host brings none. */
  readonly lexicon: Lexicon;
  readonly limits?: Partial<Limits>;
  readonly now?: () => number;
}

/** What the rest of the server gives its rooms. */
export interface RoomsSetting extends RoomsOptions, Omit<SocketsOptions, 'adapter'> {
  readonly log: Log;
}

export interface RunningRooms {
  readonly services: Services;
  /** Answers the requests that have arrived. */
  stop(): Promise<void>;
}

export function runRooms(http: Server, store: RoomStore, setting: RoomsSetting): RunningRooms {
  const { backend, lexicon, gate, appAddress, log, now = Date.now } = setting;
  const limits = { ...LIMITS, ...setting.limits };
  const lists = new WordLists(store, lexicon);
  const timeoutMs = limits.heartbeatTimeoutMs;
  const uptime = new UptimeTracker({ backend, store, timeoutMs, now, log });
  const services = {
    store,
    lists,
    uptime,
    rooms: new RoomLogs(store, lists, uptime, limits.idleMs),
    thinkers: new Thinkers(),
    limits,
    allowances: allowancesFor(limits),
    log,
    now,
  };
  const sockets = new Sockets(http, services, {
    gate,
    appAddress,
    adapter: backend.newAdapter?.(),
  });
  const upkeep = new Upkeep(services);
  return {
    services,
    async stop() {
      // A bot's turn that is cut short is still due, and is taken again after the restart.
      await Promise.all([upkeep.stop(), services.thinkers.close()]);
      await Promise.all([uptime.stop(), sockets.close()]);
    },
  };
}
