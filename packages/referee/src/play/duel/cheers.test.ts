import { describe, expect, test } from 'vitest';
import { cheerEffect } from '../../index';
import { cardGamesScene, shadowsScene } from '../../testing/scene';

function cheered(fields = {}) {
  const t = cardGamesScene({ cheersHelp: true });
  t.startTurns(1, 0, typeof fields === 'function' ? fields(t) : fields);
  const all = t.character(t.a).rerolls;
  const events = t.roll(t.npc, 'friendship', 9, { cheer: t.a });
  const spend = (box, face) => t.act({ type: 'roll.reroll', characterId: t.a, box }, face);
  return { t, all, events, spend };
}

describe('a kept cheer', () => {
  test('D8: gives back the next box that is spent, once that action has settled', () => {
    const { t, all, events, spend } = cheered();
    expect(events.slice(1)).toEqual([{ type: 'cheer.kept', characterId: t.npc, duelistId: t.a }]);
    t.roll(t.a, 'cardGames', 1);
    spend(all[3], 1);
    expect(t.character(t.a).rerolls).not.toContain(all[3]);
    expect(spend(all[0], 9).slice(-2)).toEqual([
      { type: 'cheer.helped', characterId: t.npc, duelistId: t.a },
      { type: 'reroll.regained', characterId: t.a, box: all[3] },
    ]);
    expect(t.character(t.a).rerolls).toEqual(all.slice(1));
    expect(t.duel).toMatchObject({ keptCheers: [], helped: [t.npc] });
  });

  test('D8: counts as the ally’s one help, and each ally’s gives back a box of its own', () => {
    const { t, all, spend } = cheered();
    const [fan] = t.extras(1);
    expect([t.npc, fan].map((id) => cheerEffect(t.view, id, t.a))).toEqual(['given', 'kept']);
    t.roll(fan, 'friendship', 9, { cheer: t.a });
    t.roll(t.a, 'cardGames', 1);
    spend(all[2], 1);
    spend(all[1], 9);
    expect(t.character(t.a).rerolls).toEqual(all);
    expect(t.roll(t.npc, 'friendship', 9, { cheer: t.a })).toHaveLength(1);
  });

  test('D8: is kept again when the action that used it is undone', () => {
    const { t, all, spend } = cheered();
    t.roll(t.a, 'cardGames', 1);
    const before = t.duel;
    spend(all[0], 9);
    t.undo();
    expect(t.duel).toEqual(before);
    spend(all[4], 9);
    expect(t.character(t.a).rerolls).toEqual(all);
  });

  test('D8: lapses when the duel ends, even on the roll that spent a box', () => {
    const { t, all, spend } = cheered({ track: 3 });
    t.send(t.gm, { type: 'duel.correct', boxes: { [t.a]: 3 } });
    t.roll(t.a, 'cardGames', 1, { final: true });
    spend(all[0], 9);
    expect(t.duel).toMatchObject({ winner: t.a, keptCheers: [] });
    expect(t.character(t.a).rerolls).toEqual(all.slice(1));
  });

  test('D8: lapses when its duelist leaves a side that fights on', () => {
    const { t } = cheered((scene) => ({ partners: [scene.extras(1), []] }));
    t.act({ type: 'duel.concede', characterId: t.a });
    expect(t.duel).toMatchObject({ phase: 'turns', keptCheers: [] });
  });

  test('D8: gives plot armor once the duelist has none', () => {
    const t = shadowsScene({ cheersHelp: true });
    t.startTurns();
    t.send(t.gm, { type: 'character.correct', characterId: t.a, plotArmor: true });
    expect(t.roll(t.npc, 'friendship', [6, 1], { cheer: t.a }).at(-1).type).toBe('cheer.kept');
    expect(t.roll(t.a, 'shadows', [1, 1, 6]).slice(-2)).toEqual([
      { type: 'cheer.helped', characterId: t.npc, duelistId: t.a },
      { type: 'armor.changed', characterId: t.a, earnedArmor: true, plotArmor: true },
    ]);
    t.roll(t.b, 'shadows', [6, 6]);
    t.roll(t.a, 'shadows', [1, 6, 6]);
    expect(t.character(t.a).plotArmor).toBe(false);
  });
});
