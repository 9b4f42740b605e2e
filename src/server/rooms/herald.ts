/** Processes tell each other only which rooms have changed. Each reads the changes from the log. */
export interface ProcessEvents {
  changed(rooms: readonly string[]): void;
}

const GATHERING_MS = 25;
/** Well within the 8,000 bytes that PostgreSQL allows a notification. */
const MOST_IN_A_NOTICE = 200;

/** Each notice costs the database a transaction, so rooms that change together share one. */
export class Herald {
  readonly #tell: ProcessEvents['changed'];
  readonly #changed = new Set<string>();
  #timer: NodeJS.Timeout | undefined;

  constructor(tell: ProcessEvents['changed']) {
    this.#tell = tell;
  }

  announce(room: string): void {
    if (this.#changed.size === 0) this.#timer = setTimeout(() => this.flush(), GATHERING_MS);
    if (this.#changed.add(room).size >= MOST_IN_A_NOTICE) this.flush();
  }

  flush(): void {
    clearTimeout(this.#timer);
    if (this.#changed.size > 0) this.#tell([...this.#changed]);
    this.#changed.clear();
  }
}
