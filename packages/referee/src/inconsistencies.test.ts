import { expect, test } from 'vitest';
import { cardGamesScene, shadowsScene, stakes } from './testing/scene';
import { sampleShadowsSheet } from './testing/sheets';
import { inconsistencies } from './inconsistencies';

const NOBODY = 'ffffffff-ffff-4fff-8fff-ffffffffffff';

/** The inconsistencies after an edit of the view, with ids left out of their paths. */
function found(t, edit) {
  const state = structuredClone(t.state);
  edit(state.view, t);
  return inconsistencies(state).map(({ path, code }) => `${path.replace(/[0-9a-f-]{36}/, '*')} ${code}`);
}

function busyTable() {
  const t = cardGamesScene();
  [t.card] = t.writeDeck(t.a, { name: 'Pit', kind: 'trap', trigger: 'Always', copies: 4 });
  t.tie = t.make(t.ann, { type: 'relationship.add', characterId: t.a, kind: 'rival', toId: t.b });
  t.conflict = t.openConflict(t.npc, { stakes: { ...stakes, sealed: true } });
  t.startTurns(1, 0, { track: 3 });
  t.trap = t.make(t.ann, { type: 'trap.set', characterId: t.a, cardId: t.card });
  t.roll(t.a, 'cardGames', 1);
  return t;
}

test.each([
  ['gm missing', (view) => (view.gm = NOBODY)],
  ['characters.*.seatId missing', (view, t) => (view.characters[t.b].seatId = NOBODY)],
  [
    'characters.*.sheet wrong_game',
    (view, t) => (view.characters[t.b].sheet = sampleShadowsSheet({ name: 'Bram' })),
  ],
  ['characters.* wrong_game', (view, t) => (view.characters[t.b].plotArmor = true)],
  ['characters.*.pending impossible', (view, t) => (view.duel.turn = t.b)],
  ['characters.*.rerolls duplicate', (view, t) => view.characters[t.b].rerolls.push('shtick')],
  ['duel.duelists impossible', (view, t) => (view.characters[t.b].dead = true)],
  ['duel.boxes.* out_of_range', (view, t) => (view.duel.boxes[t.b] = 4)],
  ['duel.turn impossible', (view, t) => (view.duel.turn = t.npc) && (view.characters[t.a].pending = null)],
  ['duel.winner impossible', (view, t) => (view.duel.winner = t.a)],
  ['conflicts duplicate', (view, t) => (view.conflicts[NOBODY] = { ...view.conflicts[t.conflict], stakes })],
  ['conflicts.* impossible', (view, t) => (view.conflicts[t.conflict].characterId = t.b)],
  ['sealed.* missing', (view) => (view.sealed = {})],
  ['sealed.* impossible', (view) => (view.sealed[NOBODY] = stakes)],
  ['faceDown.* missing', (view) => (view.faceDown = {})],
  ['faceDown.* impossible', (view) => (view.duel.field = [])],
  ['cards.*.copies out_of_range', (view, t) => (view.cards[NOBODY] = { ...view.cards[t.card], copies: 1 })],
  ['cards.*.characterId missing', (view, t) => (view.cards[t.card].characterId = NOBODY)],
  ['cards.*.trigger missing', (view, t) => (view.cards[t.card].trigger = '')],
  ['relationships.*.toId missing', (view, t) => (view.relationships[t.tie].toId = NOBODY)],
])('Children’s Card Games: %s', (expected, edit) => {
  expect(found(busyTable(), edit)).toEqual([expected]);
});

test.each([
  [
    'characters.*.sheet.role impossible',
    (view, t) => (view.characters[t.a].sheet.role = 'plot-armored-protagonist'),
  ],
  ['characters.*.plotArmor impossible', (view, t) => (view.characters[t.a].plotArmor = true)],
  [
    'claims.* duplicate',
    (view) => (view.claims[view.protagonist] = { characterId: view.protagonist, seq: 1 }),
  ],
  ['characters.* wrong_game', (view, t) => (view.characters[t.a].allowance = 9)],
])('Shadows & Friendship: %s', (expected, edit) => {
  const t = shadowsScene();
  t.create(t.bob, { role: 'plot-armored-protagonist' });
  expect(found(t, edit)).toEqual([expected]);
});
