import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyPostgres, POSTGRES } from './databases';
import { ownSite, plotArmor } from './process';
import { seatTable, startDuel } from './tables';

const GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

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

test('a restored backup has the duel, its pictures and its keys, and gets new dice', async () => {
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
  expect((await plotArmor(['renew-dice'], site.env)).code).toBe(0);
  await site.start();

  const after = await log(keys.gm);
  expect(after.splice(-2).map(({ type }) => type)).toEqual(['dice.published', 'dice.committed']);
  expect({ view: await view(keys.gm), log: after, picture: await picture() }).toEqual(before);
  await (await table.join(keys.ann)).do('roll.make', { characterId, stat: 'cardGames' });
});
