import { createHash } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';

export interface Request {
  line: string;
  /** All the chance in the roll comes from this. */
  seed: string;
}

/** Where this file is, bundled or not. Importing it does nothing, except in the thread that is started for it. */
export const url = import.meta.url;

if (workerData?.url === url) {
  const library = import('./free-dice');
  parentPort?.on('message', async ({ line, seed }: Request) => {
    let draws = 0;
    const random = (bytes: number): Uint8Array =>
      createHash('sha256').update(`${seed}:${draws++}`).digest().subarray(0, bytes);
    const { rollFree } = await library;
    parentPort?.postMessage(rollFree(line, random));
  });
}
