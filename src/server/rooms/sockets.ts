// Takes requests from Socket.IO, and sends each change of a room to those who follow it.

import type { Server as HttpServer } from 'node:http';
import { Server, type ServerOptions, type Socket } from 'socket.io';
import { ok, RefusalError, type Result, refuse } from '../../core/result.ts';
import { check } from '../../core/schema.ts';
import { type PageEvents, type ServerEvents, SOCKET_PATH } from '../../rooms/answers.ts';
import type { Visitor } from '../../rooms/events.ts';
import { MAX_REQUEST_BYTES, requestSchema } from '../../rooms/requests.ts';
import type { Room } from '../../rooms/room.ts';
import { viewRoom } from '../../rooms/view.ts';
import type { Gate } from '../gate.ts';
import { Admission } from './admission.ts';
import { answer, type Caller } from './answer.ts';
import { Herald, type ProcessEvents } from './herald.ts';
import type { Services } from './services.ts';

/** What Socket.IO wraps round a request. */
const ENVELOPE_BYTES = 64;
/** A page with so many messages waiting has stopped reading. It catches up when it reconnects. */
const MOST_UNSENT = 1000;
const GOODBYE_MS = 1000;
/** A page sends a request again if it is told either of these. */
const UNAVAILABLE = refuse('unavailable', 'The server cannot answer just now.');
const TOO_FAST = refuse('unavailable', 'That was too many requests at once.');

/** Who a page's visitor is, in each room that it follows. */
type Following = Map<string, Visitor>;
type PageSocket = Socket<PageEvents, ServerEvents, ProcessEvents, Following>;

export interface SocketsOptions {
  readonly gate: Gate;
  readonly adapter?: ServerOptions['adapter'];
  readonly appAddress: Caller['appAddress'];
}

export class Sockets {
  readonly #services: Services;
  readonly #options: SocketsOptions;
  readonly #admission: Admission;
  readonly #io: Server<PageEvents, ServerEvents, ProcessEvents, Following>;
  readonly #herald: Herald;
  readonly #connections = new WeakSet<PageSocket['conn']>();
  readonly #answering = new Set<Promise<unknown>>();
  #isClosing = false;

  constructor(http: HttpServer, services: Services, options: SocketsOptions) {
    this.#services = services;
    this.#options = options;
    this.#admission = new Admission(options.gate, services);
    this.#io = new Server(http, {
      path: `/${SOCKET_PATH}`,
      transports: ['websocket'],
      serveClient: false,
      maxHttpBufferSize: MAX_REQUEST_BYTES + ENVELOPE_BYTES,
      adapter: options.adapter,
      allowRequest: (request, reply) =>
        void this.#admission.admits(request).then((isIn) => reply(null, isIn)),
    });
    this.#io.on('connection', (socket) => this.#attend(socket));
    this.#io.on('changed', (rooms) => rooms.forEach((room) => void this.#passOn(room)));
    this.#herald = new Herald((rooms) => this.#io.serverSideEmit('changed', rooms));
    services.rooms.onCommit = (room) => {
      this.#showAll(room);
      if (options.adapter) this.#herald.announce(room.id);
    };
    services.uptime.onResume = () => void this.#resendFollowedRooms();
  }

  /** Answers what has been asked, then closes every socket and the HTTP server. */
  async close(): Promise<void> {
    this.#isClosing = true;
    await Promise.all(this.#answering);
    this.#herald.flush();
    const impatience = setTimeout(() => this.#admission.cutAll(), GOODBYE_MS);
    await this.#io.close();
    clearTimeout(impatience);
  }

  #attend(socket: PageSocket): void {
    const { conn } = socket;
    // Socket.IO would open any number of sockets on one connection, each with its own allowance.
    if (this.#connections.has(conn)) {
      conn.close(true);
      return;
    }
    this.#connections.add(conn);
    let unsent = 0;
    conn.on('flush', () => (unsent = 0));
    conn.on('packetCreate', () => ++unsent > MOST_UNSENT && socket.request.socket.destroy());

    socket.data = new Map();
    const caller = this.#callerOn(socket);
    socket.on('ask', (request, reply) => {
      if (typeof reply !== 'function') return;
      const answering = this.#answer(socket, caller, request).then(reply);
      this.#answering.add(answering);
      void answering.finally(() => this.#answering.delete(answering));
    });
  }

  #callerOn(socket: PageSocket): Caller {
    const most = this.#services.limits.roomsFollowedPerConnection;
    return {
      address: this.#options.gate.addressOf(socket.request),
      appAddress: this.#options.appAddress,
      follow(room, visitor) {
        if (!socket.data.has(room) && socket.data.size >= most) {
          return refuse('over-limit', `One page may follow at most ${most} rooms.`);
        }
        socket.data.set(room, visitor);
        void socket.join(room);
        return ok(null);
      },
      unfollow(room) {
        socket.data.delete(room);
        void socket.leave(room);
      },
      show: (room) => this.#show(socket, room),
    };
  }

  async #answer(socket: PageSocket, caller: Caller, given: unknown): Promise<Result<unknown>> {
    const { allowances, log } = this.#services;
    if (this.#isClosing) return UNAVAILABLE;
    // One page's excess is not charged to its address, so that a pupil cannot lock out the class.
    const isAllowed =
      (await allowances.requestsByConnection.spend(socket.id)) &&
      (await allowances.requestsByAddress.spend(caller.address));
    if (!isAllowed) return TOO_FAST;
    const request = check(requestSchema, given, 'bad-request');
    if (!request.ok) return request;
    try {
      return await answer(this.#services, request.value, caller);
    } catch (err) {
      log.error({ err, request: request.value.kind }, 'request failed');
      if (!(err instanceof RefusalError)) return UNAVAILABLE;
      return refuse(err.code, `This room cannot be opened. ${err.message}`);
    }
  }

  /** A failure here is mended by the visitors' own checks. */
  async #passOn(id: string): Promise<void> {
    if (this.#followersOf(id).length === 0) return;
    const room = await this.#services.rooms.current(id).catch(() => UNAVAILABLE);
    if (room.ok) this.#showAll(room.value);
  }

  /** Corrects the clocks of clients that stayed connected. Sequential, so that moves are not delayed. */
  async #resendFollowedRooms(): Promise<void> {
    const sockets = [...this.#io.sockets.sockets.values()];
    const roomIds = new Set(sockets.flatMap(({ data }) => [...data.keys()]));
    for (const roomId of roomIds) await this.#passOn(roomId);
  }

  #showAll(room: Room): void {
    for (const socket of this.#followersOf(room.id)) this.#show(socket, room);
  }

  #show(socket: PageSocket, room: Room): void {
    const visitor = socket.data.get(room.id);
    if (visitor === undefined) return;
    const now = this.#services.now();
    socket.emit('room', viewRoom(this.#services.uptime.adjustClocks(room, now), { visitor, now }));
  }

  /** Those of this process alone. */
  #followersOf(room: string): PageSocket[] {
    const { adapter, sockets } = this.#io.sockets;
    return [...(adapter.rooms.get(room) ?? [])].flatMap((id) => sockets.get(id) ?? []);
  }
}
