import { describe, expect, test } from 'vitest';
import { belongsTo, duelById, duelOnStage, runningDuels, toWire } from '../../index';
import { advance } from '../../state';
import { cardGamesScene, shadowsScene, stakes } from '../../testing/scene';
import { noBeat } from '../rolls/beat';

const trap = { name: 'Pit', kind: 'trap', trigger: 'Always' };

/** `a` against `npc` on the main stage, and `b` against `x` beside it. Both challengers have the turn. */
function twoDuels(t = cardGamesScene()) {
  [t.x] = t.extras(1);
  t.main = t.startBeside([t.a, t.npc]);
  t.side = t.startBeside([t.b, t.x]);
  return t;
}

const duel = (t, id) => duelById(t.view, id);
const undo = (duelId) => ({ type: 'action.undo', duelId });

test('D11: a second duel needs `alongside`, and nothing in one moves the other', () => {
  const t = twoDuels();
  expect(t.code(t.gm, { type: 'duel.start', duelists: t.extras(2), stakes })).toBe('duel_running');
  const before = t.duel;
  t.roll(t.b, 'cardGames', 9);
  expect(t.logOf(null).slice(-2).map(toWire)).toMatchObject([
    { type: 'roll.made', inDuel: t.side },
    { type: 'side.duel.moved', inDuel: t.side, boxes: [2, 0] },
  ]);
  t.send(t.gm, { type: 'duel.raise', win: 'More', duelId: t.side });
  t.send(t.gm, { type: 'stat.call', stat: 'bullshit', duelId: t.side });
  expect(duel(t, t.side)).toMatchObject({ turn: t.x, called: 'bullshit', raises: [{ win: 'More' }] });
  t.send(t.gm, { type: 'duel.cancel', duelId: t.side });
  expect(t.duel).toBe(before);
});

test('D11: a character is in one duel at most, and eight run at most', () => {
  const t = twoDuels();
  const start = (duelists) => ({ type: 'duel.start', duelists, stakes, alongside: true });
  expect(t.faults(start([t.extras(1)[0], t.b]))).toEqual(['duelists.1 dueling']);
  while (runningDuels(t.view).length < 8) t.send(t.gm, start(t.extras(2)));
  expect(t.faults(start(t.extras(2)))).toEqual(['alongside too_many_duels']);
});

test('D11: the GM picks the main stage, and a new duel takes the place of one that is over', () => {
  const t = twoDuels();
  t.send(t.gm, { type: 'duel.feature', duelId: t.side });
  expect([t.duel.id, Object.keys(t.view.sideDuels)]).toEqual([t.side, [t.main]]);
  expect([null, t.gm, t.ann, t.bob].map((seat) => duelOnStage(t.view, seat).id)).toEqual([
    t.side,
    t.side,
    t.main,
    t.side,
  ]);
  t.send(t.gm, { type: 'duel.cancel' });
  const third = t.startDuel({ duelists: t.extras(2) });
  expect([t.duel.id, Object.keys(t.view.sideDuels)]).toEqual([third, [t.main]]);
});

/** Starts a duel that clears both finished ones. */
function twoCleared() {
  const t = twoDuels();
  t.send(t.gm, { type: 'duel.cancel', duelId: t.side });
  t.send(t.gm, { type: 'duel.cancel' });
  t.startDuel({ duelists: [t.a, t.b] });
  expect(t.view.sideDuels).toEqual({});
  return t;
}

test('undoing a start puts back the main stage that was there', () => {
  const t = twoCleared();
  t.undo();
  expect([t.duel.id, Object.keys(t.view.sideDuels)]).toEqual([t.main, [t.side]]);
});

test('a stored undo that names no main stage folds as it was played', () => {
  const t = twoCleared();
  const [{ event, ...entry }] = t.judge(t.gm, undo()).entries;
  const { view } = advance(t.state, { ...entry, event: { ...event, mainStage: undefined } });
  expect([view.duel.id, Object.keys(view.sideDuels)]).toEqual([t.side, [t.main]]);
});

test('an undo that names what it was shown takes back that or nothing', () => {
  const t = twoDuels();
  t.roll(t.a, 'cardGames', 9);
  const { seq } = t.state;
  t.roll(t.b, 'cardGames', 9);
  expect(t.code(t.gm, { ...undo(), seq })).toBe('undo_stale');
  expect(t.code(t.gm, { ...undo(t.side), seq })).toBe('undo_stale');
  t.send(t.gm, { ...undo(t.main), seq });
  expect(t.code(t.gm, { ...undo(t.main), seq })).toBe('undo_stale');
});

test('D11: the end of one duel leaves the other’s face-down cards', () => {
  const t = cardGamesScene();
  const [cardId] = t.writeDeck(t.b, trap);
  twoDuels(t);
  const trapId = t.make(t.bob, { type: 'trap.set', characterId: t.b, cardId });
  t.send(t.gm, { type: 'duel.cancel' });
  expect(t.when(t.bob, { type: 'trap.flip', trapId })).toMatchObject([
    { type: 'trap.flipped', alongside: true, card: { name: 'Pit' } },
  ]);
});

test('D11: a duel keeps the house rules that it began with', () => {
  const t = twoDuels(shadowsScene());
  const change = { type: 'settings.change', settings: { finalRollForgives: true } };
  expect(t.code(t.gm, change)).toBe('duel_running');
  t.send(t.gm, { ...change, forNewDuels: true });
  const [y, z] = t.extras(2);
  const later = t.startBeside([y, z]);
  for (const [duelId, id] of [
    [t.side, t.b],
    [later, y],
  ]) {
    t.send(t.gm, { type: 'duel.correct', duelId, boxes: { [id]: 5 } });
    t.roll(id, 'shadows', [6, 6], { final: true });
  }
  expect([duel(t, t.side).ending, duel(t, later).ending]).toEqual(['finalFailed', null]);
});

test('T2: the end of an episode accepts the main stage’s failure, and leaves a side duel as it is', () => {
  const t = twoDuels();
  for (const id of [t.a, t.b]) t.roll(id, 'cardGames', 1);
  t.send(t.gm, { type: 'episode.end' });
  expect([t.a, t.b].map((id) => t.character(id).pending?.purpose)).toEqual([undefined, 'turn']);
  expect(runningDuels(t.view)).toHaveLength(2);
});

test('a cheer counts once a turn in each duel, and is accepted when its own duel ends', () => {
  const t = twoDuels();
  const [fan] = t.extras(1);
  t.roll(fan, 'friendship', 9, { cheer: t.a });
  t.roll(fan, 'friendship', 1, { cheer: t.b });
  expect(runningDuels(t.view).map(({ cheered }) => cheered)).toEqual([[fan], [fan]]);
  t.send(t.gm, { type: 'duel.cancel', duelId: t.side });
  expect(t.character(fan).pending).toBeNull();
});

test('each line of the log belongs to its own duel, also from before there were two', () => {
  const t = twoDuels();
  t.roll(t.a, 'cardGames', 9);
  const rollers = (id) =>
    t
      .logOf(null)
      .filter((event) => event.type === 'roll.made' && belongsTo(event, duel(t, id)))
      .map(({ characterId }) => characterId);
  expect([rollers(t.main), rollers(t.side)]).toEqual([
    [t.a, t.npc, t.a],
    [t.b, t.x],
  ]);
});

describe('undoing one duel', () => {
  test('takes back its last action and leaves the others, also after the main stage has changed', () => {
    const t = twoDuels();
    const before = duel(t, t.main);
    t.roll(t.a, 'cardGames', 9);
    t.roll(t.b, 'cardGames', 9);
    const side = duel(t, t.side);
    t.send(t.gm, { type: 'duel.feature', duelId: t.side });
    expect(t.when(t.gm, undo(t.main))).toMatchObject([{ type: 'duel.undone', duelId: t.main }]);
    expect([duel(t, t.main), t.duel]).toEqual([before, side]);
    t.undo();
    expect(t.duel).toMatchObject({ id: t.side, turn: t.b });
  });

  test('reaches an action that lies 100 actions of the other duel back', () => {
    const t = twoDuels();
    const before = duel(t, t.main);
    t.roll(t.a, 'cardGames', 9);
    for (let life = 1; life <= 100; life++) t.act({ type: 'life.set', characterId: t.b, life });
    t.send(t.gm, undo(t.main));
    expect(duel(t, t.main)).toEqual({ ...before, beat: noBeat });
    t.undo();
    expect(duel(t, t.side).life[t.b]).toBe(99);
  });

  test('can take back its start, and the other duel takes the stage', () => {
    const t = twoDuels();
    for (let action = 0; action < 3; action++) t.send(t.gm, undo(t.main));
    expect([t.duel.id, t.view.sideDuels, t.code(t.gm, undo(t.main))]).toEqual([
      t.side,
      {},
      'nothing_to_undo',
    ]);
  });

  test.each([
    ['a conflict', (t) => t.openConflict(t.b)],
    ['another duel', (t) => t.startDuel({ duelists: [t.b, t.extras(1)[0]], alongside: true })],
    ['retirement', (t) => t.act({ type: 'character.retire', characterId: t.x })],
  ])('is refused once one of its duelists has gone on to %s', (_, goOn) => {
    const t = twoDuels();
    t.act({ type: 'duel.concede', characterId: t.b });
    goOn(t);
    expect(t.code(t.gm, undo(t.side))).toBe('depended_on');
    t.undo();
    t.send(t.gm, undo(t.side));
    expect(duel(t, t.side).phase).toBe('turns');
  });

  test('is refused where a later action spent the same character’s rerolls', () => {
    const t = twoDuels();
    const [fan] = t.extras(1);
    for (const cheer of [t.b, t.a]) {
      t.roll(fan, 'friendship', 1, { cheer });
      t.reroll(fan, 9);
    }
    expect(t.code(t.gm, undo(t.side))).toBe('depended_on');
  });
});
