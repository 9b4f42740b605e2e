// Whom the server lets in. A page from another site can make a visitor's browser call this one, and
// can point a name of its own at this machine, but it cannot forge Origin or Host.

import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

export interface GateOptions {
  /** What the server listens on. */
  readonly host: string;
  /** Where visitors find the app, if by another name. */
  readonly url?: URL;
  /** Whether every request comes through one proxy, which adds to X-Forwarded-For. */
  readonly behindProxy?: boolean;
}

export class Gate {
  readonly #options: GateOptions;
  readonly #names: ReadonlySet<string>;

  constructor(options: GateOptions) {
    const machine = hostname();
    const names = ['localhost', machine, `${machine}.local`, options.host, options.url?.hostname];
    this.#options = options;
    this.#names = new Set(names.flatMap((name) => name?.toLowerCase() ?? []));
  }

  /** Whether a request was sent to a number, or to a name that this server goes by. */
  knowsHost({ headers }: IncomingMessage): boolean {
    const name = URL.parse(`http://${headers.host ?? ''}`)?.hostname ?? '';
    return this.#names.has(name) || isIP(name.replace(/^\[|\]$/g, '')) > 0;
  }

  /** A client that is no browser sends no Origin. */
  knowsOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined || origin === this.#options.url?.origin) return true;
    return host !== undefined && URL.parse(origin)?.host === host.toLowerCase();
  }

  addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.#options.behindProxy && headers['x-forwarded-for'];
    // A visitor may have made up any entry but the last.
    const last = forwarded ? String(forwarded).split(',').at(-1)?.trim() : undefined;
    return last ?? socket.remoteAddress ?? '';
  }
}
