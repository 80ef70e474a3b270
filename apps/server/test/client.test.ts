import { Api } from '@plot-armor/client';
import { expect, test } from 'vitest';
import { RequestError } from '../src/request-error';
import { connectClient, cuttableLink, freePort, is, untilState } from './network';
import { holdNext, startNode, useNode } from './nodes';
import { makeRoom, NEW_ROOM, seatTable } from './tables';

const node = useNode();

test('commands whose answers were lost are resent in order, and each acts once', async () => {
  const { roomId, keys, watcher, log, view } = await seatTable(node);
  const link = await cuttableLink(node.url);
  const ann = await connectClient(link.url, roomId, keys.ann);
  link.loseAnswers();
  const acks = ['One', 'Two'].map((text) => ann.send({ type: 'chat.send', text }));
  await watcher.until('events');
  link.cut();
  expect((await untilState(ann, is('offline'))).sending).toBe(2);
  acks.push(ann.send({ type: 'seat.rename', name: 'Annie' }));
  link.mend();
  const seqs = (await Promise.all(acks)).map((ack: any) => ack.seq);
  expect(await log(keys.gm, 'types=chat.sent,seat.renamed')).toMatchObject([
    { seq: seqs[0], text: 'One' },
    { seq: seqs[1], text: 'Two' },
    { seq: seqs[2], name: 'Annie' },
  ]);
  expect(ann.state).toMatchObject({ status: 'online', sending: 0, seq: seqs[2], view: await view(keys.ann) });
});

test('`unavailable` shows as the status, and the command goes through by itself', async () => {
  const own = await startNode();
  const { roomId, keys } = await makeRoom(own);
  const ann = await connectClient(own.url, roomId, keys.ann);
  void holdNext(own.app.store.log, 'append').then(({ release }) =>
    release(() => Promise.reject(new RequestError('unavailable'))),
  );
  const ack = ann.send({ type: 'chat.send', text: 'Patience' });
  await untilState(ann, is('unavailable'));
  expect([(await ack).ok, ann.state.status]).toEqual([true, 'online']);
});

test('a wrong key and a removal are final, and say why', async () => {
  const { roomId, keys, gm, seats } = await seatTable(node);
  const stranger = await connectClient(node.url, roomId, 'wrong', { locale: 'zh-TW' });
  expect(stranger.state).toMatchObject({
    status: 'refused',
    problem: { message: expect.stringContaining('連結') },
  });
  const ann = await connectClient(node.url, roomId, keys.ann);
  await gm.do('seat.remove', { seatId: seats.ann });
  await untilState(ann, is('refused'));
  expect(await ann.send({ type: 'xcard.raise' })).toMatchObject({ ok: false, error: { code: 'wrong_key' } });
});

test('a page of another build is outdated, and a command that is too large is not sent', async () => {
  const { roomId, keys } = await makeRoom(node);
  expect((await connectClient(node.url, roomId, keys.ann, { build: 'older' })).state.outdated).toBe(true);
  const ann = await connectClient(node.url, roomId, keys.ann);
  expect(await ann.send({ type: 'chat.send', text: '決'.repeat(400_000) })).toMatchObject({
    error: { code: 'too_large' },
  });
  expect(ann.state).toMatchObject({ status: 'online', outdated: false });
});

test('where WebSockets are blocked, it falls back to long polling', async () => {
  const own = await startNode();
  own.app.http.server.removeAllListeners('upgrade').on('upgrade', (_, socket) => socket.destroy());
  const { roomId, keys } = await makeRoom(own);
  const ann = await connectClient(own.url, roomId, keys.ann);
  expect((await ann.send({ type: 'chat.send', text: 'Slowly' })).ok).toBe(true);
});

test('the HTTP calls give values or problems, and never throw', async () => {
  const api: any = new Api({ url: node.url });
  const { roomId, token, invite, watchKey } = (await api.createRoom(NEW_ROOM)).value;
  const gm = { roomId, token };
  expect((await api.invite(roomId, invite)).value.title).toBe(NEW_ROOM.title);
  const { seatId } = (await api.takeSeat(roomId, { invite, name: 'Ann' })).value;
  const ann = { roomId, token: (await api.relinkSeat(gm, seatId)).value.token };
  expect((await api.view(ann)).value.you).toBe(seatId);
  expect((await api.wholeLog(ann, { types: 'seat.taken' })).value.events).toHaveLength(2);
  expect((await api.links(gm)).value).toEqual({ invite, watchKey, publicUrl: null });
  expect(await api.view({ roomId, token: '壞掉的\n連結' })).toMatchObject({
    status: 401,
    error: { code: 'wrong_key' },
  });
  expect(await api.deleteRoom(gm)).toEqual({ ok: true, value: null });
  const nowhere = new Api({ url: `http://127.0.0.1:${await freePort()}` });
  expect(await nowhere.server()).toMatchObject({ ok: false, status: 0, error: { code: 'offline' } });
});
