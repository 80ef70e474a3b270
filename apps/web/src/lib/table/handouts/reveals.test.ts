import { expect, test, vi } from 'vitest';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import './Flourish.svelte';
import Reveals from './Reveals.svelte';

test('only a private handout gets a notice, as the stage holds up a public one', async () => {
  const table = new CastTable();
  const page = await TestPage.open(table, table.ann);
  const notices = page.show(Reveals);
  async function noticeOf(title, to?) {
    const handoutId = table.make(table.gm, { type: 'handout.write', title });
    table.send(table.gm, { type: 'handout.reveal', handoutId, to });
    page.catchUp();
    await vi.dynamicImportSettled();
    return notices.querySelector('aside')?.textContent;
  }
  expect(await noticeOf('Poster')).toBe(undefined);
  expect(await noticeOf('Letter', [table.ann])).toContain('Letter');
});
