import { gunzipSync } from 'node:zlib';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { connectClient, untilState } from './network';
import { startNode, useNode } from './nodes';
import { Peer } from './peer';
import { seatTable, startDuel } from './tables';

const node = useNode();
const compactPeer = ({ roomId }, token) => new Peer(node.url, { roomId, token, compact: true });
const write = (gm, text) => gm.do('handout.write', { title: 'A letter', text });

test('a large snapshot is gzipped for a client that asks, and is the same inside', async () => {
  const table = await seatTable(node);
  await write(table.gm, '幽闇與友情'.repeat(2000));
  const gzipped = await compactPeer(table, table.keys.gm).until('gzipped');
  const plain = await (await table.join(table.keys.gm)).until('snapshot');
  expect(JSON.parse(gunzipSync(gzipped).toString())).toEqual(plain);
  expect(gzipped.length).toBeLessThan(3000);
  const auth = { roomId: table.roomId, token: table.keys.gm, compact: true };
  expect(await new Peer(node.url, auth, { transports: ['polling'] }).until('gzipped')).toEqual(gzipped);
  expect((await connectClient(node.url, table.roomId, table.keys.gm)).state.view).toEqual(plain.view);
});

test('after an undo, each client has what a new snapshot holds, on this node and on another', async () => {
  const table = await seatTable(node);
  const [characterId] = await startDuel(node, table);
  const other = await startNode();
  const clients: any[] = [];
  for (const [url, key] of [
    [node.url, table.keys.gm],
    [node.url, table.keys.watcher],
    [other.url, table.keys.ann],
  ]) {
    const client = { key, connection: await connectClient(url, table.roomId, key), made: undefined as any };
    client.connection.on('snapshot', (snapshot) => (client.made = snapshot));
    clients.push(client);
  }
  await table.gm.do('notes.write', { text: 'A secret' });
  const { seq: roll } = await table.ann.do('roll.make', { characterId, stat: 'cardGames', narration: 'Ha!' });
  const { seq } = await table.gm.do('action.undo');
  for (const client of clients) {
    await untilState(client.connection, (state) => state.seq === seq);
    expect(client.made).toEqual(await (await table.join(client.key)).until('snapshot'));
    expect(client.made.events.find((event) => event.seq === roll).struck).toBe(true);
  }
});

test('an undo is a small patch with no secret for those who asked, and a snapshot for the rest', async () => {
  const table = await seatTable(node);
  const { id: handoutId } = await write(table.gm, 'Long. '.repeat(1000));
  await table.gm.do('handout.reveal', { handoutId });
  const duelists = await startDuel(node, table);
  await table.gm.do('conflict.open', {
    characterId: (await table.gm.do('character.create', { sheet: sampleCardGamesSheet(), npc: true })).id,
    stakes: { win: 'A sealed secret', lose: 'Nothing', sealed: true },
  });
  await table.ann.do('roll.make', { characterId: duelists[0], stat: 'cardGames' });
  const [gm, watcher] = [compactPeer(table, table.keys.gm), compactPeer(table, table.keys.watcher)];
  await Promise.all([gm.until('presence'), watcher.until('presence')]);
  await table.gm.do('action.undo');
  const { seq } = await table.gm.do('action.undo');
  await Promise.all([gm, watcher].map((peer) => peer.until('patch', (patch) => patch.seq === seq)));
  await table.watcher.until('snapshot', (snapshot) => snapshot.seq === seq);
  const parts = (peer) => peer.all('patch')[1].changes.map(([path, key]) => path[0] ?? key);
  expect(parts(gm)).toContain('sealed');
  expect(parts(watcher)).not.toContain('sealed');
  for (const patch of watcher.all('patch')) expect(JSON.stringify(patch).length).toBeLessThan(2500);
});

test('a crowd that is served in turns gets every event in order, after the seats', async () => {
  const table = await seatTable(node);
  const crowd = await Promise.all(Array.from({ length: 260 }, () => table.join(table.keys.watcher)));
  const late = await table.join(table.keys.ann);
  const written: string[] = [];
  for (const socket of node.app.io.sockets.sockets.values()) {
    const { tcp } = socket.data.link!;
    const write = tcp.write.bind(tcp);
    tcp.write = (frame, ...rest) => {
      if (frame.includes('One')) written.push(socket.id);
      return write(frame, ...rest);
    };
  }
  const sent = await Promise.all(['One', 'Two', 'Three'].map((text) => late.do('chat.send', { text })));
  for (const peer of crowd) {
    await peer.reach(sent[2].seq);
    expect(peer.events.map(({ text }) => text)).toEqual(['One', 'Two', 'Three']);
  }
  expect(written.slice(0, 4)).toContain(late.socket.id);
});
