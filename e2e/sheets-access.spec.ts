import { CHINESE, expect, expectAccessible, PHONE, type Reader, reader, test } from './support';

/** Checks the topmost dialog once `shown` is in it. */
async function check({ page, dialog, say }: Reader, shown: string): Promise<void> {
  await expect(dialog).toContainText(say(shown));
  await expect(dialog.locator('[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);
  expect(await dialog.locator('.body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
}

for (const [locale, device] of [
  ['en', {}],
  ['zh-TW', { ...CHINESE, ...PHONE }],
] as const) {
  test(`the dialogs of Children's Card Games characters pass axe and fit their width, in ${locale}`, async ({
    table,
    visit,
  }) => {
    const cards = [{ name: 'Pitfall', kind: 'trap', trigger: 'A step', text: 'Down they go' }];
    const characterId = await table.character(table.ann, {}, { cards });
    await table.gm.send({
      type: 'character.correct',
      characterId,
      rerolls: ['shtick'],
      injuries: [{ severity: 'serious' }],
    });
    await table.ann.send({ type: 'relationship.add', characterId, kind: 'secretCrush', toName: 'Rook' });
    const gm = await reader(visit(table.gm.link, device), locale);

    await gm.openCast();
    await check(gm, 'table_who_is_here');
    await gm.press('cast_new');
    await check(gm, 'sheets_ready_hint');
    await gm.tab('sheets_make_own');
    await gm.press('sheets_create');
    await check(gm, 'fault_required');
    await gm.confirm('common_close');

    await gm.openSheet('Vesper');
    await gm.press('sheets_edit_injury');
    await check(gm, 'sheets_injury_note');
    await gm.tab('sheets_relationships');
    await check(gm, 'sheets_new_tie');
    await gm.tab('decks_deck');
    await check(gm, 'decks_write');
    for (const [opener, shown] of [
      ['decks_edit', 'decks_trap_hint'],
      ['decks_read', 'common_card_trap'],
      ['decks_reveal', 'sheets_reveal_hint'],
    ]) {
      await gm.press(opener, { name: 'Pitfall' });
      await check(gm, shown);
      await gm.confirm('common_close');
    }
  });

  test(`the dialogs of Shadows & Friendship characters and plots pass axe and fit their width, in ${locale}`, async ({
    shadowsTable: table,
    visit,
  }) => {
    await table.character(table.ann, { role: 'plot-armored-protagonist' });
    const gm = await reader(visit(table.gm.link, device), locale);

    await gm.openSheet('Nocturne');
    await check(gm, 'sheets_player_goal_text');
    await gm.press('sheets_edit');
    await check(gm, 'sheets_outfit_hint');
    await gm.confirm('common_close');

    await gm.fromCast('plot_title');
    await check(gm, 'plot_ours');
    await gm.press('plot_roll');
    await check(gm, 'plot_owed');
    await gm.tab('plot_journal');
    await check(gm, 'plot_unanswered');
    await gm.tab('plot_lists');
    await check(gm, 'plot_lists_hint');
  });
}
