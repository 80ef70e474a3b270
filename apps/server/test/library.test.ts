import { LIMITS } from '@plot-armor/protocol';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { query } from './databases';
import { useNode } from './nodes';
import { GIF, http, makeRoom, refusal, seatTable } from './tables';

const node = useNode();

/** With a way to upload into the library, to list it and to delete from it, each by a viewer's name. */
function withLibrary(room) {
  const { call, keys } = room;
  const headers = { 'content-type': 'image/gif' };
  return {
    ...room,
    async upload(who, name = 'Art') {
      const search = name === null ? '' : `?name=${encodeURIComponent(name)}`;
      return (await call(`POST /pictures${search}`, { key: keys[who], body: GIF, headers })).body.pictureId;
    },
    async listed(who) {
      const { body } = await call('GET /pictures', { key: keys[who] });
      return new Set(body.pictures.map(({ id }) => id));
    },
    remove: (who, id) => call(`DELETE /pictures/${id}`, { key: keys[who] }),
  };
}

test('each seat lists only the pictures that it has been shown, and a spectator lists none', async () => {
  const table = withLibrary(await seatTable(node));
  const [finale, face] = [await table.upload('gm'), await table.upload('ann')];
  const { id: itemId } = await table.gm.do('prep.add', {
    plan: { kind: 'scene', title: '', picture: finale },
  });
  const lists = () => Promise.all(['gm', 'ann', 'bob'].map(table.listed));
  expect(await lists()).toEqual([new Set([finale, face]), new Set([face]), new Set()]);
  expect(refusal(await table.call('GET /pictures', { key: table.keys.watcher }))).toBe('403 forbidden');
  await table.gm.do('prep.go', { itemId });
  expect(await lists()).toEqual([new Set([finale, face]), new Set([finale, face]), new Set([finale])]);
});

test('the host of a table with no GM lists no picture of another seat until it is shown', async () => {
  const table = withLibrary(await seatTable(node, { gm: false }));
  const [portrait, picture] = [await table.upload('ann'), await table.upload('ann', null)];
  const cards = [{ name: 'Ace', kind: 'creature', picture }];
  expect(await table.listed('gm')).toEqual(new Set());
  await table.ann.do('character.create', { sheet: sampleCardGamesSheet(), portrait, cards });
  expect(await table.listed('gm')).toEqual(new Set([portrait]));
  expect(await table.listed('ann')).toEqual(new Set([portrait, picture]));
});

test('the GM also lists the pictures of past scenes, and an upload with no name adds no event', async () => {
  const table = withLibrary(await seatTable(node));
  const before = await table.log(table.keys.gm);
  const picture = await table.upload('gm', null);
  expect(await table.log(table.keys.gm)).toEqual(before);
  await table.gm.do('scene.picture', { picture });
  await table.gm.do('scene.end');
  expect(await table.listed('gm')).toEqual(new Set([picture]));
});

test('an upload that was never named or used is listed and deleted by its uploader and the GM', async () => {
  const table = withLibrary(await makeRoom(node));
  const [first, second] = [await table.upload('ann', null), await table.upload('ann', null)];
  const both = new Set([first, second]);
  expect(await Promise.all(['gm', 'ann', 'bob'].map(table.listed))).toEqual([both, both, new Set()]);
  expect((await table.call('GET /pictures', { key: table.keys.ann })).body.pictures[0].deletable).toBe(true);
  expect(refusal(await table.remove('bob', first))).toBe('403 forbidden');
  await Promise.all([table.remove('ann', first), table.remove('gm', second)]);
  expect(await node.app.store.pictures.ids(table.roomId)).toEqual([]);
});

test("with no GM, the host lists what a removed player left unused, and not their secret cards' pictures", async () => {
  const table = withLibrary(await seatTable(node, { gm: false }));
  const [unused, picture] = [await table.upload('ann', null), await table.upload('ann', null)];
  const cards = [{ name: 'Ace', kind: 'creature', picture }];
  await table.ann.do('character.create', { sheet: sampleCardGamesSheet(), cards });
  await table.gm.do('seat.remove', { seatId: table.seats.ann });
  expect(await table.listed('gm')).toEqual(new Set([unused]));
});

test('a name that is too long is cut, and does not cost the upload', async () => {
  const table = withLibrary(await makeRoom(node));
  const picture = await table.upload('gm', '龍'.repeat(200));
  expect((await table.view(table.keys.gm)).library[picture].name).toBe('龍'.repeat(120));
});

test('a player deletes only their own uploads, and the GM any', async () => {
  const table = withLibrary(await makeRoom(node));
  const [ofGm, ofAnn, ofBob] = [
    await table.upload('gm'),
    await table.upload('ann'),
    await table.upload('bob'),
  ];
  for (const [who, id] of [
    ['ann', ofGm],
    ['ann', ofBob],
    ['ann', 'x'.repeat(22)],
    ['watcher', ofAnn],
  ])
    expect(refusal(await table.remove(who, id))).toBe('403 forbidden');
  expect([(await table.remove('ann', ofAnn)).status, (await table.remove('gm', ofBob)).status]).toEqual([
    204, 204,
  ]);
  for (const id of [ofBob, 'constructor', '%00'])
    expect(refusal(await table.remove('gm', id))).toBe('404 not_found');
  expect(await table.listed('gm')).toEqual(new Set([ofGm]));
});

test('deleting a picture makes space for another', async () => {
  const table = withLibrary(await makeRoom(node));
  const picture = await table.upload('gm');
  await query(
    `insert into pictures select '${table.roomId}', n::text, '' from generate_series(2, ${LIMITS.roomPictures}) n`,
  );
  expect(await table.upload('gm')).toBeUndefined();
  await table.remove('gm', picture);
  expect(await table.upload('gm')).toBeTypeOf('string');
});

test('deleting clears every use, tells only those who knew, and the table still moves', async () => {
  const table = withLibrary(await seatTable(node));
  const { gm, ann, call, keys } = table;
  const [shown, secret, spare] = [
    await table.upload('gm'),
    await table.upload('gm'),
    await table.upload('gm', 'Spare'),
  ];
  const expressions = [shown, spare, shown].map((picture, index) => ({ label: `Mood ${index}`, picture }));
  const { id } = await ann.do('character.create', {
    sheet: sampleCardGamesSheet(),
    portrait: shown,
    expressions,
  });
  await gm.do('scene.picture', { picture: shown });
  const { id: handoutId } = await gm.do('handout.write', { title: 'Map', picture: secret });
  const unused = await table.upload('gm', 'For next week');
  for (const picture of [shown, secret]) await table.remove('gm', picture);

  expect(refusal(await call(`GET /pictures/${shown}`))).toBe('404 not_found');
  const view = await table.view(keys.gm);
  expect([view.time.picture, view.characters[id].portrait, view.handouts[handoutId].picture]).toEqual([
    null,
    null,
    null,
  ]);
  expect(view.characters[id].expressions).toEqual([expressions[1]]);
  const heard = await table.log(keys.watcher, 'types=picture.deleted');
  expect(heard.map(({ picture }) => picture)).toEqual([shown]);

  const file = await call('GET /export', { key: keys.gm });
  expect(new Set(file.body.pictures.map(({ id }) => id))).toEqual(new Set([spare, unused]));
  const { roomId, token: key } = (await http(node.url, 'POST /api/rooms/import', { body: file.bytes })).body;
  const moved = (await http(node.url, `GET /api/rooms/${roomId}/view`, { key })).body.view;
  expect([moved.library, moved.characters]).toEqual([view.library, view.characters]);
  expect((await http(node.url, `GET /api/rooms/${roomId}/pictures/${unused}`)).status).toBe(200);
});
