import { expect, test } from 'vitest';
import { shadowsScene } from '../../testing/scene';

const PROTAGONIST = 'plot-armored-protagonist';
const VILLAIN = 'plot-armored-villain';

const pick = (t, characterId, role) =>
  t.act({ type: 'character.edit', characterId, sheet: { role } }).slice(1);
const standing = (t, id) => [t.character(id).sheet.role, t.character(id).plotArmor];

/** Bram holds the role, and Aki claims it. */
function claimed() {
  const t = shadowsScene();
  pick(t, t.b, PROTAGONIST);
  pick(t, t.a, PROTAGONIST);
  return t;
}

test('S6: the first to pick the role holds it, and the next is a claimant without its armor', () => {
  const t = shadowsScene();
  expect(pick(t, t.b, PROTAGONIST)).toEqual([
    { type: 'title.held', characterId: t.b },
    { type: 'armor.changed', characterId: t.b, earnedArmor: false, plotArmor: true },
  ]);
  expect(pick(t, t.a, PROTAGONIST)).toEqual([{ type: 'claim.opened', characterId: t.a, holderId: t.b }]);
  expect(t.character(t.a).plotArmor).toBe(false);
});

test.each([
  ['claimant', 'a', 'b'],
  ['holder', 'b', 'a'],
])(
  'S6: neither has armor by role in a title duel; the %s wins, and the loser turns Villain',
  (_, won, lost) => {
    const t = claimed();
    pick(t, t.npc, PROTAGONIST);
    t.startDuel();
    expect([t.duel.title, t.character(t.a).plotArmor, t.character(t.b).plotArmor]).toEqual([
      true,
      false,
      false,
    ]);
    t.act({ type: 'duel.concede', characterId: t[lost] });
    expect(t.view.protagonist).toBe(t[won]);
    expect([standing(t, t[won]), standing(t, t[lost])]).toEqual([
      [PROTAGONIST, true],
      [VILLAIN, true],
    ]);
    expect(Object.keys(t.view.claims), 'the next claimant waits its turn').toEqual([t.npc]);
  },
);

test('S6: a claim outlasts a duel that is called off, a duel with another, and the season', () => {
  const t = claimed();
  t.startDuel();
  t.send(t.gm, { type: 'duel.cancel' });
  t.startDuel({ duelists: [t.a, t.npc] });
  t.act({ type: 'duel.concede', characterId: t.a });
  t.send(t.gm, { type: 'story.end' });
  expect([t.view.protagonist, Object.keys(t.view.claims), t.character(t.b).plotArmor]).toEqual([
    t.b,
    [t.a],
    true,
  ]);
});

test('S6: a claim ends when either side picks another role', () => {
  const t = claimed();
  const start = t.state;
  expect(pick(t, t.a, 'ancient-spirit')).toEqual([{ type: 'claim.dropped', characterId: t.a }]);
  t.state = start;
  pick(t, t.npc, PROTAGONIST);
  pick(t, t.b, 'ancient-spirit');
  expect([t.view.protagonist, Object.keys(t.view.claims)]).toEqual([t.a, [t.npc]]);
  expect([t.character(t.a).plotArmor, t.character(t.b).plotArmor]).toEqual([true, false]);
});

test.each([
  [true, 'a', 'b'],
  [false, 'b', 'a'],
])('S6: the GM awards a claim, upheld: %s', (upheld, won, lost) => {
  const t = claimed();
  t.send(t.gm, { type: 'claim.award', characterId: t.a, upheld });
  expect([t.view.protagonist, t.view.claims, standing(t, t[lost])]).toEqual([t[won], {}, [VILLAIN, true]]);
  expect(t.code(t.gm, { type: 'claim.award', characterId: t.a })).toBe('no_claim');
});

test('S6: an NPC off stage makes no claim until it is brought in', () => {
  const t = claimed();
  const characterId = t.create(t.gm, { role: PROTAGONIST }, { hidden: true });
  expect(Object.keys(t.view.claims)).toEqual([t.a]);
  expect(t.act({ type: 'character.enter', characterId }).slice(1)).toEqual([
    { type: 'claim.opened', characterId, holderId: t.b },
  ]);
});

function titleDuel() {
  const t = shadowsScene();
  [t.holder, t.claimant] = [t.ann, t.bob].map((seat) => t.create(seat, { role: 'plot-armored-protagonist' }));
  t.startDuel({ duelists: [t.claimant, t.holder] });
  t.pick = (characterId, role) => t.act({ type: 'character.edit', characterId, sheet: { role } });
  return t;
}

test('S6: the table is told when a claimant who picks another role takes the title out of the duel', () => {
  const t = titleDuel();
  expect(t.pick(t.claimant, 'ancient-spirit').map(({ type }) => type)).toContain('title.lapsed');
  t.act({ type: 'duel.concede', characterId: t.holder });
  expect([t.duel.title, t.view.protagonist]).toEqual([false, t.holder]);
});

test('undoing a title duel leaves a role that its loser has picked since', () => {
  const t = titleDuel();
  t.act({ type: 'duel.concede', characterId: t.claimant });
  t.pick(t.claimant, 'ancient-spirit');
  t.undo();
  expect([t.character(t.claimant).sheet.role, t.view.claims, t.duel.phase]).toEqual([
    'ancient-spirit',
    {},
    'opening',
  ]);
});
