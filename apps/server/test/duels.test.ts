import { expect, test } from 'vitest';
import { query } from './databases';
import { useNode } from './nodes';
import { createDuelists, http, makeRoom, NEW_ROOM, refusal, seatTable, STAKES, startDuel } from './tables';

const node = useNode({ rivalPause: () => 3_600_000 });

test('a room opens with its first settings, or not at all', async () => {
  const { view, keys } = await makeRoom(node, { settings: { lifeFollows: true, track: 3 } });
  expect((await view(keys.ann)).settings).toMatchObject({ lifeFollows: true, track: 3 });
  const before = await query('select id from rooms');
  for (const [changes, path] of [
    [{ settings: { track: 99 } }, 'settings.track'],
    [{ name: '\u3164' }, 'name'],
  ] as const) {
    const answer = await http(node.url, 'POST /api/rooms', { body: { ...NEW_ROOM, ...changes } });
    expect([refusal(answer), answer.body.error.fields[0].path]).toEqual(['400 invalid', path]);
  }
  expect(await query('select id from rooms')).toHaveLength(before.length);
  const { roomId, token } = (
    await http(node.url, 'POST /api/practice', { body: { ruleset: NEW_ROOM.ruleset } })
  ).body;
  expect(
    (await http(node.url, `GET /api/rooms/${roomId}/view`, { key: token })).body.view.settings.lifeFollows,
  ).toBe(true);
});

test('a duel beside the main one is found in the log, named in its file, and has an undo of its own', async () => {
  const table = await seatTable(node);
  const { gm, ann, keys, call, log } = table;
  const [vesper] = await startDuel(node, table);
  const duelists = await createDuelists(table, ['Wren', 'Moth']);
  const { id: duelId } = await gm.do('duel.start', { duelists, stakes: STAKES, alongside: true });
  for (const characterId of [duelists[0], vesper])
    await ann.do('roll.make', { characterId, stat: 'cardGames' });
  const undone = async (search) =>
    (await call(`GET /undo${search}`, { key: keys.gm })).body.events[0].characterId;
  expect([await undone(`?duelId=${duelId}`), await undone('')]).toEqual([duelists[0], vesper]);

  await gm.do('duel.cancel', { duelId });
  for (const types of ['side.duel.*', 'side.duel.started,side.duel.ended'])
    expect(await log(keys.watcher, `types=${types}`)).toMatchObject([
      { type: 'side.duel.started' },
      { type: 'side.duel.ended' },
    ]);
  expect(await log(keys.watcher, 'types=duel.started,duel.ended')).toMatchObject([{ type: 'duel.started' }]);
  expect(gm.events).toContainEqual(expect.objectContaining({ type: 'side.duel.ended', inDuel: duelId }));
  expect(`${(await call('GET /log.md', { key: keys.watcher })).bytes}`).toMatch(/Wren opens.*Wren vs Moth/);
});
