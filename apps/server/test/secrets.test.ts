import { writeCharacterFile } from '@plot-armor/protocol/character-file';
import { deckCsv } from '@plot-armor/protocol/deck-list';
import { deckOf } from '@plot-armor/referee';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { query } from './databases';
import { useNode } from './nodes';
import { newDevice } from './push-device';
import { createDuelists, GIF, http, seatTable, STAKES, startDuel } from './tables';

const pushed: { endpoint: string; body: Buffer }[] = [];
async function keepPush(endpoint, { body }) {
  pushed.push({ endpoint, body: Buffer.from(body) });
  return new Response(null, { status: 201 });
}
const node = useNode({ env: { WEB_PUSH: 'on' }, pushSeams: { fetch: keepPush as any } });
const MARKER = 'zqmarker';
const EVERYONE = ['gm', 'ann', 'bob', 'watcher'];
const card = (kind = 'creature') => ({ name: MARKER, kind, text: MARKER, trigger: MARKER, copies: 1 });

/** Every way to read a room. The routes come from the server's own description, so a new one is searched too. */
async function waysToRead({ seats }) {
  const { paths } = (await http(node.url, 'GET /api/openapi.json')).body;
  const values = {
    before: [1_000_000],
    pinned: [true],
    q: [MARKER.toUpperCase()],
    types: ['stakes.*,duel.started'],
    as: [...Object.values(seats), 'spectator'],
  };
  const ways = Object.entries<any>(paths).flatMap(([path, { get }]) => {
    const route = /^\/api\/rooms\/\{roomId\}([^{]*)$/.exec(path)?.[1];
    if (!get || route === undefined) return [];
    const searches = get.parameters.flatMap(
      ({ name }) => values[name]?.map((value) => `?${name}=${value}`) ?? [],
    );
    return ['', ...searches].map((search) => route + search);
  });
  expect(ways).toEqual(
    expect.arrayContaining([
      '/view?as=spectator',
      '/log',
      '/search?q=ZQMARKER',
      '/export',
      '/log.md',
      '/log.html',
    ]),
  );
  return ways.map((way) => `GET ${way}`);
}

/** Every seat asks for pushes and counts as absent. `pushes` gives the words of all that any of them has been sent. */
async function subscribeAll({ call, keys }) {
  node.app.push!.presentIn = () => [];
  const { subscription, decrypt } = newDevice();
  for (const key of [keys.gm, keys.ann, keys.bob]) await call('PUT /push', { key, body: subscription });
  async function pushes() {
    await node.app.push!.drain();
    const own = pushed.filter(({ endpoint }) => endpoint === subscription.endpoint);
    return JSON.stringify(own.map(({ body }) => decrypt(body)));
  }
  return { subscription, pushes };
}

function filesMadeInBrowser(view) {
  return Promise.all(
    Object.values<any>(view.characters).flatMap((character) => [
      writeCharacterFile(view, character, async (id) => id),
      deckCsv(deckOf(view, character.id), {} as any),
    ]),
  );
}

/** Whoever asks for the public log gets a spectator's. */
async function expectOnePublicLog({ call, keys }) {
  for (const route of ['GET /log.md', 'GET /log.html']) {
    const { status, bytes } = await call(route, { key: keys.watcher });
    expect(status).toBe(200);
    for (const key of [keys.gm, keys.ann])
      expect((await call(`${route}?public=true`, { key })).bytes.toString()).toBe(bytes.toString());
  }
}

/** Every byte that a viewer can get: live messages, answers, refusals, a late join, every route and every export. */
async function everythingFor(table, name, planted) {
  const [peer, key] = [table[name], table.keys[name]];
  const { id, seq } = planted;
  // Each is refused, or acts on nothing, unless the viewer may know the secret anyway.
  if (!planted.knownTo.includes(name)) {
    await peer.send('chat.send', { id, text: 'Probe' });
    await peer.send('chat.send', { as: id, text: 'Probe' });
    for (const type of ['dice.reveal', 'chat.hide']) await peer.send(type, { seq });
    await peer.send('card.reveal', { cardId: id });
    await peer.send('trap.flip', { trapId: id });
    await peer.send('relationship.reveal', { relationshipId: id });
    await peer.send('stakes.reveal', { of: id });
    await peer.send('prep.go', { itemId: id });
    await peer.send('suggestion.drop', { suggestionId: id });
  }
  await peer.reach((await table.gm.do('chat.send', { text: 'Everyone has caught up' })).seq);
  const calls = await waysToRead(table);
  const answers = await Promise.all(calls.map((route) => table.call(route, { key })));
  const late = await table.join(key);
  const files = await filesMadeInBrowser(late.all('snapshot')[0].view);
  return JSON.stringify([peer.heard, late.heard, files]) + answers.map(({ bytes }) => bytes).join();
}

async function whoSees(table, planted, marker = MARKER) {
  const seeing = [];
  for (const name of EVERYONE)
    if ((await everythingFor(table, name, planted)).includes(marker)) seeing.push(name);
  return seeing;
}

async function writeCard(table, kind = 'creature') {
  const duelists = await createDuelists(table);
  await table.ann.do('deck.roll', { characterId: duelists[0] });
  return { duelists, ...(await table.ann.do('card.write', { characterId: duelists[0], card: card(kind) })) };
}

const sealed = { win: MARKER, lose: MARKER, sealed: true };

async function hiddenNpc(gm, name = MARKER) {
  return (await gm.do('character.create', { sheet: sampleCardGamesSheet({ name }), hidden: true })).id;
}

/** An item of the run sheet, whose moment is its Go. */
const prepared = (planFor, fields = {}) => ({
  knownTo: ['gm'],
  plant: async (table) => table.gm.do('prep.add', { plan: await planFor(table), ...fields }),
  reveal: ({ gm }, { id }) => gm.do('prep.go', { itemId: id }),
});

const SECRETS = {
  "a duel's sealed stakes": {
    knownTo: ['gm'],
    plant: async (table) =>
      table.gm.do('duel.start', { duelists: await createDuelists(table), stakes: sealed }),
    reveal: ({ gm }, { id }) => gm.do('stakes.reveal', { of: id }),
  },
  "a conflict's sealed stakes": {
    knownTo: ['gm'],
    async plant(table) {
      const [characterId] = await createDuelists(table);
      return { characterId, ...(await table.gm.do('conflict.open', { characterId, stakes: sealed })) };
    },
    reveal({ ann, roomId }, { characterId }) {
      node.script(roomId, [10]);
      return ann.do('roll.make', { characterId, stat: 'cardGames' });
    },
  },
  'a handout and its picture': {
    knownTo: ['gm'],
    plant: ({ gm }) => gm.do('handout.write', { title: MARKER, text: MARKER, picture: MARKER.repeat(4) }),
    reveal: ({ gm }, { id }) => gm.do('handout.reveal', { handoutId: id }),
  },
  'a handout for one player': {
    knownTo: ['gm'],
    plant: ({ gm }) => gm.do('handout.write', { title: MARKER }),
    reveal: ({ gm, seats }, { id }) => gm.do('handout.reveal', { handoutId: id, to: [seats.bob] }),
    thenKnownTo: ['gm', 'bob'],
  },
  "the GM's notes": { knownTo: ['gm'], plant: ({ gm }) => gm.do('notes.write', { text: MARKER }) },
  'an NPC off stage': {
    knownTo: ['gm'],
    plant: ({ gm }) =>
      gm.do('character.create', { sheet: sampleCardGamesSheet({ name: MARKER }), npc: true, hidden: true }),
    reveal: ({ gm }, { id }) => gm.do('character.enter', { characterId: id }),
  },
  'a prepared scene': prepared(async ({ gm }) => ({
    kind: 'scene',
    title: MARKER,
    narration: MARKER,
    picture: MARKER.repeat(4),
    present: [await hiddenNpc(gm)],
  })),
  'a prepared duel': prepared(async (table) => ({
    kind: 'duel',
    sides: [[(await createDuelists(table))[0]], [await hiddenNpc(table.gm)]],
    stakes: { win: MARKER, lose: MARKER },
  })),
  'a prepared contest with sealed stakes': {
    ...prepared(async (table) => ({
      kind: 'contest',
      contest: 'group',
      characters: await createDuelists(table),
      stakes: sealed,
    })),
    thenKnownTo: ['gm'],
  },
  'a prepared tournament': prepared(async (table) => ({
    kind: 'tournament',
    title: MARKER,
    format: 'knockout',
    entrants: [...(await createDuelists(table)), await hiddenNpc(table.gm)],
  })),
  'the label and notes of an item, and the notes on its NPC, even after Go': {
    ...prepared(
      async ({ gm }) => {
        const characterId = await hiddenNpc(gm, 'Moth');
        await gm.do('character.note', { characterId, text: MARKER });
        return { kind: 'conflict', characterId, stakes: STAKES };
      },
      { label: MARKER, notes: MARKER },
    ),
    thenKnownTo: ['gm'],
  },
  "an NPC's lines, even after its entrance": {
    ...prepared(async ({ gm }) => {
      const characterId = await hiddenNpc(gm, 'Moth');
      await gm.do('character.edit', { characterId, lines: { win: [MARKER] } });
      return { kind: 'conflict', characterId, stakes: STAKES };
    }),
    thenKnownTo: ['gm'],
  },
  "the GM's notes on a player's character": {
    knownTo: ['gm'],
    plant: async (table) =>
      table.gm.do('character.note', { characterId: (await createDuelists(table))[0], text: MARKER }),
  },
  'an NPC that a player has written up': {
    knownTo: ['gm', 'ann'],
    plant: ({ ann }) =>
      ann.do('npc.suggest', { sheet: sampleCardGamesSheet({ name: MARKER }), note: MARKER }),
    reveal: ({ gm }, { id }) => gm.do('suggestion.accept', { suggestionId: id }),
  },
  'the id of a picture in the library': {
    knownTo: ['gm'],
    plant: ({ gm }) => gm.do('picture.keep', { picture: MARKER.repeat(4) }),
    reveal: ({ gm }) => gm.do('scene.picture', { picture: MARKER.repeat(4) }),
  },
  "the name of the GM's upload, even once the picture is shown": {
    knownTo: ['gm'],
    plant: async ({ call, keys }) =>
      (await call(`POST /pictures?name=${MARKER}`, { key: keys.gm, body: GIF })).body,
    reveal: ({ gm }, { pictureId }) => gm.do('scene.picture', { picture: pictureId }),
    thenKnownTo: ['gm'],
  },
  "a player's upload": {
    knownTo: ['gm', 'ann'],
    plant: async ({ call, keys }) =>
      (await call(`POST /pictures?name=${MARKER}`, { key: keys.ann, body: GIF })).body,
  },
  'table talk': {
    knownTo: ['gm', 'ann', 'bob'],
    plant: ({ ann }) => ann.do('chat.send', { text: MARKER, table: true }),
  },
  'a line or veil': {
    knownTo: ['gm', 'ann', 'bob'],
    plant: ({ ann }) => ann.do('boundary.add', { kind: 'veil', text: MARKER }),
  },
  'a whisper between players': {
    knownTo: ['ann', 'bob'],
    plant: ({ ann, seats }) => ann.do('chat.send', { text: MARKER, to: [seats.bob] }),
  },
  "a player's own notes": { knownTo: ['ann'], plant: ({ ann }) => ann.do('seat.note', { text: MARKER }) },
  'a secret roll': {
    knownTo: ['gm', 'ann'],
    plant: ({ ann }) => ann.do('dice.roll', { notation: `2d6 ${MARKER}`, secret: true }),
    reveal: ({ ann }, { seq }) => ann.do('dice.reveal', { seq }),
  },
  'a card in a deck': {
    knownTo: ['gm', 'ann'],
    plant: (table) => writeCard(table),
    reveal: ({ gm }, { id }) => gm.do('card.reveal', { cardId: id }),
  },
  'a face-down trap': {
    knownTo: ['gm', 'ann'],
    async plant(table) {
      const { duelists, id: cardId } = await writeCard(table, 'trap');
      await startDuel(node, table, duelists);
      return { duelists, ...(await table.ann.do('trap.set', { characterId: duelists[0], cardId })) };
    },
    async reveal({ ann, roomId }, { id, duelists }) {
      node.script(roomId, [10]);
      await ann.do('roll.make', { characterId: duelists[0], stat: 'cardGames' });
      await ann.do('trap.flip', { trapId: id });
    },
  },
  'a mystery card': {
    knownTo: ['gm', 'ann'],
    async plant(table) {
      const [characterId] = await startDuel(node, table);
      node.script(table.roomId, [10, 1]);
      return {
        characterId,
        ...(await table.ann.do('roll.make', { characterId, stat: 'bullshit', mystery: card() })),
      };
    },
    reveal: ({ ann }, { characterId }) => ann.do('roll.reroll', { characterId, box: 'shtick' }),
  },
  'a secret relationship': {
    knownTo: ['gm', 'ann'],
    async plant(table) {
      const [characterId] = await createDuelists(table);
      return table.ann.do('relationship.add', {
        characterId,
        kind: 'rival',
        toName: MARKER,
        text: MARKER,
        secret: true,
      });
    },
    reveal: ({ gm }, { id }) => gm.do('relationship.reveal', { relationshipId: id }),
  },
};

test.each<any>(Object.entries(SECRETS))('%s stays on the server until its moment', async (_, secret) => {
  const { knownTo, plant, reveal, thenKnownTo = EVERYONE } = secret;
  const table = await seatTable(node);
  const { pushes } = await subscribeAll(table);
  const planted = { ...(await plant(table)), knownTo };
  expect(await whoSees(table, planted)).toEqual(knownTo);
  expect(await pushes()).not.toContain(MARKER);
  await expectOnePublicLog(table);
  if (!reveal) return;
  await reveal(table, planted);
  expect(await whoSees(table, { knownTo: EVERYONE })).toEqual(thenKnownTo);
});

test('a hidden line leaves the pins, and the log and the search lose its rewording too', async () => {
  const table = await seatTable(node);
  const { seq } = await table.ann.do('chat.send', { text: MARKER });
  await table.ann.do('chat.send', { text: 'Not pinned' });
  await table.bob.do('line.pin', { seq });
  await table.gm.do('episode.end');
  await table.gm.do('recap.reword', { seq, text: `Ann said ${MARKER}` });
  const read = async (route) => (await table.call(route, { key: table.keys.watcher })).body.events;
  expect(await read('GET /log?pinned=true')).toMatchObject([{ seq, text: MARKER }]);
  await table.gm.do('chat.hide', { seq });
  expect(await read('GET /log?pinned=true')).toEqual([]);
  for (const key of Object.values(table.keys))
    for (const route of await waysToRead(table))
      expect((await table.call(route, { key })).bytes.toString(), route).not.toContain(MARKER);
});

test('a push holds nothing that a spectator may not see, not even one to the GM', async () => {
  const table = await seatTable(node);
  const { pushes } = await subscribeAll(table);
  await table.gm.send('conflict.open', { characterId: await hiddenNpc(table.gm), stakes: sealed });
  expect(await pushes()).toBe('[]');
  const duelists = await createDuelists(table);
  await table.gm.do('duel.start', { duelists, stakes: sealed });
  await table.ann.do('chat.send', { text: MARKER, to: [table.seats.bob] });
  await table.bob.do('duel.concede', { characterId: duelists[1] });
  expect(await pushes()).toMatch(/Ann, it is your turn.*Rook/);
  expect(await pushes()).not.toContain(MARKER);
});

test('no key, hash or unpublished dice secret reaches anyone else, or the log', async () => {
  const table = await seatTable(node);
  await table.gm.do('duel.start', { duelists: await createDuelists(table), stakes: STAKES });
  const { record, state, dice } = node.app.rooms.peek(table.roomId)!;
  const { watcher, ...tokens } = table.keys;
  const { subscription } = await subscribeAll(table);
  const serverOnly = [
    (await node.app.push!.keys()).privateKey,
    subscription.endpoint,
    subscription.keys.auth,
    record.key,
    dice.secret(state.dice.salt),
    ...Object.keys(state.keys.seats),
    ...Object.values(tokens),
  ];
  const gmOnly = [table.invite, watcher];
  for (const name of EVERYONE) {
    const bytes = await everythingFor(table, name, { knownTo: EVERYONE });
    expect([...serverOnly, ...gmOnly].filter((secret) => bytes.includes(secret))).toEqual(
      name === 'gm' ? gmOnly : [],
    );
  }
  const logged = node.logged.join();
  expect(logged).toContain('/api/rooms/:roomId/log');
  expect([...serverOnly, ...gmOnly, MARKER].filter((secret) => logged.includes(secret))).toEqual([]);
  const stored = JSON.stringify(await query(`select * from commands where room_id = '${table.roomId}'`));
  expect([...Object.values(tokens), ...gmOnly].filter((secret) => stored.includes(secret))).toEqual([]);
});

test('the database holds the same row whoever raises the X-card or adds a line', async () => {
  const table = await seatTable(node);
  const rowsBy = async (peer) => {
    const sent = [
      await peer.do('xcard.raise'),
      await peer.do('xcard.clear'),
      await peer.do('boundary.add', { kind: 'line', text: 'No' }),
    ];
    const rows = await query(
      `select * from commands where id in (${sent.map(({ id }) => `'${id}'`)}) order by seq`,
    );
    expect(rows).toHaveLength(3);
    return JSON.stringify(rows, (key, value) =>
      ['id', 'seq', 'at', 'boundaryId'].includes(key) ? undefined : value,
    );
  };
  const byAnn = await rowsBy(table.ann);
  expect(await rowsBy(table.bob)).toBe(byAnn);
  expect(byAnn).not.toContain(table.seats.ann);
});
