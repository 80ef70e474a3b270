import { randomUUID } from 'node:crypto';
import { LIMITS } from '@plot-armor/protocol';
import { describe, expect, test } from 'vitest';
import { holdNext, startNode, useNode } from './nodes';
import { Peer } from './peer';
import { http, makeRoom, NEW_ROOM, refusal, seatTable } from './tables';

const node = useNode({ rivalPause: () => 3_600_000 });

describe('a request with a secret, repeated after a lost answer', () => {
  test('takes one seat, on any node, also once the room is locked and the invite replaced', async () => {
    const { call, invite, view, gm } = await seatTable(node);
    const other = await startNode({ deaf: true });
    const body = { invite, name: 'Cy', secret: randomUUID() };
    const sit = async (at) => (await call('POST /seats', { body }, at.url)).body;
    const [first, ...again] = await Promise.all([node, other, node].map(sit));
    await gm.do('room.lock', { locked: true });
    await gm.do('key.replace', { key: 'invite' });
    expect([...again, await sit(other)]).toEqual([first, first, first]);
    const names = Object.values((await view(first.token)).seats).map(({ name }) => name);
    expect(names).toEqual(['Morgan', 'Ann', 'Bob', 'Cy']);
  });

  test('does not win back a seat that has a new link or was removed', async () => {
    const { call, invite, gm, keys } = await seatTable(node);
    const body = { invite, name: 'Cy', secret: randomUUID() };
    const sit = () => call('POST /seats', { body });
    const { seatId } = (await sit()).body;
    await call(`POST /seats/${seatId}/link`, { key: keys.gm });
    expect((await sit()).body.error).toMatchObject({ code: 'wrong_key', values: { cause: 'replaced' } });
    await gm.do('seat.remove', { seatId });
    expect((await sit()).body.error).toMatchObject({ code: 'wrong_key', values: { cause: 'removed' } });
  });

  test('opens one table, whose links a former GM does not get', async () => {
    const body = { ...NEW_ROOM, secret: randomUUID() };
    const open = (changes = {}) => http(node.url, 'POST /api/rooms', { body: { ...body, ...changes } });
    const [{ body: made }, again] = await Promise.all([open(), open()]);
    expect(again.body).toEqual(made);
    expect((await open({ title: 'Another' })).body.roomId).not.toBe(made.roomId);
    expect(refusal(await open({ secret: 'guessable' }))).toBe('400 invalid');
    const { roomId, token, invite } = made;
    const ann = await http(node.url, `POST /api/rooms/${roomId}/seats`, { body: { invite, name: 'Ann' } });
    await (await Peer.join(node.url, { roomId, token })).do('seat.promote', { seatId: ann.body.seatId });
    expect(refusal(await open())).toBe('403 forbidden');
  });

  test('finishes the one practice room that it began', async () => {
    const body = { ruleset: NEW_ROOM.ruleset, secret: randomUUID() };
    const start = () => http(node.url, 'POST /api/practice', { body });
    const held = holdNext(node.app.store.log, 'append');
    const failed = start();
    (await held).release(() => Promise.reject(new Error('The connection was lost')));
    expect((await failed).status).toBe(500);
    const { body: made } = await start();
    expect((await start()).body).toEqual(made);
    const { view } = (await http(node.url, `GET /api/rooms/${made.roomId}/view`, { key: made.token })).body;
    expect([Object.keys(view.seats).length, Object.keys(view.characters)]).toEqual([2, view.duel.duelists]);
  });
});

describe("a browser's cookies", () => {
  function browser(headers = {}) {
    const jar = new Map();
    const cookie = () => [...jar].map((pair) => pair.join('=')).join('; ');
    async function ask(route, key?) {
      const answer = await http(node.url, route, { key, headers: { cookie: cookie(), ...headers } });
      for (const line of answer.headers.getSetCookie()) {
        const [name, value] = line.split(/[=;]/);
        if (value) jar.set(name, value);
        else jar.delete(name);
      }
      return answer;
    }
    return { jar, ask, list: async () => (await ask('GET /api/tables')).body.tables };
  }

  test('keep, list and forget its seats', async () => {
    const { ask, list, jar } = browser();
    const [one, two] = [await makeRoom(node), await makeRoom(node)];
    jar.set('theme', 'dark');
    const kept = await ask(`PUT /api/tables/${one.roomId}`, one.keys.gm);
    expect(kept.headers.get('set-cookie')).toMatch(
      /; Max-Age=34560000; Path=\/api\/tables; HttpOnly; SameSite=Strict$/,
    );
    await ask(`PUT /api/tables/${two.roomId}`, two.keys.ann);
    expect(refusal(await ask(`PUT /api/tables/${two.roomId}`, two.keys.watcher))).toBe('403 forbidden');
    expect(refusal(await ask(`PUT /api/tables/${two.roomId}`, one.keys.ann))).toBe('401 wrong_key');
    expect(await list()).toMatchObject([
      { roomId: two.roomId, token: two.keys.ann },
      { roomId: one.roomId, token: one.keys.gm },
    ]);
    await ask(`DELETE /api/tables/${two.roomId}`);
    expect(await list()).toMatchObject([{ roomId: one.roomId }]);
  });

  test('authorise nothing, and stay on TLS if they were set there', async () => {
    const { ask, jar } = browser({ origin: 'https://table.example.org' });
    const { roomId, keys } = await makeRoom(node);
    expect((await ask(`PUT /api/tables/${roomId}`, keys.gm)).headers.get('set-cookie')).toContain('; Secure');
    for (const route of [
      `GET /api/rooms/${roomId}/view`,
      `DELETE /api/rooms/${roomId}`,
      `PUT /api/tables/${roomId}`,
    ])
      expect(refusal(await ask(route))).toBe('401 wrong_key');
    const extraHeaders = { cookie: [...jar][0].join('=') };
    const peer = new Peer(node.url, { roomId, token: '' }, { extraHeaders });
    expect((await peer.until('connect_error')).code).toBe('wrong_key');
  });

  test('drop the oldest table at the limit', async () => {
    const { ask, list, jar } = browser();
    for (let n = 1; n <= LIMITS.keptTables; n++)
      jar.set(`t${`${n}`.padStart(16, '0')}`, `${'a'.repeat(40)}.${n}`);
    const { roomId, keys } = await makeRoom(node);
    await ask(`PUT /api/tables/${roomId}`, keys.ann);
    const tables = await list();
    expect([tables.length, tables[0].roomId, tables.at(-1).keptAt]).toEqual([LIMITS.keptTables, roomId, 2]);
  });
});

test('a player who was removed while away is told so, and one with a wrong key is not', async () => {
  const { roomId, keys, seats, join, call } = await makeRoom(node);
  await (await join(keys.gm)).do('seat.remove', { seatId: seats.ann });
  const removed = {
    code: 'wrong_key',
    values: { cause: 'removed' },
    message: expect.stringContaining('removed'),
  };
  expect(await new Peer(node.url, { roomId, token: keys.ann }).until('connect_error')).toEqual(removed);
  expect((await call('GET /view', { key: keys.ann })).body.error).toEqual(removed);
  expect((await call('GET /view', { key: 'guess' })).body.error.values).toBeUndefined();
});
