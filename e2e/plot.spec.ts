import { CHINESE, expect, reader, test } from './support';

test("S8, S9: the GM's subjects and ours are drawn, and the journal keeps them all, live and after a reload", async ({
  shadowsTable: table,
  visit,
}) => {
  await table.character(table.ann, { name: 'Nocturne' });
  await table.character(table.gm, { name: 'Lurker' }, { hidden: true });
  const gm = await reader(visit(table.gm.link));
  const watcher = await reader(visit(table.watchLink, CHINESE), 'zh-TW');
  await watcher.press('plot_journal');
  await expect(watcher.dialog).toContainText('日誌還是空的');

  await gm.press('plot_title');
  await expect(gm.dialog).toContainText('are our own');
  await gm.tab('plot_lists');
  await gm.field('plot_list_place', { number: 1, face: 2 }).fill('A haunted vending machine');
  await gm.press('common_save');
  await expect(gm.dialog.getByRole('status')).toHaveText('Saved.');
  await gm.tab('plot_prompt');
  await gm.choose('A haunted vending machine');
  await gm.choose('A stolen deck');
  await gm.press('plot_use_these');
  await gm.press('plot_add_answer');
  await expect(gm.field('plot_answer')).toHaveAccessibleDescription('Fill this in.');
  const offered = gm.dialog.getByRole('group', { name: gm.say('plot_cast') }).getByRole('button');
  await expect(offered).toHaveText(['Nocturne']);
  await offered.click();

  await table.bob.send({ type: 'plot.draw', choose: [1, 1] });
  await expect(gm.dialog.getByRole('radio', { name: 'Bob' })).not.toBeChecked();
  await gm.press('plot_add_answer');
  await table.dice(6, 3);
  await gm.press('plot_roll');

  const entries = [
    /昨天的手下敗將 \+ 通往黑暗的門/,
    /Bob 挑選/,
    /A haunted vending machine \+ 被偷走的牌組.*Nocturne/,
  ];
  await expect(watcher.dialog.getByRole('article')).toHaveText(entries);
  await watcher.page.reload();
  await watcher.press('plot_journal');
  await expect(watcher.dialog.getByRole('article')).toHaveText(entries);
});
