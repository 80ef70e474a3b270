import { expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import Composer from '$lib/table/talk/Composer.svelte';
import { press, settle, type } from '$testing/controls';
import { select } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import SheetDialog from './SheetDialog.svelte';

test('a portrait is labelled on the sheet, and picked beside the chat box', async () => {
  const table = new CastTable();
  const picture = 'a-picture-of-a-smug-grin';
  const expressions = [{ label: 'happy', picture }];
  table.send(table.ann, { type: 'character.edit', characterId: table.vesper, expressions });
  vi.spyOn(api, 'wholeLog').mockResolvedValue({ ok: true, value: { events: [] } });
  const page = await TestPage.open(table, table.ann);
  const parts = (await page.game.loadSheets()).default;
  const chat = page.show(Composer);
  page.show(SheetDialog, { parts, character: page.room.view.characters[table.vesper], onclose() {} });
  await settle();
  await press(document.body, 'Edit sheet');
  select('Expression 1', 'A label of my own');
  type(document.body, 'expressions.0.label', 'Smug');
  await press(document.body, 'Save');
  expect(table.view.characters[table.vesper].expressions).toEqual([{ label: 'Smug', picture }]);

  const voices = chat.querySelector('select');
  vi.spyOn(voices, 'querySelector').mockReturnValueOnce(voices.options[1]);
  voices.dispatchEvent(new Event('change', { bubbles: true }));
  await settle();
  const smug = chat.querySelector('[aria-label=Smug]');
  smug.dispatchEvent(new Event('change', { bubbles: true }));
  type(chat, 'chat', 'Too slow.');
  chat.querySelector('form').dispatchEvent(new Event('submit', { bubbles: true }));
  await settle();
  expect(table.view.stage.lines.at(-1)).toMatchObject({ text: 'Too slow.', expression: 'Smug' });
});
