import { request } from 'node:http';
import { FILE_LIMITS } from '@plot-armor/protocol/file-faults';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { RequestError } from '../src/request-error';
import { POSTGRES, query } from './databases';
import { holdNext, startNode, useNode } from './nodes';
import { Peer } from './peer';
import { http, refusal, seatTable, startDuel } from './tables';

const node = useNode();
const create = { width: 40, height: 30, channels: 3, background: 'teal' } as const;
const post = (body, options = {}, at = node) => http(at.url, 'POST /api/rooms/import', { body, ...options });
const exportOf = async (table, name = 'gm') =>
  (await table.call('GET /export', { key: table.keys[name] })).body;
const roomCount = async () => (await query('select id from rooms')).length;

async function tableWithPicture() {
  const table = await seatTable(node);
  const png = await sharp({ create }).png().toBuffer();
  const { pictureId } = (await table.call('POST /pictures', { key: table.keys.gm, body: png })).body;
  const handout = await table.gm.do('handout.write', { title: 'The map', picture: pictureId });
  return { ...table, pictureId, handoutId: handout.id };
}

test("a GM's export, saved again by an editor, is a new room in which play goes on from the same turn", async () => {
  const table = await tableWithPicture();
  const [characterId] = await startDuel(node, table);
  await table.ann.do('chat.send', { text: 'For the GM', to: [table.seats.gm] });
  await table.ann.do('chat.send', { text: 'For Bob', to: [table.seats.bob] });
  const text = `\uFEFF${JSON.stringify(await exportOf(table), null, 2)}`;

  const { status, body: made } = await post(text, { headers: { 'content-type': 'application/json' } });
  expect(status).toBe(201);
  expect(made).toMatchObject({ title: 'Rooftop finals', name: 'Morgan', seatId: table.seats.gm });
  expect(made.seats.map(({ name, seatId }) => [name, seatId])).toEqual([
    ['Ann', table.seats.ann],
    ['Bob', table.seats.bob],
  ]);
  const call = (route, key) => http(node.url, `GET /api/rooms/${made.roomId}${route}`, { key });
  const keys = { gm: made.token, ann: made.seats[0].token, bob: made.seats[1].token, watcher: made.watchKey };
  for (const [name, key] of Object.entries(keys)) {
    expect((await call('/view', key)).body.view).toEqual(await table.view(table.keys[name]));
    expect(refusal(await call('/view', table.keys[name]))).toBe('401 wrong_key');
    const before = (await table.log(table.keys[name])).filter(({ text }) => text !== 'For Bob');
    const after = (await call('/log', key)).body.events;
    expect(after.slice(0, -2)).toEqual(
      before.map((event) => (event.dice ? { ...event, imported: true } : event)),
    );
    expect(after.slice(-2).map(({ type }) => type)).toEqual(['room.imported', 'dice.committed']);
  }
  const picture = `/pictures/${table.pictureId}`;
  expect((await call(picture, '')).bytes).toEqual((await table.call(`GET ${picture}`)).bytes);

  // Another node, with no snapshot to go by.
  await query(`delete from snapshots where room_id = '${made.roomId}'`);
  const other = await startNode();
  const ann = await Peer.join(other.url, { roomId: made.roomId, token: keys.ann });
  await ann.do('roll.make', { characterId, stat: 'cardGames' });
  expect(ann.events[0]).toMatchObject({ type: 'roll.made', draw: 0 });
  expect(ann.events[0].imported).toBeUndefined();
});

test("a picture is in another reader's export only once it has been shown, and that export does not import", async () => {
  const table = await tableWithPicture();
  const readers = async () => {
    const files = await Promise.all(Object.keys(table.keys).map((name) => exportOf(table, name)));
    return Object.keys(table.keys).filter((_, index) => files[index].pictures.length > 0);
  };
  expect(await readers()).toEqual(['gm']);
  await table.gm.do('handout.reveal', { handoutId: table.handoutId, to: [table.seats.bob] });
  expect(await readers()).toEqual(['gm', 'bob']);
  const page = async (key) => (await table.call('GET /log.html', { key })).bytes.toString();
  expect(await page(table.keys.bob)).toContain('<img');
  expect(await page(table.keys.ann)).not.toContain('<img');
  const answer = await post(await exportOf(table, 'bob'), { headers: { 'accept-language': 'zh-TW' } });
  expect(refusal(answer)).toBe('400 file_not_gm');
  expect(answer.body.error.message).toContain('請向 GM 索取');
});

test('pictures are checked as uploads are, and a bad one leaves no room behind', async () => {
  const file = await exportOf(await tableWithPicture());
  const holding = (bytes) =>
    post({ ...file, pictures: [{ ...file.pictures[0], data: bytes.toString('base64') }] });
  const before = await roomCount();
  const svg = await holding(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'));
  expect(refusal(svg)).toBe('400 file_bad_picture');
  expect(svg.body.error.values).toEqual({ where: 'pictures.0' });
  expect(await roomCount()).toBe(before);

  const kept = async (picture) => {
    const { roomId } = (await holding(await picture.webp().toBuffer())).body;
    return sharp(
      (await http(node.url, `GET /api/rooms/${roomId}/pictures/${file.pictures[0].id}`)).bytes,
    ).metadata();
  };
  expect((await kept(sharp({ create }).withExif({ IFD0: { Artist: 'Ann' } }))).exif).toBeUndefined();
  expect((await kept(sharp({ create: { ...create, width: 3200 } }))).width).toBe(1600);
});

test('while an import is being stored others play, and nobody finds it; if it fails, it is gone', async () => {
  const table = await seatTable(node);
  const { rooms } = node.app.store;
  const before = await rooms.ids();
  const rows = await roomCount();
  const file = await exportOf(table);
  const held = holdNext(rooms, 'saveSnapshot');
  const answer = post(file);
  const { release } = await held;
  await table.ann.do('chat.send', { text: 'Still here' });
  expect(await rooms.ids()).toEqual(before);
  const [{ id }] = await query('select id from rooms where unfinished');
  expect(await rooms.load(id)).toBeUndefined();
  release(() => Promise.reject(new RequestError('unavailable', { cause: 'The disk is full' })));
  expect(refusal(await answer)).toBe('503 unavailable');
  expect(await roomCount()).toBe(rows);
});

test('an import that a crash cut short is swept away', async () => {
  await query(
    `insert into rooms (id, key, unfinished, created_at) values ('cut-short', '', true, '2000-01-01')`,
  );
  expect(await node.app.store.rooms.deleteAbandoned(new Date('2001-01-01'))).toEqual(['cut-short']);
});

test('a bad file gets its reason, also when much of it is still to come', async () => {
  const text = JSON.stringify(await exportOf(await seatTable(node)));
  expect(refusal(await post(text.slice(0, -50)))).toBe('400 file_cut_off');
  expect(refusal(await post(undefined))).toBe('400 file_empty');
  expect(refusal(await post(text.replace('"version":1', '"version":2') + ' '.repeat(20e6)))).toBe(
    '400 file_newer',
  );
});

test('a file that says it is too large is refused before it is sent', async () => {
  const headers = { 'content-length': FILE_LIMITS.roomBytes + 1, 'content-type': 'application/json' };
  const call = request(`${node.url}/api/rooms/import`, { method: 'POST', headers });
  call.flushHeaders();
  const { statusCode } = await new Promise<any>((resolve) => call.on('response', resolve));
  call.destroy();
  expect(statusCode).toBe(413);
});

test('where making a room takes a password, so does importing one', async () => {
  const file = await exportOf(await seatTable(node));
  const guarded = await startNode({ env: { ROOM_PASSWORD: 'open-sesame' } });
  expect(refusal(await post(file, {}, guarded))).toBe('401 wrong_password');
  expect((await post(file, { key: 'open-sesame' }, guarded)).status).toBe(201);
});

test.skipIf(POSTGRES)(
  'the embedded database finds a page of the log without sorting all that follows it',
  async () => {
    const page = `select entries from commands where room_id = 'a' and seq > 1 and seq < 99999 order by seq limit 500`;
    const plan = JSON.stringify(await query(`explain ${page}`));
    expect(plan).toContain('Index Scan');
    expect(plan).not.toContain('Sort');
  },
);
