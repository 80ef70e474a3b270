// Installs the product outside the checkout, from a tarball and in each way from the committed tree's git URL, and runs it.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root } from './tools.js';

const GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
const scratch = mkdtempSync(join(tmpdir(), 'plot-armor-package-'));
const MOST_MS = 10 * 60_000;
// npm 12 installs from git only when it is allowed to.
const USER_ENV = {
  ...process.env,
  npm_config_allow_git: 'all',
  npm_config_loglevel: 'error',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};
const npm = (args, cwd) =>
  execSync(`npm ${args}`, { cwd, env: USER_ENV, stdio: 'inherit', timeout: MOST_MS });

/** The pages, the embedded database, its lock and sharp are the parts that are not in the server's bundle. */
async function use(url) {
  assert.match(await (await fetch(url)).text(), /_app\/immutable/);
  assert.match(
    await (await fetch(`${url}/third-party-notices.md`)).text(),
    /## svelte - .*SIL OPEN FONT|SIL OPEN FONT.*## svelte - /is,
  );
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
  assert.match(await (await fetch(`${url}/emblems/wolf-head.svg`)).text(), /^<svg/);
  const track = readFileSync(join(root, 'apps/server/test/sounds/tone.m4a'));
  assert.equal(
    (await fetch(`${url}/api/rooms/${roomId}/music`, { method: 'POST', headers, body: track })).status,
    201,
  );
}

/** `install` does so in a new folder, and gives the command that starts the server. */
async function check(name, install) {
  const folder = mkdtempSync(join(scratch, 'user-'));
  writeFileSync(join(folder, 'package.json'), '{}');
  const [command, ...args] = install(folder);
  const env = {
    ...USER_ENV,
    PORT: '0',
    HOST: '127.0.0.1',
    DATABASE_URL: '',
    DISCORD_API_URL: 'off',
    DATA_DIR: join(folder, 'data'),
  };
  const started = spawn(command, args, {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: MOST_MS,
  });
  const stopped = once(started, 'exit');
  const { value: ready } = await createInterface(started.stdout)[Symbol.asyncIterator]().next();
  assert.ok(ready, `${name}: the server did not start`);
  // npx does not pass a signal on.
  const { url, pid } = JSON.parse(ready);
  await use(url).finally(() => process.kill(pid));
  assert.deepEqual(await stopped, [0, null]);
  console.log(`ok: ${name}`);
}

const GIT = `git+${pathToFileURL(root)}`;

function inProject(source) {
  return (folder) => {
    npm(`install "${source}"`, folder);
    const notices = readFileSync(
      join(folder, 'node_modules/plot-armor/apps/server/dist/third-party-notices.md'),
      'utf8',
    );
    assert.match(notices, /## fastify - /);
    return [join(folder, 'node_modules/.bin/plot-armor')];
  };
}

const WAYS = {
  tarball(folder) {
    npm(`pack --pack-destination "${folder}"`, root);
    return inProject(
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith('.tgz')),
      ),
    )(folder);
  },
  git: inProject(GIT),
  global(folder) {
    npm(`install --global --prefix "${folder}" "${GIT}"`, folder);
    return [join(folder, 'bin/plot-armor')];
  },
  npx: () => ['npx', '--yes', GIT],
  'npx-package': () => ['npx', '--yes', '--package', GIT, 'plot-armor'],
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS))
    await check(name, WAYS[name]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
