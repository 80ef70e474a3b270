import { expect, test } from 'vitest';
import { creditsOnStage, rulesets } from '../../index';
import { Scene, stakes } from '../../testing/scene';

function table() {
  const t = new Scene(rulesets[0], undefined, false);
  const rival = { sheet: t.character(t.b).sheet, cards: [{ name: 'Ace', kind: 'spell' }] };
  const climbing = (key) => ({ type: 'ladder.climb', characterId: t.a, key, rival, stakes, track: 3 });
  const climb = (key) => (t.send(t.ann, climbing(key)), t.duel.duelists[1]);
  return { t, climbing, climb };
}

test('a lost duel is fought again in a new episode, with rerolls back and a serious injury carried', () => {
  const { t, climb } = table();
  const rival = climb('first');
  t.roll(t.a, 'cardGames', 1);
  for (const box of t.character(t.a).rerolls.slice(0, 2))
    t.send(t.ann, { type: 'roll.reroll', characterId: t.a, box }, 1);
  t.accept(t.a);
  t.send(t.ann, { type: 'duel.concede', characterId: t.a });
  expect(climb('first')).toBe(rival);
  expect([t.view.ladder, t.view.time.episode.number]).toEqual([
    { [rival]: { key: 'first', beaten: false } },
    2,
  ]);
  expect(t.character(t.a)).toMatchObject({ incapacitated: false, injuries: [{ severity: 'serious' }] });
  expect(t.character(t.a).rerolls).toHaveLength(5);
  expect(creditsOnStage(t.view)).toBe(false);
});

test('a second tap is refused and changes nothing, whichever rival it names', () => {
  const { t, climb, climbing } = table();
  climb('first');
  expect(['first', 'boss'].map((key) => t.code(t.ann, climbing(key)))).toEqual(['invalid', 'invalid']);
  expect(t.code(t.bob, climbing('boss'))).toBe('forbidden');
});

test('a rematch with no GM starts in a new episode, once the rival has agreed', () => {
  const { t } = table();
  const propose = (more) => t.make(t.ann, { type: 'duel.propose', duelists: [t.a, t.b], stakes, ...more });
  const accept = (proposalId) => t.send(t.bob, { type: 'proposal.accept', proposalId });
  accept(propose({}));
  t.send(t.ann, { type: 'duel.concede', characterId: t.a });
  const rematch = propose({ rematch: true });
  expect(t.view.time.episode.number).toBe(1);
  accept(rematch);
  expect([t.view.time.episode.number, t.duel.phase]).toEqual([2, 'opening']);
});
