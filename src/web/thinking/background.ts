import { type Remote, wrap } from 'comlink';

interface Running<Jobs> {
  readonly worker: Worker;
  readonly jobs: Remote<Jobs>;
  /** Rejects if the worker cannot start, when its jobs would otherwise never answer. */
  readonly failure: Promise<never>;
  asked: number;
}

/** A worker that starts when it is first needed, and can be stopped in the middle of a job. */
export class Background<Jobs> {
  readonly #url: string;
  #running: Running<Jobs> | undefined;

  constructor(url: string) {
    this.#url = url;
  }

  /** Starts the worker ahead of its first job. */
  wake(): Running<Jobs> {
    if (this.#running) return this.#running;
    const worker = new Worker(this.#url, { type: 'module' });
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new Error('A part of the app did not load.'));
    });
    failure.catch(() => (this.#running = undefined));
    return (this.#running = { worker, jobs: wrap<Jobs>(worker), failure, asked: 0 });
  }

  async ask<Answer>(job: (jobs: Remote<Jobs>) => Answer): Promise<Awaited<Answer>> {
    const running = this.wake();
    running.asked++;
    try {
      return await Promise.race([job(running.jobs), running.failure]);
    } finally {
      running.asked--;
    }
  }

  /** Abandons any job under way, which then never answers. */
  cancel(): void {
    if (!this.#running?.asked) return;
    this.#running.worker.terminate();
    this.#running = undefined;
  }
}
