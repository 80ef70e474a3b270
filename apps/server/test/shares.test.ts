import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { useNode } from './nodes';
import { Peer } from './peer';
import { createDuelists, http, refusal, seatTable, STAKES } from './tables';

const node = useNode();

/** A finished duel in a finished episode, with something marked at every place around and inside them. */
async function playedTable() {
  const table = await seatTable(node);
  const { gm, ann, bob, seats } = table;
  const npc = async (name) =>
    (await gm.do('character.create', { sheet: sampleCardGamesSheet({ name }), npc: true })).id;
  const duelists = await createDuelists(table);
  const others = [await npc('Moth'), await npc('Wren')];
  await ann.do('chat.send', { text: 'zqEarlierEpisode' });
  await gm.do('episode.end');
  await ann.do('chat.send', { text: 'zqBeforeDuel', as: duelists[0] });
  const { id: handoutId } = await gm.do('handout.write', { title: 'zqHandout' });
  await gm.do('handout.reveal', { handoutId });

  await gm.do('duel.start', { duelists, stakes: STAKES });
  const [{ seq }] = await table.log(table.keys.gm, 'types=duel.started');
  await gm.do('duel.start', { duelists: others, alongside: true, stakes: { ...STAKES, win: 'zqOtherDuel' } });
  await ann.do('chat.send', { text: 'zqDuringDuel' });
  await ann.do('chat.send', { text: 'zqWhisper', to: [seats.bob] });
  await ann.do('chat.send', { text: 'zqTableTalk', table: true });
  const hidden = await bob.do('chat.send', { text: 'zqHidden' });
  const share = (body, key = table.keys.ann) => table.call('POST /shares', { key, body });
  const whileRunning = [await share({ seq }), await share({ story: 1, episode: 2 })].map(refusal);
  await bob.do('duel.concede', { characterId: duelists[1] });
  await ann.do('chat.send', { text: 'zqAfterDuel' });
  await gm.do('episode.end');

  await gm.do('chat.hide', { seq: hidden.seq });
  await ann.do('chat.send', { text: 'zqToday' });
  await gm.do('room.rename', { title: 'zqNewTitle' });
  await table.call('POST /seats', { body: { invite: table.invite, name: 'zqNewSeat' } });
  await npc('zqNewCharacter');
  return { ...table, seq, share, whileRunning };
}

/** Tries the key on every route of a room that takes one, and gives those that answer and the marks in them. */
async function openedBy({ call }, key) {
  const { paths } = (await http(node.url, 'GET /api/openapi.json')).body;
  const searches = [
    '?q=zq',
    '?q=zq&after=0&before=99999',
    '?q=zq&before=99999',
    '?q=zq&after=99999&before=1',
  ];
  const routes = new Set();
  let bytes = '';
  for (const [path, { get }] of Object.entries<any>(paths)) {
    const route = /^\/api\/rooms\/\{roomId\}([^{]*)$/.exec(path)?.[1];
    for (const search of route && get ? [...searches, '?types=chat.sent', '?as=spectator'] : []) {
      const answer = await call(`GET ${route}${search}`, { key });
      if (answer.status === 200) routes.add(route);
      bytes += answer.bytes;
    }
  }
  return { routes: [...routes].sort(), marks: [...new Set(bytes.match(/(?<=zq)[A-Z]\w+/g))].sort() };
}

test("a duel's share key opens what was public in that duel, and nothing else", async () => {
  const table = await playedTable();
  const { status, body } = await table.share({ seq: table.seq });
  const key = body.shareKey;
  expect([status, key]).toEqual([201, expect.stringMatching(/^[a-z\d]+$/)]);
  expect(await openedBy(table, key)).toEqual({ routes: ['/log', '/shared'], marks: ['DuringDuel'] });
  const events = await table.log(key);
  expect([events[0].type, events.at(-1).type]).toEqual(['duel.started', 'duel.ended']);
  const socket = new Peer(node.url, { roomId: table.roomId, token: key });
  expect((await socket.until('connect_error')).code).toBe('wrong_key');
  expect(refusal(await table.share({ seq: table.seq }, key))).toBe('401 wrong_key');
});

test("an episode's share key opens what was public in that episode, and nothing else", async () => {
  const table = await playedTable();
  const keyTo = async (episode) => (await table.share({ story: 1, episode })).body.shareKey;
  expect((await openedBy(table, await keyTo(1))).marks).toEqual(['EarlierEpisode']);
  const key = await keyTo(2);
  expect(await openedBy(table, key)).toEqual({
    routes: ['/log', '/shared'],
    marks: ['AfterDuel', 'BeforeDuel', 'DuringDuel', 'Handout', 'OtherDuel'],
  });
  expect((await table.call('GET /shared', { key })).body.episode).toMatchObject({ story: 1, episode: 2 });
});

test('a share key cannot be widened or taken to another room, and ends with the watch key', async () => {
  const [table, other] = [await playedTable(), await seatTable(node)];
  const key = (await table.share({ seq: table.seq })).body.shareKey;
  const wider = key.replace(/^duelx\d+/, 'duelx0');
  expect(refusal(await table.call('GET /log', { key: wider }))).toBe('401 wrong_key');
  expect(refusal(await other.call('GET /log', { key }))).toBe('401 wrong_key');
  await table.gm.do('key.replace', { key: 'watch' });
  expect(refusal(await table.call('GET /shared', { key }))).toBe('401 wrong_key');
  const renewed = (await table.share({ seq: table.seq })).body.shareKey;
  expect((await table.call('GET /shared', { key: renewed })).status).toBe(200);
});

test('only a seat shares, only what has ended, and the seated are told once', async () => {
  const { share, seq, keys, seats, log, whileRunning } = await playedTable();
  expect(whileRunning).toEqual(['409 not_finished', '409 not_finished']);
  expect(refusal(await share({ seq }, keys.watcher))).toBe('403 forbidden');
  for (const body of [{ seq: seq - 1 }, { seq: 2 ** 40 }, { story: 1, episode: 9 }])
    expect(refusal(await share(body))).toBe('404 not_found');
  for (const body of [{}, { seq: 0 }, { story: 1 }]) expect(refusal(await share(body))).toBe('400 invalid');

  const [first, again] = await Promise.all([share({ seq }), share({ seq })]);
  expect(again.body).toEqual(first.body);
  expect(await log(keys.bob, 'types=replay.shared')).toMatchObject([{ by: seats.ann, startedAt: seq }]);
  expect(await log(keys.watcher, 'types=replay.shared')).toEqual([]);
});
