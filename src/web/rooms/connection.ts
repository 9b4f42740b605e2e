// This and follower.ts touch no DOM, so that the stress run plays through the page's own client.

import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { signal } from '@preact/signals';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { bytesOf } from '../../core/data-folder.ts';
import { type Result, refuse } from '../../core/result.ts';
import {
  type Answers,
  type PageEvents,
  type ServerEvents,
  SOCKET_PATH,
} from '../../rooms/answers.ts';
import { MAX_REQUEST_BYTES, type Request } from '../../rooms/requests.ts';
import { delay } from '../parts/delay.ts';

const TOKEN_BYTES = 16;
const PATIENCE_MS = 5000;
const MOST_PATIENCE_MS = 20_000;
const RETRY_MS = 500;
const LONGEST_RETRY_MS = 3000;
const CLOSED = refuse('unavailable', 'The connection was closed.');
const TOO_LARGE = refuse('over-limit', 'A message to a room may be at most 16 KB.');

/** Whoever has a room's token has its seat there. */
export function freshToken(): string {
  return bytesToHex(randomBytes(TOKEN_BYTES));
}

/** A connection to the rooms server, which mends itself until it is closed. */
export class Connection {
  /** False from when it drops or a request goes unanswered, until one is answered. */
  readonly isOnline = signal(true);
  readonly socket: Socket<ServerEvents, PageEvents>;
  #isClosed = false;
  /** It grows, since to hang up on a server that is only busy makes it busier. */
  #patience = PATIENCE_MS;

  /** `app` is the address of the app. */
  constructor(app: string, options: Partial<ManagerOptions> = {}) {
    const { origin, pathname } = new URL(SOCKET_PATH, app);
    this.socket = io(origin, {
      path: pathname,
      // Long polling would tie a visitor to one process.
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: RETRY_MS,
      reconnectionDelayMax: LONGEST_RETRY_MS,
      ...options,
    });
    this.socket.on('disconnect', () => this.#noteOnline(false));
    this.socket.on('connect_error', () => this.#noteOnline(false));
  }

  /** Asks until the server answers, however long it is away. */
  async ask<Asked extends Request>(request: Asked): Promise<Result<Answers[Asked['kind']]>> {
    if (!fitsInMessage(request)) return TOO_LARGE;
    while (!this.#isClosed) {
      const answer = await this.#askOnce(request);
      const isAnswered = answer !== null && (answer.ok || answer.code !== 'unavailable');
      this.#noteOnline(isAnswered);
      if (isAnswered) return answer as Result<Answers[Asked['kind']]>;
      await delay(RETRY_MS);
    }
    return CLOSED;
  }

  close(): void {
    this.#isClosed = true;
    this.socket.close();
  }

  /** A screen is still in view while the next one loads, and must not call its own closing a fault. */
  #noteOnline(isOnline: boolean): void {
    if (!this.#isClosed) this.isOnline.value = isOnline;
  }

  async #askOnce(request: Request): Promise<Result<unknown> | null> {
    const askedOn = this.socket.id;
    try {
      const answer: unknown = await this.socket.timeout(this.#patience).emitWithAck('ask', request);
      this.#patience = PATIENCE_MS;
      return answer as Result<unknown>;
    } catch {
      // A phone that changes network is not told that its old connection is dead.
      if (askedOn !== undefined && askedOn === this.socket.id) {
        this.#patience = Math.min(2 * this.#patience, MOST_PATIENCE_MS);
        this.socket.io.engine.close();
      }
      return null;
    }
  }
}

export function fitsInMessage(request: Request): boolean {
  return bytesOf(JSON.stringify(request)).length <= MAX_REQUEST_BYTES;
}
