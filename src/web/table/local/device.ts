import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { at } from '../../../core/lists.ts';
import type { Seat } from '../../../play/game.ts';
import type { Session } from '../../../play/session.ts';

/** Who is looking at the screen, where people may share it and must not see each other's hands. */
export class Device {
  /** The seat whose hand may be shown, if any. */
  readonly viewer = computed(() => this.#findViewer());

  readonly #session: ReadonlySignal<Session>;
  readonly #hasSecrets: boolean;
  /** The last person to say that they hold the device, until the turn passes from them. */
  readonly #holder = signal<Seat | null>(null);

  constructor(session: ReadonlySignal<Session>, hasSecrets: boolean) {
    this.#session = session;
    this.#hasSecrets = hasSecrets;
    session.subscribe(({ turn }) => turn === this.#holder.peek() || (this.#holder.value = null));
  }

  /** The person who must take it before play goes on, if any. */
  get nextHolder(): Seat | null {
    const session = this.#session.value;
    const { turn } = session;
    return turn !== null && turn !== this.viewer.value && session.isHuman(turn) ? turn : null;
  }

  handOver(): void {
    this.#holder.value = this.nextHolder;
  }

  #findViewer(): Seat | null {
    const session = this.#session.value;
    const { record, turn } = session;
    const people = [...record.players.keys()].filter((seat) => session.isHuman(seat));
    if (people.length === 1) return at(people, 0);
    if (turn === null || !people.includes(turn)) return null;
    return !this.#hasSecrets || this.#holder.value === turn ? turn : null;
  }
}
