import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { RoomStore } from '../storage/room-store.ts';
import type { RoomsSetting, RunningRooms } from './run.ts';

const UNAVAILABLE_RESPONSE =
  'HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\n\r\n';

/** Loads the games and Socket.IO only when a room needs them, which for a lone player is never. */
export class RoomsOnDemand {
  readonly store: RoomStore;
  readonly #http: Server;
  readonly #setting: RoomsSetting;
  #running: Promise<RunningRooms> | undefined;

  constructor(http: Server, setting: RoomsSetting) {
    this.store = new RoomStore(setting.backend);
    this.#http = http;
    this.#setting = setting;
    http.on('upgrade', this.#hold);
  }

  /** Rooms need their upkeep with nobody in them, and another process may open one at any time. */
  async runIfAnyExist(): Promise<void> {
    if (this.#setting.backend.newAdapter || (await this.store.countRooms()) > 0)
      this.run().catch(this.#report);
  }

  run(): Promise<RunningRooms> {
    return (this.#running ??= import('./run.ts').then(({ runRooms }) => {
      const running = runRooms(this.#http, this.store, this.#setting);
      this.#http.off('upgrade', this.#hold);
      return running;
    }));
  }

  async close(): Promise<void> {
    const running = await this.#running?.catch(() => undefined);
    await running?.stop();
    await this.#setting.backend.close();
  }

  /** Keeps a WebSocket's request until Socket.IO is there to take it. */
  readonly #hold = (request: IncomingMessage, socket: Duplex, head: Buffer): void => {
    // Node has let go of the socket, so an error on it would otherwise be thrown.
    socket.on('error', () => socket.destroy());
    this.run().then(
      () => this.#http.emit('upgrade', request, socket, head),
      (error: unknown) => {
        this.#report(error);
        socket.end(UNAVAILABLE_RESPONSE, () => socket.destroy());
      },
    );
  };

  /** As when the package has been upgraded under a running server. The app is still served. */
  readonly #report = (err: unknown): void => this.#setting.log.error({ err }, 'rooms did not load');
}
