import { randomUUID } from 'node:crypto';
import { commitmentOf, evolve, facesOf } from '@plot-armor/referee';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { createRoom } from '../src/rooms/lifecycle';
import { query } from './databases';
import { startNode, useNode } from './nodes';
import { createDuelists, makeRoom, seatTable, STAKES, startDuel } from './tables';

const node = useNode();

test('a duel is played to Victory, and every viewer folds to the view that the server has', async () => {
  const table = await seatTable(node);
  const { gm, ann, bob, watcher, keys } = table;
  const [vesper, rook] = await startDuel(node, table);
  node.script(table.roomId, Array(9).fill(10));
  for (let round = 0; round < 4; round++) {
    await ann.do('roll.make', { characterId: vesper, stat: 'cardGames', narration: 'My turn!' });
    await bob.do('roll.make', { characterId: rook, stat: 'cardGames' });
  }
  const { seq } = await ann.do('roll.make', { characterId: vesper, stat: 'cardGames', final: true });

  for (const [name, peer] of Object.entries({ gm, ann, bob, watcher })) {
    await peer.reach(seq);
    const [snapshot] = peer.all('snapshot');
    const view = peer.events.reduce(evolve, snapshot.view);
    expect(view.duel).toMatchObject({ phase: 'over', winner: vesper, boxes: { [vesper]: 5, [rook]: 4 } });
    expect(view).toEqual(await table.view(keys[name]));
    expect([...snapshot.events, ...peer.events]).toEqual(await table.log(keys[name], 'after=0'));
    expect(snapshot.you).toBe(table.seats[name] ?? null);
  }
});

test('the sender has the events before the answer', async () => {
  const { ann } = await seatTable(node);
  const answered = new Promise((resolve) => {
    ann.socket.emit('command', { id: randomUUID(), type: 'chat.send', text: 'Hi' }, (ack) =>
      resolve([ack, ann.events]),
    );
  });
  const [ack, events]: any = await answered;
  expect(events).toMatchObject([{ seq: ack.seq, type: 'chat.sent', text: 'Hi' }]);
});

test('a command sent again gets the same answer and acts once', async () => {
  const table = await seatTable(node);
  const [characterId] = await startDuel(node, table);
  const roll = { id: randomUUID(), type: 'roll.make', characterId, stat: 'bullshit' };
  const chat = { id: randomUUID(), type: 'chat.send', text: 'Once' };
  const create = { id: randomUUID(), type: 'character.create', sheet: sampleCardGamesSheet() };
  const xCard = { id: randomUUID(), type: 'xcard.raise' };
  const otherTab = await table.join(table.keys.ann);

  for (const command of [roll, chat, create, xCard]) {
    const [first, twin] = await Promise.all([table.ann.raw(command), otherTab.raw(command)]);
    const log = await table.log(table.keys.gm);
    expect(first).toEqual({ ok: true, seq: log.at(-1).seq });
    expect([twin, await table.ann.raw({ ...command, id: command.id.toUpperCase() })]).toEqual([first, first]);
    expect(await table.log(table.keys.gm)).toEqual(log);
  }
  expect(await table.log(table.keys.gm, 'types=chat.sent,xcard.raised')).toHaveLength(2);
});

test("another seat's id, or that of something in the room, is taken", async () => {
  const { ann, bob, seats } = await seatTable(node);
  const chat = await ann.do('chat.send', { text: 'Mine' });
  const line = await ann.do('boundary.add', { kind: 'line', text: 'Spiders' });
  for (const id of [chat.id, line.id, seats.ann]) {
    expect((await bob.send('chat.send', { id, text: 'Mine' })).error.code).toBe('id_taken');
  }
});

test('a join in the middle of play misses nothing and gets nothing twice', async () => {
  const table = await seatTable(node);
  const joins = [];
  for (let line = 0; line < 30; line++) {
    if (line % 3 === 0) joins.push(table.join(table.keys.watcher));
    await table.ann.do('chat.send', { text: `${line}` });
  }
  const peers = await Promise.all(joins);
  const last = await table.ann.do('chat.send', { text: 'Last' });
  const log = await table.log(table.keys.watcher);
  for (const peer of peers) {
    await peer.reach(last.seq);
    expect([...peer.all('snapshot')[0].events, ...peer.events]).toEqual(log);
  }
});

test('an undo sends everyone a new snapshot with the roll struck through', async () => {
  const table = await seatTable(node);
  const [characterId] = await startDuel(node, table);
  const before = (await table.view(table.keys.watcher)).duel;
  node.script(table.roomId, [10]);
  await table.ann.do('roll.make', { characterId, stat: 'cardGames' });
  const { seq } = await table.gm.do('action.undo');
  const { view, events } = await table.watcher.until('snapshot', (snapshot) => snapshot.seq === seq);
  expect(view.duel).toEqual(before);
  expect(events.findLast(({ type }) => type === 'roll.made').struck).toBe(true);
});

test("with the real dice, an episode's published secret gives its rolls again", async () => {
  const table = await seatTable(await startNode({ dice: undefined }));
  const duelists = await createDuelists(table);
  await table.gm.do('duel.start', { duelists, stakes: STAKES });
  await table.ann.do('roll.make', { characterId: duelists[0], stat: 'cardGames' });
  await table.gm.do('duel.cancel');
  await table.gm.send('roll.accept', { characterId: duelists[0] });
  await table.gm.do('episode.end');
  const [committed, roll, published] = await table.log(table.keys.watcher, 'types=dice.*,roll.made');
  expect(commitmentOf(published.secret)).toBe(committed.commitment);
  expect(facesOf(published.secret, roll.draw, 10, 1)).toEqual(roll.dice);
});

test('a room leaves memory when idle, and opens the same with, without or despite a cached state', async () => {
  const own = await startNode();
  const room = await makeRoom(own);
  const ann = await room.join(room.keys.ann);
  await ann.do('character.create', { sheet: sampleCardGamesSheet() });
  await Promise.all(Array.from({ length: 510 }, (_, line) => ann.do('chat.send', { text: `${line}` })));
  const { state } = own.app.rooms.peek(room.roomId)!;
  own.app.rooms.forgetIdle(Infinity);
  expect(own.app.rooms.size).toBe(1);
  own.app.io.disconnectSockets();

  const where = `where room_id = '${room.roomId}'`;
  expect(await query(`select seq from snapshots ${where}`)).toEqual([{ seq: 500 }]);
  for (const change of [
    'select 1',
    `update snapshots set referee = 'other', state = '{}' ${where}`,
    `delete from snapshots ${where}`,
  ]) {
    own.app.rooms.forgetIdle(Infinity);
    expect(own.app.rooms.size).toBe(0);
    await query(change);
    expect((await own.app.rooms.open(room.roomId)).state).toEqual(state);
    await own.app.rooms.drain();
  }
});

test('rooms that open all at once are looked up three at a time, and all open', async () => {
  const ids = await Promise.all(Array.from({ length: 10 }, async () => (await makeRoom(node)).roomId));
  const { rooms, store } = (await startNode()).app;
  const { load } = store.rooms;
  let [running, most] = [0, 0];
  store.rooms.load = (id) => {
    most = Math.max(most, ++running);
    return load(id).finally(() => running--);
  };
  const opened = await Promise.all(ids.map((id) => rooms.open(id)));
  expect(opened.map(({ id }) => id)).toEqual(ids);
  expect(most).toBe(3);
});

test('only abandoned practice rooms are cleaned up', async () => {
  const { rooms, store } = node.app;
  const body = { title: 'Old', ruleset: 'childrens-card-games', name: 'Morgan' } as const;
  const [real, practice] = [await createRoom(rooms, body), await createRoom(rooms, body, true)];
  expect(await store.rooms.deleteAbandoned(new Date(Date.now() - 3_600_000))).not.toContain(practice.roomId);
  expect(await store.rooms.deleteAbandoned(new Date(Date.now() + 3_600_000))).toContain(practice.roomId);
  expect([...(await store.rooms.heads([real.roomId, practice.roomId])).keys()]).toEqual([real.roomId]);
});

test('the GM is shown exactly what each undo will strike, until nothing is left', async () => {
  const table = await seatTable(node);
  await startDuel(node, table);
  await table.ann.do('chat.send', { text: 'Not a game action' });
  const undoable = async () => (await table.call('GET /undo', { key: table.keys.gm })).body.events;
  const firsts = [];
  for (let shown = await undoable(); shown.length > 0; shown = await undoable()) {
    firsts.push(shown[0].type);
    await table.gm.do('action.undo');
    expect((await table.log(table.keys.gm)).at(-1).seqs).toEqual(shown.map(({ seq }) => seq));
  }
  expect(firsts).toEqual(['roll.settled', 'roll.made', 'roll.made', 'duel.started']);
});
