// Installs the product outside the checkout, from a tarball and from the committed tree's git URL, and runs each.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root } from './tools.js';

const GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
const scratch = mkdtempSync(join(tmpdir(), 'plot-armor-package-'));
const npm = (args, cwd) => execSync(`npm ${args} --loglevel=error`, { cwd, stdio: 'inherit' });

/** The pages, the embedded database and sharp are the parts that are not in the server's bundle. */
async function use(url) {
  assert.match(await (await fetch(url)).text(), /_app\/immutable/);
  const body = JSON.stringify({ title: 'Packed', ruleset: 'childrens-card-games', name: 'GM' });
  const made = await fetch(`${url}/api/rooms`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  const { roomId, token } = await made.json();
  const headers = { authorization: `Bearer ${token}` };
  assert.equal(
    (await fetch(`${url}/api/rooms/${roomId}/pictures`, { method: 'POST', headers, body: GIF })).status,
    201,
  );
}

async function check(source) {
  const folder = mkdtempSync(join(scratch, 'user-'));
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(`install --no-audit --no-fund "${source}"`, folder);
  const env = { PATH: process.env.PATH, PORT: '0', DATA_DIR: join(folder, 'data') };
  const server = spawn(join(folder, 'node_modules/.bin/plot-armor'), {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stopped = once(server, 'exit');
  try {
    const { value: ready } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    await use(JSON.parse(ready).url);
  } finally {
    server.kill();
  }
  assert.deepEqual(await stopped, [0, null]);
  console.log(`ok: ${source}`);
}

try {
  npm(`pack --pack-destination "${scratch}"`, root);
  await check(join(scratch, readdirSync(scratch)[0]));
  await check(`git+${pathToFileURL(root)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
