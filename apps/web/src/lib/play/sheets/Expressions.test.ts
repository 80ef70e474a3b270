import { expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { settle, type } from '$testing/controls';
import { press, select } from '$testing/dialog';
import { CastTable } from '$testing/tables';
import { speakAs, yourMove } from '$testing/your-move';
import SheetDialog from './SheetDialog.svelte';

test('a portrait is labelled on the sheet, and picked beside the box', async () => {
  const table = new CastTable();
  const picture = 'a-picture-of-a-smug-grin';
  const expressions = [{ label: 'happy', picture }];
  table.send(table.ann, { type: 'character.edit', characterId: table.vesper, expressions });
  vi.spyOn(api, 'wholeLog').mockResolvedValue({ ok: true, value: { events: [] } });
  const { page, panel: chat } = await yourMove(table, table.ann);
  const parts = (await page.game.loadSheets()).default;
  page.show(SheetDialog, { parts, character: page.room.view.characters[table.vesper], onclose() {} });
  await settle();
  await press('Edit sheet', document.body);
  select('Expression 1', 'A label of my own');
  type(document.body, 'expressions.0.label', 'Smug');
  await press('Save', document.body);
  expect(table.view.characters[table.vesper].expressions).toEqual([{ label: 'Smug', picture }]);

  await speakAs(chat, 'Smug');
  type(chat, 'chat', 'Too slow.');
  await press('Say', chat);
  expect(table.view.stage.lines.at(-1)).toMatchObject({ text: 'Too slow.', expression: 'Smug' });
});
