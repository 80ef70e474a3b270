import { expect, test } from 'vitest';
import { obstacleTo, runSheetOf } from '../../index';
import { decideAll } from '../../server';
import { shadowsScene, stakes } from '../../testing/scene';

const add = (t, plan, fields) => t.make(t.gm, { type: 'prep.add', plan, ...fields });
const go = (itemId, ...stepUp) => ({ type: 'prep.go', itemId, stepUp });
const hidden = (t) => t.create(t.gm, { name: 'Masked' }, { hidden: true });
const scene = (title, fields) => ({ kind: 'scene', title, ...fields });

test('Go sets a whole scene, and ends the one before only if it was used', () => {
  const t = shadowsScene();
  const boss = hidden(t);
  const first = add(t, scene('The gates', { present: [boss, t.a], narration: 'Rain.' }));
  t.send(t.gm, go(first));
  expect(t.viewOf(null)).toMatchObject({
    time: { scene: { number: 1, title: 'The gates' } },
    stage: { lines: [{ text: 'Rain.', characterId: null }] },
  });
  expect(Object.keys(t.viewOf(null).stage.cast)).toEqual([boss, t.a]);
  expect(t.code(t.gm, go(first))).toBe('already_run');
  t.send(t.gm, go(add(t, scene('The roof'))));
  expect([t.view.time.scene.number, t.view.stage.cast]).toEqual([2, {}]);
});

test('Go asks who steps up, brings in its NPCs, and does all or nothing', () => {
  const t = shadowsScene();
  const boss = hidden(t);
  const itemId = add(t, {
    kind: 'duel',
    sides: [[], [boss]],
    stakes: { ...stakes, sealed: true },
    autopilot: true,
  });
  expect(t.faults(go(itemId))).toEqual(['stepUp.0 too_few']);
  const conflictId = t.openConflict(t.b);
  expect(t.faults(go(itemId, [t.a, t.b]))).toEqual(['partners.0.0 conflict_open']);
  t.send(t.gm, { type: 'conflict.withdraw', conflictId });
  t.send(t.gm, go(itemId, [t.a, t.b]));
  expect(t.viewOf(null)).toMatchObject({
    duel: { duelists: [t.a, boss], partners: [[t.b], []], stakes: null },
    autopilot: { [boss]: true },
  });
  expect(t.view.runSheet[itemId].done).toBe(true);
  t.undo();
  expect([t.duel, t.character(boss).hidden, t.view.runSheet[itemId].done]).toEqual([null, false, false]);
});

test('what an item started can be undone after the item is deleted', () => {
  const t = shadowsScene();
  const itemId = add(t, { kind: 'duel', sides: [[t.a], [t.npc]], stakes });
  t.send(t.gm, go(itemId));
  t.send(t.gm, { type: 'prep.remove', itemId });
  t.undo();
  expect([t.duel, t.view.runSheet]).toEqual([null, {}]);
});

test('a prepared scene or handout gives an undo nothing to take back', () => {
  const t = shadowsScene();
  const handoutId = t.make(t.gm, { type: 'handout.write', title: 'Map' });
  t.send(t.gm, go(add(t, scene('The gates', { present: [hidden(t), t.a], narration: 'Rain.' }))));
  t.send(t.gm, go(add(t, { kind: 'handout', handoutId })));
  expect(t.code(t.gm, { type: 'action.undo' })).toBe('nothing_to_undo');
});

test('an item that can no longer run says why', () => {
  const t = shadowsScene();
  const boss = hidden(t);
  const plan = { kind: 'contest', contest: 'opposed', characters: [t.a, boss], stakes };
  expect(obstacleTo(t.view, plan)).toBeNull();
  t.send(t.gm, { type: 'character.discard', characterId: boss });
  expect(obstacleTo(t.view, plan)).toEqual({ code: 'missing' });
  t.startDuel();
  expect(obstacleTo(t.view, plan)).toEqual({ code: 'dueling', characterId: t.a });
});

test('items keep their order through adding, moving and removing, up to a hundred', () => {
  const t = shadowsScene();
  const [a, b] = ['A', 'B'].map((title) => add(t, scene(title)));
  add(t, scene('C'), { place: 1 });
  t.send(t.gm, { type: 'prep.move', itemId: b, place: 0 });
  t.send(t.gm, { type: 'prep.remove', itemId: a });
  expect(runSheetOf(t.view).map(({ place, plan }) => place + plan.title)).toEqual(['0B', '1C']);
  for (let item = 2; item < 100; item++) add(t, scene('More'));
  expect(t.refusal(t.gm, { type: 'prep.add', plan: scene('More') })).toEqual({
    code: 'too_many',
    values: { max: 100 },
  });
});

test('a player’s NPC is theirs and the GM’s to read until the GM accepts it', () => {
  const t = shadowsScene();
  const suggestionId = t.make(t.ann, {
    type: 'npc.suggest',
    sheet: { ...t.character(t.a).sheet, name: 'Gran' },
    note: 'Raised me',
  });
  expect(
    [t.gm, t.ann, t.bob].map((seat) => JSON.stringify([t.viewOf(seat), t.logOf(seat)]).includes('Gran')),
  ).toEqual([true, true, false]);
  const id = t.make(t.gm, { type: 'suggestion.accept', suggestionId });
  expect([t.character(id).seatId, t.view.characterNotes[id], t.view.suggestions]).toEqual([
    null,
    'Raised me',
    {},
  ]);
});

test('a batch of commands is taken whole, or refused with the place of the one that failed', () => {
  const t = shadowsScene();
  const batch = (...titles) =>
    decideAll(t.state, {
      ...t.inputs,
      seatId: t.gm,
      commands: titles.map((title) => ({ id: t.nextId(), type: 'handout.write', title })),
    });
  expect(batch('Map', '').error).toMatchObject({ code: 'invalid', values: { index: 1 } });
  expect(batch('Map', 'Key').entries).toHaveLength(2);
});
