import { describe, expect, test } from 'vitest';
import { rulesets } from '../../games/rulesets';
import { duelById, runningDuels } from '../../play/duel/queries';
import { sampleCardGamesSheet, sampleShadowsSheet, TestTable } from '../../testing';
import { autopilotMove, pilotView } from './moves';
import { awaitedPilots } from './evolve';

const [CARDS, SHADOWS] = rulesets;
const voice = (cue) =>
  Array.from(
    { length: 30 },
    (_, take) => `${cue} ${take}${cue === 'move' && take > 0 ? ' {card}' : ''}`,
  ).join('\n');
const stakes = { win: 'Up', lose: 'Down' };
const KINDS = ['creature', 'spell', 'trap'];

function room(ruleset, seed = 'seed') {
  const table = new TestTable(ruleset, seed);
  const gm = (command, ...faces) => table.send(table.gm, command, ...faces);
  const create = (name, seat = table.gm) =>
    table.make(seat, {
      type: 'character.create',
      ...(ruleset === CARDS
        ? {
            sheet: sampleCardGamesSheet({ name, number: 3 }),
            cards: KINDS.map((kind) => ({ name: `${name} ${kind}`, kind, trigger: 'Ever', copies: 2 })),
          }
        : { sheet: sampleShadowsSheet({ name, cards: [`${name} ace`, `${name} deuce`] }) }),
    });
  const start = (first, second, more = {}) =>
    table.make(table.gm, {
      type: 'duel.start',
      duelists: [first[0], second[0]],
      partners: [first.slice(1), second.slice(1)],
      stakes,
      track: 3,
      alongside: true,
      autopilot: true,
      ...more,
    });
  const next = (id) => autopilotMove(table.state, id, voice);
  const moves = [];
  /** Lets the autopilots play until none is awaited. A refused move throws. */
  function fly() {
    while (awaitedPilots(table.view).size > 0)
      for (const id of awaitedPilots(table.view).keys()) gm(moves[moves.push(next(id)) - 1]);
  }
  return { table, gm, create, start, next, moves, fly };
}

/** A player's character against an autopilot, whose turn it is. */
function facing(more = {}) {
  const made = room(CARDS);
  const { table, gm, create, start, next } = made;
  const [hero, npc] = [create('Hero', table.ann), create('Npc')];
  const id = start([hero], [npc], more);
  gm(next(id), 10);
  gm({ type: 'roll.make', characterId: hero, stat: 'cardGames' }, 9);
  return { ...made, hero, npc, id };
}

describe.each([
  [CARDS, 'move.declare move.pass roll.accept roll.make roll.reroll trap.flip trap.set'],
  [SHADOWS, 'roll.make'],
])('%s', (ruleset, expected) => {
  test('T10: autopilots finish eight duels at once, in teams too, with moves alone and their own cards', () => {
    const { table, create, start, moves, fly } = room(ruleset);
    let count = 0;
    const side = (size) => Array.from({ length: size }, () => create(`N${++count}`));
    for (const sizes of ['11', '11', '11', '12', '22', '14', '34', '44'])
      start(side(+sizes[0]), side(+sizes[1]));
    expect(runningDuels(table.view)).toHaveLength(8);
    fly();
    expect(runningDuels(table.view)).toEqual([]);
    expect([...new Set(moves.map(({ type }) => type))].sort().join(' ')).toBe(expected);
    const named = moves.filter(({ narration }) => /N\d/.test(narration));
    expect(named.length).toBeGreaterThan(20);
    expect(named.length).toBeLessThanOrEqual(moves.filter(({ card, cards }) => card ?? cards).length);
    for (const { characterId, narration } of named)
      expect(narration.match(/N\d+/g)).toEqual([table.view.characters[characterId].name]);
    expect(table.log.filter(({ event }) => event.byGm || event.reroll === 3)).toEqual([]);
  });

  test('T10: it rolls in a contest, on the stat that the GM named', () => {
    const { table, gm, create, moves, fly } = room(ruleset);
    const npcs = ['A', 'B', 'C'].map((name) => create(name));
    for (const characterId of npcs) gm({ type: 'character.autopilot', characterId, on: true });
    gm({ type: 'contest.open', kind: 'group', characters: npcs, stakes, stat: 'friendship' });
    fly();
    expect(moves.filter(({ type }) => type === 'roll.make')).toMatchObject(
      npcs.map((characterId) => ({ characterId, stat: 'friendship' })),
    );
    expect(table.view.contests).toEqual({});
  });
});

test('T10: it obeys a called stat', () => {
  const { gm, next, id } = facing();
  gm(next(id));
  expect(next(id)).toMatchObject({ type: 'roll.make', stat: 'cardGames' });
  gm({ type: 'stat.call', stat: 'bullshit' });
  expect(next(id)).toMatchObject({ type: 'roll.make', stat: 'bullshit' });
});

test('T10: it pauses under the X-card, and stops when the GM takes it back', () => {
  const { table, gm, next, id, npc } = facing();
  table.send(table.ann, { type: 'xcard.raise' });
  expect(next(id)).toBeNull();
  table.send(table.ann, { type: 'xcard.clear' });
  expect(next(id)).not.toBeNull();
  gm({ type: 'character.autopilot', characterId: npc, on: false });
  expect(next(id)).toBeNull();
});

test('T10: it lets a player answer its move with a Trap', () => {
  const { table, gm, next, id, hero, npc } = facing();
  gm({ type: 'duel.correct', turn: hero });
  gm({ type: 'trap.set', characterId: hero, cardId: `${hero}.3` });
  gm({ type: 'duel.correct', turn: npc });
  while (next(id)) gm(next(id));
  expect(table.view.duel.declared).toMatchObject({ answered: false });
  gm({ type: 'move.pass', characterId: hero });
  expect(next(id)).toMatchObject({ type: 'roll.make' });
});

test('T10: it attacks with a Creature of its own on the field', () => {
  const { table, gm, next, id, hero, npc } = facing();
  const [{ playId }] = gm({ type: 'roll.make', characterId: npc, stat: 'cardGames', cards: [`${npc}.1`] }, 9);
  gm({ type: 'roll.make', characterId: hero, stat: 'cardGames', cards: [`${hero}.1`] }, 9);
  gm({ type: 'duel.correct', boxes: { [npc]: 3 } });
  expect(next(id)).toMatchObject({ final: true, attacker: playId, narration: 'move 0' });
  gm(next(id), 9);
  expect(table.view.duel.winner).toBe(npc);
});

test('T10: it knows no deck or face-down card of a partner or a rival, and no sealed stakes', () => {
  const { table, gm, create, start, next } = room(CARDS);
  const [self, partner, rival] = ['Self', 'Partner', 'Rival'].map((name) => create(name));
  const id = start([partner, self], [rival], {
    stakes: { win: 'Sealed up', lose: 'Sealed down', sealed: true },
  });
  gm({ type: 'roll.make', characterId: partner, stat: 'cardGames' }, 10);
  gm({ type: 'roll.make', characterId: rival, stat: 'cardGames' }, 9);
  for (const characterId of [partner, rival]) {
    gm({ type: 'trap.set', characterId, cardId: `${characterId}.3` });
    gm({ type: 'roll.make', characterId, stat: 'cardGames' }, 9);
  }
  expect(duelById(table.view, id).field).toHaveLength(2);
  expect(JSON.stringify(table.view)).toMatch(/Sealed up/);
  const known = JSON.stringify(pilotView(table.state, self));
  expect(known).toContain('Self trap');
  expect(known).not.toMatch(/(Partner|Rival) (trap|spell|creature)|Sealed/);
  expect(next(id)).toEqual({ type: 'trap.set', characterId: self, cardId: `${self}.3` });
});

test('T10, S10: in Shadows & Friendship it names the cards on its sheet in turn', () => {
  const { create, start, moves, fly } = room(SHADOWS);
  const [a, b] = [create('A'), create('B')];
  start([a], [b], { track: 5 });
  fly();
  const cards = moves.flatMap(({ characterId, card }) => (characterId === a && card) || []);
  expect(cards.slice(0, 2).sort()).toEqual(['A ace', 'A deuce']);
});

test.each(rulesets)('T10: in %s it rolls its own conflict, on the stat that was called', (ruleset) => {
  const { table, gm, create, moves, fly } = room(ruleset);
  const characterId = create('Npc');
  gm({ type: 'character.autopilot', characterId, on: true });
  gm({ type: 'conflict.open', characterId, stakes, stat: 'friendship' });
  fly();
  expect([table.view.conflicts, moves[0].stat]).toEqual([{}, 'friendship']);
});

test('T10: it settles a failure whose contest has been withdrawn', () => {
  const { table, gm, create, next, fly } = room(CARDS);
  const characters = [create('Npc'), create('Hero', table.ann)];
  gm({ type: 'character.autopilot', characterId: characters[0], on: true });
  const [{ contestId }] = gm({ type: 'contest.open', kind: 'group', characters, stakes, stat: 'cardGames' });
  gm(next(contestId), 1);
  gm({ type: 'contest.withdraw', contestId });
  expect(table.view.characters[characters[0]].pending).not.toBeNull();
  fly();
  expect(table.view.characters[characters[0]].pending).toBeNull();
});

test('T10: it accepts a card that fits, and declines one that does not', () => {
  const { table, gm, create, moves, fly } = room(CARDS);
  const [npc, ...givers] = [create('Twin'), create('Twin', table.ann), create('Twin', table.bob)];
  gm({ type: 'character.autopilot', characterId: npc, on: true });
  for (const giver of [givers[0], givers[0], givers[1]])
    gm({ type: 'card.offer', cardId: `${giver}.1`, toId: npc });
  fly();
  expect(moves.map(({ type }) => type)).toEqual(['offer.accept', 'offer.accept', 'offer.drop']);
});
