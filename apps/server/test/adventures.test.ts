import { randomUUID } from 'node:crypto';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { query } from './databases';
import { startNode, useNode } from './nodes';
import { GIF, http, makeRoom, NEW_ROOM, refusal, seatTable, STAKES, startDuel } from './tables';

const node = useNode();
const PICTURE = 'the-tower-at-midnight';
const npc = (name) => ({ sheet: sampleCardGamesSheet({ name }) });
const ADVENTURE = {
  format: 'plot-armor-adventure',
  version: 1,
  ruleset: NEW_ROOM.ruleset,
  settings: { track: 3 },
  npcs: [{ ...npc('Baron'), notes: 'Owes the moon money', cards: [{ name: 'Heron', kind: 'creature' }] }],
  handouts: [{ title: 'Ransom note' }],
  runSheet: [
    { kind: 'scene', title: 'Tower', picture: PICTURE, present: ['Baron'] },
    { kind: 'duel', sides: [[], ['Baron']], stakes: STAKES },
  ],
  pictures: [{ id: PICTURE, data: GIF.toString('base64') }],
};

const load = (room, body: unknown = ADVENTURE, search = '', key = room.keys.gm) =>
  room.call(`POST /adventure?${search}`, { key, body });
const next = (room, body = {}, key = room.keys.gm) =>
  room.call('POST /next', { key, body: { title: 'Season two', ...body } });
const viewAt = async ({ roomId }, key) =>
  (await http(node.url, `GET /api/rooms/${roomId}/view`, { key })).body.view;
const sizes = (view) =>
  [view.characters, view.handouts, view.runSheet].map((part) => Object.keys(part).length);
const picturesOf = async ({ roomId }) =>
  (await query(`select id from pictures where room_id = '${roomId}'`)).length;
const roomCount = async () => (await query('select id from rooms')).length;

test('an adventure loads into a running duel unseen, runs, and saves again with its picture', async () => {
  const table = await seatTable(node);
  await startDuel(node, table);
  expect((await load(table)).body).toEqual({ npcs: 1, handouts: 1, runSheet: 2, pictures: 1 });
  const view = await table.view(table.keys.gm);
  const scene = Object.values<any>(view.runSheet).find(({ place }) => place === 0);
  expect([view.settings.track, view.duel.track]).toEqual([3, 5]);
  const { seq } = await table.gm.do('chat.send', { text: 'Ready' });
  for (const name of ['ann', 'watcher']) {
    await table[name].reach(seq);
    const seen = JSON.stringify([
      table[name].heard,
      (await table.call('GET /export', { key: table.keys[name] })).body,
    ]);
    expect(seen).not.toMatch(new RegExp(`Baron|Heron|moon|Ransom|Tower|${scene.plan.picture}`));
  }
  await table.gm.do('prep.go', { itemId: scene.id });
  expect((await table.view(table.keys.ann)).time.picture).toBe(scene.plan.picture);
  expect((await table.call(`GET /pictures/${scene.plan.picture}`)).status).toBe(200);

  const other = await makeRoom(node);
  const saved = await table.call('GET /adventure', { key: table.keys.gm });
  expect((await load(other, saved.bytes, 'settings=false')).body).toEqual({
    npcs: 1,
    handouts: 1,
    runSheet: 2,
    pictures: 1,
  });
  expect((await other.view(other.keys.gm)).settings.track).toBe(5);
  const bare = await table.call('GET /adventure?parts=runSheet', { key: table.keys.gm });
  expect(Object.keys(bare.body).slice(4)).toEqual(['runSheet', 'pictures']);
  expect(bare.body.pictures).toEqual([]);
});

test('a request sent again loads once, another loads beside it, and the picture is stored once', async () => {
  const room = await makeRoom(node);
  const search = `secret=${randomUUID()}`;
  const answers = await Promise.all([load(room, ADVENTURE, search), load(room, ADVENTURE, search)]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(sizes(await room.view(room.keys.gm))).toEqual([1, 1, 2]);
  await load(room);
  expect(sizes(await room.view(room.keys.gm))).toEqual([2, 2, 4]);
  expect(await picturesOf(room)).toBe(1);
  const { format, version, ruleset, settings } = ADVENTURE;
  expect((await load(room, { format, version, ruleset, settings })).status).toBe(200);
});

test('one that does not fit leaves nothing behind, and says what did not fit', async () => {
  const room = await makeRoom(node);
  await load(room, {
    ...ADVENTURE,
    settings: {},
    pictures: [],
    runSheet: Array(99).fill({ kind: 'scene', title: 'Filler' }),
  });
  const before = await room.view(room.keys.gm);
  const refused = await load(room);
  expect(refusal(refused)).toBe('409 file_does_not_fit');
  expect(refused.body.error.message).toMatch(/runSheet\.1.*the limit is 100/);
  expect(await room.view(room.keys.gm)).toEqual(before);
  expect(await picturesOf(room)).toBe(0);
});

test('a wrong file is explained in words, with all its faults', async () => {
  const room = await makeRoom(node);
  const said = async (body) => (await load(room, body)).body.error.message;
  expect(await said({ ...ADVENTURE, ruleset: 'shadows-and-friendship' })).toMatch(
    /written for Shadows & Friendship/,
  );
  expect(await said((await room.call('GET /export', { key: room.keys.gm })).bytes)).toMatch(
    /holds a whole table/,
  );
  expect((await said({ ...ADVENTURE, npcs: [] })).split('\n')).toEqual([
    expect.stringMatching(/“Baron” at runSheet\.0\.present\.0/),
    expect.stringMatching(/“Baron” at runSheet\.1\.sides\.1\.0/),
  ]);
  expect(await said({ ...ADVENTURE, pictures: [{ id: PICTURE, data: 'AAAA' }] })).toMatch(
    /pictures\.0 is damaged/,
  );
  expect(refusal(await http(node.url, 'POST /api/rooms/import', { body: ADVENTURE }))).toBe(
    '400 file_is_adventure',
  );
  expect(sizes(await room.view(room.keys.gm))).toEqual([0, 0, 0]);
});

test("an adventure, and a new table, stay within the operator's storage limits", async () => {
  const handouts = Array(70).fill({ title: 'Tome', text: 'x'.repeat(10_000) });
  const small = await startNode({ env: { ROOM_LIMIT_MB: '1' } });
  const room = await makeRoom(small);
  expect((await load(room, { ...ADVENTURE, handouts })).status).toBe(200);
  expect(refusal(await load(room, { ...ADVENTURE, handouts }))).toBe('409 storage_full');
  expect(sizes(await room.view(room.keys.gm))).toEqual([1, 70, 2]);

  await room.call('POST /adventure', { key: room.keys.gm, body: { ...ADVENTURE, handouts } }, node.url);
  const rooms = await roomCount();
  expect(refusal(await next(room))).toBe('413 import_too_large');
  expect(await roomCount()).toBe(rooms);
});

test('only the GM saves, loads or makes a new table', async () => {
  const room = await makeRoom(node);
  for (const key of [room.keys.ann, room.keys.watcher]) {
    const answers = [
      await load(room, ADVENTURE, '', key),
      await room.call('GET /adventure', { key }),
      await next(room, {}, key),
    ];
    expect(answers.map(refusal)).toEqual(Array(3).fill('403 forbidden'));
  }
});

test('a new table has the cast, the pictures and a link for each player, and none of the log', async () => {
  const table = await seatTable(node);
  await startDuel(node, table);
  await load(table);
  await table.ann.do('chat.send', { text: 'Old gossip' });
  const secret = randomUUID();
  const { status, body: made } = await next(table, { secret });
  expect([status, made.title, made.seats.map(({ name }) => name)]).toEqual([
    201,
    'Season two',
    ['Ann', 'Bob'],
  ]);
  const [ann] = made.seats;
  const seen = await viewAt(made, ann.token);
  expect(Object.values(seen.characters)).toMatchObject([
    { name: 'Vesper', seatId: ann.seatId },
    { name: 'Rook' },
  ]);
  expect([seen.duel, seen.settings.track, sizes(await viewAt(made, made.token))]).toEqual([
    null,
    3,
    [3, 1, 2],
  ]);
  expect(await picturesOf(made)).toBe(1);
  const exported = await http(node.url, `GET /api/rooms/${made.roomId}/export`, { key: made.token });
  expect(exported.bytes.toString()).not.toMatch(/Old gossip|roll\.made/);
  expect((await http(node.url, 'POST /api/rooms/import', { body: exported.bytes })).status).toBe(201);

  const rooms = await roomCount();
  expect((await next(table, { secret })).body).toEqual(made);
  expect(await roomCount()).toBe(rooms);
  const { body: bare } = await next(table, { parts: ['npcs'] });
  expect([bare.seats, sizes(await viewAt(bare, bare.token)), await picturesOf(bare)]).toEqual([
    [],
    [1, 0, 0],
    0,
  ]);
});

test('a new table needs the password for making rooms', async () => {
  const room = await makeRoom(node);
  const guarded = await startNode({ env: { ROOM_PASSWORD: '決鬥 time' } });
  const make = (password) =>
    room.call('POST /next', { key: room.keys.gm, body: { title: 'Two', password } }, guarded.url);
  expect([refusal(await make(undefined)), refusal(await make('wrong'))]).toEqual(
    Array(2).fill('401 wrong_password'),
  );
  expect((await make('決鬥 time')).status).toBe(201);
});

test("T9: a host gets no adventure, nobody's link and nobody's secrets", async () => {
  const table = await seatTable(node, { gm: false });
  const cards = (name) => [{ name, kind: 'spell' }];
  await table.ann.do('character.create', { ...npc('Vesper'), cards: cards('Secret Heron') });
  await table.ann.do('character.create', { ...npc('Rival'), npc: true, cards: cards('Secret Owl') });
  await table.gm.do('character.create', { ...npc('Rook'), cards: cards('Own Crow') });
  const answers = [await load(table), await table.call('GET /adventure', { key: table.keys.gm })];
  expect(answers.map(refusal)).toEqual(Array(2).fill('403 forbidden'));

  const { body: made } = await next(table);
  const view = await viewAt(made, made.token);
  expect([made.seats, view.gm, view.host]).toEqual([[], '', made.seatId]);
  expect(Object.values<any>(view.characters).map(({ name }) => name)).toEqual(['Rival', 'Rook']);
  const stored = JSON.stringify(await query(`select entries from commands where room_id = '${made.roomId}'`));
  expect(stored).toMatch(/Own Crow/);
  expect(stored).not.toMatch(/Secret (Heron|Owl)/);
});

test("long notes of the GM's own do not keep an adventure out: its notes become a hidden handout", async () => {
  const table = await seatTable(node);
  const [mine, notes] = ['a'.repeat(9000), 'b'.repeat(2000)];
  await table.gm.do('notes.write', { text: mine });
  const { body } = await load(table, { ...ADVENTURE, title: 'Tower', notes });
  const view = await table.view(table.keys.gm);
  expect([body.notesHandout, view.notes, sizes(view)]).toEqual(['[GM] Tower', mine, [1, 2, 2]]);
  expect(Object.values(view.handouts)).toContainEqual(expect.objectContaining({ text: notes, shownTo: [] }));
});

test('a fault names whose it is, and a number in quotation marks is called that', async () => {
  const body = {
    ...ADVENTURE,
    settings: { track: '3' },
    npcs: [{ ...npc('Baron'), notes: 'x'.repeat(4001) }],
  };
  expect((await load(await makeRoom(node), body)).body.error.message.split('\n')).toEqual([
    'The file has a fault at settings.track. Write 3 without quotation marks.',
    'The file has a fault in “Baron”, at npcs.0.notes. Keep this to 4000 characters.',
  ]);
});

test('a letter for one player stays out of an adventure, and of a table for others, unless it is asked for', async () => {
  const table = await seatTable(node);
  await load(table);
  const [handoutId] = Object.keys((await table.view(table.keys.gm)).handouts);
  const { seats } = await table.view(table.keys.gm);
  await table.gm.do('handout.reveal', {
    handoutId,
    to: [Object.values<any>(seats).find(({ name }) => name === 'Ann').id],
  });
  const saved = async (search) =>
    (await table.call(`GET /adventure?${search}`, { key: table.keys.gm })).body.handouts?.length ?? 0;
  const moved = async (choice) => {
    const { body: made } = await next(table, { parts: ['handouts'], ...choice });
    return sizes(await viewAt(made, made.token))[1];
  };
  expect([await saved(''), await saved(`include=${handoutId}`)]).toEqual([0, 1]);
  expect([await moved({}), await moved({ include: [handoutId] })]).toEqual([0, 1]);
});
