import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Gate } from '../gate.ts';
import type { Services } from './services.ts';

/** Decides which WebSockets may open, and keeps count of those that have. */
export class Admission {
  readonly #gate: Gate;
  readonly #services: Services;
  readonly #open = new Set<Socket>();
  readonly #countByAddress = new Map<string, number>();

  constructor(gate: Gate, services: Services) {
    this.#gate = gate;
    this.#services = services;
  }

  async admits(request: IncomingMessage): Promise<boolean> {
    const { limits, allowances, log } = this.#services;
    // This comes first, so that another site's page can use up nobody's allowance.
    if (!this.#gate.knowsHost(request) || !this.#gate.knowsOrigin(request)) {
      const { host, origin } = request.headers;
      log.warn({ host, origin }, 'connection from another site refused');
      return false;
    }
    const address = this.#gate.addressOf(request);
    const { socket } = request;
    if (!(await allowances.handshakesByAddress.spend(address)) || socket.destroyed) return false;
    const isCrowded = (this.#countByAddress.get(address) ?? 0) >= limits.connectionsPerAddress;
    if (isCrowded || this.#open.size >= limits.connections) {
      log.warn('connection over the limit refused');
      return false;
    }
    this.#open.add(socket);
    this.#count(address, 1);
    socket.once('close', () => {
      this.#open.delete(socket);
      this.#count(address, -1);
    });
    return true;
  }

  /** A phone that is asleep never answers a polite close. */
  cutAll(): void {
    for (const socket of this.#open) socket.destroy();
  }

  #count(address: string, change: number): void {
    const count = (this.#countByAddress.get(address) ?? 0) + change;
    if (count > 0) this.#countByAddress.set(address, count);
    else this.#countByAddress.delete(address);
  }
}
