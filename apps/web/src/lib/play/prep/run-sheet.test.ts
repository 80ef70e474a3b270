import { runSheetOf } from '@plot-armor/referee';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buttonsOf, fieldOf, settle, type } from '$testing/controls';
import {
  choose as chooseFirst,
  dialog,
  fill,
  group,
  notesAt,
  press,
  select,
  tick,
  wordsOf,
} from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable, STAKES } from '$testing/tables';
import ItemDialog from './ItemDialog.svelte';
import { formOf, planOf } from './item-form';
import { REST_AFTER_GO_MS } from './runner.svelte';
import RunSheet from './RunSheet.svelte';

class PrepTable extends CastTable {
  readonly masked = this.make(this.gm, {
    type: 'character.create',
    sheet: sampleCardGamesSheet({ name: 'Masked' }),
    hidden: true,
  });

  add(plan, fields = {}): string {
    return this.make(this.gm, { type: 'prep.add', plan, ...fields });
  }

  scenes(...titles: string[]): void {
    for (const title of titles) this.add({ kind: 'scene', title });
  }

  get titles(): string[] {
    return runSheetOf(this.view).map(({ plan, done }) => `${plan.title}${done ? ' ✓' : ''}`);
  }

  async open() {
    const page = await TestPage.open(this, this.gm);
    return { page, sheet: page.show(RunSheet) };
  }
}

/** A menu leaves the page a frame after it closes. */
async function choose(menu: string, item: string, within: Element): Promise<void> {
  await chooseFirst(menu, item, within);
  await vi.waitUntil(() => !document.querySelector('[role=menu]'));
}

test('an empty sheet says what it is for, and offers only to add an item or to take notes', async () => {
  const { sheet } = await new PrepTable().open();
  expect(sheet.textContent).toContain('Line up scenes');
  expect(sheet.querySelectorAll('button')).toHaveLength(2);
});

test('after Go the running item is at the top with its notes, and only the next one offers Go', async () => {
  const table = new PrepTable();
  table.add({ kind: 'scene', title: 'A' }, { notes: 'Ask about the soup' });
  table.scenes('B', 'C', 'D');
  const { page, sheet } = await table.open();
  await press('Go: A', sheet);
  table.send(table.gm, { type: 'prep.edit', itemId: runSheetOf(table.view)[3].id, done: true });
  page.catchUp();
  expect(wordsOf(sheet)).toMatch(
    /Now · Scene A Ask about the soup Next · Scene B Go Scene C Done in story 1, episode 1 \(1\)/,
  );
  expect([buttonsOf(sheet, 'Move'), buttonsOf(sheet, 'Options')]).toEqual([[], []]);

  table.send(table.gm, { type: 'episode.end' });
  page.catchUp();
  expect(wordsOf(sheet)).toMatch(/^Run sheet Next · Scene B Go Scene C Done in story 1, episode 1 \(2\)/);
});

test('a second click after Go does not run the next item', async () => {
  const table = new PrepTable();
  table.scenes('A', 'Twist');
  const { sheet } = await table.open();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const clickGo = () => (buttonsOf(sheet, 'Go:')[0].click(), settle());
  await clickGo();
  await clickGo();
  expect(table.titles).toEqual(['A ✓', 'Twist']);
  await vi.advanceTimersByTimeAsync(REST_AFTER_GO_MS);
  await clickGo();
  expect(table.titles).toEqual(['A ✓', 'Twist ✓']);
});

test('Go on a scene during a duel asks first', async () => {
  const table = new PrepTable();
  table.scenes('A');
  table.duel();
  const { sheet } = await table.open();
  await press('Go: A', sheet);
  await press('Cancel');
  expect(table.titles).toEqual(['A']);
  await press('Go: A', sheet);
  await press('Go');
  expect(table.titles).toEqual(['A ✓']);
});

test('a quotation says itself in its speaker’s voice, unless that NPC is still hidden', async () => {
  const table = new PrepTable();
  const notes = 'Mention the “old” lamp. Moth: “It burns.”\nMasked: “Boo.”\n「門開了。」';
  table.add({ kind: 'scene', title: 'A' }, { notes });
  table.add({ kind: 'scene', title: 'B', present: [table.moth] }, { notes: 'He says: "Hello"' });
  table.send(table.gm, { type: 'character.note', characterId: table.moth, text: 'Dusty.\n“Lamp?”' });
  const { page, sheet } = await table.open();
  const said = () => table.logOf(null).findLast(({ type }) => type === 'chat.sent');
  await press('Go: A', sheet);
  expect(buttonsOf(sheet, 'Say as')).toHaveLength(2);
  expect(sheet.querySelector('[data-running] p').textContent).toBe('Mention the “old” lamp. Moth:');
  await press('Say as Moth', sheet);
  expect(said()).toMatchObject({ as: table.moth, text: 'It burns.' });
  await press('Say as Narrator', sheet);
  expect(said()).toMatchObject({ narrator: true, text: '門開了。' });

  table.send(table.gm, { type: 'prep.go', itemId: runSheetOf(table.view)[1].id });
  page.catchUp();
  for (const text of ['Hello', 'Lamp?']) {
    await press(`Say as Moth: ${text}`, sheet);
    expect(said()).toMatchObject({ as: table.moth, text });
  }
});

test('a duel is drafted against a hidden NPC, and Go asks who steps up', async () => {
  const table = new PrepTable();
  const { sheet } = await table.open();
  await choose('Add to the run sheet', 'Duel', sheet);
  select('Defender', 'Masked');
  fill('If Whoever steps up wins', 'The mask comes off');
  await press('Save');
  expect(notesAt('If Masked wins')).not.toBe('');
  fill('If Masked wins', 'The lights go out');
  fill('Private notes', 'She cheats');
  await press('Save');
  expect(table.viewOf(table.ann).characters[table.masked]).toBeUndefined();

  await press('Go: Whoever steps up vs Masked', sheet);
  await press('Go');
  expect(group('Challenger').textContent).toContain('Give at least 1');
  expect(group('Challenger').textContent).not.toContain('Moth');
  await press('Show NPCs too');
  expect(wordsOf(group('Challenger'))).toMatch(/Vesper.*Rook.*Moth/);
  tick('Rook');
  tick('Vesper');
  await press('Go');
  expect(table.viewOf(null).duel).toMatchObject({
    duelists: [table.rook, table.masked],
    partners: [[table.vesper], []],
    stakes: { win: 'The mask comes off' },
  });
  expect(dialog()).toBeUndefined();
  expect(sheet.textContent).toContain('She cheats');
});

test('a duel is prepared with a backdrop and an empty stage, which Go sets', async () => {
  const table = new PrepTable();
  const usher = table.make(table.gm, {
    type: 'character.create',
    sheet: sampleCardGamesSheet({ name: 'Usher' }),
  });
  table.send(table.gm, { type: 'character.place', characterId: usher, present: true });
  table.add(
    { kind: 'duel', sides: [[table.vesper], [table.rook]], stakes: STAKES, backdrop: 'shop' },
    { label: 'Finale' },
  );
  const page = await TestPage.open(table, table.gm);
  page.show(ItemDialog, { of: runSheetOf(table.view)[0], onclose() {} });
  await settle();
  await press('Backdrop Card shop');
  tick('Docks');
  tick('Night');
  await press('Done');
  tick('Change which NPCs are present');
  await press('Save');
  table.send(table.gm, { type: 'prep.go', itemId: runSheetOf(table.view)[0].id });
  expect([table.view.time.backdrop, table.view.stage.cast]).toEqual(['docks-night', {}]);
});

test('whoever steps up against a named first contestant gets the other stakes', async () => {
  const table = new PrepTable();
  const { sheet } = await table.open();
  await choose('Add to the run sheet', 'Conflict', sheet);
  tick('One against another');
  select('Who rolls', 'Moth');
  fill('If Whoever steps up wins', 'Moth loses it');
  await press('Save');
  expect(notesAt('If Moth wins')).not.toBe('');
  fill('If Moth wins', 'Moth keeps it');
  await press('Save');
  expect(runSheetOf(table.view)[0].plan).toMatchObject({
    characters: [table.moth],
    stakes: { win: 'Moth loses it', lose: 'Moth keeps it' },
  });
});

test('every kind of plan comes out of its form as it went in', () => {
  const table = new PrepTable();
  const { vesper, rook, masked } = table;
  const terms = { stakes: { ...STAKES, sealed: true }, stat: 'cardGames' };
  const plans = [
    { kind: 'scene', title: 'Gates', picture: null, present: [masked, rook], narration: 'Rain.' },
    { kind: 'duel', sides: [[], [masked, rook]], stakes: terms.stakes, track: 4, autopilot: true },
    { kind: 'conflict', characterId: null, ...terms },
    { kind: 'contest', contest: 'opposed', characters: [masked], ...terms },
    { kind: 'contest', contest: 'opposed', characters: [vesper, masked], ...terms },
    { kind: 'contest', contest: 'group', characters: [vesper, rook], open: true, ...terms },
    { kind: 'tournament', title: 'Cup', format: 'roundRobin', entrants: [masked], open: true, shuffle: true },
    { kind: 'handout', handoutId: vesper },
  ];
  for (const plan of plans) table.add(plan);
  expect(runSheetOf(table.view).map((item) => planOf(formOf(table.view, item)))).toEqual(plans);
});

test('an item that cannot run says why, and editing mends it', async () => {
  const table = new PrepTable();
  table.add({ kind: 'duel', sides: [[table.vesper], [table.masked]], stakes: STAKES }, { label: 'Finale' });
  const { page, sheet } = await table.open();
  table.duel();
  page.catchUp();
  expect(sheet.textContent).toContain('Vesper is in a duel.');
  expect(buttonsOf(sheet, 'Go: Finale')[0].disabled).toBe(true);
  table.send(table.gm, { type: 'action.undo' });
  table.send(table.gm, { type: 'character.discard', characterId: table.masked });
  page.catchUp();
  expect(sheet.textContent).toContain('is gone');
  await press('Edit the run sheet', sheet);
  await choose('Options for', 'Edit', sheet);
  select('Defender', 'Moth');
  await press('Save');
  await press('Edit the run sheet', sheet);
  await press('Go: Finale', sheet);
  expect(table.view.duel.duelists).toEqual([table.vesper, table.moth]);
});

test('no item runs while another is on its way', async () => {
  const table = new PrepTable();
  table.scenes('A', 'B');
  const { sheet } = await table.open();
  await press('Scene', sheet);
  expect(buttonsOf(sheet, 'Go:')).toHaveLength(2);
  for (const button of buttonsOf(sheet, 'Go:')) button.click();
  await settle();
  expect(table.titles).toEqual(['A ✓', 'B']);
});

test('items are moved by the arrow keys, copied, used again and deleted', async () => {
  const table = new PrepTable();
  table.scenes('A', 'B', 'C');
  const { sheet } = await table.open();
  await press('Edit the run sheet', sheet);
  const [grip] = buttonsOf(sheet, 'Move “A”');
  for (let presses = 0; presses < 3; presses++)
    grip.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }));
  await settle();
  expect(table.titles).toEqual(['B', 'C', 'A']);
  expect(sheet.textContent).toContain('A is now number 3 of 3.');
  await choose('Options for “B”', 'Tick off', sheet);
  await choose('Options for “B”', 'Make a copy', sheet);
  expect(table.titles).toEqual(['B ✓', 'B', 'C', 'A']);
  await choose('Options for “B”', 'Untick', sheet);
  await choose('Options for “C”', 'Delete', sheet);
  await press('Delete');
  expect(table.titles).toEqual(['B', 'B', 'A']);
});

test('a handout that is written from the sheet is the one that Go reveals', async () => {
  const table = new PrepTable();
  table.make(table.gm, { type: 'handout.write', title: 'Old map' });
  const { sheet } = await table.open();
  await choose('Add to the run sheet', 'Handout', sheet);
  select('Handout', 'Old map');
  await press('New handout');
  fill('Title', 'A letter');
  await press('Save');
  await press('Save');
  await press('Go: A letter', sheet);
  expect(Object.values(table.viewOf(null).handouts).map(({ title }) => title)).toEqual(['A letter']);
});

test('the GM’s notes are saved when the box is left, or put away', async () => {
  const table = new PrepTable();
  const { sheet } = await table.open();
  await press('GM notes', sheet);
  type(sheet, 'notes', 'The janitor did it');
  expect(table.view.notes).toBe('');
  fieldOf(sheet, 'notes').dispatchEvent(new Event('blur'));
  await settle();
  expect(table.view.notes).toBe('The janitor did it');
  type(sheet, 'notes', 'No, the cook');
  await press('GM notes', sheet);
  expect(table.view.notes).toBe('No, the cook');
});

test('open GM notes give way to an item that runs, and keep what was typed', async () => {
  const table = new PrepTable();
  table.scenes('A');
  const { sheet } = await table.open();
  await press('GM notes', sheet);
  type(sheet, 'notes', 'The janitor did it');
  fieldOf(sheet, 'notes').dispatchEvent(new Event('blur'));
  await settle();
  await press('Go: A', sheet);
  expect(sheet.querySelector('[name=notes]')).toBeNull();
  expect(table.view.notes).toBe('The janitor did it');
  await press('GM notes', sheet);
  expect(fieldOf(sheet, 'notes').value).toBe('The janitor did it');
});
