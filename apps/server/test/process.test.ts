import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { POSTGRES } from './databases';
import { connectClient, freePort, is, untilState } from './network';
import { ownSite, plotArmor } from './process';
import { http, makeRoom, refusal, seatTable, startDuel } from './tables';

const oneLine = (cause) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(`^[^\n]*${cause}[^\n]*\n$`),
});

test('after kill -9 mid-duel, clients come back to the same turn, and resends act once', async () => {
  const site = await ownSite();
  const table = await seatTable(site);
  const { roomId, keys } = table;
  const [characterId] = await startDuel(site, table);
  await site.script(roomId, [10]);
  const roll = { id: randomUUID(), type: 'roll.make', characterId, stat: 'cardGames' };
  const answer = await table.ann.raw(roll);
  const { duel } = await table.view(keys.watcher);
  const [bob, watcher] = [
    await connectClient(site.url, roomId, keys.bob),
    await connectClient(site.url, roomId, keys.watcher),
  ];

  const texts = Array.from({ length: 40 }, (_, line) => `Line ${line}`);
  const acks = texts.map((text) => bob.send({ type: 'chat.send', text }));
  await acks[10];
  await site.kill();
  await untilState(watcher, is('offline'));
  await site.start();

  const seqs = (await Promise.all(acks)).map((ack: any) => ack.seq);
  expect((await untilState(watcher, ({ seq }) => seq === seqs.at(-1))).view.duel).toEqual(duel);
  expect(await (await table.join(keys.ann)).raw(roll)).toEqual(answer);
  expect(await table.log(keys.gm, `after=${answer.seq}`)).toMatchObject(
    texts.map((text, at) => ({ text, seq: seqs[at] })),
  );
});

test('an operator reads metrics, stops the server, recovers a GM link and renews the dice', async () => {
  const METRICS_PORT = `${await freePort()}`;
  const site = await ownSite({ env: { METRICS_PORT } });
  const { roomId, keys, gm, call, log } = await seatTable(site);
  const { seq } = await gm.do('dice.roll', { notation: '２Ｄ６　＋１ 攻擊' });
  expect(gm.events).toMatchObject([{ seq, notation: '2d6+1', label: '攻擊' }]);
  const metrics = `${(await http(`http://127.0.0.1:${METRICS_PORT}`, 'GET /metrics')).bytes}`;
  expect(metrics).toContain('plot_armor_commands_total{result="ok"} 1\n');
  expect(metrics).toContain('plot_armor_sockets 4\n');
  expect((await http(site.url, 'GET /metrics')).status).toBe(404);

  const PORT = new URL(site.url).port;
  expect(await plotArmor([], { ...site.env, PORT })).toEqual(
    oneLine(POSTGRES ? `Port ${PORT} is already in use` : 'is in use by another'),
  );
  expect(await site.kill('SIGTERM')).toBe(0);

  expect((await plotArmor(['rooms'], site.env)).stdout).toBe(`${roomId}\tRooftop finals\tMorgan\n`);
  const recovered = await plotArmor(['recover-gm', `${site.url}/r/${roomId}/watch`], { ...site.env, PORT });
  const [page, token] = recovered.stdout.trim().split('#token=');
  expect(page).toBe(`${site.url}/r/${roomId}`);
  expect((await plotArmor(['renew-dice'], site.env)).stdout).toMatch(/: 1\n$/);

  await site.start();
  expect(refusal(await call('GET /links', { key: keys.gm }))).toBe('401 wrong_key');
  expect((await call('GET /links', { key: token })).status).toBe(200);
  expect((await log(keys.watcher, `after=${seq}`)).map(({ type }) => type)).toEqual([
    'seat.relinked',
    'dice.published',
    'dice.committed',
  ]);
});

test('the built pages are served under a strict policy, in the language asked for', async () => {
  const site = await ownSite();
  const page = await http(site.url, 'GET /r/0123456789abcdef/watch', {
    headers: { 'accept-language': 'zh-TW' },
  });
  expect(`${page.bytes}`).toContain('<html lang="zh-TW"');
  const [kitPolicy] = /script-src 'self' 'sha256-[^']+'/.exec(`${page.bytes}`)!;
  expect(page.headers.get('content-security-policy')).toContain(`default-src 'self';${kitPolicy};`);
  const [script] = /\/_app\/immutable\/[^"]+\.js/.exec(`${page.bytes}`)!;
  expect((await http(site.url, `GET ${script}`)).headers.get('cache-control')).toContain('immutable');
  expect(refusal(await http(site.url, 'GET /_app/immutable/gone.js'))).toBe('404 not_found');
  const { roomId, keys } = await makeRoom(site);
  const { version } = (await http(site.url, 'GET /_app/version.json')).body;
  expect((await connectClient(site.url, roomId, keys.ann, { build: version })).state.outdated).toBe(false);
});

// These do not depend on the database under test.
const once = test.skipIf(POSTGRES);

once.each([
  [[], { PORT: 'eighty' }, 'PORT must be a number'],
  [[], { PUBLIC_URL: 'table.example.org' }, 'PUBLIC_URL must be'],
  [[], { RATE_LIMITS: 'no' }, 'RATE_LIMITS must be on or off'],
  [[], { TRUST_PROXY: 'yes' }, 'TRUST_PROXY must'],
  [[], { DATABASE_URL: 'mysql://secret' }, 'DATABASE_URL must'],
  [[], { DATA_DIR: join(process.execPath, 'data') }, 'Cannot open the data folder'],
  [['dance'], {}, 'no command dance'],
  [['--prot', '80'], {}, 'unknown option'],
  [['rooms', 'all'], {}, 'Usage: plot-armor rooms'],
  [['recover-gm'], {}, 'Usage: plot-armor recover-gm ROOM'],
])('%j with %j stops with one line', async (args, env, cause) => {
  expect(await plotArmor(args, env)).toEqual(oneLine(cause));
});

once('an unreachable database stops the server with one line, without its password', async () => {
  const result = await plotArmor([], {
    DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/db`,
  });
  expect(result).toEqual(oneLine('Cannot use the database.*ECONNREFUSED'));
  expect(result.stderr).not.toContain('hunter2');
});

once('--help lists the commands and the settings', async () => {
  expect(await plotArmor(['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/recover-gm ROOM.*DATABASE_URL/s),
  });
});

once('a flag beats the environment, which beats a .env file as Notepad saves it', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'plot-armor-env-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, '.env'), '\uFEFFLOG_LEVEL=loud\r\nRATE_LIMITS=no\r\n');
  const faults = async (args, env) => (await plotArmor(args, env, cwd)).stderr.match(/[A-Z_]+(?= must)/g);
  expect(await faults([], {})).toEqual(['RATE_LIMITS', 'LOG_LEVEL']);
  expect(await faults([], { RATE_LIMITS: 'on' })).toEqual(['LOG_LEVEL']);
  expect(await faults(['rooms', '--port', 'x', '--log-level=warn'], { LOG_LEVEL: 'loud' })).toEqual([
    'PORT',
    'RATE_LIMITS',
  ]);
  writeFileSync(join(cwd, '.env'), '\uFEFFPORT=3000', 'utf16le');
  expect(await plotArmor([], {}, cwd)).toEqual(oneLine('must be UTF-8'));
});

once('a first set-up that was cut short is done again', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'plot-armor-data-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  mkdirSync(join(dataDir, 'postgres.new'));
  writeFileSync(join(dataDir, 'postgres.new/PG_VERSION'), '19');
  expect(await plotArmor(['recover-gm', 'nope'], { DATA_DIR: dataDir })).toEqual(
    oneLine('There is no room nope'),
  );
});
