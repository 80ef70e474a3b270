import { expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { dialogText, press } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import LibraryDialog from './LibraryDialog.svelte';

test('a player can delete their upload that was never named or used, and no picture of another', async () => {
  const table = new CastTable();
  const pictures = [
    { id: 'own', bytes: 5000, deletable: true },
    { id: 'shown', bytes: 5000, deletable: false },
  ];
  vi.spyOn(api, 'pictures').mockResolvedValue({ ok: true, value: { pictures } });
  const deletion = vi.spyOn(api, 'deletePicture').mockResolvedValue({ ok: true, value: null });
  (await TestPage.open(table, table.ann)).show(LibraryDialog, { onclose() {} });
  await vi.waitUntil(() => document.querySelector('[role=dialog] li'), 30_000);
  expect(dialogText()).toContain('Not in use');
  expect(document.querySelectorAll('[aria-label^=Delete]')).toHaveLength(1);
  await press('Delete Picture 1');
  await press('Delete');
  expect(deletion).toHaveBeenCalledWith(expect.anything(), 'own');
});
