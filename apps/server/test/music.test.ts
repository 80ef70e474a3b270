import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { LIMITS } from '@plot-armor/protocol';
import { expect, test } from 'vitest';
import { POSTGRES, query } from './databases';
import { useNode } from './nodes';
import { GIF, http, makeRoom, refusal, seatTable } from './tables';

const node = useNode();
/** A fifth of a second of one tone, in each format. */
const sound = (name) => readFileSync(new URL(`sounds/${name}`, import.meta.url));
const upload = ({ call, keys }, body, who = 'gm') => call('POST /music?name=Theme', { key: keys[who], body });

test.each([
  ['tone.mp3', 'audio/mpeg'],
  ['tone.m4a', 'audio/mp4'],
  ['dash.m4a', 'audio/mp4'],
  ['tone.flac', 'audio/flac'],
  ['tone.wav', 'audio/wav'],
])('%s comes back as it was sent, as %s', async (name, type) => {
  const room = await makeRoom(node);
  const { musicId } = (await upload(room, sound(name))).body;
  const { headers, bytes } = await room.call(`GET /pictures/${musicId}`);
  expect([headers.get('content-type'), bytes]).toEqual([type, sound(name)]);
});

test('what not every browser plays is refused by its name, and nothing is stored', async () => {
  const room = await makeRoom(node);
  for (const [file, format] of [
    [sound('tone.opus'), 'OPUS'],
    [sound('alac.m4a'), 'M4A (ALAC)'],
    [sound('adpcm.wav'), 'WAV (ADPCM)'],
    [sound('video.mp4'), 'MP4 video'],
    [GIF, 'GIF'],
    [Buffer.from('<html>'), 'damaged'],
    [sound('tone.m4a').subarray(0, 100), 'damaged'],
  ]) {
    const answer = await upload(room, file);
    expect([refusal(answer), answer.body.error.message]).toEqual([
      '415 not_music',
      expect.stringContaining(format as string),
    ]);
  }
  expect(refusal(await upload(room, Buffer.alloc(LIMITS.pictureBytes + 1)))).toBe('413 music_too_large');
  expect(refusal(await upload(room, sound('tone.mp3'), 'ann'))).toBe('403 forbidden');
  expect((await room.call('GET /pictures', { key: room.keys.gm })).body.pictures).toEqual([]);
});

test('a track is served in the ranges that Safari and Chrome ask for', async () => {
  const room = await makeRoom(node);
  const file = Buffer.concat([sound('tone.wav'), Buffer.alloc(1_200_000, 'padding')]);
  const { musicId } = (await upload(room, file)).body;
  const last = file.length - 1;
  const get = (range) => room.call(`GET /pictures/${musicId}`, { headers: { range: `bytes=${range}` } });
  for (const [range, start, end] of [
    ['0-1', 0, 1],
    [`7-${last}`, 7, last],
    ['600000-', 600_000, 1_099_999],
    ['-10', last - 9, last],
  ] as const) {
    const { status, headers, bytes } = await get(range);
    expect([status, headers.get('content-range')]).toEqual([206, `bytes ${start}-${end}/${file.length}`]);
    expect(bytes.equals(file.subarray(start, end + 1))).toBe(true);
  }
  expect((await get(`${file.length}-`)).status).toBe(416);
});

test('a track is secret until it is played, counts as storage, and falls silent when it is deleted', async () => {
  const table = await seatTable(node);
  const { call, keys } = table;
  const { musicId } = (await upload(table, sound('tone.mp3'))).body;
  const known = async () =>
    JSON.stringify([
      await table.view(keys.ann),
      await table.log(keys.ann),
      (await call('GET /pictures', { key: keys.ann })).body,
    ]);
  expect(await known()).not.toContain(musicId);
  expect((await call('GET /pictures', { key: keys.gm })).body.pictures).toMatchObject([
    { id: musicId, bytes: sound('tone.mp3').length },
  ]);
  await table.gm.do('music.play', { music: musicId });
  expect((await table.view(keys.watcher)).soundtrack.music).toBe(musicId);
  await call(`DELETE /pictures/${musicId}`, { key: keys.gm });
  expect((await table.view(keys.watcher)).soundtrack.music).toBeNull();
  expect((await call(`GET /pictures/${musicId}`)).status).toBe(404);
});

test('a track travels in a room file and in an adventure, with the scene that plays it', async () => {
  const table = await seatTable(node);
  const { musicId } = (await upload(table, sound('tone.flac'))).body;
  await table.gm.do('prep.add', { plan: { kind: 'scene', title: 'Docks', music: musicId } });
  const fileAt = async (route) => (await table.call(route, { key: table.keys.gm })).bytes;

  const imported = (await http(node.url, 'POST /api/rooms/import', { body: await fileAt('GET /export') }))
    .body;
  const other = await makeRoom(node);
  await other.call('POST /adventure', { key: other.keys.gm, body: await fileAt('GET /adventure') });
  for (const { roomId, token } of [imported, { roomId: other.roomId, token: other.keys.gm }]) {
    const { view } = (await http(node.url, `GET /api/rooms/${roomId}/view`, { key: token })).body;
    const [{ plan }]: any = Object.values(view.runSheet);
    expect(view.library[plan.music].name).toBe('Theme');
    expect((await http(node.url, `GET /api/rooms/${roomId}/pictures/${plan.music}`)).bytes).toEqual(
      sound('tone.flac'),
    );
  }
});

const longTrack = () => Buffer.concat([sound('tone.wav'), randomBytes(1_200_000)]);
const rowsOf = ({ roomId }) =>
  query(`select start, length(webp) as bytes from pictures where room_id = '${roomId}' order by start`);

test('the embedded database stores a track in pieces, and it is listed, served and deleted as one', async () => {
  const room = await makeRoom(node);
  const file = longTrack();
  const { musicId } = (await upload(room, file)).body;
  expect((await rowsOf(room)).map(({ start }) => start)).toEqual(POSTGRES ? [0] : [0, 500_000, 1_000_000]);
  const { pictures } = (await room.call('GET /pictures', { key: room.keys.gm })).body;
  expect(pictures).toEqual([{ id: musicId, bytes: file.length, deletable: true }]);
  expect((await room.call(`GET /pictures/${musicId}`)).bytes.equals(file)).toBe(true);
  await expect(node.app.store.pictures.add(room.roomId, musicId, Buffer.alloc(2_000_000))).rejects.toThrow();
  expect((await node.app.store.pictures.get(room.roomId, musicId))!.equals(file)).toBe(true);
  await room.call(`DELETE /pictures/${musicId}`, { key: room.keys.gm });
  expect(await rowsOf(room)).toEqual([]);
});

test('the pieces of an upload that was cut short are no file, and the next upload clears them away', async () => {
  const room = await makeRoom(node);
  await query(
    `insert into pictures (room_id, id, start, webp) values ('${room.roomId}', 'music-cut', 9, 'end')`,
  );
  const { pictures } = node.app.store;
  expect([await pictures.list(room.roomId), await pictures.ids(room.roomId)]).toEqual([[], []]);
  expect(await pictures.piece(room.roomId, 'music-cut', 9)).toBeUndefined();
  expect((await room.call('GET /pictures/music-cut')).status).toBe(404);
  await upload(room, sound('tone.wav'));
  expect(await rowsOf(room)).toEqual([{ start: 0, bytes: sound('tone.wav').length }]);
});

test('a track that does not fit leaves no piece behind', async () => {
  const room = await makeRoom(node);
  const filler = `convert_to(repeat('x', ${LIMITS.roomPictureBytes - 1_000_000}), 'UTF8')`;
  await query(`insert into pictures (room_id, id, webp) values ('${room.roomId}', 'filler', ${filler})`);
  expect(refusal(await upload(room, longTrack()))).toContain('pictures_full');
  expect(await rowsOf(room)).toHaveLength(1);
});
