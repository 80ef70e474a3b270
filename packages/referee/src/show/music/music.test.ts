import { expect, test } from 'vitest';
import { musicOf } from '../../index';
import { cardGamesScene, shadowsScene } from '../../testing/scene';

const [calm, battle, finale] = ['calm', 'battle', 'finale'].map((name) => `music-${name}`.padEnd(24, '0'));
const heard = (t) => musicOf(t.viewOf(null));

test.each([cardGamesScene, shadowsScene])("a duel's music plays over the scene's while it runs", (scene) => {
  const t = scene();
  t.send(t.gm, { type: 'music.play', music: calm });
  t.startDuel({ music: battle });
  expect(heard(t)).toBe(battle);
  t.act({ type: 'duel.concede', characterId: t.a });
  expect(heard(t)).toBe(calm);
  t.undo();
  expect(heard(t)).toBe(battle);
  t.undo();
  expect(heard(t)).toBe(calm);
  t.send(t.gm, { type: 'scene.end' });
  expect(heard(t)).toBeNull();
});

test("what the GM starts or stops during a duel replaces the duel's music", () => {
  const t = cardGamesScene();
  t.startDuel({ music: battle });
  for (const music of [finale, null]) {
    t.send(t.gm, { type: 'music.play', music });
    expect(heard(t)).toBe(music);
  }
});

test('a prepared track is secret until Go', () => {
  const t = cardGamesScene();
  const stakes = { win: 'Yes', lose: 'No' };
  for (const plan of [
    { kind: 'scene', title: '', music: calm },
    { kind: 'duel', sides: [[t.a], [t.b]], stakes, music: battle },
  ]) {
    const itemId = t.make(t.gm, { type: 'prep.add', plan });
    expect(JSON.stringify(t.viewOf(t.ann))).not.toContain(plan.music);
    t.send(t.gm, { type: 'prep.go', itemId });
    expect(heard(t)).toBe(plan.music);
  }
});

test('a picture cannot be played', () => {
  expect(cardGamesScene().faults({ type: 'music.play', music: 'p'.repeat(32) })).toEqual([
    'music wrong_type',
  ]);
});
