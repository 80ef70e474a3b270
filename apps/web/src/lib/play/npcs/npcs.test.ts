import { deckOf, inOrder, lineMoments, rulesets } from '@plot-armor/referee';
import { describe, expect, test } from 'vitest';
import { castDialogs } from '$lib/room/cast-dialogs.svelte';
import CreateDialog from '$lib/play/sheets/CreateDialog.svelte';
import SheetDialog from '$lib/play/sheets/SheetDialog.svelte';
import { settle } from '$testing/controls';
import { dialogText, field, fill, notesAt, press, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import { asOptions } from '$lib/play/cast/choices';
import { copyName } from './making';
import Suggestions from './Suggestions.svelte';

async function open(table, you, Shown, props = {}) {
  const page = await TestPage.open(table, you);
  const parts = (await page.game.loadSheets()).default;
  const shown = page.show(Shown, { parts, onclose() {}, ...props });
  await settle();
  return { page, shown };
}

const newcomers = (table) => inOrder<any>(table.view.characters).slice(3);

describe.each(rulesets)('in %s', (ruleset) => {
  test('T11: the GM edits an NPC’s lines on its sheet, and hears which row is too long', async () => {
    const table = new CastTable(ruleset);
    table.send(table.gm, { type: 'character.edit', characterId: table.moth, lines: { win: ['Lamp!'] } });
    await open(table, table.gm, SheetDialog, { character: table.view.characters[table.moth] });
    await press('Edit');
    fill('With a move', `Go, {card}!\n${'x'.repeat(201)}`);
    await press('Save');
    expect(notesAt('With a move')).toMatch(/^Line 2: .*200/);
    fill('With a move', 'Go, {card}!\n\n Flutter. \n');
    await press('Save');
    expect(table.view.characterLines[table.moth]).toEqual({
      move: ['Go, {card}!', 'Flutter.'],
      win: ['Lamp!'],
    });
  });

  test.each(['Quick NPCs', 'Make your own'])('T11: a rival by surprise from %s has lines', async (tab) => {
    const table = new CastTable(ruleset);
    await open(table, table.gm, CreateDialog);
    await press(tab);
    await press('Surprise me');
    await press('Create');
    expect(Object.keys(table.view.characterLines[newcomers(table)[0].id])).toEqual([...lineMoments]);
  });

  test('a name makes a walk-on, and after a refusal the form holds just the rest', async () => {
    const table = new CastTable(ruleset);
    await open(table, table.gm, CreateDialog);
    tick('A hidden NPC');
    await press('Quick NPCs');
    fill('Walk-ons', `Janitor\n\n${'x'.repeat(81)}\nReferee`);
    await press('Create NPCs: 3');
    expect(field('Walk-ons').value).toBe(`${'x'.repeat(81)}\nReferee`);
    fill('Walk-ons', 'Referee');
    await press('Create NPCs: 1');
    expect(newcomers(table)).toMatchObject([
      { name: 'Janitor', hidden: true },
      { name: 'Referee', hidden: true },
    ]);
  });

  test('a player writes up an NPC from a name, and the GM reads and accepts it', async () => {
    const table = new CastTable(ruleset);
    const { page } = await open(table, table.ann, CreateDialog);
    await press('An NPC you know');
    fill('Name', 'Gran');
    fill('How your character knows them', 'She raised me');
    await press('Send to the GM');
    page.close();
    expect(newcomers(table)).toEqual([]);

    const { shown } = await open(table, table.gm, Suggestions);
    await press('Read about Gran', shown);
    expect(dialogText()).toContain('She raised me');
    await press('Accept as hidden');
    expect(newcomers(table)).toMatchObject([{ name: 'Gran', seatId: null, hidden: true }]);
  });
});

test('"Surprise me" brings a deck, unless the theme is the player’s own', async () => {
  const table = new CastTable();
  await open(table, table.ann, CreateDialog);
  await press('Make your own');
  await press('Surprise me');
  await press('Create character');
  fill('Deck Theme', 'Teapots');
  await press('Surprise me');
  await press('Create character');
  expect(newcomers(table).map(({ id }) => deckOf(table.view, id).length)).toEqual([4, 0]);
});

test('a duplicate is hidden, with the deck, the relationships, the lines and the notes of its original', async () => {
  const table = new CastTable();
  table.send(table.gm, { type: 'character.edit', characterId: table.moth, lines: { win: ['Lamp!'] } });
  const card = { name: 'Dust', kind: 'spell' as const, copies: 2 };
  table.send(table.gm, { type: 'card.write', characterId: table.moth, card });
  table.send(table.gm, {
    type: 'relationship.add',
    characterId: table.moth,
    kind: 'secretCrush',
    toName: 'Lamp',
  });
  const { page } = await open(table, table.gm, SheetDialog, { character: table.view.characters[table.moth] });
  fill('Private notes', 'Wants the lamp');
  field('Private notes').dispatchEvent(new Event('blur'));
  await settle();
  await press('Duplicate');
  const [{ id, name, hidden }] = newcomers(table);
  expect([name, hidden, table.view.characterNotes[id]]).toEqual(['Moth 2', true, 'Wants the lamp']);
  expect(deckOf(table.view, id)).toMatchObject([card]);
  expect(table.view.characterLines[id]).toEqual({ win: ['Lamp!'] });
  expect(Object.values(table.view.relationships).at(-1)).toMatchObject({
    characterId: id,
    toName: 'Lamp',
    secret: true,
  });
  expect(castDialogs(page.room).open).toMatchObject({ characterId: id });
});

test('NPCs of one name are told apart in a list to choose from', () => {
  const table = new CastTable();
  const { sheet } = table.view.characters[table.moth];
  const twin = table.make(table.gm, { type: 'character.create', sheet, hidden: true } as never);
  const options = asOptions(table.view, [table.view.characters[twin], table.view.characters[table.moth]]);
  expect(options.map(({ label }) => label)).toEqual(['Moth (2)', 'Moth']);
});

test('copies are numbered on, within the length of a name', () => {
  expect(copyName('Guard 2', ['Guard', 'Guard 2', 'Guard 3'])).toBe('Guard 4');
  expect(copyName('x'.repeat(80), [])).toHaveLength(76);
  expect(copyName('Android 18', ['Android', 'Android 18'])).toBe('Android 18 (2)');
  expect(copyName('Android 18 (2)', ['Android 18', 'Android 18 (2)'])).toBe('Android 18 (3)');
});
