import { expect, test } from 'vitest';
import { markImported } from '../../acts';
import { limits } from '../../engine/limits';
import { cardGamesScene, shadowsScene, stakes } from '../../testing/scene';
import { noBeat } from '../rolls/beat';
import { FRESH_STEPS } from './history';

const undo = { type: 'action.undo' };
const sealed = (win) => ({ win, lose: 'Nothing', sealed: true });

test('actions go back one at a time, with their boxes, rerolls, injuries and cards', () => {
  const t = cardGamesScene();
  const [cardId] = t.writeDeck(t.a, { name: 'Gust', kind: 'spell' });
  t.startTurns();
  const actions = [
    () => t.roll(t.a, 'bullshit', 9, { cards: [cardId], mystery: { name: 'Owl', kind: 'creature' } }),
    () => t.reroll(t.a, 9),
    () => t.reroll(t.a, 1),
    () => t.act({ type: 'duel.concede', characterId: t.b }),
  ];
  const views = actions.map((action) => [t.view, action()][0]);
  for (const view of views.reverse()) {
    t.undo();
    expect(t.view).toEqual(view);
  }
});

test('T4: an undone roll stays in the log, struck through, and the next roll is a new one', () => {
  const t = cardGamesScene();
  t.startTurns(5);
  const seqs = t
    .send(t.ann, { type: 'roll.make', characterId: t.a, stat: 'cardGames', final: true }, 9)
    .map(({ seq }) => seq);
  expect(t.undo()).toEqual([{ type: 'action.undone', seqs, mainStage: t.duel.id }]);
  expect(t.duel).toMatchObject({ phase: 'turns', turn: t.a, winner: null });
  expect(t.logOf(null).filter(({ struck }) => struck)).toMatchObject([
    { type: 'roll.made', draw: 2 },
    { type: 'duel.ended' },
  ]);
  expect(t.roll(t.a, 'cardGames', 9)[0].draw).toBe(3);
});

test('chat, seats and edits made since an action stay when it is undone', () => {
  const t = cardGamesScene();
  t.roll(t.a, 'cardGames', 1);
  const cy = t.seat('Cy');
  t.send(cy, { type: 'chat.send', text: 'Hello' });
  t.act({ type: 'character.edit', characterId: t.a, sheet: { name: 'Akiko' } });
  t.send(t.gm, { type: 'character.assign', characterId: t.a, seatId: cy });
  t.undo();
  expect(t.character(t.a)).toMatchObject({ pending: null, name: 'Akiko', seatId: cy });
  expect(t.logOf(cy).filter(({ struck }) => struck)).toMatchObject([{ type: 'roll.made' }]);
  expect(t.code(t.gm, undo)).toBe('nothing_to_undo');
});

test('stakes that were revealed stay known', () => {
  const t = cardGamesScene();
  t.startDuel({ stakes: { ...stakes, sealed: true } });
  t.act({ type: 'duel.concede', characterId: t.a });
  t.undo();
  expect(t.viewOf(null).duel).toMatchObject({ phase: 'opening', stakes });
});

test('an envelope that was opened stays open through an undone rewording, and the wording before it stays secret', () => {
  const t = cardGamesScene();
  const conflictId = t.openConflict(t.a, { stakes: sealed('Old') });
  t.send(t.gm, { type: 'conflict.reword', conflictId, stakes: sealed('New') });
  t.send(t.gm, { type: 'stakes.reveal', of: conflictId });
  t.undo();
  expect(t.viewOf(t.ann).conflicts[conflictId].stakes.win).toBe('New');
  expect(t.view.sealed).toEqual({});
  expect(t.roll(t.a, 'cardGames', 9).at(-1).outcome).toBe('New');
  expect(JSON.stringify(t.logOf(t.ann))).not.toContain('Old');
});

test('a proposal that an undo brings back gives way to that seat’s newer one', () => {
  const t = cardGamesScene();
  const propose = (rival) => t.make(t.ann, { type: 'duel.propose', duelists: [t.a, rival], stakes });
  propose(t.b);
  t.startDuel();
  const newer = propose(t.npc);
  t.undo();
  expect(Object.keys(t.view.proposals)).toEqual([newer]);
});

test('armor goes back too, and follows a role that was picked since', () => {
  const t = shadowsScene();
  t.roll(t.a, 'shadows', [4, 1]);
  t.roll(t.b, 'shadows', [4, 1]);
  t.act({ type: 'character.edit', characterId: t.b, sheet: { role: 'plot-armored-villain' } });
  t.undo();
  t.undo();
  expect(t.character(t.a)).toMatchObject({ earnedArmor: false, plotArmor: false });
  expect(t.character(t.b)).toMatchObject({ earnedArmor: false, plotArmor: true });
});

test.each([
  ['the end of a scene', (t) => t.send(t.gm, { type: 'scene.end' })],
  ['an import', (t) => t.commit(markImported(t.state, [], t.inputs))],
])('undo stops at %s', (_, pass) => {
  const t = cardGamesScene();
  t.roll(t.a, 'cardGames', 1);
  pass(t);
  expect(t.code(t.gm, undo)).toBe('nothing_to_undo');
});

test('undo reaches back 200 actions', () => {
  const t = cardGamesScene();
  t.startDuel();
  for (let life = 1; life <= 205; life++) t.act({ type: 'life.set', characterId: t.a, life });
  for (let step = 0; step < limits.undoDepth; step++) t.undo();
  expect([t.duel.life[t.a], t.code(t.gm, undo)]).toEqual([5, 'nothing_to_undo']);
});

test('an old action is taken back exactly, but for the roll that the stage showed before it', () => {
  const t = shadowsScene();
  t.startTurns();
  const before = t.view;
  expect(before.duel.beat.roll).not.toBeNull();
  t.roll(t.a, 'shadows', [1, 1], { narration: 'x'.repeat(1000) });
  for (let life = 1; life <= FRESH_STEPS; life++) t.act({ type: 'life.set', characterId: t.a, life });
  expect(JSON.stringify({ ...t.state, view: null })).not.toContain('roll.made');
  for (let step = 0; step <= FRESH_STEPS; step++) t.undo();
  expect(t.view).toEqual({ ...before, duel: { ...before.duel, beat: noBeat } });
});

test('undo is exact across compressed steps, through play in between and a stored state', () => {
  const t = shadowsScene();
  t.startTurns();
  const lives = [];
  let life = 0;
  const play = (count) => {
    for (; count > 0; count--) {
      lives.push(t.duel.life[t.a]);
      t.act({ type: 'life.set', characterId: t.a, life: ++life });
    }
    lives.splice(0, lives.length - limits.undoDepth);
  };
  const back = (count) => {
    t.state = JSON.parse(JSON.stringify(t.state));
    for (; count > 0; count--) {
      t.undo();
      expect(t.duel.life[t.a]).toBe(lives.pop());
    }
  };
  play(300);
  expect(JSON.stringify(t.state).length - JSON.stringify(t.view).length).toBeLessThan(20_000);
  back(70);
  play(100);
  back(limits.undoDepth);
  expect(t.code(t.gm, undo)).toBe('nothing_to_undo');
});
