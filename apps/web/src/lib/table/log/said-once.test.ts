import { logLine } from '@plot-armor/messages';
import { expect, test } from 'vitest';
import { CastTable } from '$testing/tables';

const STAKES = { win: 'The gate opens', lose: 'It stays shut' };

/** The words of these events in the log, without the marks that isolate a name. */
const told = (t, events) =>
  events
    .flatMap((event) => logLine(event, t.view, 'en') ?? [])
    .flatMap(({ text, quote }) => (quote ? [text, quote] : [text]))
    .map((words) => words.replace(/[\u2066-\u2069]/g, ''));

test.each([
  ['childrens-card-games', 'cardGames', [[10], [7]], /further from their number: by \d, against \d\.$/],
  ['childrens-card-games', 'cardGames', [[9], [9]], /Both succeed, by the same margin\.$/],
  [
    'shadows-and-friendship',
    'shadows',
    [
      [1, 6],
      [1, 1],
    ],
    /more successes: 2 against 1\.$/,
  ],
  [
    'shadows-and-friendship',
    'shadows',
    [
      [6, 6],
      [1, 1],
    ],
    /wins the contest against [^.]+\.$/,
  ],
])('T7: a contest says why it came out as it did, where both succeed (%#)', (ruleset, stat, dice, reason) => {
  const t = new CastTable(ruleset);
  t.send(t.gm, { type: 'contest.open', kind: 'opposed', characters: [t.vesper, t.rook], stakes: STAKES });
  const [, events] = [t.vesper, t.rook].map((characterId, side) =>
    t.send(t.gm, { type: 'roll.make', characterId, stat }, ...dice[side]),
  );
  expect(
    told(
      t,
      events.filter(({ type }) => type === 'contest.settled'),
    )[0],
  ).toMatch(reason);
});

test('an envelope that a result opens tells the side that came true, once, and one opened early tells both', () => {
  const t = new CastTable();
  const seal = () =>
    t.make(t.gm, { type: 'conflict.open', characterId: t.vesper, stakes: { ...STAKES, sealed: true } });
  seal();
  expect(
    told(t, t.roll(t.vesper, 'cardGames', 10))
      .join()
      .match(/gate opens|stays shut/g),
  ).toEqual(['gate opens']);
  expect(told(t, t.send(t.gm, { type: 'stakes.reveal', of: seal() })).join()).toMatch(
    /gate opens.*stays shut/s,
  );
});

test('the log does not say who narrates, nor that each character has their rerolls back', () => {
  const t = new CastTable();
  t.roll(t.vesper, 'cardGames', 1);
  const reroll = t.send(t.gm, { type: 'roll.reroll', characterId: t.vesper, box: 'shtick' }, 10);
  expect(told(t, reroll).at(-1)).toMatch(/pulls it off\.$/);
  const recovered = t
    .send(t.gm, { type: 'episode.end' })
    .filter(({ type }) => type === 'character.recovered');
  expect([recovered.length, told(t, recovered)]).toEqual([1, []]);
});
