import { expect, test } from 'vitest';
import { limits } from '../../engine/limits';
import { sampleCardGamesSheet, sampleShadowsSheet } from '../../testing';
import { cardGamesScene, shadowsScene, stakes } from '../../testing/scene';

test('T1: a room plays one game, and its maker is the GM, who may also play', () => {
  const [cards, shadows] = [cardGamesScene(), shadowsScene()];
  expect(cards.code(cards.ann, { type: 'character.create', sheet: sampleShadowsSheet() })).toBe('invalid');
  expect(shadows.code(shadows.ann, { type: 'character.create', sheet: sampleCardGamesSheet() })).toBe(
    'invalid',
  );
  expect(cards.code(cards.ann, { type: 'plot.draw' })).toBe('invalid');
  expect(
    cards.code(cards.gm, { type: 'settings.change', settings: { ruleset: 'shadows-and-friendship' } }),
  ).toBe('invalid');
  expect(cards.view.gm).toBe(cards.gm);
  expect(cards.character(cards.create(cards.gm, {}, { npc: false })).seatId).toBe(cards.gm);
});

test('T3: a player owns several characters, up to the limit, and the GM’s are NPCs', () => {
  const t = cardGamesScene();
  const create = { type: 'character.create', sheet: sampleCardGamesSheet() };
  expect([t.character(t.a).seatId, t.character(t.npc).seatId]).toEqual([t.ann, null]);
  for (const fields of [{ npc: true }, { hidden: true }])
    expect(t.code(t.ann, { ...create, ...fields })).toBe('forbidden');
  for (let owned = 1; owned < limits.charactersPerSeat; owned++) t.send(t.ann, create);
  expect(t.refusal(t.ann, create)).toEqual({ code: 'too_many', values: { max: limits.charactersPerSeat } });
});

test('T3: the log says so whenever the GM acts for a player’s character', () => {
  const t = cardGamesScene();
  const characterId = t.a;
  const card = { name: 'Pit', kind: 'trap', trigger: 'Always' };
  const byGm = (command, face = 1) => {
    expect(
      t.when(t.gm, command, face).some((event) => event.byGm),
      command.type,
    ).toBe(true);
    return t.lastId;
  };
  for (const type of ['character.retire', 'character.recall', 'deck.roll']) byGm({ type, characterId });
  const cardId = byGm({ type: 'card.write', characterId, card });
  byGm({ type: 'card.edit', cardId, card });
  byGm({ type: 'card.reveal', cardId });
  const relationshipId = byGm({ type: 'relationship.add', characterId, kind: 'secretCrush', toId: t.b });
  for (const type of ['relationship.reveal', 'relationship.remove']) byGm({ type, relationshipId });
  t.startTurns();
  byGm({ type: 'trap.flip', trapId: byGm({ type: 'trap.set', characterId, cardId }) });
  byGm({ type: 'move.declare', characterId });
  byGm({ type: 'roll.make', characterId, stat: 'cardGames' });
  byGm({ type: 'roll.reroll', characterId, box: 'shtick' });
  for (const type of ['roll.accept', 'duel.concede']) byGm({ type, characterId });
  byGm({ type: 'card.erase', cardId });
  expect(t.roll(t.npc, 'cardGames', 9)[0]).not.toHaveProperty('byGm');
});

test('T4: the GM corrects the state in the open', () => {
  const t = cardGamesScene();
  t.startTurns();
  expect(t.when(t.gm, { type: 'duel.correct', boxes: { [t.b]: 4 }, turn: t.b })).toEqual([
    { type: 'duel.corrected', boxes: [1, 4], turn: t.b },
  ]);
  expect(t.viewOf(null).duel).toMatchObject({ turn: t.b, boxes: { [t.a]: 1, [t.b]: 4 } });
  expect(t.code(t.gm, { type: 'duel.correct', turn: t.npc })).toBe('not_a_duelist');
  const changes = { rerolls: ['dumbLuck', 'shtick', 'shtick'], injuries: [{ severity: 'grave' }] };
  expect(t.when(t.gm, { type: 'character.correct', characterId: t.a, ...changes })).toEqual([
    {
      type: 'character.corrected',
      characterId: t.a,
      changes: {
        rerolls: ['shtick', 'dumbLuck'],
        injuries: [{ id: t.state.seq, severity: 'grave', kind: 'physical', note: '' }],
      },
    },
  ]);
});

test('two people who edit different fields of one sheet both keep their edits', () => {
  const t = cardGamesScene();
  const { sheet } = t.character(t.a);
  const edit = (changes) => ({ type: 'character.edit', characterId: t.a, sheet: changes });
  t.send(t.ann, edit({ name: 'Akiko', specialties: { bullshit: 'Sleeves' } }));
  t.send(t.gm, edit({ shtick: 'Heir', specialties: { friendship: 'Tea' } }));
  expect(t.character(t.a)).toMatchObject({
    name: 'Akiko',
    sheet: {
      ...sheet,
      name: 'Akiko',
      shtick: 'Heir',
      specialties: { cardGames: sheet.specialties.cardGames, bullshit: 'Sleeves', friendship: 'Tea' },
    },
  });
});

test.each([
  ['an NPC who was not brought in', (t) => t.create(t.gm, {}, { hidden: true })],
  ['a retired character', (t) => t.act({ type: 'character.retire', characterId: t.a }) && t.a],
])('%s takes no part in play', (_, leave) => {
  const t = cardGamesScene();
  const characterId = leave(t);
  const commands = [
    { type: 'roll.make', characterId, stat: 'cardGames' },
    { type: 'conflict.open', characterId, stakes },
    { type: 'duel.start', duelists: [t.b, characterId], stakes },
  ];
  for (const command of commands) expect(t.code(t.gm, command)).toBe('off_stage');
});

test('a reassigned character takes its secrets to its new player', () => {
  const t = cardGamesScene();
  const [cardId] = t.writeDeck(t.a, { name: 'Owl', kind: 'creature' });
  t.send(t.gm, { type: 'character.assign', characterId: t.a, seatId: t.bob });
  const reads = (seatId) => JSON.stringify([t.viewOf(seatId), t.logOf(seatId)]).includes(cardId);
  expect([reads(t.ann), reads(t.bob)]).toEqual([false, true]);
  expect(t.code(t.ann, { type: 'roll.make', characterId: t.a, stat: 'cardGames' })).toBe('forbidden');
});
