import { expect, test } from 'vitest';
import { holdNext, startNode } from './nodes';
import { Peer } from './peer';
import { http, refusal } from './tables';

const atOnce = { rivalPause: () => 0 };
const never = { rivalPause: () => 3_600_000 };

async function practice({ url }, ruleset = 'shadows-and-friendship', headers = {}) {
  const { status, body } = await http(url, 'POST /api/practice', { body: { ruleset }, headers });
  expect(status).toBe(201);
  const join = (node) => Peer.join(node.url, { roomId: body.roomId, token: body.token });
  const peer = await join({ url });
  const [{ view }] = peer.all('snapshot');
  const [hero, rival] = view.duel.duelists;
  const rivalRolls = async (node) => {
    const log = await http(node.url, `GET /api/rooms/${body.roomId}/log?types=roll.made`, {
      key: body.watchKey,
    });
    return log.body.events.filter(({ characterId }) => characterId === rival);
  };
  /** Two successes, so the newcomer has the first turn and the rival rolls exactly once. */
  const open = (node) => {
    node.script(body.roomId, [1, 1]);
    return peer.do('roll.make', { characterId: hero, stat: 'shadows' });
  };
  return { ...body, peer, view, hero, rival, join, rivalRolls, open };
}

const settled = (peer) =>
  peer.until('events', (events) => events.some(({ type }) => type === 'opening.settled'));
const missAll = (node, roomId) => node.script(roomId, [6, 6, 6]);

test.each([
  ['childrens-card-games', 'en', 'cardGames', /^[ -~]+$/],
  ['shadows-and-friendship', 'zh-TW', 'shadows', /\p{Script=Han}/u],
])(
  'a practice duel of %s is one request, and its rival answers in %s',
  async (ruleset, language, stat, words) => {
    const node = await startNode(atOnce);
    const { peer, view, roomId, seatId, hero, rival } = await practice(node, ruleset, {
      'accept-language': language,
    });
    expect(view).toMatchObject({ room: { practice: true }, duel: { phase: 'opening', track: 3 } });
    expect(view.settings.lifeFollows).toBe(true);
    expect(view.gm).not.toBe(seatId);
    expect(Object.values(view.cards).filter((card: any) => card.characterId === rival)).toEqual([]);
    node.script(roomId, [5, 5]);
    await peer.do('roll.make', { characterId: hero, stat });
    await settled(peer);
    const roll = peer.events.find((event) => event.type === 'roll.made' && event.characterId === rival);
    expect(roll.narration).toMatch(words);
  },
);

test('practice needs a known game, and the server’s password where there is one', async () => {
  const { url } = await startNode({ env: { ROOM_PASSWORD: 'sesame' } });
  const start = (ruleset, key?) => http(url, 'POST /api/practice', { body: { ruleset }, key });
  expect(refusal(await start('chess', 'sesame'))).toBe('400 invalid');
  expect(refusal(await start('childrens-card-games'))).toMatch(/wrong_password/);
  expect((await start('childrens-card-games', 'sesame')).status).toBe(201);
});

test('the rival carries on after a restart', async () => {
  const before = await startNode(never);
  const duel = await practice(before);
  await duel.open(before);
  await before.close();
  const after = await startNode(atOnce);
  missAll(after, duel.roomId);
  const appending = holdNext(after.app.store.log, 'append');
  const joining = duel.join(after);
  (await appending).release();
  const peer = await joining;
  await after.app.rooms.drain();
  expect(peer.socket.connected).toBe(true);
  expect(await duel.rivalRolls(after)).toMatchObject([{ purpose: 'opening', dice: [6, 6, 6] }]);
});

test('of two nodes that move at once, the loser drops its move', async () => {
  const first = await startNode(never);
  const duel = await practice(first);
  await duel.open(first);
  const nodes = [await startNode({ ...atOnce, deaf: true }), await startNode({ ...atOnce, deaf: true })];
  const held = [];
  for (const node of nodes) {
    missAll(node, duel.roomId);
    const appending = holdNext(node.app.store.log, 'append');
    await duel.join(node);
    held.push(await appending);
  }
  for (const [index, node] of nodes.entries()) {
    held[index].release();
    await node.app.rooms.drain();
  }
  expect(await duel.rivalRolls(first)).toHaveLength(1);
  for (const node of nodes) {
    expect(node.app.rooms.peek(duel.roomId).state.view.duel.turn).toBe(duel.hero);
    expect(node.logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  }
});

test('a move that the database failed to store is chosen again', async () => {
  const first = await startNode(never);
  const duel = await practice(first);
  await duel.open(first);
  const node = await startNode(atOnce);
  missAll(node, duel.roomId);
  const appending = holdNext(node.app.store.log, 'append');
  await duel.join(node);
  (await appending).release(() => Promise.reject(new Error('The connection was lost')));
  await settled(duel.peer);
  expect(await duel.rivalRolls(first)).toHaveLength(1);
});
