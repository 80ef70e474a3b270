import { describe, expect, test } from 'vitest';
import { cardGamesScene } from '../../testing/scene';

const everyBox = ['shtick', 'deckTheme', 'luckyDraw', 'rememberedCombo', 'dumbLuck'];

/** Rolls Card Games at number 5 with these faces, and accepts a failure that is left. Gives the last events. */
function climb(t, [first, ...rerolls], characterId = t.a) {
  let events = t.roll(characterId, 'cardGames', first);
  if (rerolls.length > 0) events = t.reroll(characterId, ...rerolls);
  return t.character(characterId).pending ? t.accept(characterId) : events.slice(1);
}

const severities = (t) => t.character(t.a).injuries.map(({ severity }) => severity);

describe.each([false, true])('with gentle rerolls %s', (gentleRerolls) => {
  const unlessGentle = (harm) => (gentleRerolls ? {} : harm);
  const serious = { severity: 'serious', incapacitated: true };

  test.each([
    ['the first roll succeeds', [9], true, null, {}],
    ['the first roll fails', [1], false, 'gm', {}],
    ['reroll 1 succeeds', [1, 9], true, 'gm', {}],
    ['reroll 1 fails', [1, 1], false, 'gm', { severity: 'minor' }],
    ['reroll 2 succeeds', [1, 1, 9], true, 'gm', unlessGentle({ severity: 'minor' })],
    ['reroll 2 fails', [1, 1, 1], false, 'gm', serious],
    ['reroll 3 succeeds', [1, 1, 1, 9], false, 'player', unlessGentle(serious)],
    ['reroll 3 fails', [1, 1, 1, 1], false, 'gm', { severity: 'grave', incapacitated: true, mayDie: true }],
  ])('C10: %s', (_, faces, met, narrator, { severity, ...badges }) => {
    const t = cardGamesScene({ gentleRerolls });
    t.startTurns(2, 0);
    const injury = severity && { id: expect.any(Number), severity, kind: 'physical', note: '' };
    const settled = { type: 'roll.settled', characterId: t.a, met, rerolls: faces.length - 1, narrator };
    expect(climb(t, faces)).toEqual([
      ...(narrator ? [{ ...settled, injury, ...badges }] : []),
      { type: 'duel.moved', boxes: [met ? 3 : 1, 0] },
    ]);
    expect(t.character(t.a)).toMatchObject({
      pending: null,
      injuries: injury ? [injury] : [],
      incapacitated: badges.incapacitated ?? false,
      mayDie: badges.mayDie ?? false,
      rerolls: everyBox.slice(faces.length - 1),
    });
  });
});

test('C10: a third reroll that succeeds counts one success, and still loses its conflict', () => {
  const t = cardGamesScene();
  t.openConflict(t.a);
  t.roll(t.a, 'cardGames', 1);
  expect(t.reroll(t.a, 1, 1, 9)).toMatchObject([{ successes: 1, reroll: 3 }, { met: false }, { won: false }]);
});

test('C8: each box works once, for any stat, and comes back with the episode but not the scene', () => {
  const t = cardGamesScene();
  const reroll = { type: 'roll.reroll', characterId: t.a, box: 'luckyDraw' };
  t.roll(t.a, 'friendship', 1);
  expect(t.act(reroll, 2)).toEqual([
    {
      type: 'roll.made',
      characterId: t.a,
      purpose: 'free',
      stat: 'friendship',
      number: 5,
      draw: 1,
      dice: [2],
      successes: 0,
      reroll: 1,
      box: 'luckyDraw',
      pending: true,
    },
  ]);
  expect(t.code(t.ann, reroll)).toBe('box_spent');
  t.send(t.gm, { type: 'scene.end' });
  expect(t.character(t.a).rerolls).toEqual(['shtick', 'deckTheme', 'rememberedCombo', 'dumbLuck']);
  t.send(t.gm, { type: 'episode.end' });
  expect(t.character(t.a).rerolls).toEqual(everyBox);
});

describe('a pending failure', () => {
  test('C9: it holds the boxes and the turn, and its character rolls nothing else', () => {
    const t = cardGamesScene();
    t.startTurns(2, 0);
    const before = t.duel;
    t.roll(t.a, 'cardGames', 1);
    expect(t.duel).toEqual({ ...before, beat: t.duel.beat });
    expect(t.code(t.ann, { type: 'roll.make', characterId: t.a, stat: 'bullshit' })).toBe('pending');
    expect(t.code(t.bob, { type: 'roll.make', characterId: t.b, stat: 'bullshit' })).toBe('not_your_turn');
    t.roll(t.npc, 'cardGames', 1);
    expect(t.code(t.gm, { type: 'deck.roll', characterId: t.npc })).toBe('pending');
  });

  test('C9: it settles by itself when no box is left', () => {
    const t = cardGamesScene();
    t.send(t.gm, { type: 'character.correct', characterId: t.a, rerolls: ['dumbLuck'] });
    t.roll(t.a, 'cardGames', 1);
    expect(t.reroll(t.a, 1)).toMatchObject([
      { type: 'roll.made' },
      { rerolls: 1, injury: { severity: 'minor' } },
    ]);
    expect(t.roll(t.a, 'cardGames', 1)).toMatchObject([{ type: 'roll.made' }, { met: false, rerolls: 0 }]);
    t.roll(t.b, 'cardGames', 1);
    t.send(t.gm, { type: 'character.correct', characterId: t.b, rerolls: [] });
    expect(t.character(t.b).pending).toBeNull();
  });

  test('C9: there is no fourth reroll, and none of a success', () => {
    const t = cardGamesScene();
    const reroll = { type: 'roll.reroll', characterId: t.a, box: 'dumbLuck' };
    climb(t, [1, 1, 1, 1]);
    expect(t.code(t.ann, reroll)).toBe('nothing_pending');
    climb(t, [9]);
    expect(t.code(t.ann, reroll)).toBe('nothing_pending');
    expect(t.code(t.ann, { type: 'roll.accept', characterId: t.a })).toBe('nothing_pending');
  });

  test('C9: it is accepted, injury and all, when its duel ends another way', () => {
    const t = cardGamesScene();
    t.startTurns();
    t.roll(t.a, 'cardGames', 1);
    t.reroll(t.a, 1);
    t.roll(t.npc, 'friendship', 1, { cheer: t.a });
    expect(t.act({ type: 'duel.concede', characterId: t.b })).toMatchObject([
      { type: 'duel.ended', winner: t.a },
      { type: 'roll.settled', characterId: t.a, injury: { severity: 'minor' } },
      { type: 'roll.settled', characterId: t.npc },
    ]);
  });
});

describe('injuries', () => {
  test('C11: the owner picks the kind and the note, then or later', () => {
    const t = cardGamesScene();
    t.roll(t.a, 'cardGames', 1);
    t.reroll(t.a, 1);
    t.act({ type: 'roll.accept', characterId: t.a, injury: 'social', note: 'Laughed at' });
    const [injury] = t.character(t.a).injuries;
    expect(injury).toEqual({ id: t.state.seq, severity: 'minor', kind: 'social', note: 'Laughed at' });
    t.act({ type: 'injury.edit', characterId: t.a, injuryId: injury.id, kind: 'mental' });
    expect(t.character(t.a).injuries).toEqual([{ ...injury, kind: 'mental' }]);
  });

  test('C11: a kind is ignored where no injury is due', () => {
    const t = cardGamesScene();
    t.roll(t.a, 'cardGames', 1);
    t.act({ type: 'roll.accept', characterId: t.a, injury: 'mental' });
    expect(severities(t)).toEqual([]);
  });

  test('C11: minor heals with the scene, serious with the story, and grave only by the GM', () => {
    const t = cardGamesScene();
    climb(t, [1, 1, 1, 1]);
    climb(t, [1, 1, 1]);
    t.send(t.gm, { type: 'character.correct', characterId: t.a, rerolls: everyBox });
    climb(t, [1, 1]);
    expect(t.roll(t.a, 'cardGames', 6), 'injuries change no die').toMatchObject([{ successes: 1 }]);
    const after = (type) => t.send(t.gm, { type }) && severities(t);
    expect(severities(t)).toEqual(['grave', 'serious', 'minor']);
    expect(['scene.end', 'episode.end', 'story.end'].map(after)).toEqual([
      ['grave', 'serious'],
      ['grave', 'serious'],
      ['grave'],
    ]);
    t.send(t.gm, { type: 'character.correct', characterId: t.a, injuries: [] });
    expect(severities(t)).toEqual([]);
  });

  test('C12: incapacitated is a badge until the scene ends, and the duel goes on', () => {
    const t = cardGamesScene();
    t.startTurns();
    climb(t, [1, 1, 1]);
    climb(t, [9], t.b);
    expect(climb(t, [9])).toEqual([{ type: 'duel.moved', boxes: [1, 1] }]);
    expect(t.character(t.a).incapacitated).toBe(true);
    t.send(t.gm, { type: 'scene.end' });
    expect(t.character(t.a).incapacitated).toBe(false);
  });
});

describe('death', () => {
  test('C12: only the owner chooses it, after a failed third reroll; the rival wins, and the dead do not roll', () => {
    const t = cardGamesScene();
    const die = { type: 'character.die', characterId: t.a };
    t.startTurns();
    expect(t.code(t.ann, die)).toBe('cannot_die');
    climb(t, [1, 1, 1, 1]);
    expect([t.code(t.gm, die), t.code(t.bob, die)]).toEqual(['forbidden', 'forbidden']);
    expect(t.code(t.gm, { type: 'character.correct', characterId: t.a, dead: true })).toBe('invalid');
    expect(t.act(die)).toMatchObject([
      { type: 'character.died', characterId: t.a },
      { type: 'duel.ended', winner: t.b, ending: 'death' },
    ]);
    expect(t.viewOf(null).characters[t.a].dead).toBe(true);
    expect(t.code(t.ann, { type: 'roll.make', characterId: t.a, stat: 'cardGames' })).toBe('dead');
  });

  test.each([
    ['roll', (t) => climb(t, [9])],
    ['roll for a deck', (t) => t.writeDeck(t.a)],
  ])('C12: the choice lapses with the next %s', (_, roll) => {
    const t = cardGamesScene();
    climb(t, [1, 1, 1, 1]);
    t.send(t.gm, { type: 'scene.end' });
    expect(t.code(t.ann, { type: 'character.die', characterId: t.a })).toBeNull();
    roll(t);
    expect(t.code(t.ann, { type: 'character.die', characterId: t.a })).toBe('cannot_die');
  });
});

function failedTwice() {
  const t = cardGamesScene();
  t.roll(t.a, 'cardGames', 1);
  t.reroll(t.a, 1);
  return t;
}

test('C11: the injury of a last reroll is dealt once as it was described, and one undo takes it back', () => {
  const t = failedTwice();
  t.act({ type: 'roll.reroll', characterId: t.a, box: 'dumbLuck', injury: 'social', note: 'Booed' }, 1);
  const settled = t.reroll(t.a, 1).filter(({ injury }) => injury);
  expect(settled).toMatchObject([{ type: 'roll.settled', injury: { kind: 'social', note: 'Booed' } }]);
  t.undo();
  expect([t.character(t.a).injuries, t.viewOf(t.ann).injuryPlans[t.a].note]).toEqual([[], 'Booed']);
});

test('C11: the end of a scene deals an injury as it was planned, in private and for that action alone', () => {
  const t = failedTwice();
  t.reroll(t.a, 1);
  t.act({ type: 'injury.plan', characterId: t.a, injury: 'social', note: 'Booed' });
  expect(JSON.stringify([t.viewOf(t.bob), t.logOf(t.bob)])).not.toContain('Booed');
  t.send(t.gm, { type: 'scene.end' });
  expect(t.character(t.a).injuries).toMatchObject([{ kind: 'social', note: 'Booed' }]);
  expect(t.view.injuryPlans).toEqual({});
});

test('a correction keeps an injury that its sender had not been shown, and the ids of those that it lists', () => {
  const t = failedTwice();
  const correct = (fields) => t.send(t.gm, { type: 'character.correct', characterId: t.a, ...fields });
  correct({ injuries: [{ severity: 'grave' }, { severity: 'serious' }] });
  const [first, second] = t.character(t.a).injuries;
  t.accept(t.a);
  const dealt = t.character(t.a).injuries[2];
  correct({ injuries: [second], shown: [first.id, second.id] });
  expect(t.character(t.a).injuries).toEqual([second, dealt]);
});
