import { LIMITS } from '@plot-armor/protocol';
import { describe, expect, test, vi } from 'vitest';
import { putAwayIdle } from '../src/rooms/news';
import { holdNext, startNode, useNode } from './nodes';
import { http, refusal, seatTable, startDuel } from './tables';

const node = useNode();

/** A node that has never had the room in memory, and its watch on the log. */
async function coldNode() {
  const cold = await startNode({ deaf: true });
  return { ...cold, reads: vi.spyOn(cold.app.store.log, 'read') };
}

describe.each(['in memory', 'out of memory'])('the news of a room that is %s', (where) => {
  async function open() {
    const table = await seatTable(node);
    const { url } = where === 'in memory' ? node : await coldNode();
    const ask = (key, after = 0) => table.call(`GET /news?after=${after}`, { key }, url);
    const head = async () => (await table.call('GET /view', { key: table.keys.gm })).body.seq;
    return { ...table, ask, head, news: async (key, after?) => (await ask(key, after)).body };
  }

  test('says whose move it is, and nothing else of the table', async () => {
    const table = await open();
    const { news, keys, seats, head } = table;
    expect(await news(keys.gm)).toMatchObject({ gm: true, yours: false, awaited: [] });
    await startDuel(node, table);
    expect(await news(keys.bob)).toMatchObject({ yours: false, awaited: ['Ann'] });
    expect(await news(keys.ann, await head())).toEqual({
      title: 'Rooftop finals',
      ruleset: 'childrens-card-games',
      seatId: seats.ann,
      name: 'Ann',
      gm: false,
      yours: true,
      awaited: [],
      unread: 0,
      nextEvening: null,
    });
  });

  test('counts only the lines that the seat may read, since it last read or spoke', async () => {
    const { news, keys, seats, head, gm, ann, bob } = await open();
    expect((await news(keys.bob)).unread).toBe(0);
    const seen = await head();
    const unread = () => Promise.all([keys.gm, keys.bob].map(async (key) => (await news(key, seen)).unread));
    const { seq } = await ann.do('chat.send', { text: 'One' });
    await ann.do('chat.send', { text: 'Two' });
    await ann.do('chat.send', { text: 'For the GM', to: [seats.gm] });
    await gm.do('notes.write', { text: 'The butler' });
    expect(await unread()).toEqual([3, 2]);
    expect((await news(keys.bob, seq)).unread).toBe(1);
    await bob.do('chat.send', { text: 'Read it' });
    expect(await unread()).toEqual([4, 0]);
    for (let line = 0; line <= LIMITS.unreadLines; line++) await ann.do('chat.send', { text: 'More' });
    expect(await unread()).toEqual([LIMITS.unreadLines, LIMITS.unreadLines]);
  });

  test('is for seats alone, and says when one is removed or the table is gone', async () => {
    const { ask, call, keys, seats, gm } = await open();
    for (const key of [keys.watcher, 'constructor', undefined])
      expect(refusal(await ask(key))).toBe('401 wrong_key');
    await gm.do('seat.remove', { seatId: seats.bob });
    expect((await ask(keys.bob)).body.error.values).toEqual({ cause: 'removed' });
    await call(`POST /seats/${seats.ann}/link`, { key: keys.gm });
    expect(refusal(await ask(keys.ann))).toBe('401 wrong_key');
    await call('DELETE ', { key: keys.gm });
    expect(refusal(await ask(keys.gm))).toBe('404 no_such_room');
  });
});

test('a room that was put away gives its news with no read of its log, and stays out of memory', async () => {
  const own = await startNode({ deaf: true });
  const { roomId, keys, gm, ann, bob, watcher } = await seatTable(own);
  await ann.do('chat.send', { text: 'Your move' });
  for (const peer of [gm, ann, bob, watcher]) peer.socket.disconnect();
  await vi.waitFor(() => expect(own.app.rooms.peek(roomId)!.sockets).toBe(0));
  await putAwayIdle(own.app.rooms, performance.now());

  const cold = await coldNode();
  const ask = (key) => http(cold.url, `GET /api/rooms/${roomId}/news`, { key });
  expect((await ask(keys.bob)).body.unread).toBe(1);
  expect((await ask('wrong')).status).toBe(401);
  expect(cold.reads).not.toHaveBeenCalled();
  expect([own.app.rooms.size, cold.app.rooms.size]).toEqual([0, 0]);
});

test("a room's news reads its log for one asker at a time, and another room's does not wait for it", async () => {
  const own = await startNode({ deaf: true });
  const [busy, other] = [await seatTable(own), await seatTable(own)];
  await busy.ann.do('chat.send', { text: 'Your move' });
  const ask = (table) => table.call('GET /news', { key: table.keys.bob });
  const reads = vi.spyOn(own.app.store.log, 'read');
  const asked = vi.spyOn(own.app.rooms.peek(busy.roomId)!, 'refresh');
  const held = holdNext(own.app.store.log, 'read');
  const answers = Array.from({ length: 5 }, () => ask(busy));
  const { release } = await held;
  await vi.waitFor(() => expect(asked).toHaveResolvedTimes(5));

  expect((await ask(other)).status).toBe(200);
  expect(reads.mock.calls.map(([roomId]) => roomId)).toEqual([other.roomId]);
  release();
  expect((await Promise.all(answers)).map(({ body }) => body.unread)).toEqual([1, 1, 1, 1, 1]);
});
