import { expect, test } from 'vitest';
import { markImported, renewDice } from '../../acts';
import { sampleCardGamesSheet, sampleShadowsSheet, TestTable } from '../../testing';
import { checkDice, tally } from './check';
import { spreadOf } from './spread';

/** Three rolls (the last undone) and a plot in a finished episode, and one roll in the next. */
function played() {
  const table = new TestTable('shadows-and-friendship');
  const characterId = table.make(table.ann, { type: 'character.create', sheet: sampleShadowsSheet() });
  const roll = () => table.send(table.ann, { type: 'roll.make', characterId, stat: 'shadows' });
  for (let count = 0; count < 3; count++) roll();
  table.send(table.gm, { type: 'action.undo' });
  table.send(table.bob, { type: 'plot.draw' });
  table.send(table.bob, { type: 'dice.roll', notation: '2d6' });
  table.send(table.gm, { type: 'episode.end' });
  roll();
  return table;
}

const report = (table) => checkDice(table.view.room.ruleset, table.logOf(null));
const outline = (table) => report(table).series.map(({ episode, verdict }) => [episode, verdict]);

test('a spectator’s log checks a finished episode, and leaves the running one open', () => {
  const table = played();
  expect(outline(table)).toEqual([
    [1, 'checked'],
    [2, 'open'],
  ]);
  expect(tally(report(table))).toEqual({ checked: 4, open: 1, failed: 0, stranded: 0 });
  const faces = table.logOf(null).flatMap((event) => ('draw' in event ? event.dice : []));
  expect(report(table).faces).toEqual(
    [1, 2, 3, 4, 5, 6].map((face) => faces.filter((f) => f === face).length),
  );
});

test('a deck roll is checked unless it fell behind the GM’s screen', () => {
  const table = new TestTable('childrens-card-games');
  for (const hidden of [true, false]) {
    const characterId = table.make(table.gm, {
      type: 'character.create',
      sheet: sampleCardGamesSheet(),
      hidden,
    });
    table.send(table.gm, { type: 'deck.roll', characterId });
  }
  table.send(table.gm, { type: 'story.end' });
  const { series } = checkDice('childrens-card-games', table.logOf(table.gm));
  expect(series.map(({ story, verdict, rolls }) => [story, verdict, rolls.length])).toEqual([
    [1, 'checked', 1],
    [2, 'open', 0],
  ]);
});

const draw = (log, number) => log.findIndex((event) => event.draw === number);
const first = (log, type) => log.findIndex((event) => event.type === type);

test.each([
  ['altered', 1, (log) => (log[draw(log, 1)].dice[0] = (log[draw(log, 1)].dice[0] % 6) + 1)],
  ['misjudged', 1, (log) => (log[draw(log, 1)].successes = 3)],
  ['dropped', 1, (log) => log.splice(draw(log, 1), 1)],
  ['dropped', 3, (log) => log.splice(draw(log, 3), 1)],
  ['reordered', 0, (log) => log.splice(draw(log, 0), 0, ...log.splice(draw(log, 1), 1))],
  ['repeated', 2, (log) => log.splice(draw(log, 2), 0, log[draw(log, 2)])],
  ['added', 3, (log) => (log[first(log, 'dice.published')].draws = 3)],
  ['wrongSecret', undefined, (log) => (log[first(log, 'dice.published')].secret = 'ab'.repeat(32))],
  ['wrongSecret', undefined, (log) => (log[first(log, 'dice.published')].secret += 'a')],
  ['unannounced', undefined, (log) => log.splice(first(log, 'dice.committed'), 1)],
  ['withheld', undefined, (log) => log.splice(first(log, 'dice.published'), 1)],
])('finds what was %s (draw %s)', (kind, number, tamper) => {
  const log = structuredClone(played().logOf(null));
  tamper(log);
  const [{ verdict, findings }] = checkDice('shadows-and-friendship', log).series;
  expect(verdict).toBe('failed');
  expect(findings.map((finding) => [finding.kind, finding.roll?.draw ?? finding.from])).toEqual([
    [kind, number],
  ]);
});

test('an import strands the rolls whose secret stayed behind, and a restore splits an episode', () => {
  const table = played();
  table.commit(markImported(table.state, [], table.inputs));
  table.commit(renewDice(table.state, table.inputs));
  expect(outline(table)).toEqual([
    [1, 'checked'],
    [2, 'stranded'],
    [2, 'checked'],
    [2, 'open'],
  ]);
  expect(report(table).series.map(({ imported }) => imported)).toEqual([true, true, false, false]);
});

test.each([
  [0, 6, 0, 0],
  [100, 10, 5, 16],
  [100_000, 10, 9814, 10_186],
])('%i dice of %i sides usually show a face %i to %i times', (dice, sides, low, high) => {
  expect(spreadOf(dice, sides)).toEqual({ expected: dice / sides, low, high });
});
