import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { startThread } from '../../threads';
import type { Outcome, Statement } from './worker';

type Rows = { rows: unknown[] };
type Options = { rowMode?: Statement['rowMode']; parsers?: object };
type Query = (text: string, values?: unknown[], options?: Options) => Promise<Rows>;

const JSON_TYPE = 114;
/** How long a crash is remembered, before the next statement starts the database again. */
const RESTART_MS = 2000;

/**
 * The two methods of PGlite that Drizzle calls, passed on to its thread one at a time. A database that has crashed
 * is started again, and recovers from its WAL as after a kill.
 */
export class EmbeddedClient {
  readonly #folder: string;
  readonly #queue = pLimit(1);
  #thread?: Worker;
  #crash?: { error: unknown; until: number };

  constructor(folder: string) {
    this.#folder = folder;
  }

  readonly query: Query = (...statement) => this.#inTurn(() => this.#send(...statement));

  transaction<Value>(work: (client: { query: Query }) => Promise<Value>): Promise<Value> {
    return this.#inTurn(async () => {
      await this.#send('begin');
      try {
        const value = await work({ query: this.#send });
        await this.#send('commit');
        return value;
      } catch (error) {
        if (this.#thread) await this.#send('rollback');
        throw error;
      }
    });
  }

  close(): Promise<void> {
    return this.#queue(async () => {
      const thread = this.#thread;
      // Without space for a last checkpoint this crashes, and the next start recovers.
      if (thread) await this.#ask(thread, 'close').catch(() => {});
      await thread?.terminate();
      this.#thread = undefined;
      this.#crash = { error: new Error('the database is closed'), until: Infinity };
    });
  }

  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    return this.#queue(async () => {
      if (!this.#thread && performance.now() >= (this.#crash?.until ?? 0)) {
        const { url } = await import('./worker');
        await this.#ask((this.#thread = startThread(url, { folder: this.#folder })));
      }
      return task();
    });
  }

  readonly #send: Query = async (text, values, { rowMode, parsers = {} } = {}) => {
    if (!this.#thread) throw this.#crash?.error;
    // Drizzle's parsers all keep the text. It parses JSON columns itself, which is quicker than cloning their objects.
    const asText = [...Object.keys(parsers).map(Number), ...(rowMode === 'array' ? [JSON_TYPE] : [])];
    return this.#ask(this.#thread, { text, values, rowMode, asText });
  };

  /** Without a message, waits for the thread to start. */
  async #ask(thread: Worker, message?: Statement | 'close'): Promise<Rows> {
    if (message) thread.postMessage(message);
    const [outcome] = (await once(thread, 'message').catch((error: Error) => [
      { crashed: error.message },
    ])) as [Outcome];
    if ('result' in outcome) return outcome.result;
    if ('failed' in outcome) throw new Error(outcome.failed);
    this.#thread = undefined;
    this.#crash = {
      error: new Error(`the database stopped: ${outcome.crashed}`),
      until: performance.now() + RESTART_MS,
    };
    await thread.terminate();
    throw this.#crash.error;
  }
}
