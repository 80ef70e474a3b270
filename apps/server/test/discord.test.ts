import { once } from 'node:events';
import { isOpenMatch, matchesOf } from '@plot-armor/referee';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeBackup } from '../src/store/backup';
import { hang, reply, startStandIn, TOKEN, WEBHOOK } from './discord-stand-in';
import { type Node, startNode } from './nodes';
import { createDuelists, makeRoom, refusal, seatTable, STAKES, startDuel } from './tables';

const ANN = '111111111111111111';
const NEVER = 3_600_000;
const turn = (name) => `**${name}**, it is your turn at “Rooftop finals”.`;
const TEST = 'Plot Armor will post the news of **Rooftop finals** here.';

async function setUp(times = {}, env = {}) {
  const discord = await startStandIn();
  onTestFinished(discord.close);
  const discordTimes = { answerMs: NEVER, graceMs: NEVER, ...times };
  let taken = 0;
  return {
    discord,
    discordTimes,
    start: () => startNode({ env: { ...discord.env, ...env }, discordTimes }),
    /** What has been sent since the last call, once these nodes have nothing left to send. */
    async sent(...nodes: Node[]) {
      for (const node of nodes) await node.app.discord!.drain();
      return discord.requests.slice(taken, (taken = discord.requests.length)).map(({ body }) => body.content);
    },
  };
}

const connect = (room, body = {}, headers = {}) =>
  room.call('POST /discord', { key: room.keys.gm, body: { url: WEBHOOK, ...body }, headers });
const sendTest = async (room) =>
  (await room.call('POST /discord/test', { key: room.keys.gm })).body.webhook.status;

async function leave(node: Node, peer) {
  const gone = once(node.app.io.sockets.sockets.get(peer.socket.id)!, 'disconnect');
  peer.socket.disconnect();
  await gone;
}

test('a duel by post gets exactly its posts, through a 429, a hang, a restart and a 404', async () => {
  const { discord, start, sent } = await setUp();
  let node = await start();
  const logs = [node.logged];
  const room = await makeRoom(node);
  const heard: unknown[] = [];
  /** Somebody comes, acts and goes, so that two are never online at once. */
  async function visit(who, act) {
    const peer = await room.join(room.keys[who], node.url);
    const result = await act(peer);
    await leave(node, peer);
    heard.push(peer.heard);
    return result;
  }
  const roll = (who, characterId, face) =>
    visit(who, async (peer) => {
      node.script(room.roomId, [face]);
      await peer.do('roll.make', { characterId, stat: 'cardGames' });
      if (face === 1) await peer.do('roll.accept', { characterId });
    });
  const as = (who) => ({ do: (...command) => visit(who, (peer) => peer.do(...command)) });

  const duelists = await createDuelists({ ann: as('ann'), bob: as('bob') });
  const [vesper, rook] = duelists;
  expect((await connect(room)).body.webhook).toMatchObject({ status: 'ok', watchLink: false });
  await room.call('PUT /discord/me', { key: room.keys.ann, body: { userId: ANN } });

  discord.replies.push(reply(429, { retry_after: 0.05 }));
  await as('gm').do('duel.start', { duelists, stakes: STAKES, track: 5 });
  const opening = expect.stringMatching(/Vesper.*Rook.*\n> .*The gate opens\n> .*The gate stays shut$/);
  expect(await sent(node)).toEqual([opening, opening, `<@${ANN}> ${turn('Ann')}`, turn('Bob')]);
  expect(discord.requests[1].at - discord.requests[0].at).toBeGreaterThanOrEqual(50);
  expect(discord.requests.slice(1).map(({ body }) => body.allowed_mentions)).toEqual([
    { parse: [] },
    { users: [ANN] },
    { parse: [] },
  ]);
  expect(discord.requests[0]).toMatchObject({
    url: `/api/v10/webhooks/123456789012345678/${TOKEN}?wait=true`,
    agent: expect.stringMatching(/^DiscordBot \(.+, .+\)$/),
  });

  // Bob has been called for this wait already.
  await roll('ann', vesper, 10);
  expect(await sent(node)).toEqual([]);

  // Discord never answers Ann's call, and play goes on all the same.
  discord.replies.push(hang);
  await Promise.all([discord.nextRequest(), roll('bob', rook, 1)]);
  await as('bob').do('chat.send', { text: 'Your move!' });
  await node.close();
  node = await start();
  logs.push(node.logged);
  await as('gm').do('chat.send', { text: 'Still there?' });
  expect(await sent(node)).toEqual([`<@${ANN}> ${turn('Ann')}`]);

  await roll('ann', vesper, 10);
  expect(await sent(node)).toEqual([turn('Bob')]);

  discord.replies.push(reply(404, { code: 10015 }));
  await roll('bob', rook, 1);
  expect(await sent(node)).toEqual([`<@${ANN}> ${turn('Ann')}`]);
  await roll('ann', vesper, 10);
  expect(await sent(node)).toEqual([]);
  expect(await visit('gm', (peer) => peer.until('discord'))).toEqual({ status: 'gone' });

  const call = (route, options = {}) => room.call(route, { key: room.keys.gm, ...options }, node.url);
  await call('POST /discord', { body: { url: WEBHOOK } });
  await as('bob').do('duel.concede', { characterId: rook });
  expect(await sent(node)).toEqual([expect.stringMatching(/^\*\*.*Vesper.*\*\*\n> The gate opens$/)]);

  const reads = ['/view', '/log', '/export', '/log.md', '/discord'].map((path) => call(`GET ${path}`));
  const read = (await Promise.all(reads)).map(({ bytes }) => bytes.toString());
  expect(JSON.stringify([heard, logs, read])).not.toMatch(new RegExp(`${TOKEN}|${ANN}`));
});

test('only a 429 is sent again, a redirect is not followed, and the host hears of each failure', async () => {
  const { discord, start, sent } = await setUp();
  const node = await start();
  const table = await seatTable(node);
  await connect(table, { url: `https://ptb.discordapp.com/api/v9/webhooks/1/${TOKEN}?thread_id=42` });
  for (const [answer, status] of [
    [reply(500), 'failing'],
    [reply(200), 'ok'],
    [reply(307, {}, { location: `${discord.env.DISCORD_API_URL}/elsewhere` }), 'failing'],
    [(response) => response.destroy(), 'failing'],
    [reply(400, { code: 220001 }), 'needsThread'],
  ] as const) {
    discord.replies.push(answer);
    expect([await sendTest(table), await sent(node)]).toEqual([status, [TEST]]);
  }
  expect(discord.requests[0].url).toBe(`/api/v10/webhooks/1/${TOKEN}?wait=true&thread_id=42`);

  await connect(table);
  discord.replies.push(...Array(5).fill(reply(429, { retry_after: 0 })));
  expect([await sendTest(table), await sent(node)]).toEqual(['failing', Array(5).fill(TEST)]);
  discord.replies.push(reply(200, {}, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '0.05' }));
  discord.replies.push(reply(401, { code: 50027 }));
  expect([await sendTest(table), await sendTest(table)]).toEqual(['ok', 'gone']);
  expect(discord.requests.at(-1)!.at - discord.requests.at(-2)!.at).toBeGreaterThanOrEqual(50);

  await connect(table, { url: null });
  await table.gm.until('discord', ({ status }) => status === null);
  expect(
    table.gm
      .all('discord')
      .map(({ status }) => status)
      .join(),
  ).toBe('ok,failing,ok,failing,needsThread,ok,failing,ok,gone,');
  expect(table.watcher.all('discord')).toEqual([]);
});

test('a refusal ends a webhook only if Discord says that it is gone, and a test brings even that one back', async () => {
  const { discord, start, sent } = await setUp();
  const node = await start();
  const table = await seatTable(node);
  await connect(table, { topics: ['duels'] });
  for (const answer of [reply(401), reply(404), reply(403, { code: 160005 })]) {
    discord.replies.push(answer);
    expect([await sendTest(table), await sent(node)]).toEqual(['failing', [TEST]]);
  }
  await startDuel(node, table);
  expect(await sent(node)).toEqual([expect.stringContaining('Vesper')]);

  discord.replies.push(reply(404, { code: 10015 }));
  expect([await sendTest(table), await sendTest(table)]).toEqual(['gone', 'ok']);
});

test('a post that gets no answer is given up', async () => {
  const { discord, start } = await setUp({ answerMs: 20 });
  const node = await start();
  const table = await seatTable(node);
  await connect(table);
  discord.replies.push(hang);
  await sendTest(table);
  await table.gm.until('discord', ({ status }) => status === 'failing');
});

test('two nodes post each thing once, and call somebody who leaves on their turn once', async () => {
  const { discord, start, sent } = await setUp({ graceMs: 0 });
  const [one, two] = [await start(), await start()];
  await vi.waitUntil(() => one.app.bus.peers && two.app.bus.peers, 60_000);
  const room = await makeRoom(one);
  const [gm, ann] = [await room.join(room.keys.gm, two.url), await room.join(room.keys.ann)];
  const bob = await room.join(room.keys.bob, two.url);
  await gm.until('presence', ({ seats }) => seats.length === 3);
  await connect(room);
  await gm.until('discord');
  await gm.do('duel.start', { duelists: await createDuelists({ ann, bob }), stakes: STAKES });
  expect(await sent(one, two)).toEqual([expect.stringContaining(STAKES.win)]);

  await Promise.all([discord.nextRequest(), leave(two, bob)]);
  await leave(one, await room.join(room.keys.bob));
  await ann.do('chat.send', { text: 'Bob?' });
  await gm.do('chat.send', { text: 'Bob!' });
  expect(await sent(one, two)).toEqual([turn('Bob')]);
});

test('it posts what a spectator may see, as text, on the chosen topics and in the chosen language', async () => {
  const { discord, start, sent } = await setUp({}, { PUBLIC_URL: 'https://table.example.org' });
  const node = await start();
  const table = await seatTable(node);
  const { gm, ann, keys } = table;
  await connect(table);
  const duelists = await createDuelists(table, ['@everyone <@1>', '[a](https://b.example)']);
  const { id: handoutId } = await gm.do('handout.write', { title: 'hush letter', text: 'hush' });
  await gm.do('handout.reveal', { handoutId, to: [table.seats.ann] });
  await gm.do('duel.start', { duelists, stakes: { win: 'hush', lose: 'hush', sealed: true } });
  await gm.do('duel.cancel');
  const [started] = await sent(node);
  expect(started).toContain(String.raw`\@everyone \<\@1\>`);
  expect(started).toContain(String.raw`\[a\](https\://b.example)`);

  await connect(table, { topics: ['tournaments', 'recaps'] });
  await startDuel(node, table, duelists);
  await ann.do('duel.concede', { characterId: duelists[0] });
  expect(await sent(node)).toEqual([]);
  const { id: third } = await gm.do('character.create', { sheet: sampleCardGamesSheet(), npc: true });
  await gm.do('tournament.open', { title: 'The cup', format: 'knockout', entrants: [...duelists, third] });
  for (let round = 1; round <= 2; round++) {
    const { id: matchId, sides } = matchesOf((await table.view(keys.gm)).tournament).find(isOpenMatch)!;
    await gm.do('match.award', { matchId, winner: sides[0] });
  }
  await gm.do('episode.end');
  expect(await sent(node)).toEqual([
    expect.stringMatching(/^\*\*.*b\.example.*\*\*$/),
    expect.stringMatching(/^\*\*.*\*\*\n\*\*.*The cup.*\*\*$/),
    expect.stringMatching(/^\*\*End of Episode 1.*\n- .*\n> The gate stays shut/s),
  ]);
  expect(JSON.stringify(discord.requests)).not.toMatch(new RegExp(`hush|${keys.watcher}`));

  await connect(table, { url: undefined, topics: ['duels'], watchLink: true, language: 'zh-TW' });
  await gm.do('duel.start', { duelists, stakes: { win: '*'.repeat(1000), lose: '🐉'.repeat(1000) } });
  const long = await sent(node);
  expect(long.at(-1)).toContain(
    `觀戰：<https://table.example.org/r/${table.roomId}/watch#key=${keys.watcher}>`,
  );
  expect(long.filter((post) => post.length > 2000 || !post.isWellFormed())).toEqual([]);

  const backup: string[] = [];
  for await (const piece of writeBackup(node.app.store)) if (piece.includes(TOKEN)) backup.push(piece);
  expect(backup.join()).toContain(table.roomId);
});

test("the webhook is the host's to set, must be Discord's, and can be turned off by the operator", async () => {
  const { discord, start } = await setUp();
  const room = await makeRoom(await start(), { gm: false });
  const { ann, watcher } = room.keys;
  for (const url of [
    'nonsense',
    WEBHOOK.replace('https', 'http'),
    WEBHOOK.replace('discord.com', 'discord.com.example'),
    WEBHOOK.replace('discord.com', 'discord.com:8443'),
    `${WEBHOOK}/slack`,
    `${WEBHOOK}%2F..`,
    `${WEBHOOK}?thread_id=x`,
    `${WEBHOOK}?thread_id=${2n ** 63n}`,
    WEBHOOK.replace('/123', '/12123'),
  ])
    expect(refusal(await connect(room, { url }))).toBe('400 not_a_webhook');
  expect(refusal(await connect(room, { url: undefined, topics: [] }))).toBe('400 not_a_webhook');
  for (const key of [ann, watcher])
    for (const route of ['POST /discord', 'POST /discord/test'])
      expect(refusal(await room.call(route, { key, body: { url: WEBHOOK } }))).toBe('403 forbidden');
  expect(refusal(await room.call('GET /discord', { key: watcher }))).toBe('403 forbidden');

  const setId = (userId) => room.call('PUT /discord/me', { key: ann, body: { userId } });
  for (const id of ['ann#1234', '12345678901234567890', `${2n ** 63n}`])
    expect(refusal(await setId(id))).toBe('400 not_a_discord_id');
  expect((await setId(`${2n ** 63n - 1n}`)).status).toBe(200);
  expect((await setId(`<@${ANN}>`)).body.userId).toBe(ANN);
  expect((await connect(room, {}, { 'accept-language': 'zh-TW' })).body).toEqual({
    available: true,
    userId: null,
    webhook: {
      status: 'ok',
      topics: ['duels', 'tournaments', 'recaps', 'turns'],
      language: 'zh-TW',
      watchLink: false,
    },
  });

  const { url } = await startNode();
  const key = room.keys.gm;
  expect((await room.call('GET /discord', { key }, url)).body).toMatchObject({
    available: false,
    webhook: null,
  });
  for (const route of ['POST /discord', 'POST /discord/test'])
    expect(refusal(await room.call(route, { key, body: { url: WEBHOOK } }, url))).toBe('409 discord_off');
  expect(discord.requests).toEqual([]);
});

test('a friend is called to a challenge, and again after accepting a rematch and leaving', async () => {
  const { start, sent } = await setUp({ graceMs: 0 });
  const node = await start();
  const called = () => vi.waitFor(async () => expect(await sent(node)).toEqual([turn('Bob')]), 20_000);
  const table = await seatTable(node, { settings: { proposalsStart: true } });
  const duelists = await createDuelists(table);
  await connect(table, { topics: ['turns'] });
  await leave(node, table.bob);
  await table.ann.do('challenge.open', { characterId: duelists[0], stakes: STAKES });
  await called();
  await table.ann.do('challenge.drop');

  const { id: proposalId } = await table.ann.do('duel.propose', { duelists, stakes: STAKES, rematch: true });
  await called();
  const bob = await table.join(table.keys.bob);
  await bob.do('proposal.accept', { proposalId });
  await leave(node, bob);
  await called();
});
