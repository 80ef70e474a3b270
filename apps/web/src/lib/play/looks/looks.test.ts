import { baseLocale, locales, m } from '@plot-armor/messages';
import { inOrder, lookParts, places, rulesets } from '@plot-armor/referee';
import { afterEach, expect, test } from 'vitest';
import CreateDialog from '$lib/play/sheets/CreateDialog.svelte';
import SheetDialog from '$lib/play/sheets/SheetDialog.svelte';
import { lookOf } from '$lib/ui/art/people/choose';
import { language } from '$lib/ui/language.svelte';
import { settle } from '$testing/controls';
import { dialog, fill, press, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import { partGroups, partWords } from './words';

async function open(table, you, Shown, props = {}) {
  const page = await TestPage.open(table, you);
  page.show(Shown, { parts: (await page.game.loadSheets()).default, onclose() {}, ...props });
  await settle();
}

const editVesper = async (table) => {
  await open(table, table.ann, SheetDialog, { character: table.view.characters[table.vesper] });
  await press('Edit sheet');
};
const newest = (table) => inOrder(table.view.characters).at(-1);

afterEach(() => language.choose(baseLocale));

test.each(locales)('every part is in the maker, and every choice and place has a name in %s', (locale) => {
  language.choose(locale);
  expect(partGroups.flatMap(({ parts }) => parts).sort()).toEqual(Object.keys(lookParts).sort());
  for (const [part, [, names]] of Object.entries(partWords))
    expect(new Set(names().split('\n')).size, part).toBe(lookParts[part].length);
  expect(new Set(m.backdrop_places().split('\n')).size).toBe(places.length);
});

test('the maker changes a part, keeps a locked one through shuffles, and stores nothing until Save', async () => {
  const table = new CastTable();
  await editVesper(table);
  await press('Change look');
  await settle();
  await press('Hair');
  tick('Pompadour');
  await press('Lock against a shuffle: Hairstyle');
  const before = dialog().querySelector('.figure').innerHTML;
  await press('Shuffle');
  expect(dialog().querySelector('.figure').innerHTML).not.toBe(before);
  await press('Done');
  await press('Shuffle');
  expect(table.view.characters[table.vesper].look).toBeUndefined();
  await press('Save');
  expect(table.viewOf(null).characters[table.vesper].look).toMatchObject({ hair: 'pompadour' });
});

test('a character with no stored look keeps their face under a new name', async () => {
  const table = new CastTable();
  await editVesper(table);
  fill('Name', 'Granny Vesper');
  await press('Save');
  expect(table.view.characters[table.vesper]).toMatchObject({
    name: 'Granny Vesper',
    look: lookOf({ name: 'Vesper' }),
  });
});

test.each(rulesets)(
  'in %s, a new character and a walk-on are stored with looks that fit their names',
  async (ruleset) => {
    const table = new CastTable(ruleset);
    await open(table, table.gm, CreateDialog);
    await press('Make your own');
    await press('Surprise me');
    fill('Name', 'Robot Rita');
    await press('Create character');
    expect(newest(table)).toMatchObject({ name: 'Robot Rita', look: { kind: 'robot' } });
    await press('Quick NPCs');
    fill('Walk-ons', 'A guard');
    await press('Create NPCs: 1');
    expect(newest(table).look).toMatchObject({ hat: 'peakedCap' });
  },
);
