// PGlite computes without pause, so it has a thread of its own. Importing this file does nothing in any other.
import { parentPort, workerData } from 'node:worker_threads';
import type { NodeFS } from '@electric-sql/pglite/nodefs';
import { flushOpen } from '../disk';

export interface Statement {
  text: string;
  values?: unknown[];
  rowMode?: 'array' | 'object';
  /** The types whose values come back as Postgres wrote them. */
  asText?: number[];
}

/** After `crashed` the thread is gone. */
export type Outcome = { result: { rows: unknown[] } } | { failed: string } | { crashed: string };

export const url = import.meta.url;

const SETTINGS = [
  // Nothing gathers statistics here. Without them, each page of a log would be found by sorting all the rest.
  'enable_bitmapscan=off',
  // A checkpoint then gives the space of old WAL back.
  'wal_recycle=off',
  // The default, fdatasync, does nothing in WebAssembly.
  'wal_sync_method=fsync',
];

/** Emscripten's bridge to Node's files, which PGlite's types leave out. */
interface NodeBridge {
  stream_ops: { fsync?(stream: { nfd: number }): void };
  tryFSOperation(operation: () => void): void;
}

/** PGlite's own file system has no fsync, so a power cut would lose commits or the whole database. */
async function flushingFiles(folder: string): Promise<NodeFS> {
  const files = await import('@electric-sql/pglite/nodefs');
  function addFsync(module: object): void {
    const { NODEFS } = module as { NODEFS: NodeBridge };
    NODEFS.stream_ops.fsync = ({ nfd }) => NODEFS.tryFSOperation(() => flushOpen(nfd));
  }
  class FlushingFS extends files.NodeFS {
    override init(...[pg, options]: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
      return super.init(pg, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
    }
  }
  return new FlushingFS(folder);
}

async function work(folder: string): Promise<void> {
  const answer = (outcome: Outcome): void => parentPort!.postMessage(outcome);
  const { PGlite } = await import('@electric-sql/pglite');
  // With -F, Postgres never asks for a flush.
  const defaults = PGlite.defaultStartParams.filter((param) => param !== '-F');
  const client = await PGlite.create({
    fs: await flushingFiles(folder),
    startParams: [...defaults, ...SETTINGS.flatMap((setting) => ['-c', setting])],
    onStderr(line) {
      const cause = /\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
      if (cause === undefined) return true;
      // Left alone, PGlite would now spin for ever. This ends only the thread.
      answer({ crashed: cause });
      process.exit();
    },
  });
  parentPort!.on('message', async (statement: Statement | 'close') => {
    if (statement === 'close') return client.close().then(() => answer({ result: { rows: [] } }));
    const { text, values, rowMode, asText = [] } = statement;
    const parsers = Object.fromEntries(asText.map((type) => [type, (value: string) => value]));
    await client.query(text, values, { rowMode, parsers }).then(
      ({ rows }) => answer({ result: { rows } }),
      (error: Error) => answer({ failed: error.message }),
    );
  });
  answer({ result: { rows: [] } });
}

const job = workerData as { url?: string; folder: string } | null;
if (job?.url === url) void work(job.folder);
