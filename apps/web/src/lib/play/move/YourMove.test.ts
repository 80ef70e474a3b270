import { rulesets } from '@plot-armor/referee';
import { describe, expect, test, vi } from 'vitest';
import { remember } from '$lib/ui/storage';
import { buttonsOf, fieldOf, type } from '$testing/controls';
import { choose, dialogText, itemsOf, press, tick, wordsOf } from '$testing/dialog';
import { CrowdTable } from '$testing/crowd';
import { TwoDuelsTable } from '$testing/duels';
import { CastTable, STAKES } from '$testing/tables';
import { wholeTable } from '$testing/whole-table';
import { speakAs, talkTo, yourMove } from '$testing/your-move';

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
    await press('Roll', bob.panel);
    expect(lastRoll(table)).toMatchObject({ characterId: rook, purpose: 'turn' });
  });

  test('T7: a contest asks each side for one roll, then names who is left', async () => {
    const table = new CastTable(ruleset);
    const characters = [table.vesper, table.rook];
    table.send(table.gm, { type: 'contest.open', kind: 'opposed', characters, stakes: STAKES, stat });
    const { page, panel, heading } = await yourMove(table, table.ann);
    expect(heading()).toContain('Roll for your side of the contest');
    page.link.faces = [...best];
    await press('Roll', panel);
    expect(lastRoll(table).purpose).toBe('conflict');
    expect(heading()).toContain('Waiting for Rook');
  });

  test("D8: a cheer starts on a player's side, and a new conflict takes the roll back from it", async () => {
    const table = new CastTable(ruleset);
    table.send(table.gm, { type: 'duel.start', duelists: [table.moth, table.rook], stakes: STAKES });
    const { page, panel, heading } = await yourMove(table, table.ann);
    await press('Cheer', panel);
    expect(panel.querySelector(':checked').value).toBe(table.rook);
    tick('Cheer Moth', panel);
    table.send(table.gm, { type: 'conflict.open', characterId: table.vesper, stakes: STAKES });
    expect(heading()).toContain('One roll settles your conflict');
    page.link.faces = [...best];
    await press('Roll Friendship', panel);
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
  await press('Act for Wren', panel);
  expect(page.room.feed.duel.id).toBe(table.side);
  expect(heading()).toBe('Your move · Wren Roll for the opening');
});

test("the GM keeps the character that they are acting for when an NPC's conflict opens", async () => {
  const table = new CastTable();
  table.duel();
  const { panel, heading } = await yourMove(table, table.gm);
  await press('Act for Rook', panel);
  table.send(table.gm, { type: 'conflict.open', characterId: table.moth, stakes: STAKES });
  expect(heading()).toContain('Rook');
});

test('D8, D11: the cheers on offer are for the duel on this stage', async () => {
  const table = new TwoDuelsTable();
  const dee = table.seat('Dee');
  table.make(dee, { type: 'character.create', sheet: table.view.characters[table.moth].sheet });
  const { page, panel } = await yourMove(table, dee);
  await press('Cheer', panel);
  const cheers = () => (page.catchUp(), panel.querySelector('fieldset').textContent.match(/Cheer [A-Z]\w+/g));
  expect(cheers()).toEqual(['Cheer Vesper', 'Cheer Rook']);
  page.room.feed.pick(table.side);
  expect(cheers()).toEqual(['Cheer Moth', 'Cheer Wren']);
});

test("the GM's first steps offer only what is undone, and go once the story has begun", async () => {
  const table = new CastTable();
  const { page, panel } = await yourMove(table, table.gm);
  await vi.dynamicImportSettled();
  expect(panel.querySelector('ol').textContent).toContain('Press “Start a duel” above the stage');
  expect(panel.querySelectorAll('ol button')).toHaveLength(0);
  table.send(table.gm, { type: 'chat.send', text: 'Rain.', narrator: true });
  page.catchUp();
  expect(panel.querySelector('ol')).toBeNull();
});

test('D11: a player with characters in two duels is asked about the one on their stage', async () => {
  const table = new TwoDuelsTable();
  table.send(table.gm, { type: 'character.assign', characterId: table.wren, seatId: table.ann });
  table.roll(table.vesper, 'cardGames', 8);
  const { page, panel, heading } = await yourMove(table, table.ann);
  const asked = () => [heading().split(' ')[3], page.room.feed.duel.id];
  expect(asked()).toEqual(['Wren', table.side]);
  table.roll(table.rook, 'cardGames', 9);
  table.roll(table.rook, 'cardGames', 9);
  expect(asked()).toEqual(['Vesper', table.main]);
  await speakAs(panel, 'Wren');
  expect(asked()).toEqual(['Wren', table.side]);
});

test('D10: conceding says that the stakes fall only where no partner fights on', async () => {
  const table = new CastTable();
  const { vesper, rook, moth } = table;
  table.send(table.gm, {
    type: 'duel.start',
    duelists: [vesper, moth],
    partners: [[rook], []],
    stakes: STAKES,
  });
  const gm = await wholeTable(table, table.gm);
  await choose('Table menu', 'Concede as Vesper', await gm.at());
  expect(dialogText()).toContain('Vesper drops out, and the rest of the team fights on.');
  await press('Concede', document.body);
  await choose('Table menu', 'Concede as Rook', await gm.at());
  expect(dialogText()).toContain('Rook loses the duel, and the stakes fall.');
});

describe('the one box', () => {
  const said = (table) => table.logOf(table.gm).filter(({ type }) => type === 'chat.sent');
  const say = (panel, text) => (type(panel, 'chat', text), press('Say', panel));

  function takeOpening(table, first, second) {
    table.send(table.gm, { type: 'duel.start', duelists: [first, second], stakes: STAKES });
    table.roll(first, 'cardGames', 9);
    table.roll(second, 'cardGames', 8);
  }

  test("speaks as a player's character, and out of character at table talk", async () => {
    const table = new CastTable();
    const { panel } = await yourMove(table, table.ann);
    await say(panel, 'Stand aside.');
    await talkTo(panel, 'Table talk');
    await say(panel, 'Pizza?');
    await talkTo(panel, 'To everyone');
    await say(panel, 'I said, aside.');
    expect(said(table).map(({ as, table }) => [as, table])).toEqual([
      [table.vesper, undefined],
      [undefined, true],
      [table.vesper, undefined],
    ]);
  });

  test('speaks as the Narrator for the GM, whose face lists the NPCs in the scene first', async () => {
    const table = new CrowdTable(2);
    table.send(table.gm, { type: 'character.place', characterId: table.npcs[1], present: true });
    const { panel } = await yourMove(table, table.gm);
    await say(panel, 'Rain.');
    expect((await itemsOf('Speaking as', panel)).slice(0, 3)).toEqual([
      'Narrator',
      'Npc02',
      'Out of character',
    ]);
    await speakAs(panel, 'Npc02');
    await speakAs(panel, 'Happy');
    await say(panel, 'Ha!');
    expect(said(table)).toMatchObject([{ narrator: true }, { as: table.npcs[1], expression: 'happy' }]);
  });

  test.each([
    ['Whisper to Bob', 'I am bluffing'],
    ['Table talk', 'I am bluffing'],
    ['To everyone', '/w Bob I am bluffing'],
    ['To everyone', '/sr d6 am I bluffing'],
  ])('keeps a private line through the start of a turn, a roll and a reroll (%s: %s)', async (whom, text) => {
    const table = new CastTable();
    const { page, panel } = await yourMove(table, table.ann);
    await talkTo(panel, whom);
    type(panel, 'chat', text);
    takeOpening(table, table.vesper, table.rook);
    page.catchUp();
    expect(panel.textContent).toContain('A roll does not send what is in the box');
    for (const button of ['Roll Card Games', 'Reroll 1', 'Accept the failure']) {
      page.link.faces = button.startsWith('Accept') ? [] : [1];
      await press(button, panel);
    }
    expect(table.view.duel.turn).toBe(table.rook);
    expect(JSON.stringify(table.log)).not.toContain('bluffing');
    expect(fieldOf(panel, 'chat').value).toBe(text);
  });

  test("keeps the Narrator's half-typed line in that voice when an NPC's turn begins", async () => {
    const table = new CastTable();
    const { page, panel } = await yourMove(table, table.gm);
    type(panel, 'chat', 'Thunder rolls.');
    takeOpening(table, table.moth, table.rook);
    page.catchUp();
    page.link.faces = [1];
    await press('Roll Card Games', panel);
    expect(said(table)).toMatchObject([{ narrator: true, text: 'Thunder rolls.' }]);
    expect(lastRoll(table).narration).toBeUndefined();
    expect(buttonsOf(panel, 'Speaking as Moth')).toHaveLength(1);
  });

  test('asks the GM to narrate a failure, and then turns back to the NPC whose turn it is', async () => {
    const table = new CastTable();
    takeOpening(table, table.vesper, table.moth);
    const { page, panel } = await yourMove(table, table.gm);
    expect(buttonsOf(panel, 'Yours to narrate')).toHaveLength(0);
    table.roll(table.vesper, 'cardGames', 1);
    table.send(table.ann, { type: 'roll.accept', characterId: table.vesper });
    page.catchUp();
    await press('Yours to narrate', panel);
    type(panel, 'chat', 'The key slips away.');
    table.send(table.ann, { type: 'chat.send', text: 'No!', as: table.vesper });
    page.catchUp();
    await press('Say', panel);
    expect(said(table).at(-1)).toMatchObject({ narrator: true, text: 'The key slips away.' });
    expect(['Yours to narrate', 'Speaking as Moth'].map((words) => buttonsOf(panel, words).length)).toEqual([
      0, 1,
    ]);
  });

  test('T10: does not ask the GM to narrate a duel that plays itself', async () => {
    const table = new CrowdTable(2);
    const duelists = table.npcs;
    table.send(table.gm, { type: 'duel.start', duelists, stakes: STAKES, autopilot: true });
    table.roll(duelists[0], 'cardGames', 1);
    table.send(table.gm, { type: 'roll.accept', characterId: duelists[0] });
    const { page, panel } = await yourMove(table, table.gm);
    expect(buttonsOf(panel, 'Yours to narrate')).toHaveLength(0);
    table.send(table.gm, { type: 'character.autopilot', characterId: duelists[1], on: false });
    page.catchUp();
    expect(buttonsOf(panel, 'Yours to narrate')).toHaveLength(1);
  });

  test('gets back the words of a move that was left unsent for too long', async () => {
    const table = new CastTable();
    const command = {
      id: 'old',
      type: 'roll.make',
      characterId: table.vesper,
      stat: 'cardGames',
      narration: 'Take wing!',
    };
    remember(`unsent:room:${table.ann}`, [{ command, tab: 'gone', at: 0, drafts: [] }]);
    const { panel } = await yourMove(table, table.ann);
    expect([fieldOf(panel, 'chat').value, lastRoll(table)]).toEqual(['Take wing!', undefined]);
  });
});
