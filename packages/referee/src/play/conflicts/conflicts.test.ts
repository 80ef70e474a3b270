import { expect, test } from 'vitest';
import { cardGamesScene, stakes } from '../../testing/scene';

test.each([
  [true, stakes.win],
  [false, stakes.lose],
])('T5: the next roll settles a conflict, won: %s, and announces that side', (won, outcome) => {
  const t = cardGamesScene();
  const conflictId = t.openConflict(t.a);
  t.roll(t.b, 'cardGames', 9);
  t.roll(t.a, 'cardGames', won ? 9 : 1);
  if (!won) t.accept(t.a);
  const settled = t.logOf(null).filter(({ type }) => type === 'conflict.settled');
  expect(settled).toMatchObject([{ seq: t.state.seq, conflictId, characterId: t.a, won, outcome }]);
  expect(t.view.conflicts).toEqual({});
});

test('T5: a character has one conflict at most, and none while dueling', () => {
  const t = cardGamesScene();
  const open = { type: 'conflict.open', characterId: t.a, stakes };
  const conflictId = t.openConflict(t.a);
  expect(t.code(t.gm, open)).toBe('conflict_open');
  expect(t.code(t.gm, { type: 'duel.start', duelists: [t.b, t.a], stakes })).toBe('conflict_open');
  t.send(t.gm, { type: 'conflict.withdraw', conflictId });
  t.startDuel();
  expect(t.code(t.gm, open)).toBe('dueling');
});

test('T5: the GM rewords a conflict until it settles', () => {
  const t = cardGamesScene();
  const reword = {
    type: 'conflict.reword',
    conflictId: t.openConflict(t.a),
    stakes: { win: 'Up', lose: 'Down' },
  };
  t.send(t.gm, reword);
  expect(t.roll(t.a, 'cardGames', 9).at(-1).outcome).toBe('Up');
  expect(t.code(t.gm, reword)).toBe('not_found');
});

test('T5: a failure from before a conflict was opened does not settle it', () => {
  const t = cardGamesScene();
  const withdrawn = t.openConflict(t.a);
  t.roll(t.a, 'cardGames', 1);
  t.send(t.gm, { type: 'conflict.withdraw', conflictId: withdrawn });
  const conflictId = t.openConflict(t.a);
  t.accept(t.a);
  expect(Object.keys(t.view.conflicts)).toEqual([conflictId]);
});

test('T5: sealed stakes stay sealed when reworded or withdrawn', () => {
  const t = cardGamesScene();
  const conflictId = t.openConflict(t.a, { stakes: { ...stakes, sealed: true } });
  t.send(t.gm, { type: 'conflict.reword', conflictId, stakes });
  t.send(t.gm, { type: 'conflict.withdraw', conflictId });
  expect(JSON.stringify(t.logOf(t.ann))).not.toContain('The shop');
});

test.each([
  [true, null],
  [false, 'no_free_rolls'],
])('T6: a roll with no conflict open, where free rolls are %s', (freeRolls, code) => {
  const t = cardGamesScene({ freeRolls });
  const roll = (fields) => t.code(t.gm, { type: 'roll.make', stat: 'friendship', ...fields });
  expect(roll({ characterId: t.a })).toBe(code);
  t.startTurns();
  expect(roll({ characterId: t.b }), 'a duelist out of turn').toBe('not_your_turn');
  expect(roll({ characterId: t.npc, cheer: t.a })).toBeNull();
  t.openConflict(t.npc);
  expect(roll({ characterId: t.npc })).toBeNull();
});
