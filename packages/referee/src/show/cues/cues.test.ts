import { describe, expect, test } from 'vitest';
import { openRoom } from '../../acts';
import { cueOf, guideStep, longestUnseen, rulesets } from '../../index';
import { advance, emptyState } from '../../state';
import { cardGamesScene, Scene, stakes } from '../../testing/scene';

const cue = (t, present = Object.keys(t.view.seats)) => cueOf(t.viewOf(null), present);
const narrate = (t, seatId) => t.send(seatId, { type: 'chat.send', text: 'Rain.', narrator: true });

/** Ann duels Bob, and Cy and Di look on. Cy has spoken. */
function sidelines(t = cardGamesScene()) {
  const [cy, di] = ['Cy', 'Di'].map((name) => t.seat(name));
  const voices = { [cy]: t.create(cy, { name: 'Cleo' }), [di]: t.create(di, { name: 'Dax' }) };
  const say = (seatId, fields = {}) =>
    t.send(seatId, { type: 'chat.send', text: 'Look!', as: voices[seatId], ...fields });
  say(cy);
  return { t, cy, di, say };
}

function afterOneTurn() {
  const table = sidelines();
  table.t.startTurns();
  table.t.roll(table.t.a, 'cardGames', 9);
  return table;
}

describe('the sidelines', () => {
  test('T13: the longest silent player is asked about a card, until they speak', () => {
    const { t, cy, di, say } = sidelines();
    const cards = t.writeDeck(t.a, { name: 'Yarn Wolf', kind: 'creature' });
    t.startTurns();
    expect(cue(t)).toBeNull();
    t.roll(t.a, 'cardGames', 9, { cards });
    expect(cue(t)).toMatchObject({ seatId: di, kind: 'card', card: 'Yarn Wolf', characterId: t.a });
    say(cy);
    say(di, { table: true });
    expect(cue(t).seatId).toBe(di);
    say(di);
    expect(cue(t)).toBeNull();
  });

  test.each(rulesets)('T13: a failed turn or conflict asks how it goes wrong, in %s', (ruleset) => {
    const { t, cy, di } = sidelines(new Scene(ruleset));
    const fail = (id) => {
      t.roll(id, ...(ruleset === rulesets[0] ? ['cardGames', 1] : ['shadows', [6, 6]]));
      if (t.character(id).pending) t.accept(id);
    };
    t.startTurns();
    fail(t.a);
    expect(cue(t)).toMatchObject({ seatId: di, kind: 'failure', characterId: t.a });
    t.openConflict(t.npc);
    fail(t.npc);
    expect(cue(t)).toMatchObject({ seatId: cy, kind: 'failure', characterId: t.npc });
  });

  test('T13: a cue that goes unanswered lapses with the turn, and the next is another’s', () => {
    const { t, cy, di } = afterOneTurn();
    expect(cue(t).seatId).toBe(di);
    t.roll(t.b, 'cardGames', 9);
    expect(cue(t)).toMatchObject({ seatId: cy, characterId: t.b });
    t.undo();
    expect(cue(t)).toMatchObject({ seatId: di, characterId: t.a });
    t.act({ type: 'duel.concede', characterId: t.b });
    expect(cue(t)).toBeNull();
  });

  test.each([
    ['passes', ({ t, di }) => t.send(di, { type: 'cue.pass' })],
    ['turns cues off', ({ t, di }) => t.send(di, { type: 'cue.mute', muted: true })],
    ['is removed', ({ t, di }) => t.send(t.gm, { type: 'seat.remove', seatId: di })],
  ])('T13: the cue moves on from a player who %s', (_, act) => {
    const table = afterOneTurn();
    act(table);
    expect(cue(table.t).seatId).toBe(table.cy);
  });

  test('T13: nobody is asked who is away, nor anybody while the X-card is up', () => {
    const { t, cy } = afterOneTurn();
    expect(cue(t, [t.gm, t.ann, cy]).seatId).toBe(cy);
    t.send(t.ann, { type: 'xcard.raise' });
    expect(cueOf(t.viewOf(cy), [cy])).toBeNull();
  });

  test('T13: a cue names neither a face-down Trap nor a card that was never written', () => {
    const { t } = sidelines();
    const trap = { name: 'MARKER', kind: 'trap', trigger: 'Always' };
    t.writeDeck(t.a);
    t.startTurns();
    t.roll(t.a, 'bullshit', 1, { mystery: trap });
    expect(t.duel.field).toMatchObject([{ card: null }]);
    expect(cue(t).kind).toBe('success');
    t.act({ type: 'move.declare', characterId: t.b });
    t.roll(t.b, 'bullshit', 9, { mystery: { name: 'MARKER', kind: 'spell' } });
    t.accept(t.b);
    expect(cue(t).kind).toBe('failure');
    expect(JSON.stringify(t.view.cues)).not.toContain('MARKER');
  });

  test('T13: the GM hands a player one line of narration', () => {
    const { t, cy, di } = afterOneTurn();
    const line = { type: 'chat.send', text: 'Rain.', narrator: true };
    t.send(t.gm, { type: 'cue.give', seatId: cy });
    expect(cue(t)).toMatchObject({ from: 'gm', seatId: cy });
    expect(t.code(di, line)).toBe('forbidden');
    t.send(cy, line);
    expect(t.code(cy, line)).toBe('forbidden');
    expect(cue(t).seatId).toBe(di);

    t.send(t.gm, { type: 'cue.give', seatId: cy });
    narrate(t, t.gm);
    expect(cue(t).seatId).toBe(di);
    t.send(cy, { type: 'cue.pass' });
    expect(t.code(cy, line)).toBe('forbidden');
  });

  test('a hidden line leaves no trace in the cues, even after an undo', () => {
    const { t } = afterOneTurn();
    t.roll(t.b, 'cardGames', 9);
    t.send(t.gm, { type: 'chat.hide', seq: t.view.stage.lines[0].seq });
    t.undo();
    const exported = t.log.filter(({ event }) => event.type !== 'chat.sent');
    expect(exported.reduce(advance, emptyState).view.cues).toEqual(t.view.cues);
  });

  test('the spotlight counts lines on the stage and a player’s own rolls', () => {
    const { t, cy, di, say } = afterOneTurn();
    expect(longestUnseen(t.view)).toEqual([di, cy, t.bob, t.ann]);
    say(di);
    t.send(t.gm, { type: 'roll.make', characterId: t.b, stat: 'cardGames' }, 9);
    expect(longestUnseen(t.view)).toEqual([cy, t.bob, t.ann, di]);
  });
});

describe.each(rulesets)('the guide of %s', (ruleset) => {
  const table = () => new Scene(ruleset, undefined, false);
  const asked = (t, present) => [cue(t, present)?.step, cue(t, present)?.seatId];

  function duel(t) {
    const proposalId = t.make(t.ann, { type: 'duel.propose', duelists: [t.a, t.b], stakes });
    expect(cue(t)).toBeNull();
    t.send(t.bob, { type: 'proposal.accept', proposalId });
    expect(cue(t)).toBeNull();
    t.act({ type: 'duel.concede', characterId: t.b });
  }

  test('T14: passes a scene round, step by step, and the next scene to the next player', () => {
    const t = table();
    expect(asked(t)).toEqual(['scene', t.gm]);
    narrate(t, t.gm);
    expect(asked(t)).toEqual(['complication', t.ann]);
    narrate(t, t.bob);
    narrate(t, t.bob);
    expect(asked(t)).toEqual(['duel', t.bob]);
    duel(t);
    expect(asked(t)).toEqual(['closing', t.gm]);
    narrate(t, t.gm);
    expect(asked(t)).toEqual(['end', t.ann]);
    t.send(t.ann, { type: 'scene.end' });
    expect(asked(t)).toEqual(['scene', t.ann]);
  });

  test('T14: anyone skips a step, and two who skip at once skip only one', () => {
    const t = table();
    for (const step of ['scene', 'complication', 'duel', 'closing', 'end']) {
      t.send(t.bob, { type: 'guide.skip', step });
      expect(t.code(t.ann, { type: 'guide.skip', step })).toBe('not_found');
    }
    expect(cue(t)).toBeNull();
  });

  test('T14: is never a lock, and follows an undo', () => {
    const t = table();
    duel(t);
    expect(guideStep(t.view)).toBe('closing');
    for (let undone = 0; undone < 2; undone++) {
      const proposalId = t.make(t.ann, { type: 'request.make', command: { type: 'action.undo' } });
      t.send(t.bob, { type: 'proposal.accept', proposalId });
      expect(guideStep(t.view)).toBeNull();
    }
    t.send(t.ann, { type: 'proposal.drop', proposalId: Object.keys(t.view.proposals)[0] });
    expect(guideStep(t.view)).toBe('scene');
    t.make(t.ann, { type: 'conflict.open', characterId: t.a, stakes });
    t.send(t.ann, { type: 'conflict.withdraw', conflictId: t.lastId });
    expect(guideStep(t.view)).toBe('duel');
  });

  test('T14: passes over a player who is away, has left or wants no cues', () => {
    const t = table();
    narrate(t, t.gm);
    expect(asked(t, [t.gm, t.bob])).toEqual(['complication', t.bob]);
    t.send(t.gm, { type: 'seat.remove', seatId: t.ann });
    expect(asked(t)).toEqual(['complication', t.bob]);
    t.send(t.bob, { type: 'cue.mute', muted: true });
    expect(asked(t)).toEqual(['complication', t.gm]);
  });

  test.each([
    [{}, 'scene'],
    [{ gm: true }, null],
    [{ purpose: 'ladder' }, null],
    [{ purpose: 'challenge' }, null],
    [{ practice: true }, null],
  ])('T14: at a table opened with %o, the first step is %s', (kind, step) => {
    const t = table();
    const room = { title: 'T', ruleset, name: 'Host', seatId: t.gm, tokenHash: 'x', gm: false, ...kind };
    t.state = emptyState;
    t.commit(openRoom(room, t.inputs));
    expect(guideStep(t.view)).toBe(step);
  });
});

test('S8, T14: subjects that were drawn for a scene are answered by setting it', () => {
  const t = new Scene('shadows-and-friendship', undefined, false);
  expect(t.send(t.gm, { type: 'plot.draw' })[0].forScene).toBe(true);
  expect(t.code(t.gm, { type: 'plot.draw' })).toBe('plot_unanswered');
  narrate(t, t.gm);
  expect(t.view.stage.lines).toMatchObject([{ characterId: null, text: 'Rain.' }]);
  expect(t.send(t.gm, { type: 'plot.draw' })[0].forScene).toBeUndefined();
});

test('T9, T14: the words for a failure are not taken for a step of the guide', () => {
  const t = new Scene('childrens-card-games', undefined, false);
  t.roll(t.a, 'cardGames', 1);
  t.accept(t.a);
  expect(guideStep(t.view)).toBeNull();
  narrate(t, t.bob);
  expect(guideStep(t.view)).toBe('scene');
});
