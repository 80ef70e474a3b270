import { expect, test } from 'vitest';
import { awaitedSeats, dueSeats, isAskedToNarrate, rulesets } from '../../index';
import { decide } from '../../server';
import { cardGamesScene, Scene, stakes } from '../../testing/scene';

/** The host, in the seat `gm`, plays `npc`. */
const table = () => new Scene(rulesets[0], undefined, false);
const ask = (t, seat, command) => t.make(seat, { type: 'request.make', command });
const accept = (t, seat, proposalId) => t.send(seat, { type: 'proposal.accept', proposalId });
const trap = { name: 'MARKER', kind: 'trap', trigger: 'MARKER' };

/** Ann's `a` against the host's `npc`, with the turn. */
function duel(t) {
  accept(t, t.gm, t.make(t.ann, { type: 'duel.propose', duelists: [t.a, t.npc], stakes, track: 3 }));
  t.roll(t.a, 'cardGames', 10);
  t.roll(t.npc, 'cardGames', 6);
}

test('T9: older code finds no GM, and the host reads no secret, also after removing its owner', () => {
  const t = table();
  expect([t.log[0].event.gm, t.view.gm, t.view.host]).toEqual(['', '', t.gm]);
  const [cardId] = t.writeDeck(t.a, trap);
  duel(t);
  t.act({ type: 'trap.set', characterId: t.a, cardId });
  t.send(t.ann, { type: 'dice.roll', notation: '1d6 MARKER', secret: true });
  t.roll(t.a, 'cardGames', 1);
  t.send(t.gm, { type: 'seat.remove', seatId: t.ann });
  expect([t.duel.winner, t.character(t.a).retired]).toEqual([t.npc, true]);
  expect(JSON.stringify([t.viewOf(t.gm), t.logOf(t.gm)])).not.toContain('MARKER');
  expect(t.when(t.gm, { type: 'seat.promote', seatId: t.gm })).toMatchObject([
    { type: 'seat.promoted', seatId: t.gm },
  ]);
  expect([t.view.gm, t.view.host, Object.keys(t.viewOf(t.gm).cards)]).toEqual([t.gm, '', [cardId]]);
});

test('T9: a duel starts only when the owner of each character in it has agreed', () => {
  const t = table();
  const proposalId = t.make(t.ann, {
    type: 'duel.propose',
    duelists: [t.a, t.b],
    partners: [[], [t.npc]],
    stakes,
  });
  expect(t.code(t.ann, { type: 'proposal.accept', proposalId })).toBe('forbidden');
  accept(t, t.bob, proposalId);
  expect([t.duel, awaitedSeats(t.view)]).toEqual([null, [t.gm]]);
  accept(t, t.gm, proposalId);
  expect([t.duel.partners, t.view.proposals]).toEqual([[[], [t.npc]], {}]);
});

test('T9: an undo needs the rival’s consent, and the request lapses once play has gone on', () => {
  const t = table();
  duel(t);
  t.roll(t.a, 'cardGames', 9);
  const requestId = ask(t, t.ann, { type: 'action.undo' });
  expect(t.code(t.bob, { type: 'proposal.accept', proposalId: requestId })).toBe('forbidden');
  accept(t, t.gm, requestId);
  expect([t.duel.turn, t.view.requests]).toEqual([t.a, {}]);
  ask(t, t.ann, { type: 'action.undo' });
  t.roll(t.a, 'cardGames', 9);
  expect(t.view.requests).toEqual({});
});

test('T9: a request lapses once its conflict or its duel is over', () => {
  const t = table();
  const conflictId = t.make(t.bob, { type: 'conflict.open', characterId: t.b, stakes });
  duel(t);
  ask(t, t.gm, { type: 'conflict.withdraw', conflictId });
  const callOff = ask(t, t.ann, { type: 'duel.cancel' });
  t.roll(t.b, 'cardGames', 10);
  expect(Object.keys(t.view.requests)).toEqual([callOff]);
  t.send(t.ann, { type: 'duel.concede', characterId: t.a });
  expect(t.view.requests).toEqual({});
});

test('T9: a request is checked when it is made, and there are no sealed stakes or hidden NPCs', () => {
  const t = table();
  const conflict = { type: 'conflict.open', characterId: t.b, stakes };
  const faults = (command) => t.faults({ type: 'request.make', command });
  expect(faults({ ...conflict, stakes: { ...stakes, sealed: true } })).toEqual([
    'stakes.sealed not_a_choice',
  ]);
  expect(faults({ type: 'roll.make', characterId: t.npc, stat: 'cardGames' })).toEqual([
    'command.type not_a_choice',
  ]);
  expect(t.code(t.gm, { type: 'character.create', sheet: t.character(t.a).sheet, hidden: true })).toBe(
    'forbidden',
  );
  accept(t, t.bob, ask(t, t.ann, conflict));
  expect(Object.values(t.view.conflicts)).toMatchObject([{ characterId: t.b }]);
});

test('T9: anyone brings in a rival, which only the autopilot plays, and which always consents', () => {
  const t = table();
  const rival = t.create(t.bob, {}, { npc: true, cards: [trap] });
  t.send(t.ann, { type: 'duel.propose', duelists: [t.a, rival], stakes });
  const command = { type: 'roll.make', characterId: rival, stat: 'cardGames' };
  expect([t.gm, t.bob].map((seat) => t.code(seat, command))).toEqual(['forbidden', 'forbidden']);
  const byAutopilot = (characterId) =>
    decide(t.state, {
      ...t.inputs,
      seatId: null,
      autopilot: true,
      command: { ...command, characterId, id: t.nextId() },
    }).ok;
  expect([rival, t.a].map(byAutopilot)).toEqual([true, false]);
  expect(JSON.stringify([t.gm, t.bob].map((seat) => [t.viewOf(seat), t.logOf(seat)]))).not.toContain(
    'MARKER',
  );
  expect(t.code(t.ann, { type: 'duel.cancel' })).toBeNull();
});

test('T2: with no GM, ending a scene accepts only one’s own failures', () => {
  const t = table();
  for (const id of [t.a, t.b]) t.roll(id, 'cardGames', 1);
  t.send(t.ann, { type: 'scene.end' });
  expect([t.a, t.b].map((id) => t.character(id).pending !== null)).toEqual([false, true]);
});

test('T9: the GM’s narration falls to the rival', () => {
  const t = table();
  duel(t);
  t.roll(t.a, 'cardGames', 1);
  t.accept(t.a);
  expect([t.gm, t.ann, t.bob, null].map((seat) => isAskedToNarrate(t.view, seat))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('whoever takes up an open challenge starts its duel', () => {
  const t = table();
  t.act({ type: 'challenge.open', characterId: t.npc, stakes, track: 3 });
  t.act({ type: 'challenge.take', characterId: t.b });
  expect([t.duel.duelists, t.duel.track, t.view.challenge]).toEqual([[t.npc, t.b], 3, null]);
});

test('D1: with the house rule, a proposal starts when the other owner agrees, and without it waits for the GM', () => {
  const t = cardGamesScene();
  const proposalId = t.make(t.ann, { type: 'duel.propose', duelists: [t.a, t.b], stakes });
  expect(t.code(t.bob, { type: 'proposal.accept', proposalId })).toBe('forbidden');
  t.send(t.gm, { type: 'settings.change', settings: { proposalsStart: true } });
  accept(t, t.bob, proposalId);
  expect(t.duel.duelists).toEqual([t.a, t.b]);
});

function awaitsOf(t, seat, command) {
  const requestId = ask(t, seat, command);
  return t.view.requests[requestId].awaits;
}

const undo = { type: 'action.undo' };

test.each(['episode.end', 'story.end'])('T9: %s needs every other seat in a running duel', (type) => {
  const t = table();
  duel(t);
  expect(t.code(t.ann, { type })).toBe('needs_consent');
  expect(awaitsOf(t, t.bob, { type })).toEqual([t.ann, t.gm]);
  accept(t, t.gm, ask(t, t.ann, { type }));
  // Bob's request was about the episode that has just ended.
  expect([t.log.filter(({ event }) => event.type === 'episode.ended').length, t.view.requests]).toEqual([
    1,
    {},
  ]);
});

test('T9: a rematch does not end the episode under those who are dueling', () => {
  const t = table();
  duel(t);
  const rival = t.create(t.bob, {}, { npc: true });
  t.send(t.bob, { type: 'duel.propose', duelists: [t.b, rival], stakes, rematch: true });
  expect([Object.keys(t.view.sideDuels).length, t.view.time.episode.number]).toEqual([1, 1]);
});

test('T9: an undo needs whoever made the action, and one’s own needs any other seat', () => {
  const t = table();
  t.roll(t.a, 'cardGames', 10);
  expect([awaitsOf(t, t.bob, undo), awaitsOf(t, t.ann, undo)]).toEqual([[t.ann], 'anyOther']);
  accept(t, t.gm, ask(t, t.bob, { type: 'conflict.open', characterId: t.npc, stakes }));
  expect(awaitsOf(t, t.ann, undo)).toEqual([t.bob]);
  accept(t, t.bob, t.lastId);
  expect(awaitsOf(t, t.bob, undo)).toEqual([t.ann]);
});

test('T9: duelists cannot undo a cheer without the one who cheered', () => {
  const t = table();
  duel(t);
  t.roll(t.b, 'friendship', 5, { cheer: t.a });
  expect(awaitsOf(t, t.gm, undo)).toEqual([t.ann, t.bob]);
});

test('T9: the only seat at a table undoes alone', () => {
  const t = table();
  for (const seatId of [t.ann, t.bob]) t.send(t.gm, { type: 'seat.remove', seatId });
  t.roll(t.npc, 'cardGames', 10);
  expect(t.code(t.gm, undo)).toBeNull();
});

function dueAfter(t, act) {
  const before = t.view;
  act();
  return dueSeats(before, t.view);
}

test('a seat is due again for each new thing that is asked of it, and not for talk', () => {
  const t = table();
  const proposal = { type: 'duel.propose', duelists: [t.a, t.b], stakes, rematch: true };
  expect(dueAfter(t, () => t.send(t.ann, proposal))).toEqual([t.bob]);
  expect(dueAfter(t, () => accept(t, t.bob, t.lastId))).toEqual([t.ann, t.bob]);
  expect(dueAfter(t, () => t.send(t.ann, { type: 'chat.send', text: 'Well?' }))).toEqual([]);
  expect(dueAfter(t, () => t.roll(t.b, 'cardGames', 1))).toEqual([t.bob]);
});

test('a challenge waits for a friend who has sat down and has no character yet', () => {
  const t = table();
  t.act({ type: 'challenge.open', characterId: t.npc, stakes });
  const friend = t.seat('Cy');
  expect(awaitedSeats(t.view)).toEqual([t.ann, t.bob, friend]);
});
