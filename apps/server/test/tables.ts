import { randomUUID } from 'node:crypto';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect } from 'vitest';
import { toRow } from '../src/store/log-store';
import { Peer } from './peer';

export const NEW_ROOM = { title: 'Rooftop finals', ruleset: 'childrens-card-games', name: 'Morgan' };
export const GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
export const STAKES = { win: 'The gate opens', lose: 'The gate stays shut' };

export async function http(url, route, { key = undefined, body = undefined, headers = {} }: any = {}) {
  const [method, path] = route.split(' ');
  const json = body !== undefined && typeof body !== 'string' && !(body instanceof Uint8Array);
  const response = await fetch(url + path, {
    method,
    headers: {
      ...(key && { authorization: `Bearer ${key}` }),
      ...(json && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: json ? JSON.stringify(body) : body,
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  const isJson = response.headers.get('content-type')?.includes('json');
  const answer = isJson ? JSON.parse(bytes.toString()) : undefined;
  return { status: response.status, headers: response.headers, bytes, body: answer };
}

/** The status and the code of a refusal, which must also have words. */
export function refusal({ status, body }) {
  expect(body.error.message).toMatch(/\S{2}/);
  return `${status} ${body.error.code}`;
}

/** A room with a GM, two players and a watch key. Nobody is connected. */
export async function makeRoom({ url }, changes = {}) {
  const made = await http(url, 'POST /api/rooms', { body: { ...NEW_ROOM, ...changes } });
  expect(made.status).toBe(201);
  const { roomId, invite, watchKey, seatId, token } = made.body;
  const call = (route, options = {}, at = url) =>
    http(at, route.replace(' ', ` /api/rooms/${roomId}`), options);
  const sit = async (name) => (await call('POST /seats', { body: { invite, name } })).body;
  const [ann, bob] = [await sit('Ann'), await sit('Bob')];
  return {
    roomId,
    invite,
    seats: { gm: seatId, ann: ann.seatId, bob: bob.seatId },
    keys: { gm: token, ann: ann.token, bob: bob.token, watcher: watchKey },
    call,
    join: (key, at = url, options = {}) => Peer.join(at, { roomId, token: key }, options),
    log: async (key, query = '') => (await call(`GET /log?${query}`, { key })).body.events,
    view: async (key) => (await call('GET /view', { key })).body.view,
  };
}

/** The same with everyone connected. */
export async function seatTable(node, changes = {}) {
  const room = await makeRoom(node, changes);
  const [gm, ann, bob, watcher] = await Promise.all(Object.values(room.keys).map((key) => room.join(key)));
  return { ...room, gm, ann, bob, watcher };
}

/** Puts many lines of Ann's straight into a room's log. */
export async function storeLines({ app }, { roomId, seats }, count, textOf = (n) => `Line ${n}`) {
  const room = await app.rooms.open(roomId);
  const rows = Array.from({ length: count }, (_, n) => {
    const event = {
      seq: room.state.seq + n + 1,
      at: Date.now(),
      type: 'chat.sent',
      by: seats.ann,
      text: textOf(n),
    };
    return toRow(roomId, { id: randomUUID(), sender: null }, [{ event, audience: 'all' }] as any);
  });
  await app.store.rooms.insert(rows);
  await room.refresh();
}

export async function createDuelists({ ann, bob }, names = ['Vesper', 'Rook']) {
  const create = async (peer, name) =>
    (await peer.do('character.create', { sheet: sampleCardGamesSheet({ name }) })).id;
  return [await create(ann, names[0]), await create(bob, names[1])];
}

/** A duel past its opening, in which it is Ann's turn. With number 5, a 10 succeeds at Card Games and a 1 fails. */
export async function startDuel(node, table, duelists?) {
  duelists ??= await createDuelists(table);
  await table.gm.do('duel.start', { duelists, stakes: STAKES });
  await node.script(table.roomId, [10, 1]);
  await table.ann.do('roll.make', { characterId: duelists[0], stat: 'cardGames' });
  await table.bob.do('roll.make', { characterId: duelists[1], stat: 'cardGames' });
  await table.bob.do('roll.accept', { characterId: duelists[1] });
  return duelists;
}
