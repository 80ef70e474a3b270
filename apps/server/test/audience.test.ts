import { expect, test, vi } from 'vitest';
import { Ballots } from '../src/rooms/ballots';
import { startNode } from './nodes';
import { Peer } from './peer';
import { createDuelists, makeRoom, seatTable, STAKES, startDuel } from './tables';

const POLL = { question: 'Who walks in?', options: ['The janitor', 'A goose', 'Nobody'] };

/** A command is answered after the messages before it have been handled. */
function say(peer, name, ...messages) {
  for (const message of messages) peer.socket.emit(name, message);
  return peer.raw({});
}

const tally = (peer, id, counts) => peer.until('tallies', (tallies) => `${tallies[id]}` === `${counts}`);
const watch = ({ roomId, keys }, { url }, browser?) =>
  Peer.join(url, { roomId, token: keys.watcher, browser });
const suggested = (peer) => peer.all('suggestion').map(({ text }) => text);

async function close(gm, pollId) {
  await gm.do('poll.close', { pollId });
  return gm.events.findLast(({ type }) => type === 'poll.closed').counts;
}

async function twoNodes() {
  const [a, b] = [await startNode(), await startNode()];
  await vi.waitUntil(() => a.app.bus.peers && b.app.bus.peers, { timeout: 60_000, interval: 5 });
  return [a, b];
}

test('a later vote replaces an earlier one, a reload does not vote twice, and only the result is stored', async () => {
  const node = await startNode();
  const table = await seatTable(node);
  const { gm, ann, watcher } = table;
  const { id: pollId, seq } = await gm.do('poll.open', POLL);
  const votes = (...options) => options.map((option) => ({ pollId, option }));
  await say(watcher, 'vote', ...votes(0, 1));
  await say(await watch(table, node), 'vote', ...votes(1));
  const first = await watch(table, node, 'one browser');
  await say(first, 'vote', ...votes(2));
  first.socket.disconnect();
  const reloaded = await watch(table, node, 'one browser');
  await tally(reloaded, pollId, [0, 2, 1]);
  await say(reloaded, 'vote', ...votes(2, 0));
  await say(ann, 'vote', ...votes(2));
  await tally(ann, pollId, [1, 2, 0]);
  expect(await close(gm, pollId)).toEqual([1, 2, 0]);
  expect(await table.log(table.keys.gm, `after=${seq}`)).toMatchObject([{ type: 'poll.closed', pollId }]);
});

test('a vote for no option, or for a poll that is not open, is dropped', async () => {
  const { gm, watcher } = await seatTable(await startNode());
  const { id: old } = await gm.do('poll.open', POLL);
  await close(gm, old);
  const { id: pollId } = await gm.do('poll.open', POLL);
  const options = [3, -1, 0.5, '1', null, 'length', [1]].map((option) => ({ pollId, option }));
  await say(watcher, 'vote', ...options, { pollId: old, option: 0 }, null, 7, 'x', [], { option: 0 });
  await say(watcher, 'pick', { duelId: pollId, side: 0 }, null);
  expect(await close(gm, pollId)).toEqual([0, 0, 0]);
});

test('picks are taken until the first turn is over, and stay for the duel', async () => {
  const node = await startNode();
  const table = await seatTable(node);
  const [vesper] = await startDuel(node, table);
  const duelId = (await table.view(table.keys.watcher)).duel.id;
  await say(table.watcher, 'pick', { duelId, side: 1 }, { duelId, side: 2 });
  await tally(table.bob, duelId, [0, 1]);
  await node.script(table.roomId, [10]);
  await table.ann.do('roll.make', { characterId: vesper, stat: 'cardGames' });
  await say(table.watcher, 'pick', { duelId, side: 0 });
  expect(await (await watch(table, node)).until('tallies')).toEqual({ [duelId]: [0, 1] });
});

test('a suggestion reaches the GM alone, once it is allowed, and is never stored', async () => {
  const node = await startNode();
  const table = await seatTable(node);
  const { gm, ann, bob, watcher } = table;
  const other = await watch(table, node);
  await say(watcher, 'suggest', { text: 'MARKER too early' });
  await gm.do('settings.change', { settings: { suggestions: true } });
  await say(ann, 'suggest', { text: 'MARKER from a seat' });
  const bad = ['', ' ', 'a\nb', 'a\0b', 'x'.repeat(201), 7].map((text) => ({ text }));
  await say(watcher, 'suggest', ...bad, null, { text: ' MARKER Tax Goose ' });
  await gm.do('seat.promote', { seatId: table.seats.bob });
  await say(watcher, 'suggest', { text: 'For the new GM' });
  await Promise.all([gm, ann, bob, watcher, other].map((peer) => peer.raw({})));
  expect([suggested(gm), suggested(bob)]).toEqual([['MARKER Tax Goose'], ['For the new GM']]);
  const elsewhere = [
    ann.heard,
    bob.heard,
    watcher.heard,
    other.heard,
    await table.log(table.keys.bob),
    node.logged,
  ];
  expect(JSON.stringify(elsewhere)).not.toContain('MARKER');
});

test('with no GM, the host gets the suggestions', async () => {
  const { gm: host, ann, watcher } = await seatTable(await startNode(), { gm: false });
  await host.do('settings.change', { settings: { suggestions: true } });
  await say(watcher, 'suggest', { text: 'Rain' });
  await Promise.all([host.raw({}), ann.raw({})]);
  expect([suggested(host), suggested(ann)]).toEqual([['Rain'], []]);
});

test.each(['on', 'off'])('a flood of suggestions is dropped, with the rate limits %s', async (limits) => {
  const node = await startNode({ env: { RATE_LIMITS: limits } });
  const table = await seatTable(node);
  const { gm, watcher } = table;
  await gm.do('settings.change', { settings: { suggestions: true } });
  await say(watcher, 'suggest', ...Array.from({ length: 500 }, (_, n) => ({ text: `Spam ${n}` })));
  await say(await watch(table, node), 'suggest', { text: 'A good one' });
  await gm.raw({});
  expect(suggested(gm).length).toBeLessThan(limits === 'on' ? 10 : 100);
  if (limits === 'on') expect(suggested(gm).at(-1)).toBe('A good one');
});

test('a flood of votes is dropped', async () => {
  const { gm, watcher } = await seatTable(await startNode({ env: { RATE_LIMITS: 'on' } }));
  const { id: pollId } = await gm.do('poll.open', POLL);
  const cast = vi.spyOn(Ballots.prototype, 'cast');
  await say(watcher, 'vote', ...Array.from({ length: 500 }, (_, n) => ({ pollId, option: n % 2 })));
  expect(cast.mock.calls.length).toBeLessThan(100);
  cast.mockRestore();
  expect((await close(gm, pollId)).toSorted()).toEqual([0, 0, 1]);
});

test('votes, picks and suggestions cross nodes, where a browser that moves still counts once', async () => {
  const [a, b] = await twoNodes();
  const table = await seatTable(a);
  const { gm } = table;
  await gm.do('settings.change', { settings: { suggestions: true } });
  const { id: duelId } = await gm.do('duel.start', { duelists: await createDuelists(table), stakes: STAKES });
  const { id: pollId } = await gm.do('poll.open', POLL);
  await say(table.watcher, 'vote', { pollId, option: 2 });
  await say(table.watcher, 'pick', { duelId, side: 0 });
  await say(await watch(table, a, 'moves'), 'vote', { pollId, option: 0 });
  await tally(gm, pollId, [1, 0, 1]);

  // The second node loads the room only now, and asks for the votes that it missed.
  const moved = await watch(table, b, 'moves');
  await tally(moved, pollId, [1, 0, 1]);
  await say(moved, 'vote', { pollId, option: 1 });
  await say(moved, 'pick', { duelId, side: 1 });
  // Together these are larger in bytes than one NOTIFY may be, though not in characters.
  const texts = Array.from({ length: 20 }, (_, n) => `${n}`.padEnd(200, '鵝'));
  await say(moved, 'suggest', ...texts.map((text) => ({ text })));
  await tally(gm, duelId, [1, 1]);
  for (const text of texts) await gm.until('suggestion', (heard) => heard.text === text);
  await b.close();
  expect(await close(gm, pollId)).toEqual([0, 1, 1]);
});

test('the votes of 10,000 spectators reach a node that comes late', async () => {
  const [a, b] = await twoNodes();
  const table = await makeRoom(a);
  const { id, seq } = await (await table.join(table.keys.gm)).do('poll.open', POLL);
  const { ballots } = await a.app.rooms.open(table.roomId);
  for (let n = 0; n < 10_000; n++) ballots.cast({ id, seq, options: 3 }, `${n}`.padStart(12, 'v'), n % 3);
  const gm = await table.join(table.keys.gm, b.url);
  await tally(gm, id, [3334, 3333, 3333]);
  expect(await close(gm, id)).toEqual([3334, 3333, 3333]);
});

test('two nodes agree on a voter’s last vote, in whichever order they hear of them', () => {
  const question = { id: 'poll', seq: 1, options: 3 };
  const votes = [
    ['v', 2, 5],
    ['v', 0, 9],
    ['v', 1, 9],
  ];
  for (const order of [votes, votes.toReversed()]) {
    const ballots = new Ballots();
    for (const vote of [...order, ...order]) ballots.merge(question, vote as any);
    expect(ballots.tallies()).toEqual({ poll: [0, 1, 0] });
  }
});
