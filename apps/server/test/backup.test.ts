import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startChores } from '../src/chores';
import { emptyPostgres, POSTGRES } from './databases';
import { startNode } from './nodes';
import { ownSite, plotArmor } from './process';
import { GIF, http, makeRoom, NEW_ROOM, seatTable, startDuel } from './tables';

/** Takes a backup as docs/hosting.md says, and gives the function that restores it. */
async function backUp(site) {
  const [data, backup] = [join(site.dataDir, 'postgres'), join(site.dataDir, 'backup')];
  if (POSTGRES) {
    execFileSync('pg_dump', ['--format=custom', '--file', backup, site.env.DATABASE_URL]);
    return async () =>
      execFileSync('pg_restore', ['--no-owner', '--dbname', await emptyPostgres('site'), backup]);
  }
  await site.kill('SIGTERM');
  cpSync(data, backup, { recursive: true });
  await site.start();
  return () => {
    rmSync(data, { recursive: true });
    cpSync(backup, data, { recursive: true });
  };
}

test('a backup that is restored by other means has the duel, its pictures and its keys, and gets new dice once', async () => {
  const site = await ownSite();
  const table = await seatTable(site);
  const { keys, call, view, log } = table;
  const [characterId] = await startDuel(site, table);
  const { pictureId } = (await call('POST /pictures', { key: keys.ann, body: GIF })).body;
  const picture = async () => (await call(`GET /pictures/${pictureId}`)).bytes;
  const before = { view: await view(keys.gm), log: await log(keys.gm), picture: await picture() };

  const restore = await backUp(site);
  await call('DELETE ', { key: keys.gm });
  await site.kill('SIGTERM');
  await restore();
  await site.start();
  await site.kill();
  await site.start();

  const after = await log(keys.gm);
  expect(after.splice(-2).map(({ type }) => type)).toEqual(['dice.published', 'dice.committed']);
  expect({ view: await view(keys.gm), log: after, picture: await picture() }).toEqual(before);
  await (await table.join(keys.ann)).do('roll.make', { characterId, stat: 'cardGames' });
});

test('while the server runs, an operator lists, saves, deletes and recovers, and later restores', async () => {
  const site = await ownSite();
  const table = await seatTable(site);
  const { roomId, keys, call, view, log } = table;
  const [characterId] = await startDuel(site, table);
  await table.ann.do('chat.send', { text: `It's \\ $1 $$ ; -- 幽🃏\u2028\ncommit;` });
  const { pictureId } = (await call('POST /pictures', { key: keys.ann, body: GIF })).body;
  const practice = (await http(site.url, 'POST /api/practice', { body: { ruleset: NEW_ROOM.ruleset } })).body;
  const whole = async () => [await view(keys.gm), (await call(`GET /pictures/${pictureId}`)).bytes];
  const [before, events] = [await whole(), await log(keys.gm)];
  const run = (...args) => plotArmor(args, site.env);

  const listed = (await run('rooms', '--long')).stdout
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const usedAt = new Date(events.at(-1).at).toISOString();
  expect(listed[0]).toEqual([
    roomId,
    'Rooftop finals',
    'Morgan',
    expect.stringMatching(/^0\.0[1-9] MB$/),
    usedAt,
    'table',
  ]);
  expect([listed[1][0], listed[1][5]]).toEqual([practice.roomId, 'practice']);
  const file = join(site.dataDir, 'saved.sql');
  expect((await run('backup', file)).code).toBe(0);
  expect(statSync(file).mode & 0o077).toBe(0);

  const [, token] = (await run('recover-gm', roomId)).stdout.trim().split('#token=');
  expect((await table.gm.until('refused')).code).toBe('wrong_key');
  expect((await call('GET /links', { key: token })).status).toBe(200);
  expect((await run('delete-room', roomId)).code).toBe(0);
  expect((await table.ann.until('refused')).code).toBe('no_such_room');
  expect(await run('delete-room', roomId)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no room'),
  });
  expect((await run('restore', file)).stderr).toMatch(POSTGRES ? 'has rooms' : 'is in use');
  if (!POSTGRES) {
    const { port } = JSON.parse(readFileSync(join(site.dataDir, 'operator.json'), 'utf8'));
    expect((await http(`http://127.0.0.1:${port}`, 'POST /backup/', { key: token })).status).toBe(401);
  }

  await site.kill('SIGTERM');
  if (POSTGRES) await emptyPostgres('site');
  else {
    writeFileSync(join(site.dataDir, 'postgres/PG_VERSION'), '12\n');
    expect((await run('rooms')).stderr).toMatch(/written by Postgres 12.*plot-armor restore FILE/);
  }
  expect((await run('restore', file)).stdout).toMatch(/new dice secret: 2\n$/);
  await site.start();
  expect(await whole()).toEqual(before);
  expect((await log(keys.gm)).slice(0, -2)).toEqual(events);
  await (await table.join(keys.ann)).do('roll.make', { characterId, stat: 'cardGames' });

  if (POSTGRES) {
    const psql = [
      '--quiet',
      '--no-align',
      '--tuples-only',
      '--set',
      'ON_ERROR_STOP=1',
      await emptyPostgres('psql'),
    ];
    expect(
      `${execFileSync('psql', [...psql, '--file', file, '--command', 'select count(*) from rooms'])}`,
    ).toBe('2\n');
    const { url } = await ownSite({ env: { DATABASE_URL: psql.at(-1) } });
    const restored = (await call('GET /log', { key: keys.gm }, url)).body.events;
    expect(restored.slice(events.length)).toMatchObject([
      { type: 'dice.published' },
      { type: 'dice.committed' },
    ]);
  }
});

test('Compose asks for daily backups on a volume of their own, and a server makes them on any database', async () => {
  const compose = readFileSync(new URL('../../../docker-compose.yml', import.meta.url), 'utf8');
  expect(compose).toContain("volumes: ['backups:/data']");
  const [, DAILY_BACKUPS] = /DAILY_BACKUPS:-(\d+)/.exec(compose)!;
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'plot-armor-daily-'));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  const node = await startNode({ env: { DATA_DIR, DAILY_BACKUPS } });
  const { roomId } = await makeRoom(node);

  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(startChores(node.app, node.app.io));
  vi.advanceTimersByTime(2 * 60_000).useRealTimers();
  const folder = join(DATA_DIR, 'backups');
  const made = () => existsSync(folder) && readdirSync(folder).find((name) => name.endsWith('.sql'));
  const name = await vi.waitUntil(made, { timeout: 100_000 });
  expect(readFileSync(join(folder, name), 'utf8')).toContain(roomId);
});
