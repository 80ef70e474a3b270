// Large bodies, in and out. Each takes memory while it is under way, so only so many are, and the rest wait unread.
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import pLimit from 'p-limit';
import { RequestError } from '../request-error';
import { type InTurn, nextTurn, perKey } from '../turns';

/** Checking this much of an import takes a few milliseconds. After each such slice of a body, other rooms have their turn. */
const SLICE = 16_384;
/** Others wait for a transfer's place, so it is cut off if it is silent this long, or stays slower than this. */
const SILENCE_MS = 60_000;
const LEAST_BYTES_PER_MS = 10;

function places(inAll: number, forEachKey: number): InTurn {
  const [all, each] = [pLimit(inAll), perKey(forEachKey)];
  return (key, task) => each(key, () => all(task));
}

/** An import's key is its sender's address, and the others' is the room. */
export type Transfers = Record<'imports' | 'uploads' | 'exports' | 'pages' | 'pictures', InTurn>;

export function transferPlaces(): Transfers {
  return {
    imports: places(3, 1),
    uploads: places(6, 2),
    exports: places(6, 2),
    pages: places(32, 4),
    pictures: places(64, 16),
  };
}

/** A request's body as it arrives. */
async function* chunksOf(body: IncomingMessage): AsyncGenerator<Buffer> {
  const chunks = body.iterator({ destroyOnReturn: false }) as AsyncIterableIterator<Buffer>;
  try {
    for (let patience = SILENCE_MS; ;) {
      const start = performance.now();
      const timer = setTimeout(() => body.destroy(), patience);
      const { done, value } = await chunks.next().finally(() => clearTimeout(timer));
      if (done) return;
      patience = Math.min(
        patience - (performance.now() - start) + value.length / LEAST_BYTES_PER_MS,
        SILENCE_MS,
      );
      yield value;
    }
  } catch {
    // A sender who hangs up is no failure of the server's.
    throw new RequestError('malformed');
  } finally {
    await chunks.return?.();
  }
}

/** The same in small slices, with a turn for others after each. */
export async function* slicesOf(body: IncomingMessage): AsyncGenerator<Buffer> {
  for await (const chunk of chunksOf(body)) {
    for (let start = 0; start < chunk.length; start += SLICE) {
      yield chunk.subarray(start, start + SLICE);
      await nextTurn();
    }
  }
}

/** A browser reads no answer before its upload is through, so the rest of a refused file is thrown away. */
export function discardRest(body: IncomingMessage): void {
  body.resume();
}

export function declaredLength(body: IncomingMessage): number {
  return Number(body.headers['content-length'] ?? 0);
}

/** Answers with these pieces once there is a place, and asks for each only when the reader has taken the last. */
export async function stream(
  reply: FastifyReply,
  place: InTurn,
  key: string,
  pieces: AsyncIterable<string | Buffer>,
): Promise<never> {
  const closed = new Promise((resolve) => reply.raw.once('close', resolve));
  await place(key, async () => {
    const { socket } = reply.request.raw;
    if (socket.destroyed) return void reply.hijack();
    const silence = setTimeout(() => reply.raw.destroy(), SILENCE_MS);
    void reply.send(Readable.from(refreshing(silence, pieces), { objectMode: false }));
    await closed;
    clearTimeout(silence);
    // Fastify would wait for ever for an answer whose reader has hung up.
    if (!reply.sent) reply.hijack();
  });
  return reply as never;
}

/** A large piece goes out in parts, so that a slow reader is told from a silent one. */
async function* refreshing(
  timer: NodeJS.Timeout,
  pieces: AsyncIterable<string | Buffer>,
): AsyncGenerator<Buffer> {
  const part = SILENCE_MS * LEAST_BYTES_PER_MS;
  for await (const piece of pieces) {
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
    for (let start = 0; start < bytes.length; start += part) {
      yield bytes.subarray(start, start + part);
      timer.refresh();
    }
  }
}
