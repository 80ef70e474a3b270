import { expect, test } from 'vitest';
import { cardsOnStage, duelOnStage, narrationDue } from '../../index';
import { cardGamesScene, shadowsScene } from '../../testing/scene';

const say = (t, seat, fields) => t.send(seat, { type: 'chat.send', text: 'Hello', ...fields }).at(-1).seq;
const hide = (t, seq) => t.send(t.gm, { type: 'chat.hide', seq });
const lines = (t) => t.viewOf(null).stage.lines.map(({ text }) => text);

test('only what a character or the Narrator says in public reaches the stage, and its speaker steps on', () => {
  const t = shadowsScene();
  say(t, t.ann, { as: t.a, to: [t.bob] });
  say(t, t.ann, { as: t.a, table: true });
  say(t, t.gm, { narrator: true, table: true });
  say(t, t.bob, {});
  expect(t.view.stage).toMatchObject({ lines: [], cast: {} });
  say(t, t.gm, { narrator: true, text: 'Night falls.' });
  say(t, t.ann, { as: t.a, text: 'Who is there?', expression: 'shocked' });
  expect(t.view.stage.lines).toMatchObject([
    { characterId: null },
    { characterId: t.a, expression: 'shocked' },
  ]);
  expect(Object.keys(t.view.stage.cast)).toEqual([t.a]);
  t.send(t.gm, { type: 'scene.end' });
  expect([lines(t), t.view.stage.cast]).toEqual([[], {}]);
});

test('hiding a line takes it off the stage', () => {
  const t = shadowsScene();
  const rude = say(t, t.ann, { as: t.a, text: 'Rude' });
  say(t, t.bob, { as: t.b, text: 'Well!' });
  hide(t, rude);
  expect(lines(t)).toEqual(['Well!']);
});

test('hidden words leave the log and the stage, the roll stays, and no undo brings them back', () => {
  const t = cardGamesScene();
  t.startTurns();
  const [declared] = t.send(t.ann, { type: 'move.declare', characterId: t.a, narration: 'Rude move' });
  const [roll] = t.send(
    t.ann,
    { type: 'roll.make', characterId: t.a, stat: 'cardGames', narration: 'Rude roll' },
    9,
  );
  const [free] = t.send(t.ann, { type: 'dice.roll', notation: '1d6 Rude label' }, 4);
  t.roll(t.b, 'cardGames', 9, { narration: 'My turn' });
  for (const { seq } of [declared, roll, free]) hide(t, seq);
  expect(
    t
      .logOf(null)
      .filter(({ blanked }) => blanked)
      .map(({ dice }) => dice),
  ).toEqual([undefined, [9], [4]]);
  for (let action = 0; action < 2; action++) {
    t.undo();
    expect(JSON.stringify([t.view, t.logOf(t.gm)])).not.toContain('Rude');
  }
});

test('a removed veil leaves the log', () => {
  const t = shadowsScene();
  t.send(t.gm, {
    type: 'boundary.remove',
    boundaryId: t.make(t.ann, { type: 'boundary.add', kind: 'veil', text: 'Spiders' }),
  });
  expect(JSON.stringify(t.logOf(t.ann))).not.toContain('Spiders');
});

test('Victory stays through table talk, and gives way to the story', () => {
  const t = shadowsScene();
  t.startDuel();
  t.act({ type: 'duel.concede', characterId: t.b });
  for (let line = 0; line < 55; line++) say(t, t.ann, {});
  for (const as of [t.a, t.b]) say(t, t.gm, { as });
  expect(duelOnStage(t.view)).toBe(t.duel);
  say(t, t.gm, { narrator: true });
  expect(duelOnStage(t.view)).toBeNull();
});

test('the GM is asked to narrate where the rules say so, until the Narrator speaks', () => {
  const t = cardGamesScene();
  t.roll(t.a, 'cardGames', 1);
  expect(narrationDue(t.view)).toBeNull();
  t.accept(t.a);
  expect(narrationDue(t.view)).toMatchObject({ characterId: t.a, met: false });
  say(t, t.gm, { narrator: true });
  expect(narrationDue(t.view)).toBeNull();
});

test('C12: a chosen death is on the stage, and the offer of one ends with the story', () => {
  const t = cardGamesScene();
  for (const id of [t.a, t.b]) {
    t.roll(id, 'cardGames', 1);
    t.reroll(id, 1, 1, 1);
  }
  t.act({ type: 'character.die', characterId: t.a, narration: 'Farewell' });
  expect(t.view.stage.outcome.event).toMatchObject({ type: 'character.died', narration: 'Farewell' });
  t.send(t.gm, { type: 'story.end' });
  expect(t.code(t.bob, { type: 'character.die', characterId: t.b })).toBe('cannot_die');
});

test('a turn holds up its cards and its attacker, until the next move', () => {
  const t = cardGamesScene();
  const cards = t.writeDeck(t.a, { name: 'Owl', kind: 'creature' });
  t.startTurns();
  const [{ playId }] = t.roll(t.a, 'cardGames', 9, { cards });
  expect(cardsOnStage(t.duel)).toMatchObject([{ name: 'Owl', characterId: t.a }]);
  expect(t.faults({ type: 'roll.make', characterId: t.b, stat: 'cardGames', attacker: playId })).toEqual([
    'attacker not_a_choice',
  ]);
  t.roll(t.b, 'cardGames', 9);
  expect(cardsOnStage(t.duel)).toEqual([]);
  t.roll(t.a, 'cardGames', 9, { attacker: playId });
  expect(cardsOnStage(t.duel)).toMatchObject([{ name: 'Owl', attacks: true }]);
});

test('S10: a named card is shown and changes no die, and the sheet remembers it once', () => {
  const t = shadowsScene();
  const roll = { type: 'roll.make', characterId: t.a, stat: 'shadows', card: 'Eclipse Wyrm' };
  expect(t.code(t.ann, roll)).toBe('no_duel');
  t.startTurns();
  for (let again = 0; again < 2; again++) {
    expect(t.act(roll, 1, 2).find(({ dice }) => dice)).toMatchObject({ dice: [1, 2], successes: 2 });
    expect(cardsOnStage(t.duel)).toEqual([{ characterId: t.a, name: 'Eclipse Wyrm' }]);
    t.undo();
  }
  expect(t.character(t.a).sheet.cards).toEqual(['Eclipse Wyrm']);
});
