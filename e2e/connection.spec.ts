import { expect, expectBoxes, log, move, press, test } from './support';

test('after kill -9 and a restart, every browser returns by itself, and a resent command acts once', async ({
  visit,
  table,
  site,
}) => {
  const { vesper } = await table.firstTurn();
  const pages = await Promise.all(
    [table.gm.link, table.ann.link, table.bob.link, table.watchLink].map((link) => visit(link)),
  );
  const [, , bob] = pages;
  const roll = {
    id: crypto.randomUUID(),
    type: 'roll.make',
    characterId: vesper,
    stat: 'cardGames',
    narration: 'Only once',
  } as const;
  await table.dice(10);
  await table.ann.send(roll);
  for (const page of pages) await expectBoxes(page, { Vesper: 2, Rook: 0 });
  await expect(move(bob).getByRole('button', { name: 'Roll Bullshit' })).toBeVisible();

  await site.kill();
  try {
    for (const page of pages) await expect(page.getByText('Offline. Reconnecting…')).toBeVisible();
  } finally {
    await site.start();
  }
  await table.ann.send(roll);

  for (const page of pages) {
    await expect(page.getByText('Offline. Reconnecting…')).toBeHidden();
    await expectBoxes(page, { Vesper: 2, Rook: 0 });
    await expect(page.getByRole('heading', { name: 'Turn 2' })).toBeVisible();
    await expect(log(page).getByText('Only once')).toHaveCount(1);
  }
  await table.dice(1);
  await press(move(bob), 'Roll Bullshit');
  for (const page of pages) await expectBoxes(page, { Vesper: 2, Rook: 1 });
});

test('going offline mid-turn shows at once, and the roll made meanwhile is sent once', async ({
  visit,
  table,
}) => {
  await table.firstTurn();
  const ann = await visit(table.ann.link);
  await move(ann).getByLabel('Describe your move').fill('From the tunnel');
  await ann.context().setOffline(true);
  await expect(ann.getByText('Offline. Reconnecting…')).toBeVisible();

  await table.dice(10);
  await press(move(ann), 'Roll Card Games');
  await press(move(ann), 'Roll Card Games');
  await expect(ann.getByText('will be sent once it is back')).toBeVisible();
  await table.bob.send({ type: 'chat.send', text: 'Still there?' });

  await ann.context().setOffline(false);
  await expectBoxes(ann, { Vesper: 2 });
  await expect(log(ann).getByText('From the tunnel')).toHaveCount(1);
  await expect(log(ann).getByText('Still there?')).toHaveCount(1);
  await expect(move(ann).getByLabel('Describe your move')).toHaveValue('');
});
