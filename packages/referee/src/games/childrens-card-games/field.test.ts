import { describe, expect, test } from 'vitest';
import { cardGamesScene } from '../../testing/scene';

const blank = { text: '', trigger: '', picture: null };
const owl = { name: 'Owl', kind: 'creature' };
const gust = { name: 'Gust', kind: 'spell' };
const pit = { name: 'Pit', kind: 'trap', trigger: 'When attacked' };

/** Aki's turn, with two Owls, a Gust and a Pit in her deck. */
function duel() {
  const t = cardGamesScene();
  const [creature, spell, trap] = t.writeDeck(t.a, { ...owl, copies: 2 }, gust, pit);
  t.startTurns();
  return { t, creature, spell, trap };
}

function piles(t) {
  const { field, graveyard } = t.viewOf(null).duel;
  return [field, graveyard].map((pile) => pile.map(({ card }) => card?.name ?? 'face down'));
}

describe('cards in play', () => {
  test('C16: after a turn that succeeds, Creatures stay and Spells go to the graveyard', () => {
    const { t, creature, spell } = duel();
    const events = t.roll(t.a, 'cardGames', 9, { cards: [creature, spell] });
    const played = { type: 'card.played', characterId: t.a };
    expect(events).toEqual([
      { ...played, playId: `${t.lastId}.1`, card: { id: creature, ...blank, ...owl } },
      { ...played, playId: `${t.lastId}.2`, card: { id: spell, ...blank, ...gust } },
      expect.objectContaining({ type: 'roll.made' }),
      { type: 'cards.resolved', characterId: t.a, buried: [`${t.lastId}.2`] },
      { type: 'duel.moved', boxes: [2, 0] },
    ]);
    expect(piles(t)).toEqual([['Owl'], ['Gust']]);
  });

  test('C16: a failed turn spoils its own face-up cards, but not earlier or face-down ones', () => {
    const { t, creature, trap } = duel();
    t.roll(t.a, 'cardGames', 9, { cards: [creature] });
    t.roll(t.b, 'cardGames', 9);
    t.act({ type: 'trap.set', characterId: t.a, cardId: trap });
    t.roll(t.a, 'cardGames', 1, { cards: [creature] });
    expect(piles(t)).toEqual([['Owl', 'face down', 'Owl'], []]);
    expect(t.accept(t.a)[1]).toMatchObject({ type: 'cards.resolved', spoiled: true });
    expect(piles(t)).toEqual([['Owl', 'face down'], ['Owl']]);
  });

  test('C16: a duelist plays only its own cards, on its turn, up to its copies; all return after the duel', () => {
    const { t, creature, spell } = duel();
    const play = (characterId, ...cards) =>
      t.code(t.gm, { type: 'roll.make', characterId, stat: 'cardGames', cards });
    expect(play(t.a, creature, creature, creature)).toBe('no_copy_left');
    expect(play(t.npc, creature)).toBe('not_a_duelist');
    t.roll(t.a, 'cardGames', 9, { cards: [spell] });
    expect([play(t.a, creature), play(t.b, creature)]).toEqual(['not_your_turn', 'not_found']);
    t.roll(t.b, 'cardGames', 9);
    expect(play(t.a, spell)).toBe('no_copy_left');
    t.send(t.gm, { type: 'duel.cancel' });
    expect(piles(t)).toEqual([[], []]);
    t.startTurns();
    expect(play(t.a, spell)).toBeNull();
  });

  test('C16: either duelist sends a card to the graveyard, and its owner brings it back', () => {
    const { t, creature } = duel();
    t.roll(t.a, 'cardGames', 9, { cards: [creature] });
    const playId = t.duel.field[0].id;
    expect(t.code(t.seat('Cy'), { type: 'card.discard', playId })).toBe('forbidden');
    t.send(t.bob, { type: 'card.discard', playId });
    expect(piles(t)).toEqual([[], ['Owl']]);
    expect(t.code(t.bob, { type: 'card.revive', playId })).toBe('forbidden');
    t.send(t.ann, { type: 'card.revive', playId });
    expect(piles(t)).toEqual([['Owl'], []]);
  });
});

describe('Traps', () => {
  test('C17: only a Trap is set, only face down, and only on its owner’s turn', () => {
    const { t, spell, trap } = duel();
    const set = (cardId) => ({ type: 'trap.set', characterId: t.a, cardId });
    expect(t.code(t.ann, set(spell))).toBe('not_a_trap');
    expect(t.code(t.ann, { type: 'move.declare', characterId: t.a, cards: [trap] })).toBe('trap_face_down');
    expect(t.act(set(trap))).toEqual([
      {
        type: 'trap.placed',
        trapId: t.lastId,
        characterId: t.a,
        card: { id: trap, ...blank, ...pit },
        audience: { owner: t.a },
      },
      { type: 'trap.set', trapId: t.lastId, characterId: t.a },
    ]);
    expect(t.code(t.ann, set(trap))).toBe('no_copy_left');
    t.roll(t.a, 'cardGames', 9);
    expect(t.code(t.ann, set(trap))).toBe('not_your_turn');
  });

  function declared() {
    const { t, trap } = duel();
    const trapId = t.make(t.ann, { type: 'trap.set', characterId: t.a, cardId: trap });
    t.roll(t.a, 'cardGames', 9);
    t.act({ type: 'move.declare', characterId: t.b, narration: 'Attack!' });
    return { t, trap, trapId };
  }

  test('C17: a flip answers a declared move, costs no roll and moves no box', () => {
    const { t, trap, trapId } = declared();
    const { boxes, turn } = t.duel;
    expect(t.code(t.bob, { type: 'trap.flip', trapId })).toBe('forbidden');
    expect(t.when(t.ann, { type: 'trap.flip', trapId })).toEqual([
      { type: 'trap.flipped', trapId, characterId: t.a, card: { id: trap, ...blank, ...pit } },
    ]);
    expect(t.duel).toMatchObject({ boxes, turn, declared: { narration: 'Attack!', answered: true } });
    t.roll(t.b, 'cardGames', 9);
    expect(piles(t)).toEqual([[], ['Pit']]);
  });

  test('C17: the rival may pass, and the roller never has to wait', () => {
    const { t } = declared();
    expect(t.code(t.bob, { type: 'roll.make', characterId: t.b, stat: 'cardGames' })).toBeNull();
    expect(t.code(t.bob, { type: 'move.declare', characterId: t.b })).toBe('already_declared');
    expect(t.code(t.bob, { type: 'move.pass', characterId: t.b })).toBe('nothing_declared');
    expect(t.act({ type: 'move.pass', characterId: t.a })).toEqual([
      { type: 'move.passed', characterId: t.a },
    ]);
    expect(t.duel.declared.answered).toBe(true);
  });

  test('C17: a discarded face-down card stays face down, to the end of the duel and after', () => {
    const { t, trapId } = declared();
    t.send(t.bob, { type: 'card.discard', playId: trapId });
    expect(piles(t)).toEqual([[], ['face down']]);
    t.send(t.gm, { type: 'duel.cancel' });
    expect(JSON.stringify(t.logOf(t.bob))).not.toContain('Pit');
  });

  test('C15, C17: a mystery Trap is set face down, under an id that says nothing of its card', () => {
    const { t } = duel();
    t.roll(t.a, 'bullshit', 1, { mystery: { ...pit, name: 'Snare' } });
    expect(piles(t)).toEqual([['face down'], []]);
    expect(Object.values(t.view.faceDown)).toMatchObject([{ card: { id: t.lastId, name: 'Snare' } }]);
    expect(JSON.stringify([t.viewOf(t.bob), t.logOf(t.bob)])).not.toContain(t.lastId);
  });
});
