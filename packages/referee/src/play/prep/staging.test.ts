import { expect, test } from 'vitest';
import { shadowsScene, stakes } from '../../testing/scene';

const PICTURE = 'a-picture-of-the-shop';

function run(t, plan) {
  t.send(t.gm, { type: 'prep.go', itemId: t.make(t.gm, { type: 'prep.add', plan }) });
}

function inTheShop() {
  const t = shadowsScene();
  run(t, { kind: 'scene', title: 'The shop', picture: PICTURE, present: [t.a, t.npc] });
  return t;
}

const castOf = (t) => Object.keys(t.viewOf(null).stage.cast).sort();

test("a scene's backdrop is for everyone, and ends with the scene", () => {
  const t = shadowsScene();
  run(t, { kind: 'scene', backdrop: 'docks-night' });
  expect(t.viewOf(null).time.backdrop).toBe('docks-night');
  run(t, { kind: 'scene', title: 'Later' });
  expect(t.view.time.scene.number).toBe(2);
  expect(t.view.time).not.toHaveProperty('backdrop');
  expect(t.code(t.gm, { type: 'scene.picture', picture: null, backdrop: 'moon' })).toBe('invalid');
});

test('an item changes the backdrop and the NPCs within the scene, which an undo leaves as the table has seen them', () => {
  const t = inTheShop();
  const driver = t.create(t.gm, { name: 'Driver' }, { hidden: true });
  run(t, { kind: 'conflict', characterId: t.a, stakes, backdrop: 'highway', present: [driver] });
  expect(t.viewOf(null).time).toMatchObject({ scene: { number: 1 }, picture: null, backdrop: 'highway' });
  expect(castOf(t)).toEqual([t.a, driver].sort());
  t.undo();
  expect([t.view.conflicts, t.view.time.backdrop, castOf(t)]).toEqual([{}, 'highway', [t.a, driver].sort()]);
});

test('an item that says nothing of the stage leaves it alone, and an empty list clears the NPCs', () => {
  const t = inTheShop();
  const handoutId = t.make(t.gm, { type: 'handout.write', title: 'Ransom note' });
  run(t, { kind: 'handout', handoutId });
  expect(castOf(t)).toEqual([t.a, t.npc].sort());
  run(t, { kind: 'handout', handoutId: t.make(t.gm, { type: 'handout.write', title: 'Map' }), present: [] });
  expect([castOf(t), t.view.time.picture]).toEqual([[t.a], PICTURE]);
});

test('NPCs with a part in the item stay or enter once, and a bystander who is gone is passed over', () => {
  const t = inTheShop();
  const [boss, gone] = ['Boss', 'Gone'].map((name) => t.create(t.gm, { name }, { hidden: true }));
  t.send(t.gm, { type: 'character.discard', characterId: gone });
  run(t, { kind: 'duel', sides: [[t.npc], [boss]], stakes, present: [boss, gone] });
  expect(castOf(t)).toEqual([t.a, t.npc, boss].sort());
});
