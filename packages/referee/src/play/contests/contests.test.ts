import { expect, test } from 'vitest';
import { awaitedCharacters } from '../../index';
import { cardGamesScene, shadowsScene, stakes } from '../../testing/scene';

const open = (t, kind, characters, fields) =>
  t.make(t.gm, { type: 'contest.open', kind, characters, stakes, ...fields });
const settled = (t) => t.log.findLast(({ event }) => event.type === 'contest.settled')?.event;

function rollOnce(t, id, ...roll) {
  t.roll(id, ...roll);
  if (t.character(id).pending) t.accept(id);
}

test.each([
  ['a lone success wins', ['cardGames', 6], ['cardGames', 1], 'win'],
  ['the die further from the number wins', ['cardGames', 8], ['bullshit', 1], 'lose'],
  ['dice as far from it tie', ['cardGames', 8], ['bullshit', 2], 'tie'],
  ['two failures tie', ['cardGames', 1], ['cardGames', 4], 'tie'],
  ['a specialty’s match beats a failure', ['cardGames', 5, { specialty: true }], ['cardGames', 1], 'win'],
])('T7: in Children’s Card Games, %s', (_, first, second, outcome) => {
  const t = cardGamesScene();
  const contestId = open(t, 'opposed', [t.a, t.b]);
  rollOnce(t, t.b, ...second);
  expect(settled(t)).toBeUndefined();
  rollOnce(t, t.a, ...first);
  expect(settled(t)).toMatchObject({ contestId, outcome });
  expect([settled(t).fell, t.view.contests]).toEqual([stakes[outcome], {}]);
});

test.each([
  [[1, 1], [1, 6], 'win'],
  [[6, 6], [1, 6], 'lose'],
  [[1, 6], [2, 5], 'tie'],
])('T7: in Shadows & Friendship, %s against %s is a %s', (first, second, outcome) => {
  const t = shadowsScene();
  open(t, 'opposed', [t.a, t.b]);
  t.roll(t.a, 'shadows', first);
  t.roll(t.b, 'shadows', second);
  expect(settled(t).outcome).toBe(outcome);
  expect(Object.values(t.view.stage.outcome.rolls).map(({ dice }) => dice)).toEqual([first, second]);
});

test('T7: rerolls count, the GM’s stat holds, and each rolls once', () => {
  const t = cardGamesScene();
  open(t, 'opposed', [t.a, t.b], { stat: 'cardGames' });
  expect(t.code(t.ann, { type: 'roll.make', characterId: t.a, stat: 'bullshit' })).toBe('wrong_stat');
  t.roll(t.a, 'cardGames', 1);
  t.reroll(t.a, 7);
  expect(t.roll(t.a, 'cardGames', 10)[0].purpose).toBe('free');
  t.roll(t.b, 'cardGames', 8);
  expect(settled(t).outcome).toBe('lose');
});

test('T7: a tie leaves sealed stakes unread', () => {
  const t = shadowsScene();
  open(t, 'opposed', [t.a, t.b], { stakes: { ...stakes, sealed: true } });
  for (const id of [t.a, t.b]) t.roll(id, 'shadows', [6, 6]);
  expect(JSON.stringify([t.logOf(t.ann), t.view])).not.toContain(stakes.win);
});

test.each([
  [[9, 1], 'win'],
  [[9, 1, 1], 'lose'],
  [[1, 9, 9], 'win'],
  [[9, 9, 9, 1, 1, 1, 1, 1], 'lose'],
])('T8: a group that rolls %s has a %s, once the last has rolled', (faces, outcome) => {
  const t = cardGamesScene();
  const group = t.extras(faces.length);
  open(t, 'group', group);
  for (const [index, id] of group.entries()) {
    expect(awaitedCharacters(t.view)).toEqual(group.slice(index));
    rollOnce(t, id, 'cardGames', faces[index]);
  }
  expect(settled(t)).toMatchObject({ outcome, fell: stakes[outcome] });
});

test('T8: a character is in one conflict or contest at most, and in none while dueling', () => {
  const t = cardGamesScene();
  const [x, y, z] = t.extras(3);
  t.startDuel();
  t.openConflict(t.npc);
  const contestId = open(t, 'group', [x, y]);
  const faults = (kind, characters) => t.faults({ type: 'contest.open', kind, characters, stakes });
  expect(faults('group', [t.a, t.npc, x, z, z])).toEqual([
    'characters.0 dueling',
    'characters.1 conflict_open',
    'characters.2 conflict_open',
    'characters.4 listed_twice',
  ]);
  expect([faults('opposed', t.extras(3)), faults('group', t.extras(9))]).toEqual([
    ['characters too_many'],
    ['characters too_many'],
  ]);
  expect(t.code(t.gm, { type: 'conflict.open', characterId: x, stakes })).toBe('conflict_open');
  expect(t.code(t.gm, { type: 'duel.start', duelists: [x, z], stakes, alongside: true })).toBe(
    'conflict_open',
  );
  t.roll(x, 'cardGames', 1);
  t.send(t.gm, { type: 'contest.withdraw', contestId });
  expect([t.view.contests, t.character(x).pending.purpose]).toEqual([{}, 'free']);
});
