import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { backUpDaily } from '../src/operator/backups';
import { loadBackup } from '../src/store/backup';
import { openEmbedded } from '../src/store/embedded/open';
import { copyEmptyDatabase } from '../src/testing/data-template';
import { POSTGRES } from './databases';
import { startNode } from './nodes';
import { http, makeRoom, refusal, seatTable } from './tables';

describe.skipIf(POSTGRES)('the embedded database', () => {
  let dataDir, database;
  let free = Infinity;
  beforeAll(async () => {
    dataDir = mkdtempSync(join(tmpdir(), 'plot-armor-embedded-'));
    await copyEmptyDatabase(dataDir);
    database = await openEmbedded(dataDir, () => free);
  });
  afterAll(() => database.close().then(() => rmSync(dataDir, { recursive: true })));
  const run = async (text) => (await database.db.execute(sql.raw(text))).rows;
  const health = async ({ url }) => (await http(url, 'GET /healthz')).status;

  test('keeps a few daily backups, one a day, and none of an empty database', async () => {
    const node = await startNode({ database, env: { DATA_DIR: dataDir, DAILY_BACKUPS: '2' } });
    const backUp = (time) => backUpDaily(node.app, new Date(`2030-01-0${time}Z`));
    expect(await backUp('1T01:00')).toBeUndefined();
    const { roomId } = await makeRoom(node);
    for (const day of [2, 3, 4]) expect(readFileSync(await backUp(`${day}T01:00`), 'utf8')).toContain(roomId);
    expect(await backUp('4T23:00')).toBeUndefined();
    expect(readdirSync(join(dataDir, 'backups'))).toEqual([
      'daily-2030-01-03.sql',
      'daily-2030-01-04.sql',
      'lock',
    ]);
  });

  test.each([
    [['{"format":"plot-armor-room"}'], 'is not a file that'],
    [['-- Plot Armor backup', 'begin;', 'delete from rooms;'], 'is cut off'],
    [['-- Plot Armor backup', 'begin;', 'delete from rooms;', "insert into rooms values ('cu"], 'line 4'],
  ])('is left as it was by the bad backup %j', async (lines, cause) => {
    await makeRoom(await startNode({ database }));
    await expect(database.db.transaction((db) => loadBackup(db, lines as any, 'saved.sql'))).rejects.toThrow(
      cause,
    );
    expect(await run('select from rooms')).not.toEqual([]);
  });

  test('on a full disk says so, still reads and deletes, and plays on once there is space', async () => {
    const node = await startNode({ database });
    const [{ ann, keys, view }, spare] = [await seatTable(node), await makeRoom(node)];
    free = 1_000_000;
    expect((await ann.send('chat.send', { text: 'Hello?' })).error.code).toBe('unavailable');
    expect(refusal(await http(node.url, 'GET /healthz'))).toBe('503 unavailable');
    expect(node.logged.join()).toMatch(/the disk that holds .* is full/);
    expect((await view(keys.ann)).room.title).toBe('Rooftop finals');
    expect((await spare.call('DELETE ', { key: spare.keys.gm })).status).toBe(204);
    free = Infinity;
    await ann.do('chat.send', { text: 'Hello!' });
    expect(await health(node)).toBe(200);
  });

  test('starts again, with nothing lost, after it could not make its next WAL segment', async () => {
    const node = await startNode({ database });
    const { ann, keys, log } = await seatTable(node);
    await ann.do('chat.send', { text: 'Before' });
    const [{ next }] = await run(`select pg_walfile_name(pg_current_wal_insert_lsn() + ${2 ** 24}) as next`);
    const obstacle = join(dataDir, 'postgres/pg_wal', next);
    rmSync(obstacle, { force: true });
    mkdirSync(obstacle);
    await run('select pg_switch_wal()');
    expect((await ann.send('chat.send', { text: 'Lost' })).error.code).toBe('unavailable');
    expect(await health(node)).toBe(503);
    expect(node.logged.join()).toContain('the database stopped');
    rmSync(obstacle, { recursive: true });
    await vi.waitUntil(async () => (await health(node)) === 200, { timeout: 60_000, interval: 200 });
    await ann.do('chat.send', { text: 'After' });
    expect(await log(keys.gm, 'types=chat.sent')).toMatchObject([{ text: 'Before' }, { text: 'After' }]);
  });

  test('gives back the space of deleted rooms, and of their WAL', async () => {
    const node = await startNode({ database });
    const megabytes = (part) =>
      readdirSync(join(dataDir, 'postgres', part), { recursive: true }).reduce(
        (sum, name) => sum + statSync(join(dataDir, 'postgres', part, `${name}`)).size / 1e6,
        0,
      );
    const before = megabytes('base');
    for (let round = 0; round < 3; round++) {
      const { roomId, call, keys } = await makeRoom(node);
      await run(`insert into commands select '${roomId}', -n, gen_random_uuid(), null, false,
        to_json(repeat(md5(n::text), 50)) from generate_series(1, 8000) n`);
      expect(megabytes('base') - before).toBeGreaterThan(12);
      await call('DELETE ', { key: keys.gm });
    }
    await database.upkeep.checkpointIfDue();
    expect(megabytes('base') - before).toBeLessThan(3);
    expect(megabytes('pg_wal')).toBeLessThan(35);
  });
});
