import { LIMITS } from '@plot-armor/protocol';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { query } from './databases';
import { useNode } from './nodes';
import { makeRoom, refusal } from './tables';

const node = useNode();
const blank = (width, height) => sharp({ create: { width, height, channels: 3, background: 'red' } });
const headers = { 'content-type': 'image/png' };

function upload({ call, keys }, body, key = keys.ann) {
  return call('POST /pictures', { key, body, headers });
}

async function roundTrip(file) {
  const room = await makeRoom(node);
  const { status, body } = await upload(room, file);
  expect(status).toBe(201);
  return { room, id: body.pictureId, ...(await room.call(`GET /pictures/${body.pictureId}`)) };
}

test.each(['png', 'jpeg', 'webp', 'gif'] as const)(
  'a %s comes back as WebP, whatever its sender calls it',
  async (format) => {
    const { bytes, headers } = await roundTrip(await blank(30, 20).toFormat(format).toBuffer());
    expect(headers.get('content-type')).toBe('image/webp');
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 30, height: 20 });
  },
);

test('a photo is turned upright, resized and stripped of its metadata', async () => {
  const photo = blank(3200, 800)
    .withExif({ IFD0: { Artist: 'At home' } })
    .withMetadata({ orientation: 6 });
  const file = await photo.jpeg().toBuffer();
  expect(file.includes('At home')).toBe(true);
  const { bytes } = await roundTrip(file);
  const { width, height, exif } = await sharp(bytes).metadata();
  expect([width, height, exif, bytes.includes('At home')]).toEqual([400, 1600, undefined, false]);
});

test('an animation keeps its frames', async () => {
  const frames = await Promise.all(
    [blank(8, 8), blank(8, 8).negate()].map((frame) => frame.png().toBuffer()),
  );
  const { bytes } = await roundTrip(
    await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
  );
  expect((await sharp(bytes).metadata()).pages).toBe(2);
});

test('a picture is found only in its room and by its id, which is never logged', async () => {
  const { room, id } = await roundTrip(await blank(8, 8).png().toBuffer());
  expect(id).toMatch(/^[0-9a-f]{32}$/);
  expect(refusal(await (await makeRoom(node)).call(`GET /pictures/${id}`))).toBe('404 not_found');
  expect(refusal(await room.call('GET /pictures/%00'))).toBe('404 not_found');
  expect(node.logged.join()).not.toContain(id);
});

test("what is no picture, too large or a spectator's is refused", async () => {
  const room = await makeRoom(node);
  const png = await blank(300, 300).png().toBuffer();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
  for (const file of ['', 'Just words', svg, png.subarray(0, png.length / 2)]) {
    expect(refusal(await upload(room, Buffer.from(file)))).toBe('415 not_a_picture');
  }
  expect(refusal(await upload(room, png, room.keys.watcher))).toBe('403 forbidden');
  const vast = await blank(8100, 8000).toColourspace('b-w').png({ compressionLevel: 1 }).toBuffer();
  expect(refusal(await upload(room, vast))).toBe('413 picture_too_large');
  const heavy = await node.app.http.inject({
    method: 'POST',
    url: `/api/rooms/${room.roomId}/pictures`,
    headers: { ...headers, authorization: `Bearer ${room.keys.ann}` },
    body: Buffer.alloc(LIMITS.pictureBytes + 1),
  });
  expect(heavy.json().error).toMatchObject({
    code: 'picture_too_large',
    message: expect.stringContaining('10 MB'),
  });
  expect(await query(`select id from pictures where room_id = '${room.roomId}'`)).toEqual([]);
});

test.each([
  ['number', (id) => `select '${id}', n::text, '' from generate_series(2, ${LIMITS.roomPictures}) n`],
  ['bytes', (id, size) => `values ('${id}', 'big', repeat('x', ${LIMITS.roomPictureBytes - size})::bytea)`],
])("uploads that come together cannot pass the room's limit in %s", async (_, filler) => {
  const [room, png] = [await makeRoom(node), await blank(8, 8).png().toBuffer()];
  await query(`insert into pictures ${filler(room.roomId, (await roundTrip(png)).bytes.length)}`);
  const answers = await Promise.all([upload(room, png), upload(room, png), upload(room, png)]);
  expect(answers.map(({ body }) => body.error?.code).sort()).toEqual([
    'pictures_full',
    'pictures_full',
    undefined,
  ]);
});
