import { expect, test } from 'vitest';
import { query } from './databases';
import { startNode, useNode } from './nodes';
import { Peer } from './peer';
import { makeRoom, NEW_ROOM, refusal, seatTable } from './tables';

const node = useNode({ env: { PUBLIC_URL: 'https://table.example.org/' } });

async function expectCutOff(peer, code = 'wrong_key') {
  expect((await peer.until('refused')).code).toBe(code);
  await peer.until('disconnect');
}

test('an invite shows the title and the game, and a name never gives a seat', async () => {
  const { call, invite, seats, keys } = await makeRoom(node);
  const { title, ruleset } = NEW_ROOM;
  expect((await call('GET /invite', { key: invite })).body).toEqual({ title, ruleset, locked: false });
  expect(refusal(await call('GET /invite', { key: keys.watcher }))).toBe('403 wrong_invite');
  const twin = await call('POST /seats', { body: { invite, name: 'Morgan' } });
  expect(twin.status).toBe(201);
  expect(Object.values(seats)).not.toContain(twin.body.seatId);
});

test("the GM's routes are for the GM alone, and follow the role", async () => {
  const { call, gm, keys, seats, invite } = await seatTable(node);
  const routes = [
    'GET /links',
    'GET /undo',
    'GET /view?as=spectator',
    `GET /log?as=${seats.gm}`,
    `POST /seats/${seats.bob}/link`,
    'DELETE ',
  ];
  await gm.do('seat.promote', { seatId: seats.ann });
  for (const route of routes) {
    for (const key of [keys.gm, keys.bob, keys.watcher])
      expect(refusal(await call(route, { key }))).toBe('403 forbidden');
  }
  expect((await call('GET /links', { key: keys.ann })).body).toEqual({
    invite,
    watchKey: keys.watcher,
    publicUrl: 'https://table.example.org',
  });
});

test('a removed player is cut off at once, in every tab', async () => {
  const { gm, ann, bob, keys, seats, call, join, roomId } = await seatTable(node);
  const otherTab = await join(keys.ann);
  await gm.do('seat.remove', { seatId: seats.ann });
  await bob.do('chat.send', { text: 'Behind her back' });
  for (const peer of [ann, otherTab]) await expectCutOff(peer);
  expect(ann.all('refused')[0].values).toEqual({ cause: 'removed' });
  expect(ann.events).toEqual([]);
  expect(refusal(await call('GET /log', { key: keys.ann }))).toBe('401 wrong_key');
  expect((await new Peer(node.url, { roomId, token: keys.ann }).until('connect_error')).code).toBe(
    'wrong_key',
  );
});

test("a seat's new link kills the old one, is announced, and reads no earlier whisper", async () => {
  const { ann, bob, keys, seats, call, join, log } = await seatTable(node);
  await bob.do('chat.send', { text: 'Before', to: [seats.ann] });
  const { body } = await call(`POST /seats/${seats.ann}/link`, { key: keys.gm });
  await expectCutOff(ann);
  expect(ann.all('refused')[0].values).toEqual({ cause: 'replaced' });
  expect((await join(body.token)).all('snapshot')[0].you).toBe(seats.ann);
  await bob.do('chat.send', { text: 'After', to: [seats.ann] });
  expect(await log(body.token, 'types=chat.sent,seat.relinked')).toMatchObject([
    { type: 'seat.relinked' },
    { text: 'After' },
  ]);
  expect(refusal(await call('POST /seats/constructor/link', { key: keys.gm }))).toBe('404 not_found');
});

test('a replaced watch key sends the spectators away, and a replaced invite seats nobody', async () => {
  const { gm, watcher, keys, invite, call, join } = await seatTable(node);
  await gm.do('key.replace', { key: 'invite' });
  await watcher.reach((await gm.do('chat.send', { text: 'Still watching' })).seq);
  await gm.do('key.replace', { key: 'watch' });
  await expectCutOff(watcher);
  const fresh = (await call('GET /links', { key: keys.gm })).body;
  await join(fresh.watchKey);
  const sit = (key) => call('POST /seats', { body: { invite: key, name: 'Cy' } });
  expect(refusal(await sit(invite))).toBe('403 wrong_invite');
  expect((await sit(fresh.invite)).status).toBe(201);
  await gm.do('room.lock', { locked: true });
  expect(refusal(await sit(fresh.invite))).toBe('403 room_locked');
});

test('the GM sees the table as a player or a spectator does, without whispers', async () => {
  const { gm, ann, keys, seats, call, log, view } = await seatTable(node);
  const { id: handoutId } = await gm.do('handout.write', { title: 'Map' });
  await gm.do('handout.reveal', { handoutId, to: [seats.ann] });
  const whisper = await ann.do('chat.send', { text: 'Psst', to: [seats.bob] });
  for (const [as, key] of [
    [seats.ann, keys.ann],
    [seats.bob, keys.bob],
    ['spectator', keys.watcher],
  ]) {
    expect((await call(`GET /view?as=${as}`, { key: keys.gm })).body.view).toEqual(await view(key));
    expect(await log(keys.gm, `as=${as}`)).toEqual((await log(key)).filter(({ seq }) => seq !== whisper.seq));
  }
  expect(refusal(await call('GET /view?as=nobody', { key: keys.gm }))).toBe('404 not_found');
});

test('a deleted room sends everyone away and leaves nothing behind', async () => {
  const { gm, watcher, keys, call, roomId } = await seatTable(node);
  await node.app.store.pictures.add(roomId, 'picture', Buffer.from('bytes'));
  expect((await call('DELETE ', { key: keys.gm })).status).toBe(204);
  for (const peer of [gm, watcher]) await expectCutOff(peer, 'no_such_room');
  expect(refusal(await call('GET /view', { key: keys.gm }))).toBe('404 no_such_room');
  for (const table of ['commands', 'pictures'])
    expect(await query(`select 1 from ${table} where room_id = '${roomId}'`)).toEqual([]);
});

test('everyone sees who is here and how many watch, and two tabs are one person', async () => {
  const { keys, seats, join } = await makeRoom(node);
  const [gm, ann, annAgain, watcher] = await Promise.all(
    [keys.gm, keys.ann, keys.ann, keys.watcher, keys.watcher].map((key) => join(key)),
  );
  const seen = (peer, expected) =>
    peer.until('presence', (presence) => JSON.stringify(presence) === JSON.stringify(expected));
  await seen(watcher, { seats: [seats.gm, seats.ann].sort(), spectators: 2 });
  annAgain.heard = [];
  for (const peer of [gm, ann, watcher]) peer.socket.disconnect();
  await seen(annAgain, { seats: [seats.ann], spectators: 1 });
});

test('reactions are merged, limited, also from seats, never stored, and can be turned off', async () => {
  const { gm, ann, watcher, keys, log, join } = await seatTable(
    await startNode({ env: { RATE_LIMITS: 'on' } }),
  );
  const [muted, last] = [await join(keys.watcher), await join(keys.watcher)];
  // A spectator's command is answered at once, so the reactions before it have then been handled.
  const react = (peer, ...reactions) => (
    reactions.forEach((name) => peer.socket.emit('react', name)),
    peer.raw({})
  );
  await gm.do('settings.change', { settings: { reactions: false } });
  await react(muted, 'cry');
  await gm.do('settings.change', { settings: { reactions: true } });
  const before = await log(keys.gm);
  await react(ann, 'laugh');
  await react(watcher, 'rude', ...Array(500).fill('fire'));
  await react(last, 'heart');
  await gm.until('reactions', ({ heart }) => heart === 1);
  const heard = gm.all('reactions');
  expect(new Set(heard.flatMap(Object.keys))).toEqual(new Set(['laugh', 'fire', 'heart']));
  expect(heard.reduce((sum, { fire = 0 }) => sum + fire, 0)).toBeLessThan(100);
  expect(await log(keys.gm)).toEqual(before);
});
