import { rulesets } from '@plot-armor/referee';
import { describe, expect, test, vi } from 'vitest';
import { buttonsOf, press, tick } from '$testing/controls';
import { wordsOf } from '$testing/dialog';
import { TwoDuelsTable } from '$testing/duels';
import { CastTable, STAKES } from '$testing/tables';
import { yourMove } from '$testing/your-move';

const actFor = (panel) => buttonsOf(panel, 'Act for').map(wordsOf);
const lastRoll = (table) => table.logOf(null).findLast(({ type }) => type === 'roll.made');

describe.each(rulesets)('in %s', (ruleset) => {
  const [stat, best, good] =
    ruleset === rulesets[0] ? ['cardGames', [10], [9]] : ['friendship', [6, 6], [6, 1]];

  test("D10: a team's turn is the move of the member who is up", async () => {
    const table = new CastTable(ruleset);
    const { vesper, rook, moth } = table;
    table.send(table.gm, {
      type: 'duel.start',
      duelists: [vesper, moth],
      partners: [[rook], []],
      stakes: STAKES,
    });
    const [ann, bob] = [await yourMove(table, table.ann), await yourMove(table, table.bob)];
    table.roll(vesper, stat, ...best);
    table.roll(moth, stat, ...good);
    expect(ann.heading()).toContain('Your turn!');
    expect(bob.heading()).toContain('Waiting for Vesper');
    table.roll(vesper, stat, ...best);
    table.roll(moth, stat, ...best);
    expect(ann.heading()).toContain('Waiting for Rook');
    expect(bob.heading()).toContain('Your turn!');
    expect(buttonsOf(ann.panel, 'Roll')).toHaveLength(0);
    bob.page.link.faces = [...best];
    await press(bob.panel, 'Roll');
    expect(lastRoll(table)).toMatchObject({ characterId: rook, purpose: 'turn' });
  });

  test('T7: a contest asks each side for one roll, then names who is left', async () => {
    const table = new CastTable(ruleset);
    const characters = [table.vesper, table.rook];
    table.send(table.gm, { type: 'contest.open', kind: 'opposed', characters, stakes: STAKES, stat });
    const { page, panel, heading } = await yourMove(table, table.ann);
    expect(heading()).toContain('Roll for your side of the contest');
    page.link.faces = [...best];
    await press(panel, 'Roll');
    expect(lastRoll(table).purpose).toBe('conflict');
    expect(heading()).toContain('Waiting for Rook');
  });

  test("D8: a cheer starts on a player's side, and a new conflict takes the roll back from it", async () => {
    const table = new CastTable(ruleset);
    table.send(table.gm, { type: 'duel.start', duelists: [table.moth, table.rook], stakes: STAKES });
    const { page, panel, heading } = await yourMove(table, table.ann);
    expect(panel.querySelector(':checked').value).toBe(table.rook);
    tick(panel, 'Cheer Moth');
    table.send(table.gm, { type: 'conflict.open', characterId: table.vesper, stakes: STAKES });
    expect(heading()).toContain('One roll settles your conflict');
    page.link.faces = [...best];
    await press(panel, 'Roll Friendship');
    expect(lastRoll(table).purpose).toBe('conflict');
  });
});

test('D11: a duelist hears only of their own duel', async () => {
  const table = new TwoDuelsTable();
  const { heading } = await yourMove(table, table.cy);
  expect(heading()).toContain('Roll for the opening');
  table.roll(table.wren, 'cardGames', 9);
  expect(heading()).toBe('Your move · Wren Waiting for Moth');
});

test('D11, T10: the GM reaches whoever is awaited in any duel, but for an NPC on autopilot', async () => {
  const table = new TwoDuelsTable();
  const { page, panel, heading } = await yourMove(table, table.gm);
  page.room.link = { ...page.room.link, presence: { seats: [table.ann, table.cy], spectators: 0 } };
  page.link.state = page.room.link;
  expect(heading()).toContain('Waiting for');
  expect(actFor(panel)).toEqual(['Act for Vesper', 'Act for Rook Offline', 'Act for Moth', 'Act for Wren']);
  table.send(table.gm, { type: 'character.autopilot', characterId: table.moth, on: true });
  page.catchUp();
  expect(actFor(panel)).toEqual(['Act for Vesper', 'Act for Rook Offline', 'Act for Wren']);
  await press(panel, 'Act for Wren');
  expect(page.room.feed.duel.id).toBe(table.side);
  expect(heading()).toBe('Your move · Wren Roll for the opening');
});

test("the GM keeps the character that they are acting for when an NPC's conflict opens", async () => {
  const table = new CastTable();
  table.duel();
  const { panel, heading } = await yourMove(table, table.gm);
  await press(panel, 'Act for Rook');
  table.send(table.gm, { type: 'conflict.open', characterId: table.moth, stakes: STAKES });
  expect(heading()).toContain('Rook');
});

test('D8, D11: the cheers on offer are for the duel on this stage', async () => {
  const table = new TwoDuelsTable();
  const dee = table.seat('Dee');
  table.make(dee, { type: 'character.create', sheet: table.view.characters[table.moth].sheet });
  const { page, panel } = await yourMove(table, dee);
  const cheers = () => (page.catchUp(), panel.textContent.match(/Cheer [A-Z]\w+/g));
  expect(cheers()).toEqual(['Cheer Vesper', 'Cheer Rook']);
  page.room.feed.pick(table.side);
  expect(cheers()).toEqual(['Cheer Moth', 'Cheer Wren']);
});

test("the GM's first steps offer only what is undone, and go once the story has begun", async () => {
  const table = new CastTable();
  const { page, panel } = await yourMove(table, table.gm);
  await vi.dynamicImportSettled();
  expect(panel.querySelector('ol').textContent).toContain('Press “Start a duel” in the GM tools');
  expect(panel.querySelectorAll('ol button')).toHaveLength(0);
  table.send(table.gm, { type: 'chat.send', text: 'Rain.', narrator: true });
  page.catchUp();
  expect(panel.querySelector('ol')).toBeNull();
});
