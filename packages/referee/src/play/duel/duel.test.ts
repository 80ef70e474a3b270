import { describe, expect, test } from 'vitest';
import { cardGamesScene, stakes } from '../../testing/scene';

const roll = (characterId, fields = {}) => ({ type: 'roll.make', characterId, stat: 'cardGames', ...fields });

function fail(t, characterId, fields) {
  t.roll(characterId, 'cardGames', 1, fields);
  return t.accept(characterId).slice(1);
}

function ended(t, winner, ending, outcomes) {
  const { id, seq } = t.duel;
  return {
    type: 'duel.ended',
    duelId: id,
    startedAt: seq,
    duelists: [t.a, t.b],
    winner,
    ending,
    turns: 1,
    outcomes,
  };
}

describe('starting', () => {
  test('D1: the GM starts one duel at a time, between two different characters', () => {
    const t = cardGamesScene();
    const start = (...duelists) => ({ type: 'duel.start', duelists, stakes });
    expect(t.code(t.ann, start(t.a, t.b))).toBe('forbidden');
    expect(t.refusal(t.gm, start(t.a, t.a)).fields).toEqual([{ path: 'duelists', code: 'same_duelist' }]);
    const cast = [t.character(t.a), t.character(t.b)];
    expect(t.when(t.gm, start(t.a, t.b))).toEqual([
      { type: 'duel.started', duelId: t.lastId, duelists: [t.a, t.b], stakes, track: 5, cast },
    ]);
    expect(t.duel).toMatchObject({
      phase: 'opening',
      turn: null,
      boxes: { [t.a]: 0, [t.b]: 0 },
      winner: null,
    });
    expect(t.code(t.gm, start(t.npc, t.create(t.gm)))).toBe('duel_running');
  });

  const propose = (t, ...duelists) => t.make(t.ann, { type: 'duel.propose', duelists, stakes });

  test('D1: a player’s proposal starts nothing, and is answered by starting that duel', () => {
    const t = cardGamesScene();
    propose(t, t.a, t.npc);
    const latest = propose(t, t.a, t.b);
    expect([t.duel, Object.keys(t.view.proposals)]).toEqual([null, [latest]]);
    t.startDuel();
    expect(t.view.proposals).toEqual({});
  });

  test.each([
    ['a duelist retires', (t) => t.act({ type: 'character.retire', characterId: t.b })],
    ['its player is removed', (t) => t.when(t.gm, { type: 'seat.remove', seatId: t.ann })],
  ])('D1: a proposal lapses when %s', (_, leave) => {
    const t = cardGamesScene();
    const proposalId = propose(t, t.a, t.b);
    expect(leave(t).slice(1)).toEqual([{ type: 'proposal.dropped', proposalId }]);
  });

  test('D1: the GM raises the stakes between turns, and all of them fall', () => {
    const t = cardGamesScene();
    t.startTurns(5);
    const raise = { type: 'duel.raise', win: 'And the belt', lose: 'And her soul' };
    expect(t.when(t.gm, raise)).toEqual([{ ...raise, type: 'duel.raised' }]);
    expect(t.code(t.gm, { type: 'conflict.reword', conflictId: t.duel.id, stakes })).toBe('not_found');
    t.roll(t.a, 'cardGames', 1, { final: true });
    expect(t.code(t.gm, raise)).toBe('mid_turn');
    expect(t.accept(t.a).at(-1).outcomes).toEqual([stakes.lose, 'And her soul']);
  });
});

describe('turns', () => {
  test('D3: turns alternate with one roll each, and boxes stay within 0 and 5', () => {
    const t = cardGamesScene();
    t.startTurns(0, 5);
    expect(t.code(t.bob, roll(t.b))).toBe('not_your_turn');
    expect(fail(t, t.a)).toEqual([{ type: 'duel.moved', boxes: [0, 5] }]);
    expect(t.code(t.ann, roll(t.a))).toBe('not_your_turn');
    expect(t.roll(t.b, 'cardGames', 9).slice(1)).toEqual([{ type: 'duel.moved', boxes: [0, 5] }]);
    expect(t.duel.turn).toBe(t.a);
  });

  test('D3: a stat that the GM calls holds for that turn alone', () => {
    const t = cardGamesScene();
    t.startTurns();
    expect(t.code(t.gm, { type: 'stat.call', stat: 'friendship' })).toBe('invalid');
    t.send(t.gm, { type: 'stat.call', stat: 'bullshit' });
    expect(t.refusal(t.ann, roll(t.a))).toEqual({ code: 'wrong_stat', values: { stat: 'bullshit' } });
    t.roll(t.a, 'bullshit', 1);
    expect(t.code(t.bob, roll(t.b))).toBeNull();
  });

  test('D4: the fifth box wins nothing, and the final roll comes on a turn begun with five', () => {
    const t = cardGamesScene();
    t.startTurns(4);
    expect(t.code(t.ann, roll(t.a, { final: true }))).toBe('no_final_roll');
    expect(t.code(t.gm, roll(t.npc, { final: true }))).toBe('no_final_roll');
    t.roll(t.a, 'cardGames', 9);
    expect(t.duel).toMatchObject({ phase: 'turns', turn: t.b, winner: null });
    t.roll(t.b, 'cardGames', 9);
    expect(t.code(t.ann, roll(t.a, { final: true }))).toBeNull();
    expect(t.roll(t.a, 'cardGames', 9).slice(1)).toEqual([{ type: 'duel.moved', boxes: [5, 1] }]);
  });

  test.each([3, 4])('D9: a track of %i, by house rule or for one duel', (track) => {
    for (const [t, fields] of [
      [cardGamesScene({ track }), {}],
      [cardGamesScene(), { track }],
    ]) {
      t.startTurns(track, 0, fields);
      expect(t.code(t.ann, roll(t.a, { final: true }))).toBeNull();
      expect(t.roll(t.a, 'cardGames', 9).at(-1).boxes).toEqual([track, 0]);
      expect(t.code(t.gm, { type: 'duel.correct', boxes: { [t.a]: track + 1 } })).toBe('invalid');
    }
  });

  test('D7: life points start at 4000, either duelist changes them, and they decide nothing', () => {
    const t = cardGamesScene();
    t.startTurns();
    const before = t.duel;
    const set = { type: 'life.set', characterId: t.a, life: 0 };
    expect(t.code(t.seat('Cy'), set)).toBe('forbidden');
    expect(t.when(t.bob, set)).toEqual([
      { type: 'life.changed', characterId: t.a, life: 0, was: 4000, by: t.bob },
    ]);
    expect(t.duel).toEqual({ ...before, life: { [t.a]: 0, [t.b]: 4000 } });
  });
});

describe('ending', () => {
  test('D5: a final roll that succeeds wins, and the finished duel stays on the table', () => {
    const t = cardGamesScene();
    t.startTurns(5);
    expect(t.roll(t.a, 'cardGames', 9, { final: true }).slice(1)).toEqual([
      ended(t, t.a, 'victory', [stakes.win]),
    ]);
    expect(t.duel).toMatchObject({ phase: 'over', turn: null, winner: t.a });
  });

  test('D5: a final roll that fails loses', () => {
    const t = cardGamesScene();
    t.startTurns(5);
    expect(fail(t, t.a, { final: true })).toEqual([ended(t, t.b, 'finalFailed', [stakes.lose])]);
  });

  test('D5: under the house rule a failed final roll clears one box', () => {
    const t = cardGamesScene({ finalRollForgives: true });
    t.startTurns(5);
    expect(fail(t, t.a, { final: true })).toEqual([{ type: 'duel.moved', boxes: [4, 0] }]);
  });

  test('D6: a duelist concedes at any time, or the GM calls the duel off', () => {
    const t = cardGamesScene();
    t.startTurns();
    expect(t.code(t.gm, { type: 'duel.concede', characterId: t.npc })).toBe('not_a_duelist');
    expect(t.act({ type: 'duel.concede', characterId: t.b })).toEqual([
      ended(t, t.a, 'conceded', [stakes.win]),
    ]);
    t.startTurns();
    expect(t.when(t.gm, { type: 'duel.cancel' })).toEqual([ended(t, null, 'calledOff', [])]);
    expect(t.code(t.gm, { type: 'duel.cancel' })).toBe('no_duel');
  });

  test('house rules change between duels, and how the table looks at any time', () => {
    const t = cardGamesScene();
    const change = (settings) => t.code(t.gm, { type: 'settings.change', settings });
    expect([change({ track: 3 }), change({ armorByRole: false }), change({})]).toEqual([
      null,
      'invalid',
      'invalid',
    ]);
    t.startDuel();
    expect([change({ track: 3 }), change({ tvEdit: true })]).toEqual(['duel_running', null]);
  });
});

describe('cheers', () => {
  test('D8: another character cheers with Friendship once a turn, which settles and moves nothing', () => {
    const t = cardGamesScene();
    t.startTurns();
    const cheer = roll(t.npc, { stat: 'friendship', cheer: t.a });
    t.send(t.gm, { type: 'character.correct', characterId: t.a, rerolls: [] });
    t.openConflict(t.npc);
    expect(t.code(t.gm, { ...cheer, stat: 'cardGames' })).toBe('wrong_stat');
    expect(t.code(t.ann, roll(t.a, { cheer: t.b }))).toBe('dueling');
    expect(t.act(cheer, 9)).toEqual([
      { ...cheer, type: 'roll.made', purpose: 'cheer', number: 5, draw: 2, dice: [9], successes: 1 },
    ]);
    expect(t.code(t.gm, { ...cheer, cheer: t.b })).toBe('already_cheered');
    t.roll(t.a, 'cardGames', 9);
    expect(t.code(t.gm, cheer)).toBeNull();
  });

  test('D8: under the house rule each ally’s first successful cheer gives back a reroll box', () => {
    const t = cardGamesScene({ cheersHelp: true });
    t.startTurns();
    t.send(t.gm, { type: 'character.correct', characterId: t.a, rerolls: ['shtick'] });
    const cheer = (face) => {
      t.roll(t.duel.turn, 'cardGames', 9);
      const events = t.roll(t.npc, 'friendship', face, { cheer: t.a });
      return (t.character(t.npc).pending ? t.accept(t.npc) : events).slice(1);
    };
    expect([cheer(1), cheer(9), cheer(9)]).toEqual([
      [],
      [
        { type: 'cheer.helped', characterId: t.npc, duelistId: t.a },
        { type: 'reroll.regained', characterId: t.a, box: 'deckTheme' },
      ],
      [],
    ]);
    expect(t.character(t.a).rerolls).toEqual(['shtick', 'deckTheme']);
  });
});
