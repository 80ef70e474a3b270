import { describe, expect, test } from 'vitest';
import { awaited, awaitedCharacters, isDueling, rollOptions, rulesets } from '../../index';
import { cardGamesScene, Scene, shadowsScene, stakes } from '../../testing/scene';

const trap = { name: 'Pit', kind: 'trap', trigger: 'Always' };

/** `a` and `b` against `npc`, `x` and `y`. It is `a`'s turn. */
function tagDuel(t, prepare = () => {}) {
  [t.x, t.y] = t.extras(2);
  prepare(t);
  t.startBeside([t.a, t.npc], { partners: [[t.b], [t.x, t.y]] });
  return t;
}

const isCards = (t) => t.view.room.ruleset === rulesets[0];
const succeed = (t, id, fields) =>
  isCards(t) ? t.roll(id, 'cardGames', 9, fields) : t.roll(id, 'shadows', [1, 1], fields);
const concede = (t, characterId) => t.act({ type: 'duel.concede', characterId });

describe.each(rulesets)('in %s', (ruleset) => {
  test('D10: sides alternate, members take their side’s turns in order, and a side has one track', () => {
    const t = tagDuel(new Scene(ruleset));
    const order = Array.from({ length: 8 }, () => {
      const [up] = awaited(t.duel);
      succeed(t, up);
      return up;
    });
    expect(order).toEqual([t.a, t.npc, t.b, t.x, t.a, t.y, t.b, t.npc]);
    expect(t.duel).toMatchObject({ turn: t.a, duelists: [t.a, t.npc] });
    expect(t.duel.boxes).toEqual({ [t.a]: 5, [t.npc]: 4 });
    expect(t.duel.teams).toEqual({
      [t.a]: { members: [t.a, t.b], active: t.a },
      [t.npc]: { members: [t.npc, t.x, t.y], active: t.x },
    });
  });

  test('D10: only the captain opens, only who is up may roll, and whoever is up makes the final roll', () => {
    const t = new Scene(ruleset);
    t.startDuel({ duelists: [t.a, t.npc], partners: [[t.b], []] });
    expect(rollOptions(t.view, t.b)).toEqual([]);
    t.undo();
    tagDuel(t);
    succeed(t, t.a);
    succeed(t, t.npc);
    t.send(t.gm, { type: 'duel.correct', boxes: { [t.b]: 5 } });
    expect(t.code(t.ann, { type: 'roll.make', characterId: t.a, stat: 'friendship', final: true })).toBe(
      'not_your_turn',
    );
    expect(succeed(t, t.b, { final: true }).at(-1)).toMatchObject({
      type: 'duel.ended',
      winner: t.a,
      partners: [[t.b], [t.x, t.y]],
      outcomes: [stakes.win],
    });
  });

  test('D10: the next member takes over from one who concedes, and a side with no one left has lost', () => {
    const t = tagDuel(new Scene(ruleset));
    expect(concede(t, t.a)).toEqual([{ type: 'duel.left', characterId: t.a, reason: 'conceded' }]);
    expect([t.duel.turn, awaited(t.duel), isDueling(t.view, t.a)]).toEqual([t.a, [t.b], false]);
    succeed(t, t.b);
    expect(t.duel.boxes[t.a]).toBe(2);
    concede(t, t.b);
    expect(t.duel).toMatchObject({ phase: 'over', winner: t.npc, ending: 'conceded' });
  });

  test('D10: a captain who leaves hands the opening on', () => {
    const t = new Scene(ruleset);
    t.startDuel({ duelists: [t.a, t.npc], partners: [[t.b], []] });
    concede(t, t.a);
    succeed(t, t.b);
    expect(Object.keys(t.duel.opening)).toEqual([t.a]);
  });
});

test('D10: a leaver’s pending failure is accepted first, and counts for the side', () => {
  const t = tagDuel(cardGamesScene());
  t.roll(t.a, 'cardGames', 1);
  expect(concede(t, t.a).map(({ type }) => type)).toEqual(['roll.settled', 'duel.moved', 'duel.left']);
  expect(t.duel).toMatchObject({ turn: t.npc, boxes: { [t.a]: 0 }, teams: { [t.a]: { active: t.b } } });
});

test('D10: a leaver’s declared move and face-down cards are withdrawn', () => {
  const t = tagDuel(
    cardGamesScene(),
    (t) => (t.cards = t.writeDeck(t.a, trap, { name: 'Owl', kind: 'creature' })),
  );
  t.act({ type: 'trap.set', characterId: t.a, cardId: t.cards[0] });
  t.act({ type: 'move.declare', characterId: t.a, cards: [t.cards[1]] });
  concede(t, t.a);
  expect([t.duel.field, t.duel.declared, t.view.faceDown]).toEqual([[], null, {}]);
});

test('D10: a death takes one member out, and the side fights on', () => {
  const t = tagDuel(cardGamesScene());
  t.roll(t.a, 'cardGames', 1);
  t.reroll(t.a, 1, 1, 1);
  t.act({ type: 'character.die', characterId: t.a });
  expect(t.duel).toMatchObject({ phase: 'turns', teams: { [t.a]: { members: [t.b] } } });
});

test('D10: a partner neither sees nor flips a face-down card, and each rival with one answers a move', () => {
  const t = tagDuel(cardGamesScene(), (t) => (t.cards = [t.a, t.b].map((id) => t.writeDeck(id, trap)[0])));
  const trapId = t.make(t.ann, { type: 'trap.set', characterId: t.a, cardId: t.cards[0] });
  expect(t.viewOf(t.bob).faceDown).toEqual({});
  expect(t.code(t.bob, { type: 'trap.flip', trapId })).toBe('forbidden');
  succeed(t, t.a);
  succeed(t, t.npc);
  t.act({ type: 'trap.set', characterId: t.b, cardId: t.cards[1] });
  succeed(t, t.b);
  t.act({ type: 'move.declare', characterId: t.x });
  expect(awaitedCharacters(t.view)).toEqual([t.a, t.b]);
  t.act({ type: 'move.pass', characterId: t.b });
  expect(awaitedCharacters(t.view)).toEqual([t.a]);
  t.send(t.ann, { type: 'trap.flip', trapId });
  expect(awaitedCharacters(t.view)).toEqual([t.x]);
});

test('D10: a title duel is one against one', () => {
  const t = shadowsScene();
  const duelists = [t.ann, t.bob].map((seat) => t.create(seat, { role: 'plot-armored-protagonist' }));
  t.startDuel({ duelists, partners: [[t.a], []] });
  expect(t.duel.title).toBe(false);
});

test('a lineup that cannot fight is refused at its field', () => {
  const t = cardGamesScene();
  const extras = t.extras(4);
  const hidden = t.create(t.gm, {}, { hidden: true });
  t.act({ type: 'character.retire', characterId: extras[0] });
  const faults = (partners) => t.faults({ type: 'duel.start', duelists: [t.a, t.b], partners, stakes });
  expect(faults([[t.npc], [t.npc, t.a]])).toEqual(['partners.1.0 listed_twice', 'partners.1.1 listed_twice']);
  expect(faults([[], extras])).toEqual(['partners.1 too_many']);
  expect(faults([[hidden], [extras[0]]])).toEqual(['partners.0.0 off_stage', 'partners.1.0 off_stage']);
});

describe('life that follows the duel', () => {
  test('D7: five successes in a row and Victory take it from 4000 to 0', () => {
    const t = cardGamesScene({ lifeFollows: true });
    t.startTurns(0, 0);
    const lives = Array.from({ length: 6 }, (_, turn) => {
      succeed(t, t.a, { final: turn === 5 });
      if (turn < 5) t.send(t.gm, { type: 'duel.correct', turn: t.a });
      return t.duel.life[t.b];
    });
    expect(lives).toEqual([3350, 2700, 2000, 1350, 650, 0]);
    expect(t.duel.life[t.a]).toBe(4000);
  });

  test('D7: a turn never takes the last 50, and a failure or a concession takes nothing', () => {
    const t = shadowsScene({ lifeFollows: true });
    t.startTurns(5, 0);
    t.act({ type: 'life.set', characterId: t.b, life: 50 });
    succeed(t, t.a);
    t.roll(t.b, 'shadows', [6, 6]);
    concede(t, t.b);
    expect(t.duel.life).toEqual({ [t.a]: 4000, [t.b]: 50 });
  });
});
