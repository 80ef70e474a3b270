import { text } from 'node:stream/consumers';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { TASKS } from '../src/operator/tasks';
import { startNode } from './nodes';
import { http, NEW_ROOM, refusal, seatTable, STAKES } from './tables';

const SECRET = 'MARKER';
const FORBIDDEN = '403 forbidden';
const trap = { name: SECRET, kind: 'trap', trigger: SECRET };

/** The host duels Ann, who has a deck, a Trap face down, a secret roll, a secret tie and a whisper to Bob. */
async function table(node) {
  const { gm: host, ...room } = await seatTable(node, { gm: false });
  const { ann, seats } = room;
  const create = async (peer, more = {}) =>
    (await peer.do('character.create', { sheet: sampleCardGamesSheet(), ...more })).id;
  const [anns, hosts] = [await create(ann, { cards: [trap] }), await create(host)];
  const [cardId] = Object.keys((await room.view(room.keys.ann)).cards);
  const proposal = await ann.do('duel.propose', { duelists: [anns, hosts], stakes: STAKES });
  await host.do('proposal.accept', { proposalId: proposal.id });
  await node.script(room.roomId, [10, 6]);
  await ann.do('roll.make', { characterId: anns, stat: 'cardGames' });
  await host.do('roll.make', { characterId: hosts, stat: 'cardGames' });
  await ann.do('dice.roll', { notation: `1d6 ${SECRET}`, secret: true });
  await ann.do('relationship.add', { characterId: anns, kind: 'secretCrush', toName: SECRET });
  await ann.do('chat.send', { text: SECRET, to: [seats.bob] });
  await ann.do('trap.set', { characterId: anns, cardId });
  return { ...room, host, anns, key: room.keys.gm };
}

async function everythingRead({ call }, key): Promise<string> {
  const paths = ['view', 'log', 'undo', 'links', 'storage', 'export', 'log.md', 'log.html'];
  const answers = await Promise.all(paths.map((path) => call(`GET /${path}`, { key })));
  expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 200));
  return answers.map(({ bytes }) => bytes).join();
}

test('T9: the host reads no secret by any path, until they take the GM’s role in the open', async () => {
  const room = await table(await startNode());
  const { host, key, call, seats, anns, watcher } = room;
  expect(await room.view(key)).toMatchObject({ gm: '', host: seats.gm });
  for (const route of [
    `GET /view?as=${seats.ann}`,
    `GET /log?as=${seats.ann}`,
    `POST /seats/${seats.ann}/link`,
  ])
    expect(refusal(await call(route, { key }))).toBe(FORBIDDEN);
  const taken = await host.send('character.assign', { characterId: anns, seatId: seats.gm });
  expect(taken.error.code).toBe('forbidden');
  expect(await everythingRead(room, key)).not.toContain(SECRET);

  await host.do('seat.remove', { seatId: seats.ann });
  expect((await everythingRead(room, key)) + JSON.stringify(host.heard)).not.toContain(SECRET);

  await host.do('seat.promote', { seatId: seats.gm });
  await watcher.until('snapshot', ({ view }) => view.gm === seats.gm);
  expect(await everythingRead(room, key)).toContain(SECRET);
});

test('T9: links and deleting are the host’s, and any seat sees what an undo would take back', async () => {
  const { call, key, keys, seats, invite } = await table(await startNode());
  for (const route of ['GET /links', 'DELETE ', `POST /seats/${seats.ann}/link`])
    expect(refusal(await call(route, { key: keys.ann }))).toBe(FORBIDDEN);
  expect(refusal(await call('GET /undo', { key: keys.watcher }))).toBe(FORBIDDEN);
  const undone = async (reader) => JSON.stringify((await call('GET /undo', { key: reader })).body.events);
  expect(await undone(keys.ann)).toContain(SECRET);
  expect(await undone(keys.bob)).toContain('trap.set');
  expect(await undone(keys.bob)).not.toContain(SECRET);
  expect((await call('GET /links', { key })).body.invite).toBe(invite);
  const { token } = (await call(`POST /seats/${seats.gm}/link`, { key })).body;
  expect((await call('DELETE ', { key: token })).status).toBe(204);
});

test('T9: a host’s export cannot be imported, and whoever imports a whole file is the GM', async () => {
  const node = await startNode();
  const { call, key, host, seats } = await table(node);
  const exported = async () => (await call('GET /export', { key })).body;
  const importing = (body) => http(node.url, 'POST /api/rooms/import', { body });
  expect(refusal(await importing(await exported()))).toBe('400 file_not_gm');

  await host.do('seat.promote', { seatId: seats.gm });
  const file = await exported();
  expect(file.entries.pop().event.type).toBe('seat.promoted');
  file.counts.entries--;
  const { roomId, token, seatId } = (await importing(file)).body;
  const { events } = (
    await http(node.url, `GET /api/rooms/${roomId}/log?types=seat.promoted`, { key: token })
  ).body;
  expect([seatId, events]).toMatchObject([seats.gm, [{ seatId: seats.gm }]]);
});

test('T9: the operator lists the table by its host, and recovers the host’s seat with no more rights', async () => {
  const node = await startNode();
  const room = await table(node);
  const printed = (task) => text(TASKS[task](node.app, room.roomId));
  expect(await printed('rooms')).toContain(`${room.roomId}\t${NEW_ROOM.title}\t${NEW_ROOM.name}`);
  const [, token] = /token=(\w+)/.exec(await printed('recover-gm'))!;
  expect(await everythingRead(room, token)).not.toContain(SECRET);
});

test('T10: with no GM, the autopilot plays the rivals that a player brings in', async () => {
  const { ann, watcher } = await seatTable(await startNode({ rivalPause: () => 0 }), { gm: false });
  const rival = async () =>
    (await ann.do('character.create', { sheet: sampleCardGamesSheet(), npc: true })).id;
  const { id } = await ann.do('duel.start', {
    duelists: [await rival(), await rival()],
    stakes: STAKES,
    track: 3,
  });
  const events = await watcher.until('events', (batch) => batch.some(({ type }) => type === 'duel.ended'));
  expect(events.find(({ type }) => type === 'duel.ended')).toMatchObject({
    duelId: id,
    winner: expect.any(String),
  });
});
