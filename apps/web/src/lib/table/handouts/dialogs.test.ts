import { expect, test, vi } from 'vitest';
import { dialogText, field, fill, press } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import HandoutEditor from './HandoutEditor.svelte';
import RevealDialog from './RevealDialog.svelte';

function tableWithHandout() {
  const table = new CastTable();
  const handoutId = table.make(table.gm, { type: 'handout.write', title: 'Letter', text: 'Come alone.' });
  let page;
  async function open(Shown) {
    page?.close();
    page = await TestPage.open(table, table.gm);
    page.show(Shown, { handout: table.view.handouts[handoutId], onclose() {} });
    await vi.dynamicImportSettled();
  }
  const reveal = (to?) => table.send(table.gm, { type: 'handout.reveal', handoutId, to });
  return { table, open, reveal, handout: () => table.view.handouts[handoutId] };
}

test('a sentence that was cancelled is not published with the next edit', async () => {
  const { open, reveal, handout } = tableWithHandout();
  reveal();
  await open(HandoutEditor);
  fill('Text', 'Come alone. The butler did it.');
  await press('Cancel');
  await open(HandoutEditor);
  fill('Title', 'Note');
  await press('Save');
  expect(handout()).toMatchObject({ title: 'Note', text: 'Come alone.' });
});

test('a handout goes to nobody until the GM chooses who gets it', async () => {
  const { table, open, reveal, handout } = tableWithHandout();
  await open(RevealDialog);
  expect([field('Everyone').checked, field('Chosen players').checked]).toEqual([false, false]);
  await press('Reveal');
  expect(dialogText()).toContain('Choose who gets it');
  expect(table.viewOf(null).handouts).toEqual({});
  reveal([table.ann]);
  await open(RevealDialog);
  field('Chosen players').click();
  await press('Reveal');
  expect(dialogText()).toContain('Tick at least one player');
  reveal([table.bob]);
  await open(RevealDialog);
  await press('Reveal');
  expect(dialogText()).toContain('Every player has it already');
  expect(handout().shownTo).toEqual([table.ann, table.bob]);
});
