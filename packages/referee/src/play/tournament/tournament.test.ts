import { expect, test } from 'vitest';
import { inconsistencies } from '../../inconsistencies';
import { isOpenMatch, matchesOf, matchStarts, standingsOf } from '../../index';
import { shadowsScene, stakes } from '../../testing/scene';

const sizes = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const matches = (t) => matchesOf(t.view.tournament);
const award = (t, { id }, winner) => t.send(t.gm, { type: 'match.award', matchId: id, winner });
const withdraw = (t, characterId) => t.act({ type: 'tournament.withdraw', characterId });
const fight = (t, { id, sides }) => t.startDuel({ duelists: sides, matchId: id, alongside: true });

function cup(format, size, fields) {
  const t = shadowsScene();
  t.seeds = t.extras(size);
  t.send(t.gm, { type: 'tournament.open', title: 'Cup', format, entrants: t.seeds, ...fields });
  return t;
}

function playOut(t, winnerOf = (sides) => t.seeds.find((id) => sides.includes(id))) {
  for (let match; (match = matches(t).find(isOpenMatch));) award(t, match, winnerOf(match.sides));
  expect(inconsistencies(t.state)).toEqual([]);
}

test.each(sizes(3, 32))(
  'D12: a knock-out of %i gives the first listed the byes, and the first two meet in the final',
  (size) => {
    const t = cup('knockout', size);
    const byes = 2 ** Math.ceil(Math.log2(size)) - size;
    const starters = matches(t).flatMap(({ round, sides }) => (round === 1 ? sides : []));
    expect(starters.sort()).toEqual(t.seeds.slice(byes));
    playOut(t);
    expect(matches(t)).toHaveLength(size - 1);
    expect(matches(t).at(-1).sides).toEqual(t.seeds.slice(0, 2));
    expect(t.view.tournament).toMatchObject({ over: true, champion: t.seeds[0] });
  },
);

test.each(sizes(3, 8))(
  'D12: in a round robin of %i each pair meets once, and nobody twice in a round',
  (size) => {
    const t = cup('roundRobin', size);
    expect(new Set(matches(t).map(({ sides }) => [...sides].sort().join())).size).toBe(
      (size * (size - 1)) / 2,
    );
    expect(new Set(matches(t).flatMap(({ round, sides }) => sides.map((id) => `${round} ${id}`))).size).toBe(
      size * (size - 1),
    );
    playOut(t);
    expect(standingsOf(t.view.tournament).map(({ characterId }) => characterId)).toEqual(t.seeds);
    expect(t.view.tournament).toMatchObject({ over: true, champion: t.seeds[0] });
  },
);

test.each([
  ['wins among those level break a tie', 4, ['10', '02', '03', '12', '31', '23'], [2, 1, 3, 4], 1],
  ['those still level share the place', 3, ['01', '12', '20'], [1, 1, 1], null],
])('D12: in a round robin, %s', (_, size, results, places, champion) => {
  const t = cup('roundRobin', size);
  playOut(t, (sides) =>
    results.includes(sides.map((id) => t.seeds.indexOf(id)).join('')) ? sides[0] : sides[1],
  );
  const standings = standingsOf(t.view.tournament);
  expect(t.seeds.map((id) => standings.find(({ characterId }) => characterId === id).place)).toEqual(places);
  expect(t.view.tournament).toMatchObject({ over: true, champion: t.seeds[champion] ?? null });
});

test('D12: a match follows its duel, stays open if that is called off, and goes back with an undo', () => {
  const t = cup('knockout', 3);
  const [first] = matches(t);
  fight(t, first);
  t.send(t.gm, { type: 'duel.cancel' });
  expect(matches(t)[0]).toEqual(first);
  fight(t, first);
  t.act({ type: 'duel.concede', characterId: t.seeds[1] });
  expect(matches(t)).toMatchObject([
    { winner: t.seeds[2], duel: { seq: t.duel.seq } },
    { sides: [t.seeds[0], t.seeds[2]] },
  ]);
  t.undo();
  expect(matches(t)).toMatchObject([{ over: false }, { sides: [t.seeds[0], null] }]);
});

test('D12: one who withdraws or retires forfeits, and after a double forfeit the next opponent has a bye', () => {
  const t = cup('knockout', 5);
  const [first, top, bottom] = matches(t);
  t.act({ type: 'character.retire', characterId: bottom.sides[0] });
  expect(matches(t)[2]).toMatchObject({ winner: bottom.sides[1], ending: 'forfeit' });
  withdraw(t, top.sides[0]);
  expect(matches(t)[1].over).toBe(false);
  // Retiring both of a match in one act takes a change that no single command makes.
  const state = structuredClone(t.state);
  for (const id of first.sides) state.view.characters[id].retired = true;
  t.state = state;
  t.send(t.gm, { type: 'chat.send', text: 'They are gone.' });
  expect(matches(t).map(({ winner, ending }) => [winner, ending])).toEqual([
    [null, 'forfeit'],
    [null, 'forfeit'],
    [bottom.sides[1], 'forfeit'],
    [bottom.sides[1], 'bye'],
  ]);
  expect(t.view.tournament.champion).toBe(bottom.sides[1]);
});

test('D12: a result can be taken back until a match that depends on it has begun', () => {
  const t = cup('knockout', 3);
  const [first] = matches(t);
  const reopen = { type: 'match.reopen', matchId: first.id };
  award(t, first, first.sides[0]);
  t.send(t.gm, { type: 'scene.end' });
  t.send(t.gm, reopen);
  expect(matches(t)[1].sides).toEqual([t.seeds[0], null]);
  award(t, first, first.sides[1]);
  fight(t, matches(t)[1]);
  expect(t.code(t.gm, reopen)).toBe('match_stands');
});

test('D12: one match’s duel can be undone beside another’s, until the next round has begun', () => {
  const t = cup('knockout', 4);
  const duels = matches(t)
    .slice(0, 2)
    .map((match) => fight(t, match));
  const finish = (match) => t.act({ type: 'duel.concede', characterId: match.sides[1] });
  matches(t).slice(0, 2).forEach(finish);
  t.send(t.gm, { type: 'action.undo', duelId: duels[0] });
  expect(matches(t)[2].sides).toEqual([null, t.seeds[1]]);
  finish(matches(t)[0]);
  award(t, matches(t)[2], t.seeds[0]);
  expect(t.code(t.gm, { type: 'action.undo', duelId: duels[1] })).toBe('depended_on');
});

test('D12: there is one at a time, which the GM can abandon, and the server can shuffle it', () => {
  const t = cup('knockout', 8, { shuffle: true });
  expect(t.view.tournament.entrants).not.toEqual(t.seeds);
  expect([...t.view.tournament.entrants].sort()).toEqual(t.seeds);
  const open = { type: 'tournament.open', title: 'Next', format: 'knockout', entrants: t.seeds };
  expect(t.code(t.gm, open)).toBe('tournament_running');
  t.send(t.gm, { type: 'tournament.close' });
  expect(t.code(t.gm, open)).toBeNull();
});

test('as many matches start as fit, and the rest say why they wait', () => {
  const t = cup('knockout', 32);
  t.openConflict(t.seeds[0]);
  const codes = matchStarts(t.view).map(({ waits }) => waits?.code ?? 'now');
  expect(codes).toEqual(['conflict_open', ...Array(8).fill('now'), ...Array(7).fill('too_many_duels')]);
  expect(matchStarts(cup('roundRobin', 4).view).map(({ waits }) => waits?.code)).toEqual([
    undefined,
    undefined,
    ...Array(4).fill('dueling'),
  ]);
});

test('bad entrants, winners and duelists are refused at their fields', () => {
  const t = shadowsScene();
  const open = (entrants, format = 'knockout') => ({
    type: 'tournament.open',
    title: 'Cup',
    format,
    entrants,
  });
  const [hidden, [retired]] = [t.create(t.gm, {}, { hidden: true }), t.extras(1)];
  t.act({ type: 'character.retire', characterId: retired });
  expect(t.faults(open([t.a, hidden, retired, t.a]))).toEqual([
    'entrants.1 off_stage',
    'entrants.2 off_stage',
    'entrants.3 listed_twice',
  ]);
  expect(
    [open([t.a, t.b]), open(t.extras(33)), open(t.extras(9), 'roundRobin')].flatMap((command) =>
      t.faults(command),
    ),
  ).toEqual(['entrants too_few', 'entrants too_many', 'entrants too_many']);
  t.send(t.gm, open([t.a, t.b, t.npc]));
  const [first, final] = matches(t);
  expect(t.faults({ type: 'match.award', matchId: first.id, winner: t.a })).toEqual(['winner not_in_match']);
  expect(t.faults({ type: 'duel.start', duelists: [t.b, t.a], stakes, matchId: first.id })).toEqual([
    'duelists.1 not_in_match',
  ]);
  expect(t.code(t.gm, { type: 'match.award', matchId: final.id, winner: t.a })).toBe('match_not_ready');
});

test.each([
  [3, 'tournament.withdraw'],
  [3, 'character.retire'],
  [4, 'tournament.withdraw'],
])('D12: in a round robin of %i, the leader who sends %s ranks last, and those wins stand', (size, type) => {
  const t = cup('roundRobin', size);
  const [a, b, c] = t.seeds;
  const between = (...two) => matches(t).find(({ sides }) => two.every((id) => sides.includes(id)));
  for (const loser of [b, c]) award(t, between(a, loser), a);
  t.act({ type, characterId: a });
  playOut(t);
  const standings = standingsOf(t.view.tournament);
  expect(t.view.tournament.champion).toBe(b);
  expect([standings[0].losses, standings.at(-1)]).toMatchObject([
    1,
    { characterId: a, wins: 2, place: size },
  ]);
});
