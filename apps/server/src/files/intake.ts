import type { IncomingMessage } from 'node:http';
import { setImmediate as breathe } from 'node:timers/promises';
import { FILE_LIMITS, mustBeWithin } from '@plot-armor/protocol/file-faults';
import { RequestError } from '../request-error';

/** Checking this much takes a few milliseconds, and then other rooms have their turn. */
const SLICE = 16_384;
const MOST_HELD = 2 * FILE_LIMITS.roomBytes;
const SILENCE_MS = 60_000;

/** Takes in the bodies of a node's imports. Each is held in memory until it is stored, so they share one limit. */
export class Intake {
  #held = 0;

  async take<Value>(
    body: IncomingMessage,
    use: (chunks: AsyncIterable<Uint8Array>) => Promise<Value>,
  ): Promise<Value> {
    let bytes = 0;
    const hold = (more: number): void => {
      bytes += more;
      this.#held += more;
      if (this.#held > MOST_HELD) throw new RequestError('rate_limited');
    };
    try {
      mustBeWithin(Number(body.headers['content-length'] ?? 0), FILE_LIMITS.roomBytes);
      return await use(slices(body, hold));
    } finally {
      this.#held -= bytes;
      // A browser reads no answer before its upload is through, so the rest of a refused file is thrown away.
      body.resume();
    }
  }
}

async function* slices(body: IncomingMessage, hold: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  const silence = setTimeout(() => body.destroy(), SILENCE_MS);
  try {
    for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      hold(chunk.length);
      for (let start = 0; start < chunk.length; start += SLICE) {
        yield chunk.subarray(start, start + SLICE);
        silence.refresh();
        await breathe();
      }
    }
  } catch (error) {
    // A sender who hangs up is no failure of the server's.
    throw body.destroyed ? new RequestError('malformed') : error;
  } finally {
    clearTimeout(silence);
  }
}
