import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cutPower, notingFlushes } from '../src/testing/power-cut.js';
import { POSTGRES } from './databases';
import { ownSite, plotArmor } from './process';
import { PRODUCT } from './site';
import { GIF, makeRoom } from './tables';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'plot-armor-disk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A network of its own, which is what a container has. Some systems allow it only to root. */
const APART = ['--map-root-user', '--net'];
const canRunApart = spawnSync('unshare', [...APART, 'true']).status === 0;

describe.skipIf(POSTGRES || process.platform !== 'linux')('the data folder', () => {
  test('keeps all that was acknowledged through a power cut, when it is new and when it is restored', async () => {
    const flushed = scratchFolder();
    const env = notingFlushes(flushed);
    const site = await ownSite({ entry: PRODUCT, env });
    const { keys, join: sit, call, log } = await makeRoom(site);
    const { pictureId } = (await call('POST /pictures', { key: keys.ann, body: GIF })).body;
    const picture = (await call(`GET /pictures/${pictureId}`)).bytes;
    const texts = Array.from({ length: 10 }, (_, line) => `Line ${line}`);
    const ann = await sit(keys.ann);
    for (const text of texts) await ann.do('chat.send', { text });
    const events = await log(keys.gm);
    expect(events.slice(-10).map(({ text }) => text)).toEqual(texts);

    await site.kill();
    cutPower(site.dataDir, flushed);
    await site.start();
    expect(await log(keys.gm)).toEqual(events);
    expect((await call(`GET /pictures/${pictureId}`)).bytes).toEqual(picture);

    const file = join(scratchFolder(), 'saved.sql');
    await plotArmor(['backup', file], site.env);
    await call('DELETE ', { key: keys.gm });
    await site.kill();
    expect((await plotArmor(['restore', file], { ...site.env, ...env })).code).toBe(0);
    cutPower(site.dataDir, flushed);
    await site.start();
    expect((await log(keys.gm)).slice(0, -2)).toEqual(events);
  }, 300_000);

  test.skipIf(!canRunApart)('is locked against a process in another container', async () => {
    const { env } = await ownSite();
    const command = [...APART, process.execPath, fileURLToPath(PRODUCT), 'rooms'];
    const options = { cwd: tmpdir(), env: { PATH: process.env.PATH, ...env } };
    await expect(promisify(execFile)('unshare', command, options)).rejects.toThrow('is in use by another');
  });

  test('is not opened while version 0.1 has it', async () => {
    const DATA_DIR = scratchFolder();
    const { dev, ino } = statSync(DATA_DIR, { bigint: true });
    const older = createServer().listen(`\0plot-armor-${dev}-${ino}`);
    onTestFinished(() => void older.close());
    await once(older, 'listening');
    expect((await plotArmor(['rooms'], { DATA_DIR })).stderr).toContain('is in use by another');
  });
});
