import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { RequestError } from '../src/request-error';
import { toRow } from '../src/store/log-store';
import { query } from './databases';
import { holdNext, startNode } from './nodes';
import { Peer } from './peer';
import { makeRoom, refusal, seatTable, startDuel } from './tables';

const down = () => Promise.reject(new RequestError('unavailable'));
const chat = (text) => ({ id: randomUUID(), type: 'chat.send', text });

/** Two nodes that get no hints, so that each test decides what they know. */
async function deafPair() {
  const [a, b] = [await startNode({ deaf: true }), await startNode({ deaf: true })];
  return { a, b, table: await seatTable(a) };
}

test('nothing is shown before it is stored', async () => {
  const node = await startNode();
  const { ann, watcher, roomId } = await seatTable(node);
  const { seq } = node.app.rooms.peek(roomId)!.state;
  const held = holdNext(node.app.store.log, 'append');
  const ack = ann.raw(chat('Wait for it'));
  const { release } = await held;
  await watcher.raw({});
  expect([watcher.events, ann.all('ack'), node.app.rooms.peek(roomId)!.state.seq]).toEqual([[], [], seq]);
  release();
  await watcher.reach((await ack).seq);
});

test('a commit that fails is `unavailable`, shows nothing, and can be sent again', async () => {
  const node = await startNode();
  const { ann, watcher } = await seatTable(node);
  const command = chat('Try again');
  void holdNext(node.app.store.log, 'append').then(({ release }) => release(down));
  expect((await ann.raw(command)).error.code).toBe('unavailable');
  await watcher.reach((await ann.raw(command)).seq);
  expect(watcher.events).toMatchObject([{ text: 'Try again' }]);
});

test('a commit that is stored but whose answer is lost acts once', async () => {
  const node = await startNode();
  const { ann, watcher, call, invite, keys, log } = await seatTable(node);
  const loseAnswer = () =>
    holdNext(node.app.store.log, 'append').then(({ release }) => release((store) => store().then(down)));
  void loseAnswer();
  await watcher.reach((await ann.do('chat.send', { text: 'Once' })).seq);
  expect(watcher.events).toMatchObject([{ text: 'Once' }]);
  void loseAnswer();
  const { body } = await call('POST /seats', { body: { invite, name: 'Cy' } });
  expect(await log(body.token, 'types=seat.taken')).toHaveLength(Object.keys(keys).length);
});

test('of two nodes that race for a turn, the loser catches up and decides again', async () => {
  const { a, b, table } = await deafPair();
  const [characterId] = await startDuel(a, table);
  const gmOnB = await table.join(table.keys.gm, b.url);
  const held = holdNext(a.app.store.log, 'append');
  const lost = table.ann.send('roll.make', { characterId, stat: 'cardGames' });
  const { release } = await held;
  b.script(table.roomId, [10]);
  await gmOnB.do('roll.make', { characterId, stat: 'cardGames' });
  release();
  expect((await lost).error.code).toBe('not_your_turn');
  expect(table.ann.events.filter(({ type }) => type === 'roll.made')).toHaveLength(3);
});

test('a node that is behind catches up before it refuses, and before it lets a key in', async () => {
  const { a, b, table } = await deafPair();
  const [vesper, rook] = await startDuel(a, table);
  const bobOnB = await table.join(table.keys.bob, b.url);
  a.script(table.roomId, [10]);
  await table.ann.do('roll.make', { characterId: vesper, stat: 'cardGames' });
  await bobOnB.do('roll.make', { characterId: rook, stat: 'cardGames' });

  await table.gm.do('seat.remove', { seatId: table.seats.ann });
  expect(refusal(await table.call('GET /view', { key: table.keys.ann }, b.url))).toBe('401 wrong_key');
  await table.gm.do('seat.remove', { seatId: table.seats.bob });
  bobOnB.socket.emit('command', chat('Too late'));
  await bobOnB.until('refused');
  expect(await table.log(table.keys.gm, 'types=chat.sent')).toEqual([]);
});

test('a resend to another node, while the first try is still on its way, acts once', async () => {
  const { a, b, table } = await deafPair();
  const annOnB = await table.join(table.keys.ann, b.url);
  const command = chat('Once');
  const held = holdNext(a.app.store.log, 'append');
  const first = table.ann.raw(command);
  const { release } = await held;
  const second = await annOnB.raw(command);
  release();
  expect(await first).toEqual(second);
  expect(await table.log(table.keys.gm, 'types=chat.sent')).toHaveLength(1);
});

test('the poll brings what a lost hint did not', async () => {
  const { b, table } = await deafPair();
  const watcherOnB = await table.join(table.keys.watcher, b.url);
  await watcherOnB.reach((await table.ann.do('chat.send', { text: 'No hint' })).seq);
  await table.call('DELETE ', { key: table.keys.gm });
  await b.app.rooms.poll();
  expect((await watcherOnB.until('refused')).code).toBe('no_such_room');
});

test("one room's bad row does not fail the others in its batch", async () => {
  const node = await startNode();
  const { roomId } = await makeRoom(node);
  const entries: any = [{ event: { seq: 100, at: 0, type: 'xcard.cleared' }, audience: 'seated' }];
  const append = (id) => node.app.store.log.append(toRow(id, { id: randomUUID(), sender: null }, entries));
  expect(await Promise.allSettled([append('no such room'), append(roomId)])).toMatchObject([
    { status: 'rejected' },
    { value: true },
  ]);
  // Imported logs have gaps like this one.
  expect((await node.app.rooms.open(roomId)).state.seq).toBe(100);
});

test('a node that meets an event it does not know answers `unavailable`', async () => {
  const node = await startNode();
  const { ann, roomId, call, keys } = await seatTable(node);
  const seq = node.app.rooms.peek(roomId)!.state.seq + 1;
  const entries = JSON.stringify([{ event: { seq, at: 0, type: 'from.tomorrow' }, audience: 'all' }]);
  await query(
    `insert into commands values ('${roomId}', ${seq}, '${randomUUID()}', null, false, '${entries}')`,
  );
  expect((await ann.raw(chat('Hello?'))).error.code).toBe('unavailable');
  expect(refusal(await call('GET /view', { key: keys.gm }))).toBe('503 unavailable');
  expect((await new Peer(node.url, { roomId, token: keys.gm }).until('connect_error')).code).toBe(
    'unavailable',
  );
  expect(node.logged.join()).toContain('from.tomorrow');
});

test('a stop answers the commands that are under way', async () => {
  const node = await startNode();
  const { ann } = await seatTable(node);
  const held = holdNext(node.app.store.log, 'append');
  const ack = ann.raw(chat('Last words'));
  const { release } = await held;
  const closed = node.close();
  release();
  expect((await ack).ok).toBe(true);
  expect(await ann.until('disconnect')).toBe('transport close');
  await closed;
});
