import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useNode } from './nodes';
import { Peer } from './peer';
import { http, makeRoom, NEW_ROOM, refusal, seatTable, STAKES, startDuel } from './tables';

const node = useNode();
const CHINESE = /\p{Script=Han}/u;

test('a refused command has a code and words, and changes nothing', async () => {
  const table = await seatTable(node);
  const { ann, bob, watcher } = table;
  const [vesper, rook] = await startDuel(node, table);
  const stranger = (await seatTable(node)).gm;
  const before = await table.log(table.keys.gm);
  const roll = (fields = {}) => ({
    id: randomUUID(),
    type: 'roll.make',
    characterId: vesper,
    stat: 'cardGames',
    ...fields,
  });
  const chat = (text) => ({ id: randomUUID(), type: 'chat.send', text });

  const cases = [
    [bob, roll({ characterId: rook }), 'not_your_turn'],
    [bob, roll(), 'forbidden'],
    [watcher, roll(), 'forbidden'],
    [watcher, 'anything', 'forbidden'],
    [stranger, roll(), 'not_found'],
    [ann, { id: randomUUID(), type: 'duel.start', duelists: [vesper, rook], stakes: STAKES }, 'forbidden'],
    [ann, roll({ dice: [10] }), 'invalid'],
    [ann, roll({ stat: 'luck' }), 'invalid'],
    [ann, roll({ id: 'seven' }), 'invalid'],
    [ann, roll({ id: undefined }), 'invalid'],
    [ann, roll({ type: 'constructor' }), 'invalid'],
    [ann, roll({ type: { toString: 1 } }), 'invalid'],
    ...['', ' ', 'a\0b', '\ud83c', 'x'.repeat(20_000), 7, Buffer.from('bytes')].map((text) => [
      ann,
      chat(text),
      'invalid',
    ]),
    ...[null, 7, 'roll', [], {}].map((command) => [ann, command, 'invalid']),
  ];
  for (const [peer, command, code] of cases) {
    expect(await peer.raw(command), JSON.stringify(command)).toMatchObject({
      ok: false,
      error: { code, message: expect.stringMatching(/\w{2}/) },
    });
  }
  expect((await ann.raw()).error.code).toBe('invalid');
  expect(await table.log(table.keys.gm)).toEqual(before);
});

test('messages that ask for no answer, or that the server does not know, do no harm', async () => {
  const { ann, watcher } = await seatTable(node);
  ann.socket.emit('command').emit('command', 1, 2).emit('snapshot', {}).emit('error', 'x');
  watcher.socket.emit('react').emit('react', { toString: 1 }).emit('error', 'x');
  await watcher.reach((await ann.do('chat.send', { text: 'Still here' })).seq);
});

test('a message over the size limit ends the connection and nothing else', async () => {
  const { ann, bob } = await seatTable(node);
  ann.socket.emit('command', { id: randomUUID(), type: 'chat.send', text: 'x'.repeat(1_100_000) });
  await ann.until('disconnect');
  await bob.do('chat.send', { text: 'Still here' });
  expect(bob.events).toHaveLength(1);
});

test("refusals come in the reader's language, with each field's own words", async () => {
  const room = await makeRoom(node);
  const auth = { roomId: room.roomId, token: room.keys.ann };
  const headers = { 'accept-language': 'fr, zh-Hant-TW;q=0.9, en;q=0.8' };
  const errorOf = async (peer) => (await (await peer).send('chat.send', { text: '' })).error;
  const errors = [
    await errorOf(Peer.join(node.url, { ...auth, locale: 'zh-TW' })),
    await errorOf(Peer.join(node.url, auth, { extraHeaders: headers })),
    (await http(node.url, 'POST /api/rooms', { body: { ...NEW_ROOM, name: '' }, headers })).body.error,
  ];
  for (const { message, fields } of errors) {
    expect(message).toMatch(CHINESE);
    expect(fields).toMatchObject([{ code: 'required', message: expect.stringMatching(CHINESE) }]);
  }
  expect((await errorOf(Peer.join(node.url, auth))).message).not.toMatch(CHINESE);
});

test('a wrong key opens nothing', async () => {
  const [room, other] = [await makeRoom(node), await makeRoom(node)];
  const { roomId } = room;
  for (const token of [other.keys.gm, room.invite, room.keys.gm.slice(1), room.seats.gm, '__proto__', '']) {
    expect((await new Peer(node.url, { roomId, token }).until('connect_error')).code).toBe('wrong_key');
    for (const route of ['GET /view', 'GET /log', 'GET /links', 'DELETE ', 'POST /pictures']) {
      expect(refusal(await room.call(route, { key: token }))).toBe('401 wrong_key');
    }
  }
  for (const auth of [undefined, { roomId }, { roomId: [roomId], token: {} }]) {
    expect((await new Peer(node.url, auth).until('connect_error')).code).toBe('wrong_key');
  }
  for (const id of ['0123456789abcdef', 'nope', '%00', "';--"]) {
    expect(refusal(await http(node.url, `GET /api/rooms/${id}/view`, { key: room.keys.gm }))).toBe(
      '404 no_such_room',
    );
  }
  const sit = (invite) => room.call('POST /seats', { body: { invite, name: 'Eve' } });
  for (const invite of [room.keys.watcher, '']) expect(refusal(await sit(invite))).toBe('403 wrong_invite');
});

const JSON_TYPE = { 'content-type': 'application/json' };

test.each([
  [{ body: { ...NEW_ROOM, title: ' ' } }, '400 invalid'],
  [{ body: { ...NEW_ROOM, ruleset: 'chess' } }, '400 invalid'],
  [{ body: { ...NEW_ROOM, name: 'a\0' } }, '400 invalid'],
  [{ body: { ...NEW_ROOM, extra: 1 } }, '400 invalid'],
  [{}, '400 invalid'],
  [{ body: 'null', headers: JSON_TYPE }, '400 invalid'],
  [{ body: '{"title":', headers: JSON_TYPE }, '400 malformed'],
  [{ body: 'a=1', headers: { 'content-type': 'application/x-www-form-urlencoded' } }, '400 malformed'],
])('a room is not made from %j', async (request, expected) => {
  expect(refusal(await http(node.url, 'POST /api/rooms', request))).toBe(expected);
});

test('a body over the limit and an address that is nothing get refusals too', async () => {
  const body = { ...NEW_ROOM, title: 'x'.repeat(1_000_001) };
  const answer = await node.app.http.inject({ method: 'POST', url: '/api/rooms', body });
  expect(refusal({ status: answer.statusCode, body: answer.json() })).toBe('413 too_large');
  for (const path of ['/api/nothing', '/api/rooms/%zz/view', `/api/rooms/${'x'.repeat(500)}/view`]) {
    expect(refusal(await http(node.url, `GET ${path}`))).toBe('404 not_found');
  }
});
