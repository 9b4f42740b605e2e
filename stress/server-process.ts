import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { TILEWRIGHT } from '../bench/measure.ts';
import { freePort, LOOPBACK } from '../scripts/free-port.ts';

const PROBE = new URL('probe.js', import.meta.url).href;
const POLL_MS = 50;
const KEPT_OUTPUT = 4000;

export interface Usage {
  readonly peakBytes: number;
  readonly cpu: NodeJS.CpuUsage;
}

/** The built `tilewright serve` with its default limits, on a port that it keeps through restarts. */
export class ServerProcess {
  readonly address: string;
  readonly #env: NodeJS.ProcessEnv;
  #child: ChildProcess;

  /** `env` is all that it is given, so that it never sees the developer's own data. */
  static async start(env: NodeJS.ProcessEnv): Promise<ServerProcess> {
    const server = new ServerProcess(await freePort(), env);
    await server.#untilHealthy();
    return server;
  }

  private constructor(port: number, env: NodeJS.ProcessEnv) {
    this.address = `http://${LOOPBACK}:${port}/`;
    this.#env = env;
    this.#child = this.#spawn();
  }

  async usage(): Promise<Usage> {
    this.#child.send('usage');
    const [usage] = (await once(this.#child, 'message')) as [Usage];
    return usage;
  }

  async kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    await once(this.#child, 'exit');
  }

  async killAndRestart(): Promise<void> {
    await this.kill();
    this.#child = this.#spawn();
    await this.#untilHealthy();
  }

  #spawn(): ChildProcess {
    const args = ['serve', '--port', new URL(this.address).port, '--behind-proxy', '--no-open'];
    const child = fork(TILEWRIGHT, args, {
      env: this.#env,
      execArgv: ['--import', PROBE],
      silent: true,
    });
    let output = '';
    const keep = (chunk: Buffer) => (output = (output + chunk.toString()).slice(-KEPT_OUTPUT));
    child.stdout?.on('data', keep);
    child.stderr?.on('data', keep);
    child.on('close', () => {
      if (!child.killed) throw new Error(`A server ended by itself. It last printed:\n${output}`);
    });
    return child;
  }

  async #untilHealthy(): Promise<void> {
    const health = new URL('healthz', this.address);
    while (!(await fetch(health).catch(() => null))?.ok) await sleep(POLL_MS);
  }
}
