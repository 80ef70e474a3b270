import { expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import ChanceDialog from './ChanceDialog.svelte';

test.each([
  ['childrens-card-games', 'no specialty and no reroll', true],
  ['shadows-and-friendship', 'It counts plot armor', false],
])(
  'in %s the chance says what it assumes, and is called level only where one final roll decides',
  async (ruleset, assumes, level) => {
    const table = new CastTable(ruleset);
    table.duel();
    vi.spyOn(api, 'wholeLog').mockResolvedValue({ ok: true, value: { events: table.logOf(null) } });
    (await TestPage.open(table, null)).show(ChanceDialog, { onclose() {} });
    const { textContent } = document.querySelector('[role=dialog]');
    expect(textContent).toContain(assumes);
    expect(textContent.includes('the bar stays level')).toBe(level);
  },
);
