import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InvalidArgumentError } from 'commander';

/** A run only ever talks to servers that it started itself, here. */
export const HOST = '127.0.0.1';

const FIRST_PORT = 4800;
const PORTS_PER_RUN = 20;
const RUNS = 5;

const cleanUps = new Set<() => void>();
process.on('exit', () => [...cleanUps].reverse().forEach((cleanUp) => cleanUp()));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));

/** Runs once: when the result is called, or else however the run ends. */
export function atExit(cleanUp: () => void): () => void {
  cleanUps.add(cleanUp);
  return () => void (cleanUps.delete(cleanUp) && cleanUp());
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'plot-armor-bench-'));
  // Postgres may run as another user.
  chmodSync(folder, 0o755);
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

async function hold(port: number): Promise<ReturnType<typeof createServer> | null> {
  const server = createServer().listen(port, HOST).unref();
  return once(server, 'listening').then(
    () => server,
    () => null,
  );
}

/** The first port of a block is held for the whole run, which keeps other runs out of the block. */
async function claimBlock(): Promise<number> {
  for (let run = 0; run < RUNS; run++) {
    const first = FIRST_PORT + run * PORTS_PER_RUN;
    if (await hold(first)) return first;
  }
  throw new Error(`No free ports from ${FIRST_PORT} on`);
}

let block: Promise<number> | undefined;
let handedOut = 0;

/** Below the ephemeral range, so that no outgoing connection takes a port while its server is down. */
export async function freePort(): Promise<number> {
  const first = await (block ??= claimBlock());
  for (let tries = 0; tries < PORTS_PER_RUN; tries++) {
    const port = first + 1 + (handedOut++ % (PORTS_PER_RUN - 1));
    const server = await hold(port);
    if (server) return once(server.close(), 'close').then(() => port);
  }
  throw new Error(`No free port after ${first}`);
}

export async function until(what: string, passes: () => unknown, seconds = 120): Promise<void> {
  const deadline = performance.now() + seconds * 1000;
  while (!(await passes())) {
    if (performance.now() > deadline) throw new Error(`Waited ${seconds} s in vain for ${what}`);
    await sleep(20);
  }
}

/** Reads an option's value. */
export function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (Number.isInteger(number) && number >= 1 && number <= most) return number;
    throw new InvalidArgumentError(`It takes a whole number from 1 to ${most}.`);
  };
}
