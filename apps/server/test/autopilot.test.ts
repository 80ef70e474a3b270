import { sampleShadowsSheet } from '@plot-armor/referee/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readablePause, Reading } from '../src/autopilot/pace';
import { startNode } from './nodes';
import { makeRoom, STAKES } from './tables';

const atOnce = { rivalPause: () => 0 };
const NEVER = 3_600_000;
const ofType = (events, type) => events.filter((event) => event.type.endsWith(type));
const errors = (node) => node.logged.filter((line) => JSON.parse(line).level >= 50);
const heard = (peer, type, count = 1) =>
  peer.until('events', () => ofType(peer.events, type).length >= count);

async function arena(node, options = {}) {
  const room = await makeRoom(node, { ruleset: 'shadows-and-friendship' });
  const gm = await room.join(room.keys.gm, node.url, options);
  const npc = async (lines) =>
    (await gm.do('character.create', { sheet: sampleShadowsSheet({ cards: ['Ace'] }), lines })).id;
  const start = async (linesFor?) => {
    const duelists = [await npc(linesFor?.('A')), await npc(linesFor?.('B'))];
    return (
      await gm.do('duel.start', { duelists, stakes: STAKES, track: 3, alongside: true, autopilot: true })
    ).id;
  };
  return { ...room, gm, start };
}

/** Timers of one length fire in the order that they were set, so a move that was due at once has been made. */
async function afterDueMoves(node) {
  await node.app.rooms.drain();
  await new Promise((resolve) => setTimeout(resolve));
  await node.app.rooms.drain();
}

test('T10: two nodes play eight duels at once to their ends, each move once', async () => {
  const nodes = [await startNode(atOnce), await startNode(atOnce)];
  const { gm, start, join, keys, log } = await arena(nodes[0]);
  await join(keys.watcher, nodes[1].url);
  await gm.do('xcard.raise');
  for (let duel = 0; duel < 8; duel++) await start();
  await afterDueMoves(nodes[0]);
  expect(ofType(gm.events, 'roll.made')).toEqual([]);
  await gm.do('xcard.clear');
  await heard(gm, 'duel.ended', 8);
  const rolls = await log(keys.gm, 'types=roll.made&limit=500');
  const turns = ofType(gm.events, 'duel.ended').reduce((sum, ended) => sum + ended.turns, 0);
  expect(rolls).toHaveLength(2 * 8 + turns);
  expect(nodes.flatMap(errors)).toEqual([]);
});

test('T10: it waits while nobody is connected, and plays on after a restart for whoever comes', async () => {
  const before = await startNode({ rivalPause: () => NEVER });
  const { start, join, keys, call, roomId } = await arena(before);
  await start();
  await before.close();
  const after = await startNode(atOnce);
  await after.app.rooms.open(roomId);
  await afterDueMoves(after);
  expect((await call('GET /log?types=roll.made', { key: keys.gm }, after.url)).body.events).toEqual([]);
  await heard(await join(keys.watcher, after.url), 'duel.ended');
});

test('T10: it speaks the language of the GM’s connection, whoever came first', async () => {
  const node = await startNode(atOnce);
  const { gm, start, join, keys } = await arena(node, { extraHeaders: { 'accept-language': 'zh-TW' } });
  await join(keys.ann);
  await start();
  await heard(gm, 'duel.ended');
  const said = ofType(gm.events, 'roll.made').flatMap(({ narration }) => narration ?? []);
  expect(said.length).toBeGreaterThan(2);
  for (const narration of said) expect(narration).toMatch(/^[^{]*\p{Script=Han}[^{]*$/u);
});

test('T11: two nodes that play one duel repeat no line, and give each NPC its last word once', async () => {
  const nodes = [await startNode(atOnce), await startNode(atOnce)];
  const { gm, start, join, keys } = await arena(nodes[0]);
  await join(keys.watcher, nodes[1].url);
  await start((name) => ({
    move: [`${name} 1`, `${name} 2`],
    win: [`${name} ends`],
    lose: [`${name} ends`],
  }));
  await heard(gm, 'duel.ended');
  const said = gm.events.flatMap(({ narration }) => narration ?? []);
  expect(said).toEqual([...new Set(said)]);
  expect(said.slice(-2)).toEqual(['A ends', 'B ends']);
});

test('T10: talk and other duels do not start a duel’s pause again, and an undo puts off its own duel alone', async () => {
  const rivalPause = vi.fn((_latest) => NEVER);
  const { gm, start, view, keys } = await arena(await startNode({ rivalPause }));
  const [first, second] = [await start(), await start()];
  const waitsSetBy = async (type, fields) => {
    rivalPause.mockClear();
    await gm.do(type, fields);
    return rivalPause.mock.calls.map(([latest]) => latest[0].inDuel ?? latest[0].duelId);
  };
  const { duel, sideDuels } = await view(keys.gm);
  const [characterId] = sideDuels[second].duelists;
  expect(await waitsSetBy('chat.send', { text: 'Go on!', as: duel.duelists[0] })).toEqual([]);
  expect(await waitsSetBy('life.set', { characterId, life: 100 })).toEqual([]);
  expect(await waitsSetBy('roll.make', { characterId, stat: 'shadows' })).toEqual([second]);
  expect(await waitsSetBy('roll.make', { characterId: duel.duelists[0], stat: 'shadows' })).toEqual([first]);
  expect(await waitsSetBy('action.undo', { duelId: second })).toEqual([second]);
});

test('T10: it waits for narration from before its duel, and then moves', async () => {
  const waits = [];
  const rivalPause = (_latest, unreadMs) => {
    if (!unreadMs) return 0;
    waits.push({ unreadMs, rolls: ofType(gm.events, 'roll.made').length });
    return waits.length < 3 ? 1 : 0;
  };
  const { gm, start } = await arena(await startNode({ rivalPause }));
  await gm.do('chat.send', { narrator: true, text: 'The storm gathers. '.repeat(200) });
  await start();
  await heard(gm, 'roll.made');
  expect(waits.slice(0, 3).map(({ rolls }) => rolls)).toEqual([0, 0, 0]);
});

test('T10: the pause lasts until the dialogue box of its own duel has caught up, and is longest after an undo', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const reading = new Reading();
  const pauses = () => ['a', 'b'].map((id) => readablePause([{ type: 'roll.made' }], reading.unreadMs(id)));
  expect(pauses()).toEqual([2400, 2400]);
  reading.hear({ type: 'roll.made', inDuel: 'a', narration: '字'.repeat(20) });
  expect(pauses()).toEqual([3000, 2400]);
  reading.hear({ type: 'chat.sent', narrator: true, text: 'a'.repeat(280) });
  reading.hear({ type: 'chat.sent', narrator: true, table: true, text: 'Pizza?' });
  expect(pauses()).toEqual([18_000, 15_000]);
  now.mockReturnValue(14_000);
  expect(pauses()).toEqual([4000, 2400]);
  expect(readablePause([{ type: 'duel.undone' }])).toBe(10_000);
});
