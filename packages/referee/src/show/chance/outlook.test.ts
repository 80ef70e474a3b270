import { describe, expect, test } from 'vitest';
import { awaited, duelById, mayRollFinal } from '../../play/duel/queries';
import { rerollBoxes } from '../../games/childrens-card-games/terms';
import { sampleCardGamesSheet, sampleShadowsSheet, TestTable } from '../../testing';
import { cardGamesScene } from '../../testing/scene';
import { duelReplayLog } from '../history/replay-log';
import { Chain } from './chain';
import { estimate } from './estimate';
import { choicesOf, forecasting, outlookOf } from './outlook';
import { tracingSwings, turningPoint } from './swings';

function finish(work) {
  for (let piece = work.next(); ; piece = work.next()) if (piece.done) return piece.value;
}
const duelOutlook = (view, duel = view.duel) => finish(outlookOf(view, duel));
const forecast = (...terms) => finish(forecasting(...terms));
const swingsOf = (start, events) => finish(tracingSwings(start, events));

const stakes = { win: 'Glory', lose: 'Shame' };

function seated(ruleset, sheets, settings = {}) {
  const table = new TestTable(ruleset, 'odds');
  if (Object.keys(settings).length > 0) table.send(table.gm, { type: 'settings.change', settings });
  const duelists = sheets.map((sheet) => table.make(table.ann, { type: 'character.create', sheet }));
  const start = (more = {}) => table.send(table.gm, { type: 'duel.start', duelists, stakes, ...more });
  const roll = (side, stat, ...faces) =>
    table.send(table.ann, { type: 'roll.make', characterId: duelists[side], stat }, ...faces);
  return { table, duelists, start, roll, chance: () => duelOutlook(table.viewOf(null)).chance };
}

const cardGames = (numbers, settings?) =>
  seated(
    'childrens-card-games',
    numbers.map((number) => sampleCardGamesSheet({ number })),
    settings,
  );
const shadows = (sheets, settings?) =>
  seated('shadows-and-friendship', sheets.map(sampleShadowsSheet), settings);

/** The first `size` characters against the rest. */
const lineup = (ids, size) => ({
  duelists: [ids[0], ids[size]],
  partners: [ids.slice(1, size), ids.slice(size + 1)],
});

/** A duel at the start of a turn. The first `size` of the numbers are the challenger's side. */
function inTurns(numbers, boxes, side, { rerolls = [], track = 5, size = 1 } = {}) {
  const duel = cardGames(numbers);
  const { table, start, roll } = duel;
  for (const [index, characterId] of duel.duelists.entries())
    table.send(table.gm, {
      type: 'character.correct',
      characterId,
      rerolls: rerollBoxes.slice(0, rerolls[index]),
    });
  const { duelists, partners } = lineup(duel.duelists, size);
  start({ duelists, partners, track });
  roll(0, 'cardGames', 10);
  roll(size, 'cardGames', 10);
  const [a, b] = duelists;
  table.send(table.gm, {
    type: 'duel.correct',
    boxes: { [a]: boxes[0], [b]: boxes[1] },
    turn: duelists[side],
  });
  return duel;
}

test.each([
  [[5], [6], 3, [0, 2], 0, [5, 4], '0.1979', '0.5000'],
  [[5], [6], 5, [5, 0], 0, [5, 5], '0.8750', '0.5000'],
  [[5], [6], 5, [2, 2], 0, [5, 0], '0.8100', '0.5000'],
  [[6], [3], 5, [1, 0], 0, [5, 5], '0.5158', '0.3482'],
  [[9], [5], 5, [2, 4], 1, [1, 3], '0.2042', '0.5988'],
  [[2, 5], [4, 7], 5, [1, 0], 0, [5, 5, 5, 5], '0.8168', '0.6403'],
  [[9], [3, 5, 6], 5, [0, 1], 1, [5, 5, 5, 5], '0.3554', '0.7082'],
])(
  'W1, D10: %j against %j on %i boxes, at %j with side %i to roll and rerolls %j, has %s, or %s with none',
  (a, b, track, boxes, side, rerolls, expected, withNone) => {
    const outlook = (rerolls) =>
      duelOutlook(inTurns([...a, ...b], boxes, side, { rerolls, track, size: a.length }).table.viewOf(null));
    expect(outlook(rerolls).chance.toFixed(4)).toBe(expected);
    expect(outlook(rerolls).estimated).toBeUndefined();
    expect(outlook(rerolls.map(() => 0)).chance.toFixed(4)).toBe(withNone);
  },
);

test('W1: a large team’s chance says that it is an estimate, and is within 3 points of the exact one', () => {
  const { table } = inTurns([2, 5, 6, 4, 7], [1, 0], 1, { track: 3, size: 3 });
  const roller = (number) => ({ number, alwaysArmored: false, renewsArmor: false });
  const rollers = [[2, 5, 6].map(roller), [4, 7].map(roller)];
  const matchup = { ruleset: 'childrens-card-games', track: 3, finalRollForgives: false, rollers };
  const at = (turn, boxes, rerolls) => ({ turn, active: [0, 0], boxes, armor: [], rerolls });
  const exact = (position) => finish(Chain.of(matchup).at(position)).chance;

  const shown = duelOutlook(table.viewOf(null));
  expect(shown.estimated).toBe(true);
  expect(Math.abs(shown.chance - exact(at(1, [1, 0], [5, 5, 5, 5, 5])))).toBeLessThan(0.03);
  for (const rerolls of [
    [5, 0, 5, 5, 5],
    [1, 4, 5, 5, 3],
    [5, 5, 5, 0, 5],
  ])
    for (const boxes of [
      [0, 0],
      [0, 2],
      [2, 1],
      [3, 3],
    ]) {
      const position = at(boxes[0] % 2, boxes, rerolls);
      expect(Math.abs(finish(estimate(matchup, position)).chance - exact(position))).toBeLessThan(0.03);
    }
});

test('D10: with four against four in earned armor, the chance is the mean over the next dice, turn after turn', () => {
  const numbers = [2, 3, 4, 5, 4, 4, 3, 5];
  const { table, duelists, start, roll, chance } = shadows(numbers.map((number) => ({ number })));
  start(lineup(duelists, 4));
  roll(0, 'friendship', 2, 6);
  roll(4, 'shadows', 4, 6);
  for (let turn = 0; turn < 10; turn++) {
    if (turn === 5) table.send(table.ann, { type: 'duel.concede', characterId: duelists[1] });
    const up = duelists.indexOf(awaited(table.view.duel)[0]);
    const stat = numbers[up] > 3 ? 'shadows' : 'friendship';
    const [hit, miss] = stat === 'shadows' ? [1, 6] : [6, 1];
    const hits = Math.max(numbers[up] - 1, 6 - numbers[up]);
    const faces = [
      [hit, hits / 6],
      [numbers[up], 1 / 6],
      [miss, (5 - hits) / 6],
    ];
    let pools = [{ dice: [], weight: 1 }];
    for (let die = table.view.characters[duelists[up]].plotArmor ? 3 : 2; die > 0; die--)
      pools = pools.flatMap(({ dice, weight }) =>
        faces.map(([face, share]) => ({ dice: [...dice, face], weight: weight * share })),
      );
    const [before, state] = [chance(), table.state];
    let mean = 0;
    for (const { dice, weight } of pools) {
      roll(up, stat, ...dice);
      mean += weight * chance();
      table.state = state;
    }
    expect(mean).toBeCloseTo(before, 9);
    roll(up, stat, ...(turn % 3 === 0 ? [numbers[up], miss, miss] : [miss, miss, miss]));
  }
});

test('a large forecast comes in many small pieces, and work that was dropped does no harm', () => {
  const { table, duelists: ids } = shadows([2, 3, 4, 5, 3, 3, 5].map((number) => ({ number })));
  const { duelists, partners } = lineup(ids, 3);
  const dropped = forecasting(table.view, duelists, 5, partners);
  for (let piece = 0; piece < 30; piece++) expect(dropped.next().done).toBe(false);
  const { chance } = forecast(table.view, duelists, 5, partners);
  table.send(table.gm, { type: 'duel.start', duelists, partners, stakes });
  expect(duelOutlook(table.view).chance).toBe(chance);
  expect(forecast(table.view, duelists, 5, [[ids[4]], [ids[4]]])).toBeNull();
});

test('D11: each duel’s chance follows the house rules that it began with', () => {
  const { table, duelists, start } = cardGames([2, 5, 2, 5]);
  // A reroll would make up for much of what the house rule forgives.
  for (const characterId of duelists)
    table.send(table.gm, { type: 'character.correct', characterId, rerolls: [] });
  start({ duelists: duelists.slice(0, 2) });
  const strict = duelOutlook(table.view);
  table.send(table.gm, { type: 'settings.change', settings: { finalRollForgives: true }, forNewDuels: true });
  start({ duelists: duelists.slice(2), alongside: true });
  expect(duelOutlook(table.view)).toEqual(strict);
  expect(duelOutlook(table.view, duelById(table.view, table.lastId)).chance).toBeGreaterThan(
    strict.chance + 0.1,
  );
});

test('two duelists who succeed half the time need about 35 turns with no rerolls, and fewer with them', () => {
  const { table, duelists } = cardGames([5, 6]);
  expect(forecast(table.view, duelists, 5).turns).toBeLessThan(25);
  for (const characterId of duelists)
    table.send(table.gm, { type: 'character.correct', characterId, rerolls: [] });
  expect(Math.abs(forecast(table.view, duelists, 5).turns - 35)).toBeLessThan(2);
  expect(forecast(table.view, duelists, 3).turns).toBeLessThan(20);
});

test('W1: a pending failure is worth the better of its two ways on, which are what follows each', () => {
  const { table, duelists, roll, chance } = inTurns([9, 5], [1, 3], 1, { rerolls: [3, 4] });
  const after = (boxes, left) => 1 - inTurns([9, 5], [1, boxes], 0, { rerolls: [3, left] }).chance();
  const choices = () => finish(choicesOf(table.viewOf(null), duelists[1]));
  const reroll = (box, face) =>
    table.send(table.ann, { type: 'roll.reroll', characterId: duelists[1], box }, face);
  roll(1, 'cardGames', 1);
  const second = (after(4, 2) + after(2, 2)) / 2;
  expect(choices().accept).toBeCloseTo(after(2, 4), 9);
  expect(choices().reroll).toBeCloseTo((after(4, 3) + Math.max(after(2, 3), second)) / 2, 9);
  expect(1 - chance()).toBeCloseTo(Math.max(choices().accept, choices().reroll), 12);
  reroll(rerollBoxes[0], 1);
  expect(choices().reroll).toBeCloseTo(second, 9);
  reroll(rerollBoxes[1], 1);
  expect(choices().reroll).toBeNull();
  expect(1 - chance()).toBeCloseTo(after(2, 2), 9);
});

test('a called stat sets the odds of that turn alone', () => {
  const none = { rerolls: [0, 0] };
  const { table, chance } = inTurns([2, 9], [1, 0], 0, none);
  table.send(table.gm, { type: 'stat.call', stat: 'bullshit' });
  const [won, lost] = [2, 0].map((boxes) => inTurns([2, 9], [boxes, 0], 1, none).chance());
  expect(chance()).toBeCloseTo(0.1 * won + 0.9 * lost, 12);
});

test('the chance before an opening roll is the mean over its dice, earned armor included', () => {
  const { table, start, roll, chance } = shadows([{ number: 4 }, { number: 2 }]);
  start();
  const [before, state] = [chance(), table.state];
  let sum = 0;
  for (let faces = 0; faces < 36; faces++) {
    table.state = state;
    roll(0, 'shadows', (faces % 6) + 1, Math.floor(faces / 6) + 1);
    sum += chance();
  }
  expect(sum / 36).toBeCloseTo(before, 12);
});

describe('a seeded simulation through the referee agrees', () => {
  const DUELS = 1500;
  const protagonist = { role: 'plot-armored-protagonist' };
  const villain = { role: 'plot-armored-villain', number: 3 };
  const short = { track: 3 };
  test.each([
    ['Children’s Card Games', () => cardGames([2, 8]), ['cardGames', 'bullshit']],
    ['rerolls that decide it', () => cardGames([5, 3]), ['cardGames', 'cardGames']],
    [
      'a forgiving final roll',
      () => cardGames([7, 3], { ...short, finalRollForgives: true }),
      ['bullshit', 'cardGames'],
    ],
    ['armor by role', () => shadows([{ number: 5 }, villain]), ['shadows', 'friendship']],
    [
      'armor that is earned and renewed',
      () => shadows([{ number: 5 }, villain], { ...short, armorByRole: false, matchRenewsArmor: true }),
      ['shadows', 'friendship'],
    ],
    [
      'a title duel',
      () => shadows([protagonist, { ...protagonist, number: 2 }], short),
      ['shadows', 'friendship'],
    ],
  ])('%s', (_, setUp, stats) => {
    const { table, duelists, start } = setUp();
    const expected = forecast(table.view, duelists, table.view.settings.track);
    start();
    expect(duelOutlook(table.viewOf(null))).toEqual(expected);
    const fresh = table.state;
    const lengths = [];
    let wins = 0;
    while (lengths.length < DUELS) {
      table.state = { ...fresh, dice: table.state.dice };
      table.log.length = 0;
      while (table.view.duel.phase !== 'over') {
        const { duel, characters, room } = table.view;
        const [characterId] = awaited(duel);
        const fixed = duel.phase === 'opening' && room.ruleset === 'childrens-card-games';
        const stat = fixed ? 'cardGames' : stats[duelists.indexOf(characterId)];
        const { pending, rerolls } = characters[characterId];
        const choices = duel.phase === 'turns' && finish(choicesOf(table.view, characterId));
        table.send(
          table.ann,
          choices && choices.reroll > choices.accept + 1e-9
            ? { type: 'roll.reroll', characterId, box: rerolls[0] }
            : pending
              ? { type: 'roll.accept', characterId }
              : { type: 'roll.make', characterId, stat, final: mayRollFinal(duel, characterId) },
        );
      }
      lengths.push(table.view.duel.turnNumber);
      if (table.view.duel.winner === duelists[0]) wins++;
    }
    const mean = lengths.reduce((a, b) => a + b) / DUELS;
    const variance = lengths.reduce((sum, turns) => sum + (turns - mean) ** 2, 0) / DUELS;
    const errors = (spread) => 3 * Math.sqrt(spread / DUELS);
    expect(Math.abs(wins / DUELS - expected.chance)).toBeLessThan(
      errors(expected.chance * (1 - expected.chance)),
    );
    expect(Math.abs(mean - expected.turns)).toBeLessThan(errors(variance));
  });
});

test('swings follow the live chance turn by turn, without what was undone', () => {
  const { table, duelists, start, roll, chance } = shadows([{ number: 4 }, { number: 4 }]);
  const live = [];
  const note = (..._) => live.push(chance());
  note(start());
  note(roll(0, 'shadows', 1, 1), roll(1, 'shadows', 6, 6));
  roll(0, 'shadows', 6, 6);
  table.send(table.gm, { type: 'action.undo' });
  note(roll(0, 'shadows', 4, 1));
  note(table.send(table.ann, { type: 'duel.concede', characterId: duelists[0] }));
  table.send(table.gm, { type: 'settings.change', settings: { matchRenewsArmor: true } });
  const replayLog = duelReplayLog(table.viewOf(null), table.logOf(null), table.view.duel.seq);
  const swings = swingsOf(replayLog.start, replayLog.events);
  expect(swings.map((swing) => swing.chance)).toEqual(live);
  expect(swings.map((swing) => swing.turn)).toEqual([-1, 0, 1, 2]);
});

test('a changed number is a swing of its own, so the chart ends where the bar stands', () => {
  const { table, duelists, chance } = inTurns([2, 9], [1, 0], 0);
  table.send(table.gm, { type: 'character.edit', characterId: duelists[0], sheet: { name: 'Renamed' } });
  table.send(table.gm, { type: 'character.edit', characterId: duelists[0], sheet: { number: 5 } });
  const replayLog = duelReplayLog(table.viewOf(null), table.logOf(null), table.view.duel.seq);
  const swings = swingsOf(replayLog.start, replayLog.events);
  expect(swings.map(({ midTurn }) => midTurn)).toEqual([undefined, undefined, true, true]);
  expect(swings.at(-1)).toMatchObject({ turn: 1, by: null, chance: chance() });
});

test.each([
  [[0.4, 0.6, 0.3, 0.55, 0.6, 1], 3],
  [[0.4, 0.35, 0.1, 0], 2],
  [[0.5, 0.8, 0.85, 0], 3],
  [[0.37, 0.31, 0.51, 0.49], 2],
  [[0.6], null],
  [[0.5, 0.5 - 1e-15, 0.5, 1], 3],
])('the turning point of %j is %s', (chances, expected) => {
  expect(turningPoint(chances.map((chance) => ({ chance })))).toBe(expected);
});

test('a forecast is the same while another duel runs', () => {
  const t = cardGamesScene();
  const duelists = [t.npc, t.create(t.gm, { number: 2 })];
  const before = forecast(t.view, duelists, 3);
  t.startTurns(4);
  expect(forecast(t.view, duelists, 3)).toEqual(before);
});
