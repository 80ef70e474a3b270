import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const TEST_SITE = new URL('../build/test-site.js', import.meta.url);
export const PRODUCT = new URL('../dist/main.js', import.meta.url);

/** Optimising the embedded database's WebAssembly costs more than a test's few queries. */
export const QUICK_START = ['--liftoff-only'];

/** Runs the built site as a process of its own: with seeded dice, or with `entry: PRODUCT` as it is shipped. */
export async function startSite({ port = 0, seed = 'seed', env = {}, entry = TEST_SITE } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'plot-armor-site-'));
  let child;

  const site = {
    url: '',
    dataDir,
    /** The lines that it has printed. */
    output: [] as string[],
    /** Starts it again, on the same port and data. */
    async start() {
      const settings = {
        PORT: `${port}`,
        HOST: '127.0.0.1',
        DATA_DIR: dataDir,
        DATABASE_URL: '',
        RATE_LIMITS: 'off',
        DISCORD_API_URL: 'off',
      };
      child = fork(entry, entry === PRODUCT ? [] : [seed], {
        env: { PATH: process.env.PATH, ...settings, ...env },
        execArgv: QUICK_START,
        stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      });
      site.url = await new Promise<string>((resolve, reject) => {
        child.on('exit', (code) => reject(new Error(`The site stopped with code ${code}`)));
        createInterface(child.stdout).on('line', (line) => {
          site.output.push(line);
          const { url } = JSON.parse(line);
          if (url) resolve(url);
        });
      });
      port = Number(new URL(site.url).port);
    },
    /** Gives the exit code. */
    async kill(signal = 'SIGKILL') {
      if (child.kill(signal)) await once(child, 'exit');
      return child.exitCode;
    },
    /** Sets the faces of a room's next game dice. A restart forgets them. */
    async script(roomId: string, faces: number[]) {
      child.send({ roomId, faces });
      await once(child, 'message');
    },
    async stop() {
      await site.kill();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
  await site.start();
  return site;
}
