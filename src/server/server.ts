// Puts the server together, and takes it apart.

import { once } from 'node:events';
import { createServer, IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { getRequestListener } from '@hono/node-server';
import { SOCKET_PATH } from '../rooms/answers.ts';
import { localUrl, networkUrls } from './addresses.ts';
import { Gate, type GateOptions } from './gate.ts';
import type { Log } from './log.ts';
import { RoomsOnDemand } from './rooms/on-demand.ts';
import type { RoomsOptions } from './rooms/run.ts';
import { createSite } from './site.ts';

export type { RoomsOptions };

export interface ServerOptions extends GateOptions {
  readonly port: number;
  readonly log: Log;
  readonly rooms?: RoomsOptions;
}

export interface RunningServer {
  /** Where this machine finds the app. */
  readonly url: string;
  /** Where other devices may, the likeliest first. */
  readonly sharedUrls: readonly string[];
  /** Answers the requests that have arrived, and lets go of everything. */
  close(): Promise<void>;
}

/**
 * Node.js passes a request to the `upgrade` listeners, which alone can then respond, if its
 * `upgrade` property is true. This limits that to Socket.IO's WebSocket, so any other upgrade is
 * ignored (RFC 9110, section 7.8) and gets an ordinary response. Node.js 20 has no
 * `shouldUpgradeCallback`, the option that does the same.
 */
class UpgradeFilteringRequest extends IncomingMessage {
  /** Not a class field, because the base constructor calls the setter. */
  declare private isUpgradeRequested: boolean;

  get upgrade(): boolean {
    return (
      this.isUpgradeRequested &&
      this.headers.upgrade?.toLowerCase() === 'websocket' &&
      this.url?.startsWith(`/${SOCKET_PATH}`) === true
    );
  }

  set upgrade(isRequested: boolean) {
    this.isUpgradeRequested = isRequested;
  }
}

/** Rejects with Node's own error if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, log, url } = options;
  const gate = new Gate(options);
  const http = createServer({ IncomingMessage: UpgradeFilteringRequest });
  // A laptop may join another network while it serves, so this is not kept.
  const sharedUrls = () => (url ? [url.href] : networkUrls(listening));
  const appAddress = () => sharedUrls()[0] ?? null;
  const rooms =
    options.rooms && new RoomsOnDemand(http, { ...options.rooms, gate, log, appAddress });
  const respond = getRequestListener(createSite(gate, log, rooms).fetch);
  http.on('request', (request, response) => void respond(request, response));
  await once(http.listen(port, host), 'listening').catch(async (error: unknown) => {
    await rooms?.close();
    throw error;
  });

  const listening = http.address() as AddressInfo;
  await rooms?.runIfAnyExist();
  log.info({ host, port: listening.port, rooms: rooms !== undefined }, 'listening');
  return {
    url: localUrl(listening),
    sharedUrls: sharedUrls(),
    async close() {
      const closed = promisify(http.close.bind(http))();
      http.closeAllConnections();
      await Promise.all([closed, rooms?.close()]);
      log.info('stopped');
    },
  };
}
