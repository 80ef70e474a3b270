import { readdirSync } from 'node:fs';
import postgres from 'postgres';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MIGRATIONS_DIR } from '../src/installation';
import { openDatabase } from '../src/store/database';
import { emptyPostgres, POSTGRES } from './databases';
import { connectClient, cuttableLink, is, untilState } from './network';
import { HAS_NGINX, startNginx } from './nginx';
import { startNode } from './nodes';
import { ownSite, plotArmor } from './process';
import { http, makeRoom, refusal, seatTable } from './tables';

/** Two nodes that know of each other, and whose poll is off, so that only hints carry the news. */
async function twoNodes() {
  const [a, b] = [await startNode(), await startNode()];
  await vi.waitUntil(() => a.app.bus.peers && b.app.bus.peers, { timeout: 60_000, interval: 5 });
  for (const { app } of [a, b]) app.rooms.poll = async () => {};
  const room = await makeRoom(a);
  const { keys, join } = room;
  const [gm, ann, bob, watcher] = await Promise.all([
    join(keys.gm),
    join(keys.ann),
    join(keys.bob, b.url),
    join(keys.watcher, b.url),
  ]);
  return { a, b, ...room, gm, ann, bob, watcher };
}

test('commands sent to two nodes at once reach everyone once, in one order', async () => {
  const { gm, ann, bob, watcher, log, keys } = await twoNodes();
  const sent = [ann, bob].flatMap((peer) =>
    Array.from({ length: 25 }, (_, n) => peer.do('chat.send', { text: `${n}` })),
  );
  const last = Math.max(...(await Promise.all(sent)).map(({ seq }) => seq));
  const stored = await log(keys.watcher, 'types=chat.sent');
  expect(stored).toHaveLength(50);
  for (const peer of [gm, ann, bob, watcher]) {
    await peer.reach(last);
    expect(peer.events).toEqual(stored);
  }
});

test('presence and reactions cross nodes, and a node that stops takes its people with it', async () => {
  const { b, gm, bob, watcher, keys, join, seats } = await twoNodes();
  await join(keys.watcher);
  for (const peer of [gm, bob])
    await peer.until('presence', (here) => here.seats.length === 3 && here.spectators === 2);
  watcher.socket.emit('react', 'gasp');
  expect(await gm.until('reactions')).toEqual({ gasp: 1 });
  gm.heard = [];
  await b.close();
  expect(await gm.until('presence', (here) => here.seats.length === 2)).toEqual({
    seats: [seats.gm, seats.ann].sort(),
    spectators: 1,
  });
});

test('a removal and a deletion reach the other node', async () => {
  const { gm, bob, watcher, seats, keys, call } = await twoNodes();
  await gm.do('seat.remove', { seatId: seats.bob });
  await gm.do('chat.send', { text: 'Now that he is gone', table: true });
  expect((await bob.until('refused')).code).toBe('wrong_key');
  expect(bob.events).toEqual([]);
  await call('DELETE ', { key: keys.gm });
  expect((await watcher.until('refused')).code).toBe('no_such_room');
});

const onPostgres = test.skipIf(!POSTGRES);

onPostgres(
  'nodes that start together migrate safely, and a database that is not UTF-8 is refused',
  async () => {
    const databaseUrl = await emptyPostgres('migrations');
    const databases = await Promise.all(
      Array.from({ length: 5 }, () => openDatabase({ databaseUrl, dataDir: '' })),
    );
    const applied: any = await databases[0].db.execute('select from plot_armor_migrations');
    await Promise.all(databases.map((database) => database.close()));
    expect(applied.length).toBe(readdirSync(MIGRATIONS_DIR).filter((name) => name.endsWith('.sql')).length);
    const latin = await emptyPostgres('migrations', "encoding 'LATIN1' locale 'C' template template0");
    await expect(openDatabase({ databaseUrl: latin, dataDir: '' })).rejects.toThrow('must be UTF8');
  },
);

onPostgres(
  'a database is shared with another Drizzle app, through a hosted URL, past a lock that an older version left',
  async () => {
    const url = await emptyPostgres('migrations');
    const sql = postgres(url, { max: 1 });
    onTestFinished(() => sql.end());
    await sql.unsafe(`create schema drizzle;
    create table drizzle.__drizzle_migrations (id serial, hash text, created_at bigint);
    insert into drizzle.__drizzle_migrations (hash, created_at) values ('theirs', 9999999999999)`);
    // As version 0.1 left it behind a pooler.
    await sql`select pg_advisory_lock(${0x706c6f74})`;
    const database = await openDatabase({
      databaseUrl: `${url}?pgbouncer=true&schema=public&supa=x`,
      dataDir: '',
    });
    onTestFinished(() => database.close());
    await (await seatTable(await startNode({ database }))).ann.do('chat.send', { text: 'Ready indeed' });
    expect([...(await sql`select hash from drizzle.__drizzle_migrations`)]).toEqual([{ hash: 'theirs' }]);
  },
);

onPostgres('while the database is down the table says so, and play resumes by itself', async () => {
  const link = await cuttableLink(await emptyPostgres('outage'));
  const database = await openDatabase({ databaseUrl: link.url, dataDir: '' });
  onTestFinished(() => database.close());
  const node = await startNode({ database });
  const { roomId, keys, bob, call, watcher } = await seatTable(node);
  const ann = await connectClient(node.url, roomId, keys.ann);

  link.cut();
  const ack = ann.send({ type: 'chat.send', text: 'Through the outage' });
  await untilState(ann, is('unavailable'));
  expect((await bob.send('chat.send', { text: 'Lost' })).error.code).toBe('unavailable');
  expect(refusal(await http(node.url, 'GET /healthz'))).toBe('503 unavailable');
  expect(refusal(await call('GET /view', { key: keys.gm }))).toBe('503 unavailable');
  const latecomer = await connectClient(node.url, roomId, keys.gm);
  expect(latecomer.state.status).toBe('unavailable');

  link.mend();
  await watcher.reach(((await ack) as any).seq);
  await untilState(latecomer, is('online'));
  expect(watcher.events).toMatchObject([{ text: 'Through the outage' }]);
  expect((await http(node.url, 'GET /healthz')).status).toBe(200);
  expect(node.logged.join()).not.toContain('Through the outage');
});

test.skipIf(!POSTGRES || !HAS_NGINX)(
  'behind nginx, play goes on when one of two nodes is killed',
  async () => {
    const first = await ownSite();
    const second = await ownSite({ env: { DATABASE_URL: first.env.DATABASE_URL } });
    const url = await startNginx(first, second);
    const { roomId, keys, seats, join, log } = await makeRoom({ url });
    const polling = await join(keys.gm, url, { transports: ['polling'] });
    await polling.do('chat.send', { text: 'Polled' });
    polling.socket.disconnect();

    const clients = [await connectClient(url, roomId, keys.ann), await connectClient(url, roomId, keys.bob)];
    const [ghost, gm] = [await join(keys.watcher, first.url), await join(keys.gm, second.url)];
    await gm.until('presence', (here) => here.seats.length === 3 && here.spectators === 1);
    gm.heard = [];
    const acks = clients.flatMap((client) =>
      Array.from({ length: 20 }, () => client.send({ type: 'chat.send', text: 'Hi' })),
    );
    await acks[5];
    await first.kill();
    await ghost.until('disconnect');

    const seqs = (await Promise.all(acks)).map((ack: any) => ack.seq).sort((a, b) => a - b);
    expect((await log(keys.gm, 'types=chat.sent')).slice(1).map(({ seq }) => seq)).toEqual(seqs);
    for (const client of clients) await untilState(client, ({ seq }) => seq === seqs.at(-1));
    await gm.until('presence', (here) => here.seats.includes(seats.ann) && here.spectators === 0);

    // The command line is one more node.
    await plotArmor(['recover-gm', roomId], second.env);
    expect((await gm.until('refused')).code).toBe('wrong_key');
  },
);
